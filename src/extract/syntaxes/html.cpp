// HTML and XML, with the attributes that hold URLs.
#include <utility>

#include "extract/links.hpp"
#include "extract/mistyped.hpp"
#include "extract/syntaxes/syntaxes.hpp"

namespace urlward::extraction::syntaxes {
namespace {

/// Whether the attribute belongs to an element that opens its target as a document.
bool opens_document(const search& in, std::size_t at) {
  const std::string_view before = in.before(at, 1024);
  const std::string_view tag = before.substr(before.rfind('<') + 1);
  return is_listed(tag.substr(0, skip_while(tag, 0, is_letter<char>)),
                   " a area iframe frame object embed ");
}

/// Returns the attribute's name in lower case, or empty text if its value is no URL.
std::string_view attribute_before(const search& in, std::size_t equals) {
  std::size_t end = equals;
  while (in.kind.is_markup() && end > in.done && is_space(in.text[end - 1])) --end;
  if (!is_one_of(byte_at(in.text, end - 1), "fcnardtFCNARDT")) return {};
  const std::string_view name = in.word_before(end, is_letter<char>);
  const char before = byte_at(in.text, end - name.size() - 1);
  const bool stands_alone = is_space(before) || is_one_of(before, "\"'/:");
  constexpr static auto names =
      std::to_array<std::string_view>({"href", "src", "action", "formaction", "data", "poster",
                                       "background", "srcset", "imagesrcset", "content"});
  const auto* const found =
      std::ranges::find_if(names, std::bind_front(equals_ignoring_case, name));
  return stands_alone && found != names.end() ? *found : "";
}

/// Outside a page, a value may be any mixture of markup and code, or lack its closing quote.
bool is_plain_value(const search& in, std::size_t start, char quote) {
  if (in.kind.has_tags) return true;
  if (quote == '\0' || byte_at(in.text, start - 2) == '\\') return false;
  const bool is_source = in.kind.is_program() || in.kind.has_commands;
  const std::size_t end = skip_while(in.text, start, [&](char c) {
    return c != quote && !is_one_of(c, is_source ? "\"'`\n" : ">");
  });
  // In a template's script, the string that holds the markup may end before the value does.
  return byte_at(in.text, end) == quote &&
         !contains_any(in.text.substr(start, end - start), {"';\n", "';\r", "' +\n", "' +\r"});
}

/// Relative links lead to the host of <base>, so their texts are compared with that URL.
std::vector<std::string> texts_of_relative_links(const search& in) {
  std::vector<std::string> texts;
  tag_reader tags{in.text, true};
  for (std::size_t at = in.done; (at = in.text.find('=', at + 1)) != npos;) {
    if (attribute_before(in, at) != "href") continue;
    std::size_t start = skip_while(in.text, at + 1, is_space<char>);
    const char quote = is_one_of(byte_at(in.text, start), "\"'") ? in.text[start++] : '\0';
    if (is_absolute(in.text.substr(start), in.kind.known)) continue;
    const start_tag& tag = tags.around(
        start, quote == '\0' ? start : std::min(in.text.find(quote, start), in.text.size()));
    if (tag.link_text && (texts.empty() || texts.back() != *tag.link_text))
      texts.push_back(*tag.link_text);
  }
  return texts;
}

void read_url(search& in, std::size_t start, surroundings around, bool is_link) {
  const bool has_scheme = is_absolute(in.text.substr(start), around.known);
  const std::size_t host_end = has_scheme || !is_link ? 0 : end_of_bare_target(in, start, false);
  if (!has_scheme && host_end == 0) return;
  if (is_plain_value(in, start, around.closer)) around.in = frame::attribute;
  if (around.closer == '\0' && around.in == frame::text && !is_link) return;
  std::optional<url_match> url =
      has_scheme ? read_target(in, start, around, [&] { return opens_document(in, start); })
                 : read_bare_target(in, start, host_end, around);
  if (url && is_link) {
    url->is_href = true;
    const start_tag& tag = in.tags.around(start, in.done);
    if (tag.link_text) url->link_texts.push_back(*tag.link_text);
    if (in.kind.has_tags && is_listed(tag.name, " base ") && !std::exchange(in.has_base, true))
      url->link_texts = texts_of_relative_links(in);
  }
  in.report(std::move(url));
}

/// Reads "URL 1x, URL 2x". It stops at anything else, and leaves the rest to the search.
void read_srcset(search& in, std::size_t at, surroundings around) {
  const auto is_in_url = [&](char c) { return !is_space(c) && c != around.closer && c != '>'; };
  do {
    const std::size_t start =
        skip_while(in.text, at, [](char c) { return is_space(c) || c == ','; });
    at = skip_while(in.text, start, is_in_url);
    if (at > start && in.text[at - 1] == ',') --at;
    const std::string_view candidate = in.text.substr(start, at - start);
    around.end = at;
    if (is_absolute(candidate, around.known)) {
      in.report(read_target(in, start, around, [] { return false; }));
      if (in.done < at) return;
    } else if (candidate.find_first_of(":=") != npos) {
      return;
    }
    at = skip_while(in.text, at,
                    [](char c) { return is_alphanumeric(c) || is_space(c) || c == '.'; });
  } while (byte_at(in.text, at) == ',');
}

/// Reads the "5; url=URL" of <meta http-equiv="refresh">, in which "url=" is optional.
void read_refresh(search& in, std::size_t at, surroundings around) {
  const auto skip = [&](std::u32string_view characters) {
    const std::size_t before = at;
    for (unit c; is_one_of((c = read_unit(in.text.substr(at), around.known)).value, characters);)
      at += c.size;
    return at != before;
  };
  constexpr std::u32string_view spaces = U" \t\r\n";
  skip(spaces);
  if (!skip(U"0123456789.")) return;
  skip(spaces);
  const bool has_separator = skip(U";,");
  skip(spaces);
  const bool has_name = skip(U"uU") && skip(U"rR") && skip(U"lL");
  if (!has_separator && !has_name) return;
  skip(U" \t\r\n=");
  const unit quote = read_unit(in.text.substr(at), around.known);
  if (is_one_of(quote.value, U"\"'")) {
    if (quote.value == static_cast<char32_t>(around.closer) && !quote.escaped) return;
    at += quote.size;
    if (!quote.escaped) around.closer = static_cast<char>(quote.value);
  }
  // Only the rules for running text see a quote that is escaped.
  if (!quote.escaped && is_plain_value(in, at, around.closer)) around.in = frame::attribute;
  if (is_absolute(in.text.substr(at), around.known))
    in.report(read_target(in, at, around, [] { return true; }));
}

bool is_html_start(std::string_view line) {
  return is_listed(line.substr(0, 5), " <!doc <html <?xml ");
}

dialect dialect_of_page(std::string_view name, std::string_view head) {
  const bool is_page =
      is_listed(extension_of(name), " html htm xhtml ") || contains_any(head, {"<html"});
  return is_page ? dialect::html : dialect::xml;
}

}  // namespace

void read_html_attribute(search& in, std::size_t equals) {
  const std::string_view name = attribute_before(in, equals);
  if (name.empty()) return;
  const bool in_program = in.kind.is_program();
  std::size_t start =
      in.kind.is_markup() ? skip_while(in.text, equals + 1, is_space<char>) : equals + 1;
  // This skips the backslash of markup in a string, or the brace of a string in JSX.
  if (in_program && is_one_of(byte_at(in.text, start), "\\{") &&
      is_one_of(byte_at(in.text, start + 1), "\"'"))
    ++start;
  const char quote = is_one_of(byte_at(in.text, start), "\"'") ? in.text[start++] : '\0';
  const surroundings around{&in.kind,
                            {.entities = true,
                             .strings = in_program,
                             .punctuation = in_program,
                             .joins = !in.kind.has_tags && joins_strings(in, start)},
                            quote,
                            frame::text,
                            true};
  if (name == "content") {
    read_refresh(in, start, around);
  } else if (!name.ends_with("srcset")) {
    read_url(in, start, around, name == "href");
  } else if (quote != '\0') {
    read_srcset(in, start, around);
  }
}

constinit const syntax html{
    .extensions =
        " html htm xhtml shtml xml svg xsl xslt xsd rss atom plist vue svelte jsp erb cshtml ",
    .is_first_line = is_html_start,
    .known = {.entities = true},
    .has_tags = true,
    .links = {'(', read_css_url},
    .dialect_of = dialect_of_page};

}  // namespace urlward::extraction::syntaxes
