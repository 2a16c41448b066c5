// Shell scripts, and the files that are mostly shell commands.
#include "extract/syntaxes/syntaxes.hpp"

namespace urlward::extraction::syntaxes {
namespace {

bool is_shell_start(std::string_view line) {
  return (line.starts_with("#!") && line.find("sh") != npos) || line.starts_with("#compdef") ||
         line.starts_with("#autoload");
}

/// In sed's "s@old@new@", the "@" starts no host.
void end_at_sed_delimiter(const search& in, std::size_t start, surroundings& around) {
  const std::string_view line = in.line_before(start);
  const std::string_view word = line.substr(line.find_last_of(" \t'\"") + 1);
  if (line.ends_with("s@") || (word.starts_with("s@") && word.ends_with('@'))) around.closer = '@';
}

}  // namespace

constinit const syntax shell{.extensions = " sh bash zsh ksh fish mk makefile dockerfile ",
                             .is_first_line = is_shell_start,
                             .known = {.punctuation = true},
                             .separators = U";|",
                             .has_commands = true,
                             .drops_nuls = true,
                             .refine = end_at_sed_delimiter};

}  // namespace urlward::extraction::syntaxes
