#include "editable_file.hpp"

#include <fstream>
#include <iterator>
#include <mutex>

#include <unicode/unistr.h>

#include "atomic_file.hpp"
#include "excerpt.hpp"
#include "status.hpp"

namespace urlward::cli {
namespace {

constexpr std::size_t largest = std::size_t{256} << 20U;

std::filesystem::file_time_type time_written(const std::string& path) {
  std::error_code missing;
  return std::filesystem::last_write_time(path, missing);
}

}  // namespace

editable_file::editable_file(const std::string& path) : path_(path), written_(time_written(path)) {
  text_stream stream{path};
  while (stream.append_to(text_)) {
    if (text_.size() > largest) throw unreadable{"it is larger than 256 MiB, the limit for fixes"};
  }
  encoding_ = stream.encoding();
}

std::string editable_file::encoded(std::string_view text) const {
  if (encoding_ == nullptr) return std::string{text};
  const auto units =
      icu::UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())});
  std::string bytes(
      static_cast<std::size_t>(units.extract(0, units.length(), nullptr, 0, encoding_)), '\0');
  units.extract(0, units.length(), bytes.data(), static_cast<std::uint32_t>(bytes.size()),
                encoding_);
  return bytes;
}

void editable_file::require_round_trip() const {
  if (encoding_ == nullptr) return;
  std::ifstream file{path_, std::ios::binary};
  if (std::string(std::istreambuf_iterator<char>{file}, {}) != encoded(text_)) {
    throw trouble{"cannot fix " + masked(path_) + ": it is not valid " + encoding_ +
                  ", and would lose bytes"};
  }
}

void editable_file::replace(std::string_view text) const {
  const std::string refusal = "cannot fix " + masked(path_) + ": ";
  if (!std::filesystem::is_regular_file(std::filesystem::symlink_status(path_)))
    throw trouble{refusal + "it is not a regular file"};
  static std::mutex one_at_a_time;
  const std::scoped_lock held{one_at_a_time};
  atomic_file file{path_, atomic_file::purpose::edit};
  file.write(encoded(text));
  if (time_written(path_) != written_)
    throw trouble{refusal + "another program has just changed it"};
  file.commit(true);
}

bool passes_through_link(const std::filesystem::path& path) {
  std::error_code missing;
  for (std::filesystem::path part = path; part.has_relative_path(); part = part.parent_path()) {
    if (!part.has_filename()) continue;
    if (std::filesystem::is_symlink(part, missing)) return true;
    if (path.is_absolute()) break;
  }
  return false;
}

}  // namespace urlward::cli
