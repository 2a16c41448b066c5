// Copies of the files that settings name, from which the same settings can be made elsewhere.
#pragma once

#include <map>
#include <optional>
#include <string>

#include <urlward/result.hpp>

namespace urlward::io {

/// The text of each file, by its path as it was given. A file that was missing has none.
using file_copies = std::map<std::string, std::optional<std::string>>;

/// Returns the copy if there is one. Otherwise it calls `read`, and keeps a copy unless `copies` is
/// null.
template <class Read>
result<std::optional<std::string>> read_once(file_copies* copies, const std::string& path,
                                             const Read& read) {
  if (copies == nullptr) return read();
  if (const auto found = copies->find(path); found != copies->end()) return found->second;
  result<std::optional<std::string>> text = read();
  if (text) copies->emplace(path, *text);
  return text;
}

}  // namespace urlward::io
