// Markdown, with its links "[text](url)" and definitions "[label]: url".
#include <utility>

#include "extract/link_text.hpp"
#include "extract/links.hpp"
#include "extract/mistyped.hpp"
#include "extract/syntaxes/syntaxes.hpp"

namespace urlward::extraction::syntaxes {
namespace {

/// The last byte of the "(target)" or "[label]" after the bracket at `close`.
std::size_t end_of_target(std::string_view text, std::size_t close) {
  const char next = byte_at(text, close + 1);
  if (next == '(') return text.find(')', close);
  return next == '[' ? text.find(']', close + 1) : close;
}

/// Returns the text between the brackets, of which the closing one is at `close`. An image has
/// none.
std::optional<std::string> link_text(std::string_view text, std::size_t close,
                                     const escapes& known = {}) {
  const std::size_t earliest = close - std::min(close, longest_link_text);
  std::string inside{text.substr(earliest, close - earliest)};
  std::size_t image_end = 0;
  int depth = 0;
  for (std::size_t at = inside.size(); at-- > 0;) {
    if (byte_at(inside, at - 1) == '\\' || !is_one_of(inside[at], "[]")) continue;
    const bool is_image = byte_at(inside, at - 1) == '!';
    if (inside[at] == ']') {
      if (depth++ == 0) image_end = end_of_target(inside, at);
    } else if (depth-- == 0) {
      return is_image
                 ? std::nullopt
                 : std::optional{without_markup(std::string_view{inside}.substr(at + 1), known)};
    } else if (is_image && depth == 0) {
      // An image inside the link's text shows no text, so it is dropped.
      inside.erase(at, image_end == npos ? npos : image_end + 1 - at);
    }
  }
  return std::nullopt;
}

/// Normalises a label for comparison.
std::string as_label(std::string_view text) {
  std::string label = lowered(text);
  std::erase_if(label, is_space<char>);
  return label;
}

/// For each label, returns the texts of the links "[text][label]" that refer to it.
std::map<std::string, std::vector<std::string>> find_references(std::string_view text) {
  std::map<std::string, std::vector<std::string>> texts;
  for (std::size_t at = 0; (at = text.find("][", at)) != npos; at += 2) {
    const std::size_t end = text.find_first_of("[]", at + 2);
    if (byte_at(text, end) != ']') continue;
    if (std::optional<std::string> shown = link_text(text, at))
      texts[as_label(without_markup(text.substr(at + 2, end - at - 2)))].push_back(
          *std::move(shown));
  }
  return texts;
}

/// `close` is the "]" before the target.
void read_after_text(search& in, std::size_t close, bool is_definition) {
  std::size_t start = skip_while(in.text, close + 2, is_space<char>);
  const bool in_angles = byte_at(in.text, start) == '<' &&
                         byte_at(in.text, in.text.find_first_of("<>\n", start + 1)) == '>';
  if (in_angles) ++start;
  const bool in_program = in.kind.is_program();
  // In a program, "](// a comment" is no link.
  if (in_program && !is_letter(byte_at(in.text, start))) return;
  const surroundings around{&in.kind,
                            {.entities = true,
                             .strings = in_program,
                             .punctuation = true,
                             .joins = joins_strings(in, start)},
                            in_angles ? '>' : ')',
                            in_program ? frame::text : frame::markdown_link,
                            true};
  const bool has_scheme = is_absolute(in.text.substr(start), around.known);
  const std::size_t host_end =
      has_scheme ? 0 : end_of_bare_target(in, start, &in.kind == &markdown && !is_definition);
  // In a code span, such a link is shown and not followed.
  if (!has_scheme && (host_end == 0 || std::ranges::count(in.line_before(close), '`') % 2 != 0))
    return;
  std::optional<std::string> shown = link_text(in.text, close, {.joins = in_program});
  std::optional<url_match> url =
      has_scheme ? read_target(in, start, around, [&] { return shown.has_value(); })
                 : read_bare_target(in, start, host_end, around);
  if (url && shown) {
    if (is_definition) {
      if (!in.references) in.references = find_references(in.text);
      url->link_texts = std::exchange((*in.references)[as_label(*shown)], {});
    }
    url->link_texts.push_back(*std::move(shown));
  }
  in.report(std::move(url));
}

void read_definition(search& in, std::size_t close) {
  if (byte_at(in.text, close + 1) == ':') read_after_text(in, close, true);
}

/// A bar ends a table's cell, but elsewhere it may be a part of a query.
void look_for_table(const search& in, std::size_t start, surroundings& around) {
  const std::string_view rest = in.text.substr(start, 2048);
  if (rest.substr(0, c0_controls_and_space.find(rest)).find('|') == npos) return;
  around.is_outside_table = in.line_before(start).find('|') == npos;
}

}  // namespace

void read_markdown_link(search& in, std::size_t close) {
  if (byte_at(in.text, close + 1) == '(') read_after_text(in, close, false);
}

constinit const syntax markdown{
    .extensions = " md markdown mdown mdx mkd rmd ",
    .known = {.entities = true, .punctuation = true},
    .separators = U"|",
    .links = {']', read_definition},
    .refine = look_for_table,
    .dialect_of = [](auto /*name*/, auto /*head*/) { return dialect::markdown; }};

}  // namespace urlward::extraction::syntaxes
