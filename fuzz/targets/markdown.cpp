// The reader of Markdown. The input is the file.
#include "readers.hpp"

void urlward::fuzz::check(fields& input) { check_reader(input, {"a.md"}); }
