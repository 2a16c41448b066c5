// The reader of links that other text quotes. The input is the file.
#include "readers.hpp"

void urlward::fuzz::check(fields& input) { check_reader(input, {"a.log", "a.js"}); }
