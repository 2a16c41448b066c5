// Each of these is a `reader`. Their cases are in tests/cli/readers/, under their files' names.
#pragma once

#include "extract/file_kind.hpp"

namespace urlward::extraction {

void read_asciidoc(const region& whole, const region_sink& take);
void read_calendar(const region& whole, const region_sink& take);
void read_code(const region& whole, const region_sink& take);
void read_css(const region& whole, const region_sink& take);
/// This is for TOML, and for JSON with comments.
void read_data_strings(const region& whole, const region_sink& take);
void read_gettext(const region& whole, const region_sink& take);
void read_html(const region& whole, const region_sink& take);
void read_json(const region& whole, const region_sink& take);
void read_latex(const region& whole, const region_sink& take);
void read_markdown(const region& whole, const region_sink& take);
void read_notebook(const region& whole, const region_sink& take);
void read_restructured_text(const region& whole, const region_sink& take);
void read_rtf(const region& whole, const region_sink& take);
void read_table(const region& whole, const region_sink& take);
void read_xml(const region& whole, const region_sink& take);
void read_yaml(const region& whole, const region_sink& take);

/// Reads text that has no markup of its own. Programs, logs and messages all quote links in HTML,
/// Markdown and other notations.
void read_quoted_links(const region& whole, const region_sink& take);

/// Reads what a document shows as it is written. A reader sees the targets in it, so no text of a
/// link can mislead.
void read_sample(const region& code, const region_sink& take);

/// Returns the end of the target of a Markdown link, which starts at `at` and has no angle
/// brackets.
std::size_t end_of_markdown_target(std::string_view text, std::size_t at);

/// Returns the offset of the quote that closes a string with backslash escapes, or the text's size.
inline std::size_t closing_quote(std::string_view text, std::size_t at, char quote = '"') {
  for (const std::size_t start = at; (at = text.find(quote, at)) != npos; ++at) {
    std::size_t run = at;
    while (run > start && text[run - 1] == '\\') --run;
    if ((at - run) % 2 == 0) return at;
  }
  return text.size();
}

/// Returns a string of JSON, YAML or TOML as a value, with its escapes undone.
inline region as_value(const region& content, const escapes& with) {
  region value = content.decoded(with);
  value.is_value = true;
  return value;
}

inline constexpr escapes data_escapes{.strings = true, .data = true};

/// Nobody takes a longer text for an address.
inline constexpr std::size_t longest_link_text = 2048;

/// Appends text as it is seen: with single spaces, and without invisible characters other than
/// those that reverse it. Padding must not push an address past the part that is judged.
void append_shown(std::string& shown, std::string_view text);

/// Returns the target of a link, which the markup delimits and shows as `text`.
region link_to(region target, std::string_view text);

}  // namespace urlward::extraction
