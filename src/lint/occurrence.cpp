#include "lint/occurrence.hpp"

#include <span>

#include "text/ascii.hpp"
#include "url/scheme_use.hpp"

namespace urlward::lint {

using namespace text;

bool occurrence::names_a_record() const {
  constexpr static byte_set in_address = hex_digits.with(".xX");
  const std::string_view name = authority().substr(authority().find('@') + 1);
  const bool is_number = digits.with(".").covers(name) && std::ranges::count(name, '.') < 3;
  const bool is_word = unreserved.with(",;=").covers(name) && !in_address.covers(name);
  // A hash has too many digits to be an address.
  const bool is_hash = hex_digits.covers(name) && name.size() >= 32 && !digits.covers(name);
  return authority().find('\\') == npos && (is_number || is_word || is_hash) &&
         head().find("://") != npos && scheme().find('+') == npos &&
         !is_connecting_scheme(scheme());
}

std::string occurrence::with_placeholders_filled() const {
  std::string filled = text;
  const std::size_t at_sign = head().rfind('@');
  for (const auto [start, end] : placeholders) {
    // In "https:{{url}}" the placeholder holds the slashes too.
    const std::size_t slashes_end = scheme().empty() ? 2 : scheme().size() + 3;
    const bool is_port = end == authority_end && filled[start - 1] == ':' && start > slashes_end &&
                         (at_sign == npos || at_sign < end);
    // A name that is not ASCII may be the placeholder's default, or one of a shell's alternatives.
    const bool keeps_words =
        !is_port && start < authority_end && !is_ascii({&filled[start], end - start});
    for (char& c : std::span{filled}.subspan(start, end - start)) {
      if (!keeps_words || !(is_alphanumeric(c) || non_ascii.contains(c))) c = is_port ? '0' : '_';
    }
    for (std::size_t at = start; at < std::min<std::size_t>(end, slashes_end); ++at) {
      if (start < authority_end && filled[at] == '_') filled[at] = '/';
    }
  }
  return filled;
}

bool overlaps_placeholder(const occurrence& url, byte_span span) {
  const auto next = std::ranges::upper_bound(url.placeholders, span.start, {}, &byte_span::end);
  return next != url.placeholders.end() && next->start < span.end;
}

}  // namespace urlward::lint
