#include "output/finding_key.hpp"

#include "text/percent.hpp"
#include "text/secrets/access_token.hpp"
#include "text/split.hpp"

namespace urlward::cli {
namespace {

/// The linter also finds a password in a wrapper's target, however that is encoded.
std::string without_reported_secrets(std::string_view url, const std::vector<finding>& findings) {
  std::string out;
  std::uint32_t done = 0;
  for (const finding& each : findings) {
    if (each.rule != "credentials" || each.span.start < done || each.span.end > url.size())
      continue;
    out.append(slice(url, {done, each.span.start})) += "***";
    done = each.span.end;
  }
  return out.append(url.substr(done));
}

bool is_secret(std::string_view name, std::string_view value) {
  return contains_any(lowered(name), {"pass", "pwd", "secret", "token", "key", "sig", "auth"}) ||
         after_token_prefix(value) || is_random_token(value) ||
         !find_passwords(text::percent_decode(text::percent_decode(value))).empty();
}

}  // namespace

std::string storable_url(std::string_view url, const std::vector<finding>& findings) {
  const std::string partly = without_reported_secrets(url, findings);
  const std::string whole = mask_passwords(partly, partly);
  std::size_t at = std::min(whole.find_first_of("?#"), whole.size());
  std::string out = whole.substr(0, at);
  while (at < whole.size()) {
    const std::size_t end = std::min(whole.find_first_of("&#", at + 1), whole.size());
    const std::string_view pair = std::string_view{whole}.substr(at, end - at);
    const std::size_t value = pair.find('=') == npos ? 1 : pair.find('=') + 1;
    out += pair.substr(0, value);
    out += is_secret(pair.substr(0, value), pair.substr(value)) ? "***" : pair.substr(value);
    at = end;
  }
  return mask_secrets(printable(out));
}

}  // namespace urlward::cli
