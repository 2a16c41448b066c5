// The files that git tracks, which are a part of the project even if a .gitignore matches them.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "common.hpp"

namespace urlward::cli {

/// Returns the top of the repository that holds the absolute path, if there is one.
std::optional<std::filesystem::path> find_repository(std::filesystem::path folder);

class tracked_files {
 public:
  /// Asks git about the repository at the absolute path `top`.
  explicit tracked_files(const std::string& top);

  /// If git gave no answer, this says why, and no file counts as tracked.
  [[nodiscard]] const std::string& failure() const { return failure_; }

  /// Whether this file, or a file in this folder, is tracked. The path counts from the top.
  [[nodiscard]] bool has(const std::string& path) const;

 private:
  std::vector<std::string> sorted_;
  std::string failure_;
};

}  // namespace urlward::cli
