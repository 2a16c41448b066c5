#include "io/encoding.hpp"

#include <algorithm>

#include <unicode/ucnv_cb.h>

#include "text/icu.hpp"
#include "text/lines.hpp"
#include "text/regex.hpp"

namespace urlward::io {
namespace {

using text::npos;

/// Puts the noncharacter U+FFFF where bytes do not decode, since no text holds that.
void mark_damage(const void* /*context*/, UConverterToUnicodeArgs* to, const char* /*bytes*/,
                 std::int32_t /*size*/, UConverterCallbackReason reason, UErrorCode* status) {
  if (reason > UCNV_IRREGULAR) return;
  *status = U_ZERO_ERROR;
  ucnv_cbToUWriteUChars(to, u"\uFFFF", 1, 0, status);
}

/// Returns the text of a declaration, up to the end of its label.
std::optional<std::string_view> find_declaration(const std::string& extension, std::string& start) {
  static const text::regex anywhere{R"(^(<\?xml\s[^>]*encoding\s*=\s*["']|@charset ")[\w-]+)"};
  static const text::regex in_script{R"(^([^\n]*\n)??[ \t]*#[^\n]*?coding[:=][ \t]*[\w-]+)"};
  static const text::regex in_page{R"(<meta[\s/][^>]*charset\s*=\s*["']?\s*[\w-]+)"};
  if (const auto found = anywhere.find(start)) return found;
  if (extension == "py") return in_script.find(start);
  if (!extension.ends_with("html") && extension != "htm" && !start.starts_with("<!doctype html") &&
      !start.starts_with("<html"))
    return std::nullopt;
  for (std::size_t open = 0; (open = start.find("<!--", open)) != npos;)
    start.erase(open, std::min(start.find("-->", open), start.size()) - open);
  return in_page.find(start);
}

}  // namespace

std::optional<std::string> encoding_named(const std::string& label) {
  // Text that is said to be ASCII often is not, and none of its bytes may be lost.
  if (text::is_listed(label, " utf-8 utf8 us-ascii ascii unknown-8bit ")) return "";
  // The Encoding Standard gives these labels a larger encoding, which such text is nearly always
  // in.
  constexpr auto supersets = std::to_array<std::pair<std::string_view, const char*>>({
      {" iso-8859-1 ", "windows-1252"},
      {" iso-8859-9 iso8859-9 iso_8859-9 latin5 l5 ", "windows-1254"},
      {" tis-620 iso-8859-11 iso8859-11 dos-874 ", "windows-874"},
      {" gb2312 gb_2312 gb_2312-80 csgb2312 chinese gbk x-gbk iso-ir-58 ", "gb18030"},
      {" euc-kr cseuckr korean ks_c_5601-1987 ks_c_5601-1989 ksc5601 ksc_5601 ", "windows-949"},
      {" big5 cn-big5 csbig5 x-x-big5 ", "Big5-HKSCS"},
      {" utf-16 unicode ucs-2 csunicode iso-10646-ucs-2 ", "UTF-16LE"},
  });
  const auto widened = [&](const char* name) {
    const auto* const found = std::ranges::find_if(
        supersets, [&](auto& each) { return text::is_listed(name, each.first); });
    return found == supersets.end() ? name : found->second;
  };
  UErrorCode status = U_ZERO_ERROR;
  const char* const known = ucnv_getAlias(widened(label.c_str()), 0, &status);
  if (known == nullptr || icu::LocalUConverterPointer{ucnv_open(known, &status)} == nullptr)
    return std::nullopt;
  return widened(known);
}

std::optional<std::string> declared_encoding(std::string_view file_name, std::string_view start) {
  std::string lower = text::lowered(start.substr(0, 1024));
  if (!text::contains_any(lower, {"charset", "coding"})) return std::nullopt;
  const auto found =
      find_declaration(text::lowered(file_name.substr(file_name.rfind('.') + 1)), lower);
  if (!found) return std::nullopt;
  auto named = encoding_named(std::string{found->substr(found->find_last_of("\"'=: \t\r\n") + 1)});
  // The declaration was read as ASCII, so an encoding such as UTF-16 or UTF-7 cannot be meant.
  return named && decoder{"", *named}.hides_ascii() ? "" : named;
}

decoder::decoder(std::string_view start, std::string encoding) : encoding_(std::move(encoding)) {
  UErrorCode status = U_ZERO_ERROR;
  start = start.substr(0, 8);
  const char* const marked =
      ucnv_detectUnicodeSignature(start.data(), text::icu_length(start), nullptr, &status);
  // ICU also knows the signatures of UTF-7 and SCSU, with which plain text could disguise itself.
  const std::string_view family = std::string_view{marked == nullptr ? "" : marked}.substr(0, 6);
  if (family == "UTF-16" || family == "UTF-32") encoding_ = marked;
  if (family == "UTF-8") encoding_.clear();
  if (encoding_.empty()) return;
  status = U_ZERO_ERROR;
  converter_.adoptInstead(ucnv_open(encoding_.c_str(), &status));
  ucnv_setToUCallBack(converter_.getAlias(), mark_damage, nullptr, nullptr, nullptr, &status);
  text::require_success(status);
}

bool decoder::hides_ascii() const {
  constexpr std::string_view sample = "http://a+AGE-~{";
  return !encoding_.empty() && decode_text(sample, encoding_) != sample;
}

void decoder::append(std::string& text, std::string_view bytes, bool at_end) {
  if (encoding_.empty()) {
    text += bytes;
    return;
  }
  std::u16string units(2 * bytes.size() + 64, u'\0');
  UChar* end = units.data();
  const char* next = bytes.data();
  UErrorCode status = U_ZERO_ERROR;
  ucnv_toUnicode(converter_.getAlias(), &end, units.data() + units.size(), &next,
                 next + bytes.size(), nullptr, static_cast<UBool>(at_end), &status);
  text::require_success(status);
  std::size_t at = text.size();
  text += text::to_utf8(std::u16string_view{units.data(), end});
  while ((at = text.find("\uFFFF", at)) != npos) text.replace(at, 3, "\xFF\xFF\xFF");
}

std::string decoder::encode(std::string_view text) const {
  if (encoding_.empty()) return std::string{text};
  std::string out;
  const auto write = [&](char* buffer, int capacity, UErrorCode* status) {
    return ucnv_convert(encoding_.c_str(), "UTF-8", buffer, capacity, text.data(),
                        text::icu_length(text), status);
  };
  text::require_success(text::icu_fill(out, 2 * text.size(), write));
  return out;
}

std::string decode_text(std::string_view bytes, const std::string& encoding) {
  std::string text;
  decoder{bytes, encoding}.append(text, bytes, true);
  if (text.starts_with("\uFEFF")) text.erase(0, 3);
  if (text::line_end_of(text) == '\r') std::ranges::replace(text, '\r', '\n');
  return text;
}

}  // namespace urlward::io
