#include "extract/search/mistyped.hpp"

#include "domain/names.hpp"
#include "extract/paths.hpp"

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

void read_at_missing_colon(search& in, std::size_t at) {
  const std::size_t end = in.text[at] == ';' ? at : at + 1;
  const std::string_view word = in.word_before(end, is_alphanumeric<char>);
  const std::size_t start = end - word.size();
  if (!is_listed(word, " http https ") || is_one_of(byte_at(in.text, start - 1), "/.") ||
      name_at(in, at + 3).empty())
    return;
  std::optional<url_match> url = in.read(start, {.place = &in.place,
                                                 .known = in.place.known,
                                                 .closer = closer_before(in, start),
                                                 .host_end = at + 1});
  if (url) url->needs = evidence::slip;
  in.report(std::move(url));
}

std::size_t end_of_bare_target(const search& in, std::size_t start) {
  const bool has_www = in.text.substr(start).starts_with("www.");
  const bare_names wanted = in.place.names;
  const std::string_view name =
      wanted > (has_www ? bare_names::none : bare_names::with_www) ? name_at(in, start) : "";
  if (wanted == bare_names::all && !name.empty()) return start + name.size();
  if (name.empty()) return 0;
  const std::string_view rest = in.text.substr(start + name.size(), 256);
  const std::string_view path = rest.substr(0, rest.find_first_of(") \t\r\n"));
  // "www.md" is a file.
  const bool is_host =
      has_www ? std::ranges::count(name, '.') > 1 && !is_listed(extension_of(name), " md py rs sh ")
              : is_site(name, path);
  return is_host ? start + name.size() : 0;
}

}  // namespace urlward::extraction
