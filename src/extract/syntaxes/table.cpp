// Tables, whichever delimiter they have.
#include "extract/syntaxes/syntaxes.hpp"

namespace urlward::extraction::syntaxes {

constinit const syntax table{
    .extensions = " csv tsv ",
    .separators = U",;|",
    .dialect_of = [](auto /*name*/, auto /*head*/) { return dialect::table; }};

}  // namespace urlward::extraction::syntaxes
