#include "domain/homograph/targets.hpp"
#include "idna/uts46.hpp"
#include "lint/rule.hpp"
#include "text/describe.hpp"
#include "text/utf8.hpp"

namespace urlward::lint {
namespace {

/// The first few characters that are not the target's own. ASCII ones stand out only in a target
/// that is not ASCII.
std::string list_characters(const domain::homograph& found, std::string_view target) {
  constexpr std::size_t most = 3;
  std::u32string data = text::to_utf32(target);
  std::string list;
  std::size_t count = 0;
  for (const domain::label& label : found.labels) {
    for (const domain::glyph& each : label.glyphs) {
      if ((each.is_ascii() && text::is_ascii(target)) || data.find(each.value) != text::npos)
        continue;
      data += each.value;
      if (++count <= most) list += (count == 1 ? " with " : ", ") + text::describe(each.value);
    }
  }
  return count > most ? list + " and " + std::to_string(count - most) + " more" : list;
}

void check_lookalike_host(const context& url, reporter& report) {
  const domain::unicode_name* const name = url.unicode_name();
  if (name == nullptr) return;
  const std::optional<domain::homograph> found =
      domain::find_homograph(*name, url.protected_names());
  if (!found) return;
  const byte_span first = text::span_of(url.written_label(found->labels.front()), url.text());
  const byte_span last = text::span_of(url.written_label(found->labels.back()), url.text());
  const std::string target = idna::decode_name(found->target);
  report.add(byte_span{first.start, last.end},
             text::concat("this imitates ", text::excerpt(target), list_characters(*found, target),
                          url.destination()));
}

}  // namespace

constinit const rule lookalike_host{
    {.name = "lookalike-host",
     .severity = severity::error,
     .summary = "A non-ASCII host is a homograph of a protected name.",
     .explanation = "This is the IDN homograph attack, which is used for phishing. The host looks "
                    "like a popular domain, or one that you protect, but belongs to somebody else. "
                    "A real word that differs from a popular name only by its accents is left "
                    "alone under another suffix, and under that of its own country, as łódź.pl is.",
     .bad_example = "https://login.gíthub.com/",
     .good_example = "https://solitär.de/"},
    check_lookalike_host,
    url_class::punycode,
    category::lookalike};

}  // namespace urlward::lint
