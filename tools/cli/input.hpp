// Where a command's URLs come from: arguments, lists, tables and JSON lines.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <urlward/limits.hpp>

#include "command_line.hpp"
#include "dispatcher.hpp"
#include "line_faults.hpp"

namespace urlward::cli {

struct input_options {
  std::vector<std::string> urls;
  std::vector<std::string> files;
  std::string format = "lines";
  std::optional<std::string> column;
  std::optional<std::string> delimiter;
  bool header = false;
  bool no_header = false;
  bool refang = false;
  std::optional<std::string> default_scheme;
  /// 0 for as many as there are cores.
  std::size_t jobs = 0;
  urlward::limits limits;

  // What the command asks for, rather than its user.
  line_checks checks;
  /// Hand on blank lines and comments too, as entries that are `filler`.
  bool with_filler = false;
  /// The work waits for the network, so more threads than cores pay.
  bool waits = false;

  enum class kind : std::uint8_t { urls, hosts };
  void declare(command_line& line, kind what = kind::urls);
};

void declare_limits(command_line& line, limits& limits);

/// Hands every input to a worker, writes the output in order, and gives the highest status. A file
/// that cannot be read is reported, and the next one is tried.
status for_each_entry(const input_options& options, output& out, const worker_factory& make_worker);

}  // namespace urlward::cli
