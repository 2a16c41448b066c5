// What a file's path within its project says of the file.
#pragma once

#include <string_view>

namespace urlward::extraction {

constexpr std::string_view file_name_of(std::string_view path) {
  return path.substr(path.rfind('/') + 1);
}

/// Returns the whole name if it has no dot.
constexpr std::string_view extension_of(std::string_view path) {
  return path.substr(path.find_last_of("./") + 1);
}

/// Whether it is a test, a test's data, or a copy of another project's code.
bool is_test_or_vendored(std::string_view path);

/// Tests compare their files byte for byte, and the rest are copies or the output of a build.
bool is_in_frozen_folder(std::string_view path);

/// `name` is in lower case.
bool is_named_like_licence(std::string_view name);

}  // namespace urlward::extraction
