#include "extract/search.hpp"

#include <cstring>

#include "extract/bare_hosts.hpp"
#include "extract/mistyped.hpp"
#include "extract/syntaxes/syntaxes.hpp"

namespace urlward::extraction {
namespace {

/// A script that stands in a link only to keep it from leading anywhere.
bool does_nothing(std::string_view url, char next) {
  if (!is_one_of(url.front(), "jJ") || url.size() > 40 || (next == ' ' && url.ends_with(':')))
    return false;
  std::string code{url};
  std::erase_if(code, [](char c) { return is_one_of(c, " ;()'\""); });
  return is_listed(code,
                   " javascript: javascript:void0 javascript:voidnull javascript:false "
                   "javascript:0 javascript:undefined javascript:returnfalse ");
}

}  // namespace

std::optional<url_match> search::read(std::size_t start, const surroundings& around) {
  find_bare_hosts(*this, start);
  return copy_url(start, around);
}

void search::report(std::optional<url_match> url) const {
  if (url && !does_nothing(url->text, byte_at(text, done))) take(*url);
}

void find_urls(const std::string& text, const syntax& kind, const search_options& options,
               const std::function<void(url_match&)>& take) {
  search in{text, kind, options, take};
  // A backslash or an ampersand may start an escape for a colon.
  std::string stops = ":\\&";
  for (const link_reader& each : syntaxes::common_links) stops += each.trigger;
  stops += kind.links.trigger;
  // Whoever asks for bare hosts wants the host of "https//host".
  std::size_t slip = options.bare_hosts ? text.size() : find_missing_colon(text, 0);
  for (std::size_t at = 0; at < text.size(); at = std::max(at + 1, in.done)) {
    // The search also stops at each NUL, the string's own among them.
    at += std::strcspn(&text[at], stops.c_str());
    for (; slip < at; slip = find_missing_colon(text, std::max(slip + 1, in.done))) {
      if (slip > in.done) read_at_missing_colon(in, slip);
    }
    const char stop = text[at];
    if (stop == '\0' || at < in.done) continue;
    if (is_one_of(stop, ":\\&")) read_at_colon(in, at);
    if (stop == kind.links.trigger) kind.links.read(in, at);
    for (const link_reader& each : syntaxes::common_links) {
      if (stop == each.trigger) each.read(in, at);
    }
  }
  find_bare_hosts(in, text.size());
}

}  // namespace urlward::extraction
