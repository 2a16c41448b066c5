// Source code and configuration, whose strings have backslash escapes.
#include "extract/syntaxes/syntaxes.hpp"

namespace urlward::extraction::syntaxes {

constinit const syntax code{
    .extensions =
        " c h cc cpp cxx hh hpp hxx ipp tcc m mm cs java kt scala groovy gradle go rs swift zig "
        "dart "
        "js mjs cjs jsx ts mts cts tsx py pyi pyx rb pl pm php lua r jl ex exs hs tf "
        "yaml yml toml properties ",
    .is_first_line = [](std::string_view line) { return line.starts_with("#!"); },
    .known = {.strings = true, .punctuation = true}};

}  // namespace urlward::extraction::syntaxes
