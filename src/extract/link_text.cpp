#include "extract/link_text.hpp"

#include "text/unicode.hpp"

namespace urlward::extraction {

std::string without_markup(std::string_view markup, escapes known) {
  known.entities = known.punctuation = true;
  std::string seen;
  // Padding must not push an address past the part that is judged.
  const auto append = [&](char32_t c) {
    if (is_space(c) && !seen.empty() && seen.back() != ' ') seen += ' ';
    if (!is_space(c) && (c < 0x80 || !in_category(c, U_GC_CF_MASK))) append_utf8(seen, c);
  };
  for (std::size_t at = 0; at < markup.size() && seen.size() < longest_link_text;) {
    const std::size_t plain_end = alphanumerics.skip(markup.substr(0, at + longest_link_text), at);
    seen += markup.substr(at, plain_end - at);
    at = plain_end;
    if (at == markup.size()) break;
    const std::string_view rest = markup.substr(at);
    const std::size_t tag_end = rest.starts_with('<') ? rest.find_first_of("<>", 1) : npos;
    if (byte_at(rest, tag_end) == '>' && !rest.starts_with("<http")) {
      const std::size_t name = rest[1] == '/' ? 2 : 1;
      if (is_listed(rest.substr(name, skip_while(rest, name, is_alphanumeric<char>) - name),
                    " br div p li td h1 h2 h3 h4 "))
        append(' ');
      at += tag_end + 1;
      continue;
    }
    const unit c = read_unit(rest, known);
    if (c.value != '*' && c.value != '`') append(c.value);
    at += c.size;
  }
  return seen;
}

}  // namespace urlward::extraction
