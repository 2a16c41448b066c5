"""Makes a test of each C++ example on some pages: extract_examples.py PAGE... OUTPUT.

The comment after a statement that prints is what it must print.
"""

import json
import re
import sys
from pathlib import Path

*pages, output = map(Path, sys.argv[1:])
headers = ("iostream", "gtest/gtest.h", "urlward/fetch.hpp", "urlward/urlward.hpp")
tests = [f"#include <{header}>\n" for header in headers]
manual = "".join(page.read_text("utf-8") for page in pages)
for number, code in enumerate(re.findall(r"```cpp\n(.*?)```", manual, re.DOTALL)):
    printed = "".join(f"{text}\n" for text in re.findall(r"std::cout.*; +// (.*)", code))
    tests.append(
        f"TEST(Manual, Example{number}) {{\ntesting::internal::CaptureStdout();\n{code}"
        "std::cout.flush();\n"
        f"EXPECT_EQ(testing::internal::GetCapturedStdout(), {json.dumps(printed)});\n}}\n"
    )
output.write_text("".join(tests), "utf-8")
