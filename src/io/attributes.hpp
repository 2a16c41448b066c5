// Who may do what with a file, carried over to the file that replaces it.
#pragma once

#include <sys/types.h>

#include <optional>
#include <string>

namespace urlward::io {

/// Gives the open file `temporary` the owner, group, ACL and extended attributes of the file at
/// `path`, and the bits of its mode that are in `mode_mask`. Call it after the last write, which
/// may clear some of them.
///
/// Returns what could not be kept, such as "its owner", or nothing. The temporary file then gives
/// nobody but the caller more access than the original did.
std::optional<std::string> copy_attributes(const std::string& path, int temporary,
                                           mode_t mode_mask);

}  // namespace urlward::io
