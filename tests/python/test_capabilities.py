"""Each name in docs/capabilities.md exists in its front end, and none is missing from the page."""

import functools
import importlib.util
import re
import unittest

import urlward
from cli.harness import ROOT, run

PAGE = (ROOT / "docs/capabilities.md").read_text("utf-8")
ROWS = [
    [cell.strip() for cell in line.split("|")[1:-1]] for line in re.findall(r"(?m)^\| .*", PAGE)
][1:]


def code_of(pattern):
    text = "".join(path.read_text("utf-8") for path in (ROOT / "include/urlward").glob(pattern))
    return re.sub(r"//.*|/\*(?s:.*?)\*/", "", text)


def names_in(column):
    return [name for row in ROWS for name in re.findall(r"`(.+?)`", row[column])]


class Capabilities(unittest.TestCase):
    def test_a_gap_is_marked(self):
        for row in ROWS:
            self.assertEqual([cell for cell in row[1:] if "`" not in cell and cell != "No"], [])

    def test_the_command(self):
        commands = set(re.findall(r"(?m)^  ([a-z]+)  ", run("--help").stdout.decode()))
        listed = [name.split() for name in names_in(1)]
        self.assertEqual({words[0] for words in listed}, commands)
        for command, *flags in listed:
            for flag in flags:
                self.assertRegex(run(command, "--help").stdout.decode(), rf"{flag}\b")

    def test_cpp(self):
        code = code_of("*.hpp")
        for name in names_in(2):
            self.assertRegex(code, rf"\b{name.rpartition('::')[2]}( ?[({{;]| =)", name)

    def test_c(self):
        code = code_of("*.h")
        for name in names_in(3):
            self.assertRegex(code, rf"\b{name}[(;)]", name)

    def test_python(self):
        for name in names_in(4):
            # An adapter is only sought, since its library may be missing.
            is_module = "." not in name and importlib.util.find_spec(f"urlward.{name}")
            self.assertTrue(is_module or functools.reduce(getattr, name.split("."), urlward))
        functions = {name for name in urlward.__all__ if name[0].islower()}
        self.assertEqual(functions - set(names_in(4)), set())
