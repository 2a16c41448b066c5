// Scripts for Windows, in which a backslash is no escape.
#include "extract/syntaxes/syntaxes.hpp"

namespace urlward::extraction::syntaxes {

constinit const syntax batch{.extensions = " ps1 psm1 bat cmd vbs ", .has_commands = true};

}  // namespace urlward::extraction::syntaxes
