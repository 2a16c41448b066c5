// The little of mail's syntax that it takes to recognise a message, and to cut a mailbox into them.
#pragma once

#include "text/ascii.hpp"

namespace urlward::text {

/// Returns empty text unless the line starts a header field.
constexpr std::string_view field_name_of(std::string_view line) {
  const std::size_t end =
      skip_while(line, 0, [](char c) { return is_alphanumeric(c) || is_one_of(c, "-_."); });
  return line.substr(0, byte_at(line, end) == ':' ? end : 0);
}

/// `starts_mailbox_entry` looks at this much.
inline constexpr std::size_t entry_start_size = 1024;

/// Whether the text starts with the "From " line of an mbox file (RFC 4155). Some writers do not
/// escape such a line in a body, so it counts only with a field after it, and with a time in it or
/// nothing but a sender.
constexpr bool starts_mailbox_entry(std::string_view text) {
  if (!text.starts_with("From ")) return false;
  text = text.substr(0, entry_start_size);
  const std::size_t end = text.find_first_of("\r\n");
  const std::string_view line = text.substr(0, end);
  const std::size_t colon = line.rfind(':');
  const bool has_form = (colon != npos && is_digit(line[colon - 1])) || line.rfind(' ') == 4;
  const std::size_t next = skip_while(text, end, [](char c) { return is_one_of(c, "\r\n"); });
  return end != npos && has_form && !field_name_of(text.substr(next)).empty();
}

}  // namespace urlward::text
