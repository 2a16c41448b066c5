// Style sheets.
#include "extract/links.hpp"
#include "extract/syntaxes/syntaxes.hpp"

namespace urlward::extraction::syntaxes {

void read_css_url(search& in, std::size_t open) {
  if (!is_one_of(byte_at(in.text, open - 1), "lL") || !is_listed(in.before(open, 3), " url "))
    return;
  // A page's scripts have "baseUrl(" and "new URL(".
  const char before = byte_at(in.text, open - 4);
  if (is_alphanumeric(before) || is_one_of(before, "._") || in.before(open - 3, 4) == "new ")
    return;
  surroundings around{.kind = &in.kind,
                      .known = {.entities = in.kind.known.entities, .css = true},
                      .closer = ')',
                      .is_word = true};
  std::size_t start = skip_while(in.text, open + 1, is_space<char>);
  if (const unit quote = read_unit(in.text.substr(start), around.known);
      is_one_of(quote.value, U"\"'")) {
    start += quote.size;
    around.closer = static_cast<char>(quote.value);
  }
  const std::string_view target = in.text.substr(start);
  // Embedded fonts and images may be longer than any URL.
  if (!is_listed(target.substr(0, 5), " data: ") && is_absolute(target, around.known))
    in.report(in.read(start, around));
}

constinit const syntax css{
    .extensions = " css scss sass less ", .known = {.css = true}, .links = {'(', read_css_url}};

}  // namespace urlward::extraction::syntaxes
