// Slack's "<url|text>", which stands in the JSON of its messages.
#include "extract/link_text.hpp"
#include "extract/syntaxes/syntaxes.hpp"
#include "text/split.hpp"

namespace urlward::extraction::syntaxes {
namespace {

/// Returns the offset of the next angle bracket, which some JSON encoders escape, or line end.
std::size_t find_angle(std::string_view text) {
  constexpr static byte_set stops{"<>\\\n"};
  std::size_t at = stops.find(text);
  while (byte_at(text, at) == '\\' && !is_listed(text.substr(at + 1, 5), " u003c u003e "))
    at = stops.find(text, at + 1);
  return at;
}

/// A "|" may be a part of the URL too: in user information, or in a query.
bool is_link_text(std::string_view url, std::string_view text) {
  if (contains_any(url, {" "}) || contains_any(text, {"|"})) return false;
  const bool has_path = url.find('/', url.find_first_not_of("/\\", url.find(':') + 1)) != npos;
  if (!has_path && !url.starts_with("mailto:") && text.find('@') < text.find_first_of(" /"))
    return false;
  return url.find('?') == npos || text.starts_with("http") ||
         (contains_any(text, {".", " "}) && !contains_any(text, {"&", "="}));
}

}  // namespace

void refine_slack_link(const search& in, std::size_t start, surroundings& around) {
  if (around.closer != '>' && !is_listed(in.before(start, 6), " \\u003c ")) return;
  const std::string_view rest = in.text.substr(start);
  const std::size_t close = find_angle(rest);
  if (byte_at(rest, close) != '>' && !is_listed(rest.substr(close, 6), " \\u003e ")) return;
  std::string_view url = rest.substr(0, close);
  const std::optional<std::string_view> text = cut_after(url, '|');
  if (!text || !is_link_text(url, *text)) return;
  around.end = start + url.size();
  around.link_text = visible_text(in, *text);
}

}  // namespace urlward::extraction::syntaxes
