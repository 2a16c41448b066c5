// Turns the lines of a list into entries. It keeps no state, so threads can share it.
#pragma once

#include "input/input.hpp"
#include "text/lines.hpp"

namespace urlward::cli {

using entry_handler = std::function<void(const entry&)>;

void parse_list(const input_options& options, std::string_view source, line_block lines,
                const entry_handler& handle);

/// `whole` has the text of a document, and its first line.
void parse_json_document(const input_options& options, entry whole, const entry_handler& handle);

/// Hands on an entry from any source, unless it is unwanted filler. One that is too long is
/// refused.
void deliver(const input_options& options, entry& item, const entry_handler& handle);

/// Whether the line is blank or a comment. A line that was cut may have more than padding.
inline bool is_filler(std::string_view trimmed, bool was_cut) {
  return trimmed.starts_with('#') || (trimmed.empty() && !was_cut);
}

/// This leaves room for padding, for a base and for six-byte escapes.
inline std::size_t longest_json_line(const input_options& options) {
  return (7 * options.limits.url) + 4096;
}

finding record_fault(std::string_view text, std::string message);

}  // namespace urlward::cli
