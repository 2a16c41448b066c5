// The reader of HTML and XML. The input is the file.
#include "readers.hpp"

void urlward::fuzz::check(fields& input) { check_reader(input, {"a.html", "a.xml"}); }
