#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <urlward/export.h>
#include <urlward/error.hpp>

namespace urlward {

/// Returns `text` in a form that cannot hide anything, move a cursor or reorder a line. Control,
/// invisible, unassigned and right-to-left characters become `<U+202E>`, and bytes that are not
/// UTF-8 become `<0xFF>`.
[[nodiscard]] URLWARD_API std::string printable(std::string_view text);

/// Returns the spans to mask before `text` is shown, in order: its passwords, the parameters that
/// hold a token or a key, and the path of a well-known webhook. The URLs that are encoded inside it
/// count too. The text need not be valid.
[[nodiscard]] URLWARD_API std::vector<byte_span> find_secrets(std::string_view text);

/// Returns only the password of the URL, and that of any URL inside it, in order. A password with
/// an unescaped "/" or "#" is found too. So is an access token in the place of the user name.
[[nodiscard]] URLWARD_API std::vector<byte_span> find_passwords(std::string_view text);

}  // namespace urlward
