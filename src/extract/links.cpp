// URLs that markup shows to be the target of a link.
#include <utility>

#include "extract/link_text.hpp"
#include "extract/search.hpp"

namespace urlward::extraction {
namespace {

/// Whether the target starts with a scheme, or with two slashes.
bool is_absolute(std::string_view target, const escapes& known) {
  // This shortcut settles most links.
  if (target.starts_with("https://")) return true;
  const char first_delimiter = byte_at(target, skip_while(target, 0, is_scheme_byte<char>));
  if (is_one_of(first_delimiter, ".#_?\"')") ||
      (first_delimiter == '/' && !target.starts_with('/')))
    return false;
  std::string head;
  while (head.size() < longest_scheme && !head.ends_with("//")) {
    const unit c = read_unit(target, known);
    target.remove_prefix(c.size);
    // Browsers skip controls here, and attackers use them to get a link past filters.
    if (is_one_of(c.value, U"\t\n\r") || (c.value != 0 && c.value <= ' ' && head.empty())) continue;
    if (!is_scheme_byte(c.value) && !is_one_of(c.value, U":/\\")) break;
    head += static_cast<char>(c.value);
  }
  if (is_one_of(byte_at(head, 0), "/\\") && is_one_of(byte_at(head, 1), "/\\")) return true;
  const std::size_t colon = head.find_first_of(":/\\");
  if (byte_at(head, colon) != ':' || !is_letter(head.front())) return false;
  const std::string scheme = head.substr(0, colon);
  return is_web_scheme(scheme) || is_listed(scheme, " javascript vbscript data mailto tel ") ||
         head.substr(colon).starts_with("://");
}

/// An embedded image runs nothing, whatever its type, and may be longer than any URL.
template <class Test>
std::optional<url_match> read_target(search& in, std::size_t start, const surroundings& around,
                                     const Test& is_opened) {
  std::optional<url_match> url = in.read(skip_while(in.text, start, is_space<char>), around);
  if (!url || !is_one_of(url->text.front(), "dD")) return url;
  const std::string type = lowered(url->text.substr(0, 20));
  const bool is_image =
      type.starts_with("data:image/") && !(type.starts_with("data:image/svg") && is_opened());
  return is_image ? std::nullopt : std::move(url);
}

/// Whether the attribute belongs to an element that opens its target as a document.
bool opens_document(const search& in, std::size_t at) {
  const std::string_view before = in.before(at, 1024);
  const std::string_view tag = before.substr(before.rfind('<') + 1);
  return is_listed(tag.substr(0, skip_while(tag, 0, is_letter<char>)),
                   " a area iframe frame object embed ");
}

/// Returns the attribute's name, or empty text if its value is no URL.
std::string_view attribute_before(const search& in, std::size_t equals) {
  std::size_t end = equals;
  while (is_markup(in.kind) && end > in.done && is_space(in.text[end - 1])) --end;
  if (!is_one_of(byte_at(in.text, end - 1), "fcnaFCNA")) return {};
  const std::string_view name = in.word_before(end, is_letter<char>);
  const char before = byte_at(in.text, end - name.size() - 1);
  const bool stands_alone = is_space(before) || is_one_of(before, "\"'/:");
  return stands_alone && is_listed(name, " href src action formaction data ") ? name : "";
}

/// Outside a page, a value may be any mixture of markup and code, or lack its closing quote.
bool is_plain_value(const search& in, std::size_t start, char quote) {
  if (in.kind == syntax::html) return true;
  if (quote == '\0' || byte_at(in.text, start - 2) == '\\') return false;
  const bool is_source = is_program(in.kind) || in.kind == syntax::shell;
  const std::size_t end = skip_while(in.text, start, [&](char c) {
    return c != quote && !is_one_of(c, is_source ? "\"'`\n" : ">");
  });
  return byte_at(in.text, end) == quote;
}

}  // namespace

std::optional<url_match> url_in_attribute(search& in, std::size_t equals) {
  const std::string_view name = attribute_before(in, equals);
  if (name.empty()) return std::nullopt;
  const bool in_program = is_program(in.kind);
  std::size_t start =
      is_markup(in.kind) ? skip_while(in.text, equals + 1, is_space<char>) : equals + 1;
  // This skips the backslash of markup in a string, or the brace of a string in JSX.
  if (in_program && is_one_of(byte_at(in.text, start), "\\{") &&
      is_one_of(byte_at(in.text, start + 1), "\"'"))
    ++start;
  const char quote = is_one_of(byte_at(in.text, start), "\"'") ? in.text[start++] : '\0';
  surroundings around{in.kind,
                      {.entities = true, .strings = in_program, .punctuation = in_program},
                      quote,
                      frame::text,
                      true};
  if (!is_absolute(in.text.substr(start), around.known)) return std::nullopt;
  if (is_plain_value(in, start, quote)) around.in = frame::attribute;
  const bool is_link = is_listed(name, " href ");
  if (quote == '\0' && around.in == frame::text && !is_link) return std::nullopt;
  std::optional<url_match> url =
      read_target(in, start, around, [&] { return opens_document(in, equals); });
  if (!url || !is_link) return url;
  if (std::optional<std::string> shown = html_link_text(in.text, in.done))
    url->link_texts.push_back(*std::move(shown));
  return url;
}

std::optional<url_match> url_in_markdown(search& in, std::size_t close) {
  const char next = byte_at(in.text, close + 1);
  const bool is_definition = next == ':' && in.kind == syntax::markdown;
  if (next != '(' && !is_definition) return std::nullopt;
  std::size_t start = skip_while(in.text, close + 2, is_space<char>);
  const bool in_angles = byte_at(in.text, start) == '<' &&
                         byte_at(in.text, in.text.find_first_of("<>\n", start + 1)) == '>';
  if (in_angles) ++start;
  const bool in_program = is_program(in.kind);
  // In a program, "](// a comment" is no link.
  if (in_program && !is_letter(byte_at(in.text, start))) return std::nullopt;
  const surroundings around{in.kind,
                            {.entities = true, .strings = in_program, .punctuation = true},
                            in_angles ? '>' : ')',
                            in_program ? frame::text : frame::markdown_link,
                            true};
  if (!is_absolute(in.text.substr(start), around.known)) return std::nullopt;
  std::optional<std::string> shown = markdown_link_text(in.text, close);
  std::optional<url_match> url = read_target(in, start, around, [&] { return shown.has_value(); });
  if (!url || !shown) return url;
  if (is_definition) {
    if (!in.references) in.references = markdown_references(in.text);
    url->link_texts = std::exchange((*in.references)[as_label(*shown)], {});
  }
  url->link_texts.push_back(*std::move(shown));
  return url;
}

}  // namespace urlward::extraction
