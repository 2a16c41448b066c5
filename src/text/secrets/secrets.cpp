// The secrets in a URL beside its password: in parameters, in a webhook's path, and in the URLs
// that are encoded inside it.
#include <urlward/display.hpp>

#include <algorithm>
#include <array>

#include "text/percent.hpp"
#include "text/secrets/access_token.hpp"
#include "text/secrets/webhooks.hpp"
#include "text/split.hpp"
#include "text/swar.hpp"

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

/// Letter case, digits and signs in the name do not count.
bool ends_with_letters(std::string_view name, std::string_view ending) {
  for (; !name.empty() && !ending.empty(); name.remove_suffix(1)) {
    if (to_lower(name.back()) == ending.back()) {
      ending.remove_suffix(1);
    } else if (is_letter(name.back())) {
      return false;
    }
  }
  return ending.empty();
}

template <class... Words>
[[gnu::always_inline]] inline bool is_among(std::string_view word, const Words&... words) {
  return (equals_ignoring_case(word, words) || ...);
}

/// `word` is the name's last one.
bool names_secret(std::string_view name, std::string_view word) {
  constexpr static auto endings = std::to_array<std::string_view>(
      {"token", "secret", "password", "passwd", "passphrase", "pwd", "signature", "credential",
       "credentials", "authorization", "apikey", "appkey", "accesskey", "secretkey", "authkey",
       "privatekey", "sessionid", "sessid"});
  if (name.size() < 2 || word.empty()) return false;
  const char last = to_lower(word.back());
  return is_among(word, "key", "pass", "pw", "sig", "auth", "session", "sid", "jwt", "otp", "hmac",
                  "ticket") ||
         std::ranges::any_of(endings, [&](std::string_view each) {
           return each.back() == last && ends_with_letters(name, each);
         });
}

/// Such a parameter may look random, but only says which thing is meant.
bool names_identifier(std::string_view name, std::string_view word) {
  return name.ends_with("clid") || name.starts_with("utm_") ||
         is_among(word, "id", "ids", "uuid", "guid", "list", "ref", "commit", "sha", "rev",
                  "revision", "version");
}

bool is_secret_parameter(std::string_view name, std::string_view value) {
  if (value.empty()) return false;
  const std::string_view word = last_word(name);
  // OAuth's "code" is longer than that of a country or an error.
  if (names_secret(name, word) || (is_among(word, "code") && value.size() >= 8)) return true;
  constexpr std::size_t shortest_token = 16;
  if (value.size() < shortest_token) return false;
  // In base64, a JSON Web Token starts with "eyJ", and a URL that may hold a secret with "aHR0c".
  return after_token_prefix(value) || value.starts_with("eyJ") ||
         value.substr(0, 8).find("aHR0c") != npos ||
         (name != "#" && !names_identifier(name, word) && is_random_token(value));
}

/// Connection strings and servlet containers put ";" between parameters, and OAuth uses the
/// fragment. A value may be a URL with parameters of its own.
void add_parameters(std::string_view text, std::vector<byte_span>& found) {
  const auto find_delimiter = [text](std::size_t from) {
    return from + find_marked(text.substr(from), [](std::uint64_t word) {
             return mark_equal(word, '?') | mark_equal(word, '&') | mark_equal(word, ';') |
                    mark_equal(word, '#');
           });
  };
  constexpr static byte_set value_ends{"&#"};
  for (std::size_t at = find_delimiter(0); at < text.size();) {
    const char delimiter = text[at];
    std::size_t next = find_delimiter(at + 1);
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

/// Browsers read "http://a\@jo:pw@b" as "http://a/@jo:pw@b", with the password in the path.
void add_passwords_in_path(std::string_view text, std::vector<byte_span>& found) {
  for (std::size_t at = 0; (at = text.find("/@", at)) != npos;) {
    const std::string_view segment = text.substr(at + 2, text.find('/', at + 2) - at - 2);
    at += 2;
    for (const byte_span each : find_passwords(segment))
      found.push_back(span_of(segment.substr(each.start, each.end - each.start), text));
  }
}

/// Puts the spans in order, and joins those that overlap.
void merge_spans(std::vector<byte_span>& spans) {
  if (spans.size() < 2) return;
  std::ranges::sort(spans, {}, &byte_span::start);
  std::vector<byte_span> merged;
  for (const byte_span each : spans) {
    if (merged.empty() || each.start > merged.back().end) merged.push_back(each);
    merged.back().end = std::max(merged.back().end, each.end);
  }
  spans = std::move(merged);
}

/// Decoding shows nothing new if only spaces and other scripts are escaped, as in most paths.
bool has_escaped_sign(std::string_view text) {
  for (std::size_t at = find_escape(text); at != npos; at = find_escape(text, at + 3)) {
    const char byte = escaped_byte(text, at);
    if (byte > ' ' && byte <= '~') return true;
  }
  return false;
}

bool has_proofpoint_escapes(std::string_view text) {
  return has_double('_', text) && text.find("-3A__") != npos;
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
  if (text.find('@') != npos) {
    found = find_passwords(text);
    add_passwords_in_path(text, found);
  }
  add_parameters(text, found);
  add_webhooks(text, found);
  if (decodings > 0 && (has_escaped_sign(text) || has_proofpoint_escapes(text))) {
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
  std::vector<byte_span> found;
  // Most URLs have none of these signs, and most others have only plain parameters.
  const bool has_signs = text::has_any<'@', '%', '?', '#', '='>(text);
  if (text::may_hold_webhook(text) ||
      (has_signs && (text::has_any<'@', '%'>(text) || text::has_proofpoint_escapes(text))))
    return text::find_all_secrets(text, 3);
  if (has_signs) text::add_parameters(text, found);
  return found;
}

}  // namespace urlward
