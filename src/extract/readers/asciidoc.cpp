// AsciiDoc, in which a link is "url[text]".
#include "extract/readers/readers.hpp"
#include "text/lines.hpp"
#include "text/split.hpp"

namespace urlward::extraction {
namespace {

/// Reads "link:TARGET[TEXT]" where the target has no scheme.
void read_relative_links(const region& whole, const region_sink& take) {
  constexpr static byte_set target_end = c0_controls_and_space.with("[:");
  region_writer writer{whole, take, read_quoted_links};
  const std::string_view text = whole.text_to_end();
  for (std::size_t at = whole.start; (at = text.find("link:", at)) != npos;) {
    const std::size_t start = at + 5;
    at = target_end.find(text, start);
    if (byte_at(text, at) == '[' && may_hold_url(text.substr(start, at - start)))
      writer.add(link_to(whole.part(start, at), ""));
  }
  writer.finish();
}

void read_asciidoc_links(const region& whole, const region_sink& take) {
  const std::string_view text = whole.text_to_end();
  region_writer writer{whole, take, read_relative_links};
  for (std::size_t slashes = whole.start; (slashes = text.find("://", slashes)) != npos;
       slashes += 3) {
    constexpr static byte_set url_end = c0_controls_and_space.with("[");
    const std::string_view near = text.substr(0, slashes + longest_link_text);
    // The first character may be the bracket of an IPv6 address.
    const std::size_t open = url_end.find(near, slashes + 4);
    const std::size_t close = byte_at(near, open) == '[' ? near.find(']', open) : npos;
    if (close == npos) continue;
    std::size_t start = slashes;
    while (start > writer.done() && is_letter(text[start - 1])) --start;
    const std::string_view lead = text.substr(0, start);
    const bool has_text = !lead.ends_with("::") && !lead.ends_with("image:");
    // In a listing, brackets may be a part of the URL.
    const bool goes_on =
        is_alphanumeric(byte_at(text, close + 1)) || is_one_of(byte_at(text, close + 1), "=[@/&");
    // A final "^" opens the link in a new window.
    region link =
        link_to(whole.part(start, goes_on ? c0_controls_and_space.find(near, close) : open),
                has_text ? trim(near.substr(open + 1, close - open - 1), byte_set{"^"}) : "");
    link.is_exact = !goes_on;
    writer.add(link);
    slashes = link.end - 3;
  }
  writer.finish();
}

/// An underline is as long as its heading, give or take one, and opens no block.
bool is_delimiter(std::string_view line, std::string_view previous, bool is_styled) {
  const bool is_rule =
      line.size() >= 4 && is_one_of(line[0], "-.+/") && line.find_first_not_of(line[0]) == npos;
  return (is_rule || line == "--") &&
         (is_styled || line.size() + 1 - count_characters(previous) > 2);
}

/// Takes the lines up to the one that is `closer`, and returns the last.
std::string_view take_block(line_block& lines, std::string_view last, std::string_view closer) {
  while (!lines.text.empty()) {
    last = lines.take_line().text;
    if (last == closer) break;
  }
  return last;
}

}  // namespace

void read_asciidoc(const region& whole, const region_sink& take) {
  region_writer writer{whole, take, read_asciidoc_links};
  std::string_view line;
  // A style applies to the next block or paragraph, after any title and further attributes.
  bool is_styled = false;
  for (line_block lines{whole.text()}; !lines.text.empty();) {
    const std::string_view previous = std::exchange(line, lines.take_line().text);
    const bool is_delimited = is_delimiter(line, previous, is_styled);
    if (line.starts_with('['))
      is_styled |=
          is_listed(line.substr(1, letters.skip(line, 1) - 1), " source listing literal pass ");
    if (is_one_of(byte_at(line, 0), "[.") && !is_delimited) continue;
    const bool is_code =
        std::exchange(is_styled, false) || (is_delimited && line.size() > 2 && line[0] != '/');
    const bool is_block = is_code || is_delimited || line.starts_with(' ');
    if (!is_block && !line.starts_with("//")) continue;
    const std::string_view last =
        is_block ? take_block(lines, line, is_delimited ? line : "") : line;
    region block =
        whole.part(span_of(line, whole.from->text()).start, span_of(last, whole.from->text()).end,
                   is_code ? region_kind::code : region_kind::prose);
    block.format = &format_named("");
    writer.add(block, is_code ? read_code : read_asciidoc_links);
  }
  writer.finish();
}

}  // namespace urlward::extraction
