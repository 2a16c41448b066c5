// The secrets in a URL beside its password: in parameters, in a webhook's path, and in the URLs
// that are encoded inside it.
#include <urlward/display.hpp>

#include <algorithm>
#include <array>

#include "text/percent.hpp"
#include "text/secrets/access_token.hpp"
#include "text/split.hpp"

namespace urlward {
namespace text {
namespace {

/// Returns "key" for "api_key", "apiKey", "key2" and "auth[key]".
std::string_view last_word(std::string_view name) {
  while (!name.empty() && !is_letter(name.back())) name.remove_suffix(1);
  std::size_t start = name.size();
  while (start > 0 && is_letter(name[start - 1]) &&
         !(is_lower(name[start - 1]) && is_upper(byte_at(name, start))))
    --start;
  return name.substr(start);
}

bool names_secret(std::string_view name) {
  constexpr static auto endings = std::to_array<std::string_view>(
      {"token", "secret", "password", "passwd", "passphrase", "pwd", "signature", "credential",
       "credentials", "authorization", "apikey", "appkey", "accesskey", "secretkey", "authkey",
       "privatekey", "sessionid", "sessid"});
  std::string joined = lowered(name);
  std::erase_if(joined, [](char byte) { return !is_letter(byte); });
  return is_listed(last_word(name), " key pass pw sig auth session sid jwt otp hmac ticket ") ||
         std::ranges::any_of(endings, [&](auto each) { return joined.ends_with(each); });
}

/// Such a parameter may look random, but only says which thing is meant.
bool names_identifier(std::string_view name) {
  return name.ends_with("clid") || name.starts_with("utm_") ||
         is_listed(last_word(name), " id ids uuid guid list ref commit sha rev revision version ");
}

bool is_secret_parameter(std::string_view name, std::string_view value) {
  if (value.empty()) return false;
  // OAuth's "code" is longer than that of a country or an error.
  if (names_secret(name) || (last_word(name) == "code" && value.size() >= 8)) return true;
  constexpr std::size_t shortest_token = 16;
  if (value.size() < shortest_token) return false;
  // In base64, a JSON Web Token starts with "eyJ", and a URL that may hold a secret with "aHR0c".
  return after_token_prefix(value) || value.starts_with("eyJ") ||
         value.substr(0, 8).find("aHR0c") != npos ||
         (name != "#" && is_random_token(value) && !names_identifier(name));
}

/// Connection strings and servlet containers put ";" between parameters, and OAuth uses the
/// fragment. A value may be a URL with parameters of its own.
void add_parameters(std::string_view text, std::vector<byte_span>& found) {
  constexpr static byte_set delimiters{"?&;#"};
  constexpr static byte_set value_ends{"&#"};
  for (std::size_t at = delimiters.find(text); at < text.size();) {
    const char delimiter = text[at];
    std::size_t next = delimiters.find(text, at + 1);
    const std::string_view pair = text.substr(at + 1, next - at - 1);
    const std::size_t equals = pair.find('=');
    const std::string_view name = equals == npos ? text.substr(at, 1) : pair.substr(0, equals);
    const std::string_view value = pair.substr(equals + 1);
    if (is_secret_parameter(name, value)) {
      if (delimiter != ';') next = value_ends.find(text, next);
      found.push_back(span_of({value.data(), text.data() + next}, text));
    }
    at = next;
  }
}

/// Whoever knows the rest of such a path may post in its owner's name.
void add_webhook(std::string_view text, std::vector<byte_span>& found) {
  constexpr static auto starts =
      std::to_array<std::string_view>({"hooks.slack.com/services/", "discord.com/api/webhooks/",
                                       "discordapp.com/api/webhooks/", "api.telegram.org/bot"});
  const std::string_view rest = text.substr(text.starts_with("https://") ? 8 : 0);
  for (const std::string_view start : starts) {
    if (!rest.starts_with(start)) continue;
    const std::string_view path = rest.substr(start.size());
    const std::string_view secret = path.substr(0, path.find_first_of("?#"));
    if (!secret.empty()) found.push_back(span_of(secret, text));
  }
}

/// Puts the spans in order, and joins those that overlap.
void merge_spans(std::vector<byte_span>& spans) {
  std::ranges::sort(spans, {}, &byte_span::start);
  std::vector<byte_span> merged;
  for (const byte_span each : spans) {
    if (merged.empty() || each.start > merged.back().end) merged.push_back(each);
    merged.back().end = std::max(merged.back().end, each.end);
  }
  spans = std::move(merged);
}

/// Proofpoint writes "-" for "%" and "_" for "/". The result has the same length.
std::string with_usual_escapes(std::string_view text) {
  std::string out{text};
  const auto start =
      out.begin() + static_cast<std::ptrdiff_t>(std::min(out.find("-3A__"), out.size()));
  std::replace(start, out.end(), '-', '%');
  std::replace(start, out.end(), '_', '/');
  return out;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than `decodings`
std::vector<byte_span> find_all_secrets(std::string_view text, int decodings) {
  std::vector<byte_span> found;
  if (text.find('@') != npos) found = find_passwords(text);
  add_parameters(text, found);
  add_webhook(text, found);
  if (decodings > 0 && (find_escape(text) != npos || text.find("-3A__") != npos)) {
    const std::string encoded = with_usual_escapes(text);
    // The spans come in order, so one pass over the text moves them all.
    std::string_view rest = encoded;
    std::uint32_t done = 0;
    for (const byte_span each : find_all_secrets(percent_decode(encoded), decodings - 1)) {
      const std::string_view piece = before_decoding(rest, {each.start - done, each.end - done});
      rest.remove_prefix(span_of(piece, rest).end);
      done = each.end;
      found.push_back(span_of(piece, encoded));
    }
  }
  merge_spans(found);
  return found;
}

}  // namespace
}  // namespace text

std::vector<byte_span> find_secrets(std::string_view text) {
  // Most URLs have none of these signs. Without a branch, the compiler can use vectors.
  unsigned char has_sign = 0;
  for (const char byte : text) {
    has_sign |= static_cast<unsigned char>((byte == '@') | (byte == '?') | (byte == '#') |
                                           (byte == '=') | (byte == '%'));
  }
  if (has_sign != 0) return text::find_all_secrets(text, 3);
  std::vector<byte_span> found;
  text::add_webhook(text, found);
  return found;
}

}  // namespace urlward
