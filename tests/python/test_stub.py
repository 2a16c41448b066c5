"""_core.pyi tells the truth. mypy's stubtest cannot read nanobind's signatures."""

import ast
import unittest
from pathlib import Path

from urlward import _core


def shape(function):
    """Names and defaults, without types."""
    given = function.args
    defaults = [each and ast.literal_eval(each) for each in given.defaults + given.kw_defaults]
    return [each.arg for each in given.args], [each.arg for each in given.kwonlyargs], defaults


class Stub(unittest.TestCase):
    def compare(self, body, real):
        declared = {
            each.name: each for each in body if isinstance(each, ast.FunctionDef | ast.ClassDef)
        }
        self.assertEqual(
            *({name for name in names if name[0] != "_"} for names in (declared, vars(real)))
        )
        for name, node in declared.items():
            if name[0] == "_":
                continue
            if isinstance(node, ast.ClassDef):
                self.compare(node.body, getattr(real, name))
            elif not node.decorator_list:
                signature = getattr(real, name).__doc__.partition("\n")[0]
                self.assertEqual(
                    shape(node), shape(ast.parse(f"def {signature}: ...").body[0]), name
                )

    def test_names_and_parameters(self):
        self.compare(ast.parse(Path(_core.__file__).with_name("_core.pyi").read_text()).body, _core)
