#pragma once

#include <cstddef>
#include <string_view>

namespace urlward::cli {

struct trimmed_line {
  std::string_view text;
  /// The characters that were taken from its start.
  std::size_t indent = 0;
};

trimmed_line trim_padding(std::string_view text);

/// Without padding, or the CR of a CRLF.
std::string_view bare_line(std::string_view line);

}  // namespace urlward::cli
