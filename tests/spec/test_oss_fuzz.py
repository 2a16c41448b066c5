"""What Docker's builder and OSS-Fuzz's presubmit check ask of the recipes' files."""

import unittest

from cli.harness import ROOT


class Recipes(unittest.TestCase):
    def test_no_file_is_a_link(self):
        for folder in ("fuzz", ".clusterfuzzlite"):
            for name in ("Dockerfile", "project.yaml"):
                path = ROOT / folder / name
                self.assertTrue(path.is_file() and not path.is_symlink(), path)

    def test_the_licence_header(self):
        for name in ("Dockerfile", "build.sh"):
            text = (ROOT / "fuzz" / name).read_text("utf-8")
            self.assertIn("http://www.apache.org/licenses/LICENSE-2.0", text)
