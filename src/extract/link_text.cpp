#include "extract/link_text.hpp"

namespace urlward::extraction {

std::string without_markup(std::string_view markup, bool in_string) {
  std::string seen;
  for (std::size_t at = 0; at < markup.size();) {
    const std::size_t plain_end =
        skip_while(markup, at, [](char c) { return is_alphanumeric(c) || c == ' '; });
    seen += markup.substr(at, plain_end - at);
    at = plain_end;
    if (at == markup.size()) break;
    const std::string_view rest = markup.substr(at);
    const std::size_t tag_end = rest.starts_with('<') ? rest.find_first_of("<>", 1) : npos;
    if (byte_at(rest, tag_end) == '>' && !rest.starts_with("<http")) {
      const std::size_t name = rest[1] == '/' ? 2 : 1;
      if (is_listed(rest.substr(name, skip_while(rest, name, is_alphanumeric<char>) - name),
                    " br div p li td h1 h2 h3 h4 "))
        seen += ' ';
      at += tag_end + 1;
      continue;
    }
    const unit c = read_unit(rest, {.entities = true, .strings = in_string, .punctuation = true});
    if (c.value != '*' && c.value != '`') append_utf8(seen, c.value);
    at += c.size;
  }
  return seen;
}

}  // namespace urlward::extraction
