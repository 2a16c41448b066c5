#include "io/atomic_file.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <random>

#include "io/attributes.hpp"
#include "text/describe.hpp"
#include "text/usage_error.hpp"

namespace urlward::io {
namespace {

namespace fs = std::filesystem;

std::string temporary_name(std::uint64_t number) { return ".urlward-" + std::to_string(number); }

/// Opens a file that vanishes with the program, however that ends. Not every system has them.
descriptor open_nameless([[maybe_unused]] const fs::path& folder, [[maybe_unused]] mode_t mode) {
#ifdef O_TMPFILE
  // It can be given a name only through /proc.
  if (access("/proc/self/fd", F_OK) == 0) return {folder, O_TMPFILE | O_WRONLY, mode};
#endif
  return descriptor{};
}

}  // namespace

bool is_leftover(std::string_view name, std::uint64_t inode) {
  return name.starts_with('.') && name == temporary_name(inode);
}

atomic_file::atomic_file(const std::string& path, purpose what, name_slot* slot)
    : path_(path), purpose_(what), slot_(slot) {
  struct stat old{};
  const bool exists = stat(path.c_str(), &old) == 0;
  const bool is_open_already =
      path.starts_with("/dev/fd/") || path.starts_with("/proc/self/fd/") || path == "/dev/stderr";
  if (what != purpose::replace_locked && (is_open_already || (exists && !S_ISREG(old.st_mode)))) {
    file_ = descriptor{path, O_WRONLY | O_APPEND};
    if (file_ < 0) fail();
    return;
  }
  std::error_code unresolved;
  const fs::path target = fs::weakly_canonical(path, unresolved);
  if (unresolved || !target.has_filename()) {
    errno = unresolved ? unresolved.value() : ENOENT;
    fail();
  }
  if (exists && access(path.c_str(), W_OK) != 0) fail();
  if (exists && what == purpose::edit && old.st_nlink > 1) refuse("its hard links");
  target_ = target.string();
  // An old file may be private, and its permissions are copied only at the end.
  open_temporary(exists ? 0600 : 0666);
}

void atomic_file::open_temporary(mode_t mode) {
  const fs::path folder = fs::path{target_}.parent_path() / ".";
  std::string name = target_ + ".urlward-new";
  if (purpose_ == purpose::replace_locked) {
    unlink(name.c_str());
  } else {
    file_ = open_nameless(folder, mode);
    if (file_ >= 0) return;
    name = folder / temporary_name(std::random_device{}());
  }
  file_ = descriptor{name, O_WRONLY | O_CREAT | O_EXCL, mode};
  if (file_ < 0) fail();
  // Should the renaming fail, the first name serves as well.
  if (purpose_ != purpose::replace_locked && rename(name.c_str(), name_after_inode().c_str()) == 0)
    name = name_after_inode();
  set_temporary_name(std::move(name));
}

std::string atomic_file::name_after_inode() const {
  struct stat own{};
  if (fstat(file_, &own) != 0) fail();
  return fs::path{target_}.replace_filename(temporary_name(own.st_ino));
}

void atomic_file::set_temporary_name(std::string name) {
  if (slot_ != nullptr) *slot_ = nullptr;
  temporary_ = std::move(name);
  if (slot_ != nullptr && !temporary_.empty()) *slot_ = temporary_.c_str();
}

atomic_file::~atomic_file() {
  if (!temporary_.empty()) unlink(temporary_.c_str());
  set_temporary_name({});
}

void atomic_file::write(std::string_view bytes) const {
  if (!write_all(file_, bytes)) fail();
}

void atomic_file::commit(bool durable) {
  if (target_.empty()) return;
  if (access(target_.c_str(), F_OK) == 0) {
    const bool edits = purpose_ == purpose::edit;
    // New content must not inherit set-user-ID.
    const auto lost = copy_attributes(target_, file_, edits ? 07777 : 0777);
    if (lost && edits) refuse(*lost);
  }
  if (durable && fsync(file_) != 0) fail();
  if (temporary_.empty()) {
    set_temporary_name(name_after_inode());
    const std::string open_file = "/proc/self/fd/" + std::to_string(file_);
    if (linkat(AT_FDCWD, open_file.c_str(), AT_FDCWD, temporary_.c_str(), AT_SYMLINK_FOLLOW) != 0) {
      set_temporary_name({});  // The name is not ours to remove.
      fail();
    }
  }
  if (close(file_.release()) != 0 || rename(temporary_.c_str(), target_.c_str()) != 0) fail();
  set_temporary_name({});
  // Until its folder is on the disk, a crash may bring the old file back. An edit can afford that.
  if (!durable || purpose_ == purpose::edit) return;
  const descriptor folder{fs::path{target_}.parent_path() / ".", O_RDONLY | O_DIRECTORY};
  if (folder >= 0) fsync(folder);
}

void atomic_file::refuse(const std::string& loss) const {
  throw text::usage_error{"cannot fix " + text::masked(path_) + ": it would lose " + loss +
                              "; --diff shows the changes",
                          errc::file_failed};
}

void atomic_file::fail() const {
  const std::string cause = last_error();
  throw text::usage_error{"cannot write " + text::masked(path_) + ": " + cause, errc::file_failed};
}

}  // namespace urlward::io
