#include "extract/links.hpp"

namespace urlward::extraction {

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
  // In Rust's documentation, "http::Uri" is the path of a type.
  if (byte_at(head, colon + 1) == ':' && is_letter(byte_at(head, colon + 2)) &&
      head.starts_with("http:"))
    return false;
  const std::string scheme = head.substr(0, colon);
  return is_web_scheme(scheme) || is_listed(scheme, " javascript vbscript data mailto tel ") ||
         head.substr(colon).starts_with("://");
}

std::optional<url_match> read_target(search& in, std::size_t start, const surroundings& around,
                                     const std::function<bool()>& is_opened) {
  std::optional<url_match> url = in.read(skip_while(in.text, start, is_space<char>), around);
  if (!url || !is_one_of(url->text.front(), "dD")) return url;
  const std::string type = lowered(url->text.substr(0, 20));
  const bool is_image =
      type.starts_with("data:image/") && !(type.starts_with("data:image/svg") && is_opened());
  return is_image ? std::nullopt : std::move(url);
}

}  // namespace urlward::extraction
