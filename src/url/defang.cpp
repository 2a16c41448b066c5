#include "url/defang.hpp"

#include <array>

#include "text/ascii.hpp"

namespace urlward {
namespace {

using namespace text;

constexpr auto at_the_start = std::to_array<defang_mark>({
    {"hxxps", "https"},
    {"hxxp[s]", "https"},
    {"hxxp", "http"},
    {"hxtps", "https"},
    {"hxtp", "http"},
    {"h**ps", "https"},
    {"h**p", "http"},
    {"h[tt]ps", "https"},
    {"h[tt]p", "http"},
    {"[https]", "https"},
    {"[http]", "http"},
    {"fxp", "ftp"},
});
constexpr auto anywhere =
    std::to_array<defang_mark>({{"[.]", "."}, {"[://]", "://"}, {"[/]", "/"}});
// These are refanged only before the path, since a query may hold them, as in "?filter[at]=1".
constexpr auto before_the_path = std::to_array<defang_mark>({
    {" [.] ", "."},
    {" (.) ", "."},
    {" [dot] ", "."},
    {" (dot) ", "."},
    {"(.)", "."},
    {"{.}", "."},
    {"[dot]", "."},
    {"(dot)", "."},
    {"{dot}", "."},
    {"[:]", ":"},
    {"[@]", "@"},
    {"[at]", "@"},
    {"(at)", "@"},
});

template <class Table>
const defang_mark* match(const Table& table, std::string_view rest) {
  const auto* const found = std::ranges::find_if(table, [&](const defang_mark& each) {
    return equals_ignoring_case(rest.substr(0, each.written.size()), each.written);
  });
  return found == table.end() ? nullptr : found;
}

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

const defang_mark* find_scheme_mark(std::string_view rest) {
  const defang_mark* const found = match(at_the_start, rest);
  if (found == nullptr) return nullptr;
  rest.remove_prefix(found->written.size());
  return rest.starts_with(':') || rest.starts_with("[:") || rest.starts_with("\\:") ? found
                                                                                    : nullptr;
}

const defang_mark* find_scheme_mark_at_end(std::string_view before) {
  for (const defang_mark& each : at_the_start) {
    const std::size_t size = std::min(each.written.size(), before.size());
    if (equals_ignoring_case(before.substr(before.size() - size), each.written)) return &each;
  }
  return nullptr;
}

const defang_mark* find_mark(std::string_view rest, bool in_path) {
  if (!is_one_of(byte_at(rest, rest.starts_with(' ') ? 1 : 0), "[({")) return nullptr;
  const defang_mark* const found = match(anywhere, rest);
  return found != nullptr || in_path ? found : match(before_the_path, rest);
}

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
