"""SARIF, GitHub's annotations, and statistics."""

import json
import os
from pathlib import Path

from cli.project import BAD, ProjectTest
from cli.schemas import skip, validator
from cli.terminal import moves_or_reorders

ODD_NAME = "a b,c:%\n\x1b.html"


class Formats(ProjectTest):
    def setUp(self):
        super().setUp()
        self.write({
            ODD_NAME: '\né <a href="https://a.example/?x&amp;y\u202e"> https://jo:hunter2@a.example',
            "urlward.toml": '[[rule]]\nname = "own"\npattern = "jo"\nmessage = "[a](b) 1%\\n::x"\nseverity = "note"',
        })  # fmt: skip

    def sarif(self, *args, **expected):
        return json.loads(self.urlward(*args, "--format", "sarif", **expected))

    def test_sarif_fits_its_schema(self):
        path = os.environ.get("URLWARD_SARIF_SCHEMA") or skip("$URLWARD_SARIF_SCHEMA is not set")
        schema = validator(json.loads(Path(path).read_text("utf-8")))
        self.write({f"d/{n}": BAD * (n > 300) for n in range(600)})
        self.write({"a.md": "<http://github.com/>"})
        schema.validate(self.sarif("scan", "--all"))
        schema.validate(self.sarif("scan", self.folder, "missing", status=2))
        schema.validate(self.sarif("lint", BAD, ""))
        schema.validate(self.sarif("lint", "https://a.example/", status=0))
        self.assertFalse(schema.is_valid({"version": "2.1.0", "runs": [{}]}))

    def test_sarif_says_where(self):
        (run,) = self.sarif("scan")["runs"]
        hidden, password, own = run["results"]
        self.assertEqual(
            hidden["locations"][0]["physicalLocation"],
            {
                "artifactLocation": {"uri": "a%20b%2Cc%3A%25%0A%1B.html"},
                "region": {"startLine": 2, "startColumn": 38, "endLine": 2, "endColumn": 39},
            },
        )
        self.assertEqual((password["level"], own["level"]), ("warning", "note"))
        self.assertEqual(own["message"]["text"], "\\[a\\](b) 1%<U+000A>::x")
        self.assertEqual(
            [rule["id"] for rule in run["tool"]["driver"]["rules"]],
            ["credentials", "hidden-character", "own"],
        )
        self.assertTrue(run["invocations"][0]["executionSuccessful"])
        self.assertFalse(
            self.sarif("scan", "x", status=2)["runs"][0]["invocations"][0]["executionSuccessful"]
        )

    def test_sarif_describes_a_users_rule_and_doubles_braces(self):
        self.write({"urlward.toml": '[[rule]]\nname = "own"\npattern = "a"\nmessage = "No {0}."'})
        (run,) = self.sarif("lint", "https://a.example/")["runs"]
        (rule,) = run["tool"]["driver"]["rules"]
        self.assertEqual(run["results"][0]["message"]["text"], "No {{0}}.")
        for field in ("shortDescription", "fullDescription", "help"):
            self.assertIn("No {{0}}.", rule[field]["text"])

    def test_sarif_fingerprints_survive_moved_lines_and_tell_nothing_of_a_password(self):
        def fingerprints(text):
            self.write({"a": text, "b": text})
            results = self.sarif("scan", "--select=credentials", "a", "b")["runs"][0]["results"]
            return [each["partialFingerprints"]["urlward/v1"] for each in results]

        before = fingerprints("https://jo:x1@a.example\n" * 2 + "https://jo:x1@b.example")
        self.assertEqual(len(set(before)), 6)
        after = fingerprints("\n https://jo:x2@b.example " + "https://jo:x3@a.example\n" * 2)
        self.assertEqual(set(after), set(before))

    def test_sarif_fixes_make_the_changes_that_fix_makes(self):
        line = "é [a](http://github.com:80/a?b&amp;c) [b](https://bücher.example/)"
        self.write({"a.md": line})
        results = self.sarif("scan", "--all", "a.md", status=0)["runs"][0]["results"]
        fixes = [fix for each in results for fix in each.get("fixes", [])]
        self.assertEqual([fix["description"]["text"][:6] for fix in fixes], ["Unsafe", "Safe f"])
        for edit in [x for fix in fixes for x in fix["artifactChanges"][0]["replacements"]][::-1]:
            start, end = (edit["deletedRegion"][key] - 1 for key in ("startColumn", "endColumn"))
            line = line[:start] + edit["insertedContent"]["text"] + line[end:]
        self.urlward("scan", "--all", "--fix", "--unsafe-fixes", "a.md", status=0)
        self.assertEqual((self.folder / "a.md").read_text("utf-8"), line)

    def test_annotations(self):
        hidden, password, own = self.urlward("scan", "--format", "github").splitlines()
        place = "file=a b%2Cc%3A%25%0A<U+001B>.html,line=2,endLine=2"
        self.assertTrue(
            hidden.startswith(f"::error {place},col=38,endColumn=39,title=hidden-character::U+202E")
        )
        self.assertTrue(password.startswith("::warning "))
        self.assertEqual(
            own, f"::notice {place},col=50,endColumn=52,title=own::[a](b) 1%25<U+000A>::x"
        )

    def test_no_password_and_no_control_reaches_a_person(self):
        for style in ("text", "concise", "sarif", "github"):
            shown = self.urlward("scan", "--all", "--format", style)
            self.assertNotIn("hunter2", shown)
            self.assertEqual(moves_or_reorders(shown), [])

    def test_statistics(self):
        table = "2  warning  credentials\n1  error    hidden-character\n"
        self.write({"b": "https://a:b@c.example"})
        self.assertEqual(self.urlward("scan", "--statistics", "--ignore", "own"), table)
        self.sarif("scan", "--statistics", "--ignore", "own", says=table)
