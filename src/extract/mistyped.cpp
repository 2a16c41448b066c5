#include "extract/mistyped.hpp"

#include "domain/names.hpp"
#include "text/swar.hpp"

namespace urlward::extraction {
namespace {

/// Returns the ASCII name at `start`, or empty text. Any other name may be a homograph, and is left
/// to the search for those.
std::string_view name_at(const search& in, std::size_t start) {
  constexpr static byte_set name_bytes = alphanumerics.with(".-");
  const std::string_view rest = in.text.substr(start, domain::longest_name);
  const std::string_view name =
      domain::without_trailing_dots(rest.substr(0, name_bytes.skip(rest)));
  const char next = byte_at(rest, name.size());
  if (name.find('.') == npos || non_ascii.contains(next) || is_one_of(next, "&\\@_")) return {};
  const std::string lower = lowered(name);
  const bool has_suffix =
      domain::is_reserved_name(lower) ||
      (domain::is_dns_name(lower) && in.options.suffixes.has_listed_suffix(lower));
  return has_suffix && lower.find("xn--") == npos ? name : "";
}

bool is_site(std::string_view name, std::string_view path) {
  const std::string_view last = domain::last_labels(name, 1);
  // "notes.org" is a file of Emacs's, and "socket.io" a project's folder.
  const bool is_usual =
      last == "com" || (path.starts_with('/') && domain::is_familiar_suffix(last));
  return is_usual && dns_bytes.covers(name) &&
         !is_listed(extension_of(path.substr(0, path.find('#'))), " md png jpg jpeg gif svg ");
}

}  // namespace

std::size_t find_missing_colon(std::string_view text, std::size_t at) {
  return find_three_bytes(text, at, [](auto first, auto second, auto third) {
    return ((first == 'p') | (first == 's') | (first == ';')) & (second == '/') & (third == '/');
  });
}

void read_at_missing_colon(search& in, std::size_t at) {
  const std::size_t end = in.text[at] == ';' ? at : at + 1;
  const std::string_view word = in.word_before(end, is_alphanumeric<char>);
  const std::size_t start = end - word.size();
  if (!is_listed(word, " http https ") || is_one_of(byte_at(in.text, start - 1), "/.") ||
      name_at(in, at + 3).empty())
    return;
  std::optional<url_match> url = in.read(start, {.kind = &in.kind,
                                                 .known = in.kind.known,
                                                 .closer = closer_before(in, start),
                                                 .host_end = at + 1});
  if (url) url->needs = evidence::slip;
  in.report(std::move(url));
}

std::size_t end_of_bare_target(const search& in, std::size_t start, bool takes_any_site) {
  const bool has_www = in.text.substr(start).starts_with("www.");
  const std::string_view name = has_www || takes_any_site ? name_at(in, start) : "";
  if (name.empty()) return 0;
  const std::string_view rest = in.text.substr(start + name.size(), 256);
  const std::string_view path = rest.substr(0, rest.find_first_of(") \t\r\n"));
  // "www.md" is a file.
  const bool is_host =
      has_www ? std::ranges::count(name, '.') > 1 && !is_listed(extension_of(name), " md py rs sh ")
              : is_site(name, path);
  return is_host ? start + name.size() : 0;
}

std::optional<url_match> read_bare_target(search& in, std::size_t start, std::size_t host_end,
                                          surroundings around) {
  around.host_end = host_end;
  std::optional<url_match> url = in.read(start, around);
  if (url) url->is_bare_target = true;
  return url;
}

}  // namespace urlward::extraction
