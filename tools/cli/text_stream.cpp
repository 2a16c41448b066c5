#include "text_stream.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include <unicode/ustring.h>

#include "excerpt.hpp"
#include "status.hpp"

namespace urlward::cli {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t signature_size = 6;

/// Null for UTF-8. Without a byte-order mark, UTF-16 shows in the zero bytes of its ASCII.
const char* wide_encoding(std::string_view start) {
  if (start.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
  if (start.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
  if (start.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (start.starts_with("\xFE\xFF")) return "UTF-16BE";
  std::string zeros;
  for (const char byte : start.substr(0, 4)) zeros += byte == '\0' ? '0' : 'x';
  if (zeros == "x0x0") return "UTF-16LE";
  return zeros == "0x0x" ? "UTF-16BE" : nullptr;
}

void require_success(UErrorCode outcome) {
  if (U_FAILURE(outcome) != 0) throw unreadable{std::string{"ICU: "} + u_errorName(outcome)};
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

bool text_stream::append_to(std::string& text) {
  count_ = 0;
  if (ended_) return false;
  count_ = std::exchange(started_, true) ? file_.read(bytes_) : read_start();
  ended_ = ended_ || count_ == 0;
  const std::size_t before = text.size();
  if (decoder_) {
    convert(last_bytes(), text);
  } else {
    text += last_bytes();
  }
  return !ended_ || text.size() > before;
}

std::size_t text_stream::read_start() {
  std::string_view start;
  // A whole line is not kept waiting, however short.
  while (!ended_ && start.size() < signature_size && start.find('\n') == std::string_view::npos) {
    const std::size_t count = file_.read(std::span{bytes_}.subspan(start.size()));
    ended_ = count == 0;
    start = {bytes_.data(), start.size() + count};
  }
  if (const auto packed = compression_of(start); packed && choice_ == if_compressed::refuse)
    throw unreadable{std::string{packed->remedy}};
  encoding_ = wide_encoding(start);
  if (encoding_ != nullptr) {
    UErrorCode outcome = U_ZERO_ERROR;
    decoder_.reset(ucnv_open(encoding_, &outcome));
    require_success(outcome);
  }
  return start.size();
}

void text_stream::convert(std::string_view bytes, std::string& text) {
  std::u16string units(bytes.size() / 2 + 4, u'\0');
  UChar* end = units.data();
  const char* next = bytes.data();
  UErrorCode outcome = U_ZERO_ERROR;
  ucnv_toUnicode(decoder_.get(), &end, units.data() + units.size(), &next, next + bytes.size(),
                 nullptr, static_cast<UBool>(ended_), &outcome);
  const std::size_t before = text.size();
  text.resize(before + 3 * units.size());
  std::int32_t length = 0;
  u_strToUTF8(text.data() + before, static_cast<std::int32_t>(3 * units.size()), &length,
              units.data(), static_cast<std::int32_t>(end - units.data()), &outcome);
  require_success(outcome);
  text.resize(before + static_cast<std::size_t>(length));
}

std::string read_text(const std::string& path, std::size_t largest) {
  std::string text;
  try {
    for (text_stream stream{path}; stream.append_to(text);) {
      if (text.size() > largest)
        throw unreadable{"it is larger than " + std::to_string(largest >> 20U) + " MiB"};
    }
  } catch (const unreadable& cause) {
    throw trouble{"cannot read " + masked(path) + ": " + cause.what()};
  }
  if (text.starts_with("\uFEFF")) text.erase(0, 3);
  if (text.find('\n') == std::string::npos) std::ranges::replace(text, '\r', '\n');
  return text;
}

}  // namespace urlward::cli
