#include "idna/idna2008.hpp"

#include <algorithm>
#include <new>

#include <idn2.h>

#include "idna/context.hpp"
#include "idna/mapping.hpp"
#include "idna/punycode.hpp"
#include "text/icu.hpp"
#include "text/unicode.hpp"
#include "text/utf8.hpp"

namespace urlward::idna {
namespace {

/// RFC 5895, section 2: lower case, plain widths, NFC.
std::string map_rfc5895(std::string_view label) {
  std::string narrow;
  for (const char32_t c : text::to_utf32(text::unicode_lower(label))) {
    const int type = text::property_value(c, UCHAR_DECOMPOSITION_TYPE);
    narrow +=
        type == U_DT_WIDE || type == U_DT_NARROW ? text::decomposition_of(c) : text::to_utf8(c);
  }
  return text::to_nfc(narrow);
}

/// This uses the registration protocol, since the look-up protocol would skip the CONTEXTO rules.
int validate(const std::u32string& label) {
  // libidn2 would stop at a NUL.
  if (label.find(U'\0') != text::npos) return IDN2_DISALLOWED;
  const std::string utf8 = text::to_utf8(label);
  const std::vector<std::uint8_t> bytes(utf8.c_str(), utf8.c_str() + utf8.size() + 1);
  const int outcome = idn2_register_u8(bytes.data(), nullptr, nullptr, 0);
  if (outcome == IDN2_MALLOC) throw std::bad_alloc{};
  return outcome;
}

/// libidn2 names the rule but not the character. To find it, each is validated alone, behind an
/// ideograph that keeps it from starting the label.
std::optional<misplaced> find_culprit(const std::u32string& label, int outcome,
                                      std::string_view reason) {
  const auto found =
      std::ranges::find_if(label, [&](char32_t c) { return validate({U'日', c}) == outcome; });
  return found == label.end() ? std::nullopt : std::optional{misplaced{*found, reason}};
}

std::optional<fault> check_u_label(std::string_view written, const std::u32string& label) {
  const int outcome = validate(label);
  const std::string too_new =
      "is unassigned, or too new for the linked libidn2 " + libidn2_version();
  std::optional<misplaced> culprit;
  switch (outcome) {
    case IDN2_OK:
    case IDN2_BIDI: break;  // checked later, across the labels
    case IDN2_DISALLOWED:
      culprit = find_culprit(label, outcome, "is not allowed by IDNA2008");
      break;
    case IDN2_UNASSIGNED: culprit = find_culprit(label, outcome, too_new); break;
    case IDN2_LEADING_COMBINING:
      culprit = {label.front(), "is a mark, and cannot come first"};
      break;
    case IDN2_HYPHEN_STARTEND: culprit = {'-', "cannot start or end an IDNA2008 label"}; break;
    case IDN2_2HYPHEN:
      culprit = {'-', "cannot stand in places three and four under IDNA2008"};
      break;
    default: break;
  }
  if (!culprit) culprit = check_joiners(label);
  if (!culprit) culprit = check_other_contexts(label);
  if (culprit) return character_fault(written, *culprit);
  if (outcome == IDN2_OK || outcome == IDN2_BIDI) return std::nullopt;
  return label_fault(written,
                     text::concat("is not valid under IDNA2008: ", idn2_strerror(outcome)));
}

std::optional<fault> append_label(std::string& out, std::string_view written,
                                  std::u32string& content) {
  const std::string mapped = map_rfc5895(written);
  const std::string ascii = encode_label(mapped);
  if (ascii.size() > longest_dns_label) {
    return label_fault(written, "is longer than the 63 bytes that DNS allows");
  }
  out += ascii;
  content = text::to_utf32(mapped);
  if (!has_ace_prefix(ascii)) return std::nullopt;
  if (mapped == ascii) content = decode_label(ascii).value_or(U"");
  if (encode_label(text::to_utf8(content)) != ascii) {
    return label_fault(written, "starts with 'xn--' but is no A-label");
  }
  return check_u_label(written, content);
}

}  // namespace

std::optional<fault> append_idna2008(std::string& out, std::string_view domain) {
  const std::size_t start = out.size();
  std::vector<std::string_view> labels = written_labels(domain);
  const bool rooted = labels.size() > 1 && labels.back().empty();
  if (rooted) labels.pop_back();
  std::vector<std::u32string> contents;
  for (const std::string_view label : labels) {
    if (label.empty()) return fault{label, "a DNS name has no empty label"};
    if (!contents.empty()) out += '.';
    if (auto found = append_label(out, label, contents.emplace_back())) return found;
    if (out.size() - start > longest_dns_name) {
      return fault{domain, "the name is longer than the 253 bytes that DNS allows"};
    }
  }
  if (rooted) out += '.';
  const auto has_right_to_left = [](const std::u32string& label) {
    return std::ranges::any_of(label, text::is_right_to_left);
  };
  if (std::ranges::none_of(contents, has_right_to_left)) return std::nullopt;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    if (const auto culprit = check_bidi(contents[i])) return character_fault(labels[i], *culprit);
  }
  return std::nullopt;
}

std::string libidn2_version() { return idn2_check_version(nullptr); }

}  // namespace urlward::idna
