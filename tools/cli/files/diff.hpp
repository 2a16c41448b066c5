#pragma once

#include "output/terminal.hpp"

namespace urlward::cli {

/// Appends a unified diff of two texts that differ only within lines. On a terminal it is made safe
/// to show; anywhere else it is exact, for `patch -p0`.
void append_diff(std::string& out, const text_style& style, std::string_view path,
                 std::string_view before, std::string_view after);

}  // namespace urlward::cli
