// The programs of --pre, which turn a PDF or an Office file into text. Only the command line can
// name one, since a tree's settings may come from a stranger.
#pragma once

#include "options/command_line.hpp"

namespace urlward::cli {

struct converter {
  /// This has a dot before it, and is in lower case.
  std::string extension;
  std::vector<std::string> words;

  /// The program reads a file, or these bytes. Both throw `io::read_error`.
  [[nodiscard]] std::string run(int file) const;
  [[nodiscard]] std::string run(std::string_view bytes) const;
};

class converters {
 public:
  void declare(command_line& line);

  /// Returns null if there is none for a file of that name.
  [[nodiscard]] const converter* find(std::string_view name) const;

 private:
  std::vector<converter> all_;
};

}  // namespace urlward::cli
