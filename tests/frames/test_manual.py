"""The recipes for data frames are real sessions."""

import unittest

from cli.harness import ROOT
from python.support import FRAMES_PAGE, run_sessions


class Manual(unittest.TestCase):
    def test_sessions(self):
        failed, tried = run_sessions([ROOT / "docs" / FRAMES_PAGE])
        self.assertEqual(failed, 0)
        self.assertGreater(tried, 0)
