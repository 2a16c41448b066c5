// The reader of JSON, notebooks and gettext's catalogues. The input is the file.
#include "readers.hpp"

void urlward::fuzz::check(fields& input) { check_reader(input, {"a.json", "a.ipynb", "a.po"}); }
