"""The package's licence expression covers the data that is built in."""

import re
import tomllib
import unittest

from cli.harness import ROOT


class Licences(unittest.TestCase):
    def test_the_expression_names_each_licence_of_the_data(self):
        project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
        credits = (ROOT / "corpus/README.md").read_text("utf-8")
        used = re.findall(r"\b(?:MIT|[A-Z][\w-]*-\d\.\d|BSD-\d-Clause|LicenseRef-\w+)\b", credits)
        self.assertEqual(set(project["license"].split(" AND ")), set(used))
