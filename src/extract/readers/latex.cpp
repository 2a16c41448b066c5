// LaTeX, with the "\url{url}" and "\href{url}{text}" of hyperref.
#include "extract/readers/readers.hpp"

namespace urlward::extraction {
namespace {

/// Returns what is printed for the text up to its closing brace: no commands, and no braces.
std::string printed_text(std::string_view rest) {
  std::string printed;
  int depth = 0;
  for (std::size_t at = 0; at < rest.size() && depth >= 0;) {
    const char c = rest[at++];
    if (c == '\\') {
      at = letters.skip(rest, at);
    } else if (c == '%' && byte_at(rest, at - 2) != '\\') {
      at = c0_controls_and_space.skip(rest, std::min(rest.find('\n', at), rest.size()));
    } else if (is_one_of(c, "{}")) {
      depth += c == '{' ? 1 : -1;
    } else {
      printed += c == '~' ? ' ' : c;
    }
  }
  return printed;
}

}  // namespace

void read_latex(const region& whole, const region_sink& take) {
  const std::string_view text = whole.text_to_end();
  region_writer writer{whole, take, read_quoted_links};
  for (std::size_t at = whole.start; (at = text.find('\\', std::max(at, writer.done()))) != npos;
       ++at) {
    const bool has_text = text.substr(at).starts_with("\\href{");
    if (!has_text && !text.substr(at).starts_with("\\url{")) continue;
    const std::size_t start = text.find('{', at) + 1;
    const std::size_t close = text.find_first_of("{}\n", start);
    if (byte_at(text, close) != '}') continue;
    const std::size_t open = c0_controls_and_space.skip(text, close + 1);
    const bool is_shown = has_text && byte_at(text, open) == '{';
    writer.add(link_to(whole.part(start, close).decoded(whole.known),
                       is_shown ? printed_text(text.substr(open + 1, longest_link_text)) : ""));
  }
  writer.finish();
}

}  // namespace urlward::extraction
