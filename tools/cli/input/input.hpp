// Where a command's URLs come from: arguments, lists, tables and JSON lines.
#pragma once

#include <urlward/limits.hpp>

#include "input/line_faults.hpp"
#include "options/command_line.hpp"
#include "output/output.hpp"

namespace urlward::cli {

struct input_options {
  std::vector<std::string> urls;
  /// This many of `urls` stood before any "--".
  std::size_t typed_urls = 0;
  std::vector<std::string> files;
  std::string encoding;
  std::string format = "lines";
  std::optional<std::string> field;
  std::optional<std::string> column;
  std::optional<std::string> base_column;
  std::optional<std::string> delimiter;
  bool header = false;
  bool no_header = false;
  bool refang = false;
  std::optional<std::string> default_scheme;
  /// For 0 there is a thread for each core.
  std::size_t jobs = 0;
  urlward::limits limits;

  // The command sets the members below; they have no flags.
  line_checks checks;
  bool reads_hosts = false;
  /// Hand on blank lines and comments too, as entries that are `filler`.
  bool with_filler = false;
  /// Give each entry from a file its `row`.
  bool with_rows = false;
  /// The command adds a column or a field of this name, which the input must not have. Every line
  /// is then handed on with its `row`, a header and a title too.
  std::optional<std::string> added_column;
  /// The work waits for the network, so more threads than cores pay.
  bool waits = false;

  [[nodiscard]] bool is_json() const { return format == "jsonl" || field; }

  enum class kind : std::uint8_t { urls, hosts };
  void declare(command_line& line, kind what = kind::urls);
};

/// Each thread gets its own copy.
using worker = std::function<status(const entry&, output&)>;

/// Hands every input to a worker, writes the output in order, and returns the highest status. A
/// file that cannot be read is reported, and the next one is tried.
status for_each_entry(const input_options& options, output& out, const worker& handle);

}  // namespace urlward::cli
