// The reader of programs, TOML and style sheets. The input is the file.
#include "readers.hpp"

void urlward::fuzz::check(fields& input) { check_reader(input, {"a.py", "a.toml", "a.css"}); }
