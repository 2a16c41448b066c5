// Manual pages, in roff.
#include "extract/syntaxes/syntaxes.hpp"

namespace urlward::extraction::syntaxes {
namespace {

bool is_manual_start(std::string_view line) {
  return line.starts_with(".TH") || line.starts_with(".\\\"") || line.starts_with("'\\\"");
}

}  // namespace

constinit const syntax manual{.is_first_line = is_manual_start,
                              .known = {.punctuation = true, .hints = true},
                              .is_prose = true};

}  // namespace urlward::extraction::syntaxes
