// HTML and XML.
#include <map>

#include "extract/readers/page.hpp"
#include "text/regex.hpp"
#include "text/split.hpp"

namespace urlward::extraction {
namespace {

/// Returns the text with the entities that its document type defines put in. They may multiply a
/// text, so past a budget they stay as they are.
region with_own_entities(const region& whole, const region_sink& take) {
  static const regex definition{R"(<!ENTITY\s+[\w.-]+\s+("[^"<]*"|'[^'<]*'))"};
  const std::string_view text = whole.text_to_end();
  if (text.substr(whole.start, start_size).find("<!ENTITY") == npos) return whole;
  std::map<std::string_view, std::string_view> values;
  for (std::string_view rest = whole.text(); const auto found = definition.find(rest);) {
    const std::size_t quote = found->find(found->back());
    values.emplace(trim(found->substr(8, quote - 8), c0_controls_and_space),
                   found->substr(quote + 1, found->size() - quote - 2));
    rest = text.substr(span_of(*found, text).end);
  }
  const auto expanded = std::make_shared<passage>(whole.from);
  std::size_t done = whole.start;
  for (std::size_t at = done; (at = text.find('&', at)) != npos; ++at) {
    const std::size_t end = unreserved.skip(text, at + 1);
    const auto found = values.find(text.substr(at + 1, end - at - 1));
    if (found == values.end() || byte_at(text, end) != ';') continue;
    if (expanded->text().size() > (4 * text.size()) + 1'000'000) {
      take(whole.part(whole.start, whole.start, region_kind::unread));
      return whole;
    }
    expanded->copy(std::exchange(done, end + 1), at);
    expanded->put(found->second, at, done);
  }
  expanded->copy(done, text.size());
  region made = whole.over(expanded);
  made.fixes = fix_scope::none;
  return made;
}

void read_page(const region& whole, const region_sink& take, page::dialect written_in) {
  page reading{whole, take, written_in};
  reading.read_markup(whole);
  reading.finish();
}

}  // namespace

void read_html(const region& whole, const region_sink& take) {
  region text = whole;
  // A mail reader makes a link of "www.", where a browser does not.
  text.names = whole.is_in_mail ? bare_names::with_www : bare_names::none;
  read_page(text, take, page::dialect::html);
}

void read_xml(const region& whole, const region_sink& take) {
  // XHTML is a page too.
  const bool is_page = contains_any(whole.text().substr(0, 2048), {"<html"});
  read_page(is_page ? as_format(whole, format_named("html")) : with_own_entities(whole, take), take,
            is_page ? page::dialect::html : page::dialect::xml);
}

}  // namespace urlward::extraction
