// Runs another program without a shell, and takes its output.
#pragma once

#include <chrono>
#include <vector>

#include "common.hpp"

namespace urlward::cli {

struct program_call {
  /// A first word without a slash is sought in the absolute folders of PATH, since a relative one
  /// could lead into the tree that is being scanned.
  std::vector<std::string> words;
  /// If present, these take the place of the whole environment.
  std::optional<std::vector<std::string>> variables{};
  /// This becomes its standard input. By default that is empty.
  int input = -1;
  std::chrono::seconds time_limit;
  std::size_t size_limit;
};

/// Throws `io::read_error` if the program cannot be started, passes a limit or fails.
std::string capture_output(program_call call);

}  // namespace urlward::cli
