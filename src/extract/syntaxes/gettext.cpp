// Gettext's catalogues, whose tools break a long string at any dot or slash.
#include "extract/syntaxes/syntaxes.hpp"

namespace urlward::extraction::syntaxes {

constinit const syntax gettext{.extensions = " po pot ",
                               .known = {.strings = true, .punctuation = true, .joins = true},
                               .is_prose = true};

}  // namespace urlward::extraction::syntaxes
