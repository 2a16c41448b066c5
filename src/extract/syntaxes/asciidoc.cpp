// AsciiDoc, in which a link is "url[text]".
#include "extract/link_text.hpp"
#include "extract/syntaxes/syntaxes.hpp"
#include "text/split.hpp"

namespace urlward::extraction::syntaxes {
namespace {

void refine_asciidoc_link(const search& in, std::size_t start, surroundings& around) {
  constexpr static byte_set url_end = c0_controls_and_space.with("[");
  const std::string_view rest = in.text.substr(start, 2 * longest_link_text);
  std::size_t open = url_end.find(rest);
  const bool is_ipv6 = rest.substr(0, open).ends_with("://");
  if (is_ipv6) open = url_end.find(rest, open + 1);
  const std::size_t close = byte_at(rest, open) == '[' ? rest.find(']', open) : npos;
  if (close == npos) return;
  // In a listing, brackets may be a part of the URL.
  const char next = byte_at(rest, close + 1);
  if (!is_alphanumeric(next) && !is_one_of(next, "=[@/&")) around.end = start + open;
  const std::string_view macro = in.before(start, 9);
  if (contains_any(macro, {"image:", "video:", "audio:", "include:"})) return;
  // A final "^" opens the link in a new window.
  around.link_text = visible_text(in, trim(rest.substr(open + 1, close - open - 1), byte_set{"^"}));
}

}  // namespace

constinit const syntax asciidoc{
    .extensions = " adoc asciidoc ",
    .refine = refine_asciidoc_link,
    .dialect_of = [](auto /*name*/, auto /*head*/) { return dialect::asciidoc; }};

}  // namespace urlward::extraction::syntaxes
