#include "io/text_stream.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "text/icu.hpp"
#include "text/lines.hpp"
#include "text/usage_error.hpp"
#include "text/utf8.hpp"

namespace urlward::io {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t signature_size = 6;

const char* detect_encoding(std::string_view start) {
  UErrorCode status = U_ZERO_ERROR;
  const char* const marked =
      ucnv_detectUnicodeSignature(start.data(), text::icu_length(start), nullptr, &status);
  // ICU also knows the signatures of UTF-7 and SCSU, with which plain text could disguise itself.
  const std::string_view family = std::string_view{marked == nullptr ? "" : marked}.substr(0, 6);
  if (family == "UTF-16" || family == "UTF-32") return marked;
  // Without a byte-order mark, UTF-16 shows in the zero bytes of its ASCII.
  std::string zeros;
  for (const char byte : start.substr(0, 4)) zeros += byte == '\0' ? '0' : 'x';
  if (zeros == "x0x0") return "UTF-16LE";
  return zeros == "0x0x" ? "UTF-16BE" : nullptr;
}

std::string convert(std::string_view bytes, const char* from, const char* to) {
  std::string out;
  const auto write = [&](char* buffer, int capacity, UErrorCode* status) {
    return ucnv_convert(to, from, buffer, capacity, bytes.data(), text::icu_length(bytes), status);
  };
  text::require_success(text::icu_fill(out, 2 * bytes.size(), write));
  return out;
}

void refuse_compressed(std::string_view start) {
  if (const auto packed = compression_of(start)) throw read_error{std::string{packed->remedy}};
}

}  // namespace

std::optional<compression> compression_of(std::string_view start) {
  constexpr auto signatures = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"\x1F\x8B", "it is compressed with gzip; pipe it through zcat"},
      {"\xFD\x37zXZ\0"sv, "it is compressed with xz; pipe it through xzcat"},
      {"\x28\xB5\x2F\xFD", "it is compressed with Zstandard; pipe it through zstdcat"},
      {"PK\x03\x04", "it is a zip archive or a spreadsheet; unpack it, or export it as text"},
  });
  for (const auto& [signature, remedy] : signatures) {
    if (start.starts_with(signature)) return compression{signature.size(), remedy};
  }
  if (start.starts_with("BZh") && start.size() >= signature_size && start.substr(4, 2) == "1A")
    return compression{signature_size, "it is compressed with bzip2; pipe it through bzcat"};
  return std::nullopt;
}

bool is_pdf(std::string_view name, std::string_view start) {
  const std::size_t header = start.substr(0, 1024).find("%PDF-");
  return header == 0 || (header != text::npos && text::lowered(name).ends_with(".pdf"));
}

decoder::decoder(std::string_view start) : encoding_(detect_encoding(start.substr(0, 8))) {
  UErrorCode status = U_ZERO_ERROR;
  if (encoding_ != nullptr) converter_.adoptInstead(ucnv_open(encoding_, &status));
  text::require_success(status);
}

void decoder::append(std::string& text, std::string_view bytes, bool at_end) {
  if (encoding_ == nullptr) {
    text += bytes;
    return;
  }
  std::u16string units(bytes.size() / 2 + 4, u'\0');
  UChar* end = units.data();
  const char* next = bytes.data();
  UErrorCode status = U_ZERO_ERROR;
  ucnv_toUnicode(converter_.getAlias(), &end, units.data() + units.size(), &next,
                 next + bytes.size(), nullptr, static_cast<UBool>(at_end), &status);
  text::require_success(status);
  text += text::to_utf8(std::u16string_view{units.data(), end});
}

std::string decoder::encode(std::string_view text) const {
  return encoding_ == nullptr ? std::string{text} : convert(text, "UTF-8", encoding_);
}

bool text_stream::append_to(std::string& text) {
  count_ = 0;
  if (ended_) return false;
  count_ = std::exchange(started_, true) ? read_some(file_, bytes_) : read_start();
  ended_ = ended_ || count_ == 0;
  const std::size_t before = text.size();
  decoder_.append(text, last_bytes(), ended_);
  return !ended_ || text.size() > before;
}

std::size_t text_stream::read_start() {
  std::string_view start;
  // A whole line is not kept waiting, however short it is.
  while (!ended_ && start.size() < signature_size && start.find('\n') == text::npos) {
    const std::size_t count = read_some(file_, std::span{bytes_}.subspan(start.size()));
    ended_ = count == 0;
    start = {bytes_.data(), start.size() + count};
  }
  if (choice_ == if_compressed::refuse) refuse_compressed(start);
  decoder_ = decoder{start};
  return start.size();
}

std::string decode_text(std::string_view bytes) {
  std::string text;
  decoder{bytes}.append(text, bytes, true);
  if (text.starts_with("\uFEFF")) text.erase(0, 3);
  if (text::line_end_of(text) == '\r') std::ranges::replace(text, '\r', '\n');
  return text;
}

std::optional<std::string> decode_declared(std::string_view bytes, const std::string& charset) {
  const bool is_marked =
      bytes.starts_with("\uFEFF") || bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
  // Text that is declared as ASCII often is not, and none of its bytes may be lost.
  if (is_marked || charset.empty() ||
      text::is_listed(charset, " utf-8 us-ascii ascii unknown-8bit "))
    return decode_text(bytes);
  UErrorCode status = U_ZERO_ERROR;
  const char* const known = ucnv_getAlias(charset.c_str(), 0, &status);
  if (known == nullptr || icu::LocalUConverterPointer{ucnv_open(known, &status)} == nullptr)
    return std::nullopt;
  return convert(bytes, known, "UTF-8");
}

std::string read_text(const std::string& path, std::size_t largest) {
  try {
    const std::string bytes = read_all(open_for_reading(path), largest);
    refuse_compressed(bytes);
    return decode_text(bytes);
  } catch (const read_error& cause) {
    throw text::usage_error{cause.about(path), errc::file_failed};
  }
}

char32_t from_windows_1252(char byte) {
  // Opening a converter takes far longer than converting, so all bytes are converted once.
  static const std::u32string characters = [] {
    std::string bytes(0x80, '\0');
    std::iota(bytes.begin(), bytes.end(), '\x80');
    return text::to_utf32(convert(bytes, "windows-1252", "UTF-8"));
  }();
  const char32_t c = characters[static_cast<unsigned char>(byte) - 0x80U];
  // ICU gives a C1 control for an unassigned byte.
  return c < 0xA0 ? text::replacement_character : c;
}

}  // namespace urlward::io
