#include "io/attributes.hpp"

#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <linux/limits.h>
#include <sys/xattr.h>
#endif

#include <cerrno>
#include <string_view>

namespace urlward::io {
namespace {

struct losses {
  bool acl = false;
  bool other_attribute = false;
};

#ifdef __linux__

constexpr std::string_view acl_name = "system.posix_acl_access";

/// Calls a function that fills a buffer, as those for extended attributes do.
template <class Fill>
std::optional<std::string> read_bytes(const Fill& fill) {
  std::string bytes(XATTR_SIZE_MAX, '\0');
  const ssize_t size = fill(bytes.data(), bytes.size());
  if (size < 0) return std::nullopt;
  bytes.resize(static_cast<std::size_t>(size));
  return bytes;
}

bool copy_attribute(const std::string& path, int temporary, const char* name) {
  const std::optional<std::string> value = read_bytes(
      [&](char* into, std::size_t size) { return getxattr(path.c_str(), name, into, size); });
  if (!value) return false;
  // A security label that the system has given the temporary file already may be forbidden to set.
  return fsetxattr(temporary, name, value->data(), value->size(), 0) == 0 ||
         value == read_bytes([&](char* into, std::size_t size) {
           return fgetxattr(temporary, name, into, size);
         });
}

losses copy_extended_attributes(const std::string& path, int temporary) {
  const std::optional<std::string> names =
      read_bytes([&](char* into, std::size_t size) { return listxattr(path.c_str(), into, size); });
  if (!names) return {errno != ENOTSUP, false};
  // The temporary file may have inherited an ACL from its folder that the original does not have.
  losses lost{fremovexattr(temporary, acl_name.data()) != 0 && errno != ENODATA &&
              errno != ENOTSUP};
  bool has_acl = false;
  for (std::size_t at = 0; at < names->size(); at = names->find('\0', at) + 1) {
    const std::string_view name = &(*names)[at];
    has_acl = has_acl || name == acl_name;
    // These vouch for the old content.
    const bool is_stale =
        name == "security.ima" || name == "security.evm" || name == "security.capability";
    if (name != acl_name && !is_stale && !copy_attribute(path, temporary, name.data()))
      lost.other_attribute = true;
  }
  // The ACL comes last, since it may take away the right to set the others.
  if (has_acl && !copy_attribute(path, temporary, acl_name.data())) lost.acl = true;
  return lost;
}

#else

losses copy_extended_attributes(const std::string& /*path*/, int /*draft*/) { return {}; }

#endif

}  // namespace

std::optional<std::string> copy_attributes(const std::string& path, int temporary,
                                           mode_t mode_mask) {
  struct stat old{};
  struct stat fresh{};
  if (stat(path.c_str(), &old) != 0 || fstat(temporary, &fresh) != 0) return "its permissions";
  const bool has_group =
      fresh.st_gid == old.st_gid || fchown(temporary, static_cast<uid_t>(-1), old.st_gid) == 0;
  const losses lost = copy_extended_attributes(path, temporary);
  const bool has_owner =
      fresh.st_uid == old.st_uid || fchown(temporary, old.st_uid, static_cast<gid_t>(-1)) == 0;
  // With an ACL, the group's bits are the most that any entry grants. Without that ACL, or under
  // another group, they would let in people who had no access.
  mode_t mode = old.st_mode & mode_mask;
  if (!has_group || lost.acl) mode &= ~static_cast<mode_t>(S_IRWXG) | (mode & S_IRWXO) << 3U;
  // Some file systems have no modes, and show the same one for every file.
  const bool has_mode = fchmod(temporary, mode) == 0 || (fresh.st_mode & mode_mask) == mode;
  if (!has_owner) return "its owner";
  if (!has_group) return "its group";
  if (lost.acl) return "its ACL";
  if (lost.other_attribute) return "its extended attributes";
  return has_mode ? std::nullopt : std::optional{"its mode"};
}

}  // namespace urlward::io
