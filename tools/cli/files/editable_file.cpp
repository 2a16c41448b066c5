#include "files/editable_file.hpp"

#include <unistd.h>

#include <csignal>
#include <mutex>

namespace urlward::cli {
namespace {

constexpr std::size_t largest = std::size_t{256} << 20U;

std::filesystem::file_time_type time_written(const std::string& path) {
  std::error_code missing;
  return std::filesystem::last_write_time(path, missing);
}

io::atomic_file::name_slot temporary_name = nullptr;

extern "C" void remove_temporary_and_end(int signal) {
  if (const char* const name = temporary_name) unlink(name);
  static_cast<void>(std::signal(signal, SIG_DFL));
  static_cast<void>(raise(signal));
}

}  // namespace

editable_file::editable_file(const std::string& path, const std::string& encoding)
    : path_(path),
      written_(time_written(path)),
      bytes_(io::read_all(io::open_for_reading(path), largest)),
      decoder_(bytes_, encoding) {
  if (!decoder_.encoding().empty()) decoder_.append(decoded_, bytes_, true);
}

void editable_file::require_round_trip() const {
  if (decoder_.encoding().empty() || bytes_ == encoded(decoded_)) return;
  throw usage_error{concat("cannot fix ", masked(path_), ": it is not valid ", decoder_.encoding(),
                           ", and would lose bytes")};
}

void editable_file::replace(std::string_view text) const {
  const std::string refusal = "cannot fix " + masked(path_) + ": ";
  if (!std::filesystem::is_regular_file(std::filesystem::symlink_status(path_)))
    throw usage_error{refusal + "it is not a regular file"};
  static std::mutex one_at_a_time;
  const std::scoped_lock held{one_at_a_time};
  io::atomic_file file{path_, io::atomic_file::purpose::edit, clean_up_on_signals()};
  file.write(encoded(text));
  if (time_written(path_) != written_)
    throw usage_error{refusal + "another program has just changed it"};
  file.commit(true);
}

io::atomic_file::name_slot* clean_up_on_signals() {
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGXFSZ}) {
    if (std::signal(signal, remove_temporary_and_end) == SIG_IGN)
      static_cast<void>(std::signal(signal, SIG_IGN));
  }
  return &temporary_name;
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
