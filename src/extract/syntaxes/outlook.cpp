// "text<url>", as Outlook writes a link in the plain text of a message.
#include "extract/characters.hpp"
#include "extract/link_text.hpp"
#include "extract/syntaxes/syntaxes.hpp"
#include "text/split.hpp"

namespace urlward::extraction::syntaxes {

void refine_outlook_link(const search& in, std::size_t start, surroundings& around) {
  // In Markdown, a reader sees the URL too.
  if (around.closer != '>' || in.kind.is_markup()) return;
  // Only the last word is known to be the link's. Brackets hold the address of an image.
  constexpr static byte_set breaks = c0_controls_and_space.with("<>\"'`[]()");
  const std::string_view before = in.before(start - 1, longest_link_text);
  std::size_t word = before.size();
  while (word > 0 && !breaks.contains(before[word - 1])) --word;
  for (const character c : characters{before.substr(word)}) {
    if (is_unspaced(c.value)) word = span_of(c.bytes, before).end;
  }
  if (word < before.size()) around.link_text = visible_text(in, before.substr(word));
}

}  // namespace urlward::extraction::syntaxes
