// A command's help. CLI11 does not lay it out, since its layout changes between its releases.
#pragma once

#include <span>
#include <string>

namespace urlward::cli {

struct command_help {
  std::string name;
  std::string operands;
  std::string description;
  std::string examples;
  /// Set this if status 0 vouches for a URL, so that "--help" cannot pass for one.
  bool help_only_alone = false;
  /// Its operands are paths, among which "-" is standard input.
  bool takes_paths = false;
};

struct option_help {
  /// These have commas between them.
  std::string names;
  /// This is like "FILE" or "text|jsonl", and empty for a flag.
  std::string value;
  std::string description;
};

/// Returns the text of "--help". The build sets `_URLWARD_HELP_AS_JSON` to get the declarations
/// themselves, and makes the man page and the completions from them.
std::string format_help(const command_help& command, std::span<const option_help> options);

}  // namespace urlward::cli
