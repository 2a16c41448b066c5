#include "url/defang.hpp"

#include "text/ascii.hpp"

namespace urlward {
namespace {

using namespace text;

/// Returns the size of a slash or a backslash at the start, under any number of escapes, or 0.
std::size_t slash_size(std::string_view rest) {
  if (is_one_of(byte_at(rest, 0), "/\\")) return 1;
  if (!rest.starts_with('%')) return 0;
  std::size_t digits = 1;
  while (rest.substr(digits).starts_with("25")) digits += 2;
  return is_listed(rest.substr(digits, 2), " 2f 5c ") ? digits + 2 : 0;
}

/// Whether a host follows the `slashes` that stand after `before`.
bool leads_to_host(std::string_view before, std::size_t slashes) {
  // Two slashes in the middle of a path are only an empty segment.
  const char last = byte_at(before, before.size() - 1);
  const std::string end =
      lowered(before.substr(before.size() - std::min<std::size_t>(before.size(), 3)));
  if (last == ':' || end == "%3a" || end == "53a") return slashes > 0;
  return slashes > 1 && (!is_alphanumeric(last) || end == "%3d");
}

}  // namespace

std::string defang_scheme(std::string_view scheme) {
  if (scheme == "http" || scheme == "https") return std::string{scheme}.replace(1, 2, "xx") + ':';
  return scheme == "ftp" ? "fxp:" : std::string{scheme} + "[:]";
}

std::string defang_host(std::string_view host) {
  std::string out;
  for (const char c : host) out += c == '.' ? std::string{"[.]"} : std::string{c};
  return out;
}

std::string defang_inner_links(std::string_view text) {
  std::string out;
  bool in_host = false;
  for (std::size_t at = 0; at < text.size();) {
    std::size_t end = at;
    std::size_t slashes = 0;
    for (; slash_size(text.substr(end)) != 0; ++slashes) end += slash_size(text.substr(end));
    if (slashes != 0) {
      const std::string_view run = text.substr(at, end - at);
      in_host = leads_to_host(text.substr(0, at), slashes);
      if (out.ends_with(':') && run.starts_with("//")) {
        out.replace(out.size() - 1, 1, "[://]") += run.substr(2);
      } else {
        out += run;
      }
      at = end;
      continue;
    }
    const char c = text[at++];
    const bool after_www = c == '.' && at > 3 && lowered(text.substr(at - 4, 3)) == "www";
    in_host = after_www || (in_host && !is_one_of(c, "?#&"));
    out += in_host ? defang_host({&c, 1}) : std::string{c};
  }
  return out;
}

}  // namespace urlward
