#include "extract/search.hpp"

#include <cstring>

namespace urlward::extraction {
namespace {

/// A script that stands in a link only to keep it from leading anywhere.
bool does_nothing(std::string_view url, char next) {
  if (!is_one_of(url.front(), "jJ") || url.size() > 40 || (next == ' ' && url.ends_with(':')))
    return false;
  std::string code{url};
  std::erase_if(code, [](char c) { return is_one_of(c, " ;()"); });
  return is_listed(code, " javascript: javascript:void0 javascript:voidnull javascript:false ");
}

std::optional<url_match> url_at(search& in, std::size_t at) {
  if (in.text[at] == '=') return url_in_attribute(in, at);
  return in.text[at] == ']' ? url_in_markdown(in, at) : url_at_colon(in, at);
}

}  // namespace

void find_urls(const std::string& text, syntax kind, std::size_t longest,
               const std::function<void(url_match&)>& take) {
  search in{text, kind, longest};
  for (std::size_t at = 0; at < text.size(); at = std::max(at + 1, in.done)) {
    // The search also stops at each NUL, the string's own among them.
    at += std::strcspn(&text[at], ":=]\\&");
    if (text[at] == '\0') continue;
    std::optional<url_match> url = url_at(in, at);
    if (url && !does_nothing(url->text, text[in.done])) take(*url);
  }
}

}  // namespace urlward::extraction
