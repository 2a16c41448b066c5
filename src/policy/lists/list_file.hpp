// A list as it is published. docs/lists.md has the formats.
#pragma once

#include "io/file_copies.hpp"
#include "policy/lists/url_list.hpp"

namespace urlward {

/// Reads the text of a list, and appends what it has to say of skipped lines to `warnings`. The
/// text covers what any of the results does. Throws `usage_error` for an allow list without
/// entries, and for what a failed download leaves.
std::vector<url_list> parse_list(std::string_view text, const std::string& source, list_role role,
                                 std::string& warnings);

/// Returns the text of a file of up to 256 MiB. Throws `usage_error`.
std::string read_list_text(const std::string& path, io::file_copies* copies = nullptr);

}  // namespace urlward
