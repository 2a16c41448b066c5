#include "extract/search/search.hpp"

#include "extract/search/bare_hosts.hpp"
#include "extract/search/mistyped.hpp"
#include "text/swar.hpp"

namespace urlward::extraction {
namespace {

/// The second byte may be a scheme's colon or an escape for one, or a part of "https//" or "www.".
constexpr auto is_url_sign = [](auto first, auto second, auto third) {
  const auto letter = first | 0x20;
  const auto opens_path = (third == '/') | (third == '\\');
  const auto may_name_content =
      ((letter == 'o') | (letter == 't') | (letter == 'a')) & (third > ' ') & (third != ':');
  const auto ends_web_scheme = (letter == 'p') | (letter == 's') | (first == ';');
  const auto is_backslash = second == '\\';
  return ((second == ':') & (opens_path | may_name_content | (third == '&') | (first == '['))) |
         (ends_web_scheme & (is_backslash | (second == '&') | ((second == '/') & (third == '/')))) |
         (is_backslash & ((third == ':') | ((third == 'u') & ((first == '0') | (first == '3'))))) |
         ((letter == 'w') & ((second | 0x20) == 'w') & (third == '.'));
};

/// Returns the scheme with its colon and its slashes, or as much of that as the target has.
/// Browsers skip controls here, and attackers use them to get a link past filters.
std::string head_of(std::string_view target) {
  std::string head;
  for (const char c : target) {
    if (is_one_of(c, "\t\n\r")) continue;
    if (head.size() == longest_scheme || head.ends_with("//") ||
        (!is_scheme_byte(c) && !is_one_of(c, ":/\\")))
      break;
    head += c;
  }
  return head;
}

void read_target(search& in) {
  const std::size_t start = c0_controls_and_space.skip(in.text, in.place.start);
  const std::string_view target = in.text.substr(start);
  const std::string head = target.starts_with("https://") ? "https://" : head_of(target);
  const std::size_t colon = head.find_first_of(":/\\");
  // In Rust's documentation, "http::Uri" is the path of a type.
  const bool is_type = byte_at(head, colon + 1) == ':' && is_letter(byte_at(head, colon + 2));
  const bool has_scheme = byte_at(head, colon) == ':' && is_letter(head.front()) && !is_type;
  const std::string_view scheme = std::string_view{head}.substr(0, has_scheme ? colon : 0);
  const bool is_absolute =
      (is_one_of(byte_at(head, 0), "/\\") && is_one_of(byte_at(head, 1), "/\\")) ||
      (has_scheme && (is_web_scheme(scheme) || head.substr(colon).starts_with("://") ||
                      is_listed(scheme, " javascript vbscript data mailto tel ")));
  const bool is_claim =
      has_scheme && !is_absolute && !in.place.link_texts.empty() && !contains_any(target, {"://"});
  surroundings around = in.place.is_exact ? surroundings{.place = &in.place,
                                                         .known = in.place.known,
                                                         .is_exact = true,
                                                         .is_word = true}
                                          : surroundings_of(in, start, start + scheme.size());
  around.host_end = is_absolute ? 0 : end_of_bare_target(in, start);
  in.awaits_target = is_absolute || has_scheme || around.host_end != 0;
  if (!is_absolute && !is_claim && around.host_end == 0) return;
  // A control before the scheme is a part of the trick.
  std::optional<url_match> url =
      in.read(skip_while(in.text, in.place.start, is_space<char>), around);
  if (url && is_claim && around.host_end == 0) url->needs = evidence::claim;
  in.report(std::move(url));
}

void read_www(search& in, std::size_t start) {
  constexpr static byte_set in_word = alphanumerics.with("./\\@-=%$");
  const char next = byte_at(in.text, start + 4);
  if (to_lower(byte_at(in.text, start)) != 'w' || start < in.done ||
      in_word.contains(byte_at(in.text, start - 1)) ||
      !(is_alphanumeric(next) || non_ascii.contains(next)))
    return;
  surroundings around = surroundings_of(in, start, start);
  around.lacks_scheme = true;
  in.report(in.read(start, around));
}

}  // namespace

std::optional<url_match> search::read(std::size_t start, const surroundings& around) {
  find_hosts(*this, start);
  return copy_url(start, around);
}

void search::report(std::optional<url_match> url) {
  if (!url) return;
  url->is_target = std::exchange(awaits_target, false);
  if (place.kind == region_kind::identifier && url->needs == evidence::none)
    url->needs = evidence::finding;
  take(*url);
}

void find_urls(const region& place, const search_options& options,
               const std::function<void(url_match&)>& take) {
  search in{place, options, take};
  if (place.is_target()) read_target(in);
  for (std::size_t at = in.done; (at = find_three_bytes(in.text, at, is_url_sign)) < place.end;
       at = std::max(at + 1, in.done)) {
    const char sign = in.text[at + 1];
    if (to_lower(sign) == 'w') {
      if (place.names != bare_names::none && !place.is_target()) read_www(in, at - 1);
    } else if (sign != '/') {
      read_at_colon(in, at + 1);
    } else if (!options.bare_hosts) {
      // Whoever asks for bare hosts wants the host of "https//host".
      read_at_missing_colon(in, at);
    }
  }
  find_hosts(in, place.end);
}

}  // namespace urlward::extraction
