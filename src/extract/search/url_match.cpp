#include "extract/search/url_match.hpp"

#include <span>

namespace urlward::extraction {

byte_span url_match::locate(byte_span span) const {
  const auto in_file = [&](std::size_t offset, bool is_end) {
    const auto next = std::ranges::upper_bound(shifts, offset, {}, &shift::in_text);
    const shift last = next == shifts.begin() ? shift{0, start} : *(next - 1);
    const std::size_t at = last.in_passage + (offset - last.in_text);
    return static_cast<std::uint32_t>(place->from->locate(at, is_end));
  };
  const std::uint32_t end = in_file(span.end, span.end != 0);
  return {span.start == span.end ? end : in_file(span.start, false), end};
}

bool url_match::overlaps_placeholder(byte_span span) const {
  const auto next = std::ranges::upper_bound(placeholders, span.start, {}, &byte_span::end);
  return next != placeholders.end() && next->start < span.end;
}

std::string url_match::with_placeholders_filled() const {
  std::string filled = text;
  const std::size_t at_sign = head().rfind('@');
  for (const auto [first, end] : placeholders) {
    // In "https:{{url}}" the placeholder holds the slashes too.
    const std::size_t slashes_end = scheme().empty() ? 2 : scheme().size() + 3;
    const bool is_port = end == authority_end && filled[first - 1] == ':' && first > slashes_end &&
                         (at_sign == npos || at_sign < end);
    // A name that is not ASCII may be the placeholder's default, or one of a shell's alternatives.
    const bool keeps_words =
        !is_port && first < authority_end && !is_ascii({&filled[first], end - first});
    for (char& c : std::span{filled}.subspan(first, end - first)) {
      if (!keeps_words || !(is_alphanumeric(c) || non_ascii.contains(c))) c = is_port ? '0' : '_';
    }
    for (std::size_t at = first; at < std::min<std::size_t>(end, slashes_end); ++at) {
      if (first < authority_end && filled[at] == '_') filled[at] = '/';
    }
  }
  return filled;
}

}  // namespace urlward::extraction
