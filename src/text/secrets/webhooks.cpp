#include "text/secrets/webhooks.hpp"

#include <array>

#include "text/split.hpp"
#include "text/swar.hpp"

namespace urlward::text {
namespace {

struct service {
  std::string_view host_ending;
  /// The secret follows this piece of the path, or the first segment if this is empty.
  std::string_view marker;
};

constexpr auto services = std::to_array<service>({
    {"hooks.slack.com", ""},
    {"hooks.slack-gov.com", ""},
    {"hooks.zapier.com", ""},
    {"discord.com", "/webhooks/"},
    {"discordapp.com", "/webhooks/"},
    {".office.com", "/webhookb2/"},
    {".office.com", "/webhook/"},
    {"api.telegram.org", "/bot"},
});

/// Returns the path that follows a host, or an empty text if the host's name goes on.
std::string_view path_after_host(std::string_view rest) {
  constexpr static byte_set path_end{"?#"};
  if (rest.starts_with('.')) rest.remove_prefix(1);
  if (rest.starts_with(':') && is_digit(byte_at(rest, 1))) rest.remove_prefix(digits.skip(rest, 1));
  return rest.substr(0, rest.starts_with('/') ? path_end.find(rest) : 0);
}

}  // namespace

bool may_hold_webhook(std::string_view text) {
  // Every one has "hook" or "/bot".
  return passes_anywhere<4>(text, [](auto first, auto /*second*/, auto third, auto fourth) {
    first |= ' ';
    fourth |= ' ';
    return ((third | ' ') == 'o') &
           (((first == 'h') & (fourth == 'k')) | ((first == '/') & (fourth == 't')));
  });
}

void add_webhooks(std::string_view text, std::vector<byte_span>& found) {
  if (!may_hold_webhook(text)) return;
  const std::string copy = lowered(text);
  const std::string_view lower = copy;
  for (const auto& [host, marker] : services) {
    for (std::size_t at = 0; (at = lower.find(host, at)) != npos;) {
      const std::string_view path = path_after_host(lower.substr(at + host.size()));
      at = span_of(path, lower).end;
      const std::size_t place = marker.empty() ? path.find('/', 1) : path.find(marker);
      if (place == npos) continue;
      const std::string_view secret = path.substr(place + std::max(marker.size(), std::size_t{1}));
      if (!secret.empty()) found.push_back(span_of(secret, lower));
    }
  }
}

}  // namespace urlward::text
