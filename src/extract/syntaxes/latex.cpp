// LaTeX, with the "\url{url}" and "\href{url}{text}" of hyperref.
#include "extract/link_text.hpp"
#include "extract/syntaxes/syntaxes.hpp"

namespace urlward::extraction::syntaxes {
namespace {

/// Returns what is printed for the text up to its closing brace: no commands, and no braces.
std::string printed_text(std::string_view rest) {
  std::string printed;
  int depth = 0;
  for (std::size_t at = 0; at < rest.size() && depth >= 0;) {
    const char c = rest[at++];
    if (c == '\\') {
      at = skip_while(rest, at, is_letter<char>);
    } else if (is_one_of(c, "{}")) {
      depth += c == '{' ? 1 : -1;
    } else {
      printed += c == '~' ? ' ' : c;
    }
  }
  return printed;
}

void refine_latex_link(const search& in, std::size_t start, surroundings& around) {
  const bool has_text = in.before(start, 6) == "\\href{";
  if (!has_text && in.before(start, 5) != "\\url{") return;
  around.is_word = true;
  const std::string_view rest = in.text.substr(start, 2 * longest_link_text);
  const std::size_t close = rest.find('}');
  if (!has_text || close == npos) return;
  const std::size_t open = skip_while(rest, close + 1, is_space<char>);
  if (byte_at(rest, open) == '{') around.link_text = printed_text(rest.substr(open + 1));
}

}  // namespace

constinit const syntax latex{.extensions = " tex ltx sty bib rd ",
                             .known = {.punctuation = true},
                             .is_prose = true,
                             .refine = refine_latex_link};

}  // namespace urlward::extraction::syntaxes
