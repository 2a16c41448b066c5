#include "io/text_stream.hpp"

#include <algorithm>
#include <utility>

#include "text/ascii.hpp"
#include "text/usage_error.hpp"

namespace urlward::io {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t signature_size = 6;

constexpr std::size_t declaration_size = std::size_t{8} << 10U;

void require_list(std::string_view start, const std::string& encoding) {
  if (const auto packed = compression_of(start)) throw read_error{std::string{packed->remedy}};
  // Each line of such a file would get a message that does not name the cause.
  if (start.substr(0, 4).find('\0') != text::npos && decoder{start, encoding}.encoding().empty())
    throw read_error{
        "it starts with NULs, as UTF-16 does; save it as UTF-8, or give --encoding for input"};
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
  // A list's line is not kept waiting, however short it is.
  while (!ended_ && (choose_ ? start.size() < declaration_size
                             : start.size() < signature_size && start.find('\n') == text::npos)) {
    const std::size_t count = read_some(file_, std::span{bytes_}.subspan(start.size()));
    ended_ = count == 0;
    start = {bytes_.data(), start.size() + count};
  }
  if (!choose_) require_list(start, encoding_);
  decoder_ = decoder{start, choose_ ? choose_(start) : encoding_};
  return start.size();
}

std::string read_text(const std::string& path, std::size_t largest) {
  try {
    const std::string bytes = read_all(open_for_reading(path), largest);
    require_list(bytes, "");
    return decode_text(bytes);
  } catch (const read_error& cause) {
    throw text::usage_error{cause.about(path), errc::file_failed};
  }
}

}  // namespace urlward::io
