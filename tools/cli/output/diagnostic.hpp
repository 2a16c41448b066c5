// A finding or an error, in a compiler's style.
#pragma once

#include "entry.hpp"
#include "extract/scan_file.hpp"
#include "output/output.hpp"

namespace urlward::cli {

using detail::position;
using detail::region;

colour colour_of(severity level);

region region_of(const entry& item, byte_span span);

/// Appends "source:line:column: severity rule: message".
void append_headline(std::string& out, const text_style& style, std::string_view source,
                     position at, const finding& found);

/// Appends the URL, and under it marks for the finding's span.
void append_marked_url(std::string& out, const text_style& style, const entry& item,
                       const finding& found);

/// Returns a headline for each finding. If `marked`, the URL stands under each.
std::string format_findings(const text_style& style, const entry& item,
                            const std::vector<finding>& findings, bool marked = false);

/// Writes a headline for each finding to standard error.
void write_headlines(output& out, const entry& item, const std::vector<finding>& findings);

/// Marks each line as a warning, such as those of a policy or a list.
std::string format_warnings(std::string_view lines);
void write_warnings(output& out, std::string_view lines);

/// Appends "  label      value", or nothing if there is no value.
void append_row(std::string& out, const text_style& style, std::string_view label,
                std::optional<std::string_view> value);

/// The error's code becomes the rule. If a flag would help, the message names it.
finding as_finding(const error& failure);

}  // namespace urlward::cli
