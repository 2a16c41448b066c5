"""The rules' manual pages."""

from cli.harness import ROOT, ScratchTest, records, run


class Rules(ScratchTest):
    def rules_for(self, example, *flags):
        if example.startswith(("[", "curl ")):
            found = records("scan", "--isolated", *flags, "-", stdin=example.encode())
        else:
            found = records("lint", "--isolated", *flags, "--", example)
        return [finding["rule"] for finding in found[-1]["findings"]]

    def test_the_examples_hold(self):
        for page in records("rules"):
            with self.subTest(page["rule"]):
                only = ("--select", page["rule"], "--protect", "example.com")
                self.assertEqual(set(self.rules_for(page["bad_example"], *only)), {page["rule"]})
                self.assertEqual(self.rules_for(page["good_example"], *only), [])
                self.assertEqual(self.rules_for(page["good_example"]), [])
                self.assertIn(page["good_example"], run("rules", page["rule"]).stdout.decode())

    def test_the_reference_is_current(self):
        self.assertEqual(
            (ROOT / "docs/rules.md").read_text("utf-8"),
            run("rules", "--format", "markdown").stdout.decode(),
        )

    def test_a_misspelt_name(self):
        done = run("rules", "typosqat")
        self.assertEqual(done.returncode, 2)
        self.assertIn(b"the nearest is typosquat", done.stderr)
