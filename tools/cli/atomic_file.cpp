#include "atomic_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <utility>

#include "descriptor.hpp"
#include "excerpt.hpp"
#include "io/attributes.hpp"
#include "status.hpp"

namespace urlward::cli {
namespace {

std::atomic<const char*> draft_in_progress = nullptr;

extern "C" void remove_draft_and_end(int signal) {
  if (const char* const draft = draft_in_progress) unlink(draft);
  static_cast<void>(std::signal(signal, SIG_DFL));
  static_cast<void>(raise(signal));
}

void clean_up_on_signals() {
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGXFSZ}) {
    if (std::signal(signal, remove_draft_and_end) == SIG_IGN)
      static_cast<void>(std::signal(signal, SIG_IGN));
  }
}

mode_t usual_mode() {
  const mode_t mask = umask(0);
  umask(mask);
  return 0666U & ~mask;
}

constexpr std::string_view draft_prefix = ".urlward-";

std::string path_of(int descriptor) { return "/proc/self/fd/" + std::to_string(descriptor); }

/// A file that vanishes with the program, however that ends. -1 where the system has none.
int open_nameless([[maybe_unused]] const std::string& folder, [[maybe_unused]] mode_t mode) {
#ifdef O_TMPFILE
  // It can be given a name only through /proc.
  if (access("/proc/self/fd", F_OK) == 0)
    return open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, mode);
#endif
  return -1;
}

}  // namespace

bool is_draft(std::string_view name, std::uint64_t inode) {
  return name.starts_with(draft_prefix) &&
         name.substr(draft_prefix.size()) == std::to_string(inode);
}

atomic_file::atomic_file(const std::string& path, purpose what) : path_(path), purpose_(what) {
  struct stat old{};
  const bool exists = stat(path.c_str(), &old) == 0;
  const bool is_open_already =
      path.starts_with("/dev/fd/") || path.starts_with("/proc/self/fd/") || path == "/dev/stderr";
  if (is_open_already || (exists && !S_ISREG(old.st_mode))) {
    descriptor_ = open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    if (descriptor_ < 0) fail();
    return;
  }
  std::error_code unresolved;
  const std::filesystem::path target = std::filesystem::weakly_canonical(path, unresolved);
  if (unresolved || !target.has_filename()) {
    errno = unresolved ? unresolved.value() : ENOENT;
    fail();
  }
  if (exists && access(path.c_str(), W_OK) != 0) fail();
  if (exists && what == purpose::edit && old.st_nlink > 1) refuse("its hard links");
  target_ = target.string();
  clean_up_on_signals();
  open_draft(exists);
}

void atomic_file::open_draft(bool is_private) {
  const std::filesystem::path folder = std::filesystem::path{target_}.parent_path() / ".";
  descriptor_ = open_nameless(folder, is_private ? 0600 : 0666);
  if (descriptor_ >= 0) return;
  std::string first_name = folder / (std::string{draft_prefix} + "XXXXXX");
  descriptor_ = mkostemp(first_name.data(), O_CLOEXEC);
  if (descriptor_ < 0) fail();
  if (!is_private) fchmod(descriptor_, usual_mode());
  set_draft_name();
  // Should this fail, the first name serves as well.
  if (rename(first_name.c_str(), draft_.c_str()) == 0) return;
  draft_in_progress = nullptr;
  draft_ = std::move(first_name);
  draft_in_progress = draft_.c_str();
}

void atomic_file::set_draft_name() {
  struct stat own{};
  if (fstat(descriptor_, &own) != 0) fail();
  draft_ = std::filesystem::path{target_}.replace_filename(std::string{draft_prefix} +
                                                           std::to_string(own.st_ino));
  draft_in_progress = draft_.c_str();
}

atomic_file::~atomic_file() {
  if (descriptor_ >= 0) close(descriptor_);
  if (!draft_.empty()) unlink(draft_.c_str());
  draft_in_progress = nullptr;
}

void atomic_file::write(std::string_view bytes) const {
  if (!write_all(descriptor_, bytes)) fail();
}

void atomic_file::commit(bool durable) {
  if (target_.empty()) return;
  if (access(target_.c_str(), F_OK) == 0) {
    const bool edits = purpose_ == purpose::edit;
    // New content must not inherit set-user-ID.
    const auto lost = io::copy_attributes(target_, descriptor_, edits ? 07777 : 0777);
    if (lost && edits) refuse(*lost);
  }
  if (durable && fsync(descriptor_) != 0) fail();
  if (draft_.empty()) {
    set_draft_name();
    if (linkat(AT_FDCWD, path_of(descriptor_).c_str(), AT_FDCWD, draft_.c_str(),
               AT_SYMLINK_FOLLOW) != 0) {
      draft_in_progress = nullptr;
      draft_.clear();  // the name is not ours to remove
      fail();
    }
  }
  if (close(std::exchange(descriptor_, -1)) != 0 || rename(draft_.c_str(), target_.c_str()) != 0)
    fail();
  draft_in_progress = nullptr;
  draft_.clear();
}

void atomic_file::refuse(const std::string& loss) const {
  throw trouble{"cannot fix " + masked(path_) + ": it would lose " + loss +
                "; --diff shows the changes"};
}

void atomic_file::fail() const {
  const std::string cause = system_message(errno);
  throw trouble{"cannot write " + masked(path_) + ": " + cause};
}

}  // namespace urlward::cli
