// Scanning a file or a pipe of any size and encoding.
// Like all of `detail`, this serves the command and may change in any release.
#pragma once

#include <functional>

#include <urlward/lint.hpp>

namespace urlward::detail {

/// Both count from 1, and columns count characters.
struct position {
  std::uint64_t line;
  std::uint64_t column;
};

/// `end` is just past the last character.
struct region {
  position start;
  position end;
};

struct scanned_url {
  std::string_view text;
  /// Its host or its port has a placeholder.
  bool is_template;
  const std::vector<finding>& findings;
  /// Turns a span of `text` into its place in the file.
  std::function<region(byte_span)> locate;
};

/// Fixes a text, with the unsafe fixes too if asked, and returns the number of fixes.
using text_fixer = std::function<std::uint64_t(std::string&, bool)>;

struct scan_request {
  /// "-" is standard input.
  std::string path;
  /// The path within the project, which tells the syntax and whether the file may be fixed.
  std::string_view name;
  bool heeds_suppressions;

  std::function<void(const scanned_url&)> on_url;
  /// These three report what is not read. The first gets advice on how to unpack the file.
  std::function<void(std::string_view)> on_compressed;
  std::function<void()> on_binary;
  std::function<void()> on_unmarked_encoding;
  /// If set, this is called for a file that may be fixed, and returns the text to report on.
  std::function<std::string(const text_fixer&)> rewrite{};
};

/// Throws `io::read_error`.
URLWARD_API void scan_file(const linter& checker, const scan_request& request);

}  // namespace urlward::detail
