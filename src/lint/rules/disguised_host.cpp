#include <utility>

#include "idna/mapping.hpp"
#include "lint/rule.hpp"
#include "text/describe.hpp"
#include "text/unicode.hpp"
#include "text/utf8.hpp"
#include "url/whatwg/components.hpp"

namespace urlward::lint {
namespace {

using text::concat;

/// Whether mapping changes only the letter's case. Ω OHM SIGN and K KELVIN SIGN have a lower case
/// too, but are stand-ins for other letters.
bool changes_only_case(const text::character& c, std::string_view mapped) {
  if (text::is_ascii(mapped) || text::property_value(c.value, UCHAR_NFKC_QUICK_CHECK) == UNORM_NO)
    return false;
  // Cherokee alone is mapped to its capitals.
  return text::unicode_lower(c.bytes) == mapped || text::unicode_lower(mapped) == c.bytes;
}

/// Describes what mapping does to the character, unless the change is harmless.
std::optional<std::string> find_disguise(const text::character& c) {
  if (c.value < 0x80) {
    if (!whatwg::tab_or_newline.contains(c.bytes.front())) return std::nullopt;
    return " is dropped";
  }
  const std::string mapped = idna::map(c.bytes);
  if (mapped == c.bytes || changes_only_case(c, mapped) || idna::is_typed_compound(c.value))
    return std::nullopt;
  return mapped.empty() ? " is dropped" : " becomes " + text::quote(mapped);
}

/// Keyboards put this selector after many emoji, and it hides nothing.
bool is_emoji_style(char32_t previous, char32_t c) {
  return c == 0xFE0F && text::has_property(previous, UCHAR_EXTENDED_PICTOGRAPHIC);
}

void check_disguised_host(const context& url, reporter& report) {
  const std::optional<std::string_view> written = url.written(url_part::host);
  if (!written || !url.host() || url.has_stable_host()) return;

  // The host gets one finding, which spans from its first disguise to its last.
  std::optional<byte_span> span;
  std::string first;
  const auto note = [&](std::string_view place, const auto& describe) {
    const byte_span here = text::span_of(place, url.text());
    if (!span) first = describe();
    span = byte_span{span.value_or(here).start, here.end};
  };
  char32_t previous = 0;
  for (const text::character c : text::characters{*written}) {
    if (is_emoji_style(std::exchange(previous, c.value), c.value)) continue;
    if (c.value == '%') {
      note(written->substr(text::span_of(c.bytes, *written).start, 3),
           [] { return "percent escapes hide how the host is spelled"; });
    } else if (const std::optional<std::string> change = find_disguise(c)) {
      note(c.bytes, [&] { return concat(text::describe(c.value), " in the host", *change); });
    }
  }
  if (span) report.add(*span, first + url.destination());
}

}  // namespace

constinit const rule disguised_host{
    {.name = "disguised-host",
     .severity = severity::error,
     .summary = "The host as written is not the host contacted.",
     .explanation = "Before a look-up, escapes in a host are decoded, variants of letters and dots "
                    "are mapped to plain ones, and invisible characters are dropped. A block list "
                    "or a person sees one name while the client contacts another. Plain capitals "
                    "are no disguise, and nor is an everyday letter that is split into two of its "
                    "own script, such as Thai SARA AM. A character that maps to ASCII always is.",
     .bad_example = "https://cu%e2%80%8brl.se/",
     .good_example = "https://curl.se/"},
    check_disguised_host};

}  // namespace urlward::lint
