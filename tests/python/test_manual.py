"""The Python examples in the manual are real sessions."""

import doctest
import re
import unittest

from docs.test_samples import pages


class Manual(unittest.TestCase):
    def test_sessions(self):
        text = "".join(page.read_text("utf-8") for page in pages())
        sessions = "\n".join(re.findall(r"```pycon\n(.*?)```", text, re.DOTALL))
        examples = doctest.DocTestParser().get_doctest(sessions, {}, "the manual", None, 0)
        failed, tried = doctest.DocTestRunner().run(examples)
        self.assertEqual(failed, 0)
        self.assertGreater(tried, 0)
