"""C++, C and the manual know the same error codes."""

import re
import unittest

from cli.harness import ROOT


def found(pattern, path):
    return re.findall(pattern, (ROOT / path).read_text("utf-8"), re.MULTILINE)


class Codes(unittest.TestCase):
    def test_c_has_the_same_numbers(self):
        in_cpp = found(r"^  (\w+) = (\d+),", "include/urlward/error.hpp")
        in_c = found(r"^  URLWARD_(\w+) = (\d+)", "include/urlward/codes.h")
        self.assertEqual(in_c, [("OK", "0"), *((name.upper(), number) for name, number in in_cpp)])

    def test_each_is_explained(self):
        names = found(r'case errc::\w+:\s+return "(.*)"', "src/text/error.cpp")
        self.assertEqual(len(names), len(found(r"^  \w+ = \d+,", "include/urlward/error.hpp")))
        self.assertEqual(set(names) - set(found(r"`([\w-]+)`", "docs/errors.md")), set())
