#include "idna/faults.hpp"

#include <algorithm>

#include "idna/context.hpp"
#include "idna/mapping.hpp"
#include "idna/punycode.hpp"
#include "idna/stable.hpp"
#include "idna/uts46.hpp"
#include "text/character_table.hpp"
#include "text/describe.hpp"
#include "text/icu.hpp"
#include "text/split.hpp"
#include "text/unicode.hpp"
#include "text/utf8.hpp"

namespace urlward::idna {
namespace {

using text::concat;

fault fault_at(std::string_view label, std::string_view place, const misplaced& what) {
  return {place, concat("in the label ", text::quote(label), ", ", text::describe(what.character),
                        " ", what.reason)};
}

bool is_disallowed(char32_t c) {
  if (c < 0x80 || text::facts_of(c).is(text::stable)) return false;
  return map(text::to_utf8(c)).find("\uFFFD") != text::npos;
}

std::string why_disallowed(char32_t c) {
  constexpr char32_t allowed_since_unicode_16 = 0x1806;
  const bool unassigned =
      text::in_category(c, U_GC_CN_MASK) && !text::has_property(c, UCHAR_NONCHARACTER_CODE_POINT);
  if (!unassigned && c != allowed_since_unicode_16) return "is not allowed by UTS 46";
  return concat("is unassigned, or too new for the linked ICU ", text::icu_version(), " (Unicode ",
                text::unicode_version(), ")");
}

/// Returns the code points that UTS 46 validates, which for an "xn--" label are the decoded ones.
std::optional<std::u32string> content_of(std::string_view label) {
  const std::string mapped = map(label);
  return has_ace_prefix(mapped) ? decode_label(mapped) : text::to_utf32(mapped);
}

std::optional<fault> check_decoded(std::string_view label, std::u32string_view content) {
  std::string unicode;
  for (const char32_t c : content) {
    if (is_disallowed(c))
      return fault_at(label, label, {c, "is encoded, but " + why_disallowed(c)});
    if (map(text::to_utf8(c)) != text::to_utf8(c)) {
      return fault_at(label, label, {c, "is encoded, though UTS 46 would have mapped it"});
    }
    text::append_utf8(unicode, c);
  }
  if (text::is_ascii(unicode)) return label_fault(label, "encodes no character outside ASCII");
  if (has_ace_prefix(unicode)) return label_fault(label, "decodes to another 'xn--' label");
  if (map(unicode) != unicode) return label_fault(label, "encodes text that is not in NFC");
  return std::nullopt;
}

std::optional<fault> find_disallowed(std::string_view label) {
  for (const text::character c : text::characters{label}) {
    if (is_disallowed(c.value)) return fault_at(label, c.bytes, {c.value, why_disallowed(c.value)});
  }
  return std::nullopt;
}

fault explain_label(std::string_view label) {
  const std::optional<std::u32string> content = content_of(label);
  if (!content) return label_fault(label, "starts with 'xn--' but is not Punycode");
  if (has_ace_prefix(map(label))) {
    if (std::optional<fault> found = check_decoded(label, *content)) return std::move(*found);
  }
  if (!content->empty() && text::in_category(content->front(), U_GC_M_MASK)) {
    return character_fault(label, {content->front(), "is a mark, and cannot come first"});
  }
  if (const auto joiner = check_joiners(*content)) return character_fault(label, *joiner);
  if (std::ranges::any_of(*content, text::is_right_to_left)) {
    if (const auto bidi = check_bidi(*content)) return character_fault(label, *bidi);
  }
  return label_fault(label, content->size() > longest_dns_label ? "is too long to encode"
                                                                : "is not valid under UTS 46");
}

std::optional<fault> check_strict_label(std::string_view label, std::string_view ascii) {
  constexpr text::byte_set std3 = text::alphanumerics.with("-");
  if (ascii.empty()) return fault{label, "a DNS name has no empty label, nor a dot at its end"};
  if (const std::size_t at = std3.skip(ascii); at < ascii.size()) {
    return character_fault(
        label, {static_cast<char32_t>(ascii[at]), "is not a letter, digit or hyphen (STD3)"});
  }
  const std::u32string content = text::to_utf32(decode_name(ascii));
  if (content.starts_with('-')) return label_fault(label, "starts with a hyphen");
  if (content.ends_with('-')) return label_fault(label, "ends with a hyphen");
  if (content.size() >= 4 && content.substr(2, 2) == U"--") {
    return label_fault(label, "has hyphens in places three and four");
  }
  return std::nullopt;
}

}  // namespace

fault label_fault(std::string_view label, std::string_view reason) {
  return {label, concat("the label ", text::quote(label), " ", reason)};
}

fault character_fault(std::string_view label, const misplaced& what) {
  return fault_at(label, find_source(label, what.character), what);
}

std::string_view find_source(std::string_view domain, char32_t mapped) {
  const auto gives_it = [&](const text::character& c) {
    if (c.value < 0x80) return static_cast<char32_t>(text::to_lower(c.bytes.front())) == mapped;
    if (text::facts_of(c.value).is(text::stable)) return c.value == mapped;
    return map(c.bytes).find(text::to_utf8(mapped)) != text::npos;
  };
  for (const text::character c : text::characters{domain}) {
    if (gives_it(c)) return c.bytes;
  }
  return domain;
}

fault explain_refusal(std::string_view domain) {
  const std::vector<std::string_view> labels = written_labels(domain);
  for (const std::string_view label : labels) {
    if (labels.size() > 1 && is_stable_name(label)) continue;
    if (std::optional<fault> found = find_disallowed(label)) return std::move(*found);
    if (labels.size() == 1 || !to_ascii(label)) return explain_label(label);
  }
  // Each label passes alone, so the cause is the bidi rule, the only one that spans labels.
  for (const std::string_view label : labels) {
    if (const auto bidi = check_bidi(content_of(label).value_or(U""))) {
      return character_fault(label, *bidi);
    }
  }
  return {domain, "the name is not valid under UTS 46"};
}

std::optional<fault> find_strict_fault(std::string_view domain, std::string_view ascii,
                                       dns_lengths lengths) {
  const bool rooted = ascii.ends_with('.');
  std::vector<std::string_view> labels = written_labels(domain);
  if (lengths == dns_lengths::ignored) {
    if (rooted) labels.pop_back();
  } else if (ascii.size() > longest_dns_name + (rooted ? 1 : 0)) {
    return fault{domain, "the name is longer than the 253 bytes that DNS allows"};
  } else if (text::is_ascii(domain) && has_ace_label(ascii) && !to_ascii(ascii)) {
    return explain_refusal(domain);
  }
  text::split ascii_label{ascii, '.'};
  for (const std::string_view label : labels) {
    if (lengths == dns_lengths::checked && (*ascii_label).size() > longest_dns_label) {
      return label_fault(label, "is longer than the 63 bytes that DNS allows");
    }
    if (std::optional<fault> found = check_strict_label(label, *ascii_label)) return found;
    ++ascii_label;
  }
  return std::nullopt;
}

}  // namespace urlward::idna
