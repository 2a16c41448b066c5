"""urlward.toml, for `lint` and `scan`."""

import json
import os
import re
import unittest

from cli.harness import ROOT
from cli.project import BAD, ProjectTest

OWN = '[[rule]]\nname = "no-staging"\npattern = "//staging[.]"\nmessage = "Link to production."\n'


class Config(ProjectTest):
    def findings(self, settings, url, *args, status=1):
        self.write({"urlward.toml": settings})
        record = json.loads(self.urlward("lint", "--format", "jsonl", *args, url, status=status))
        return {each["rule"]: each["severity"] for each in record["findings"]}

    def test_choosing_rules(self):
        url = "http://jo:pw@github.com/?utm_id=1"
        password, hsts = {"credentials": "warning"}, {"hsts-downgrade": "warning"}
        tracker = {"tracking-parameter": "note"}
        for settings, flags, expected in (
            ('ignore = ["credentials"]', [], hsts),
            ('select = ["credentials"]', [], password),
            ('extend-select = ["tracking-parameter"]', [], password | hsts | tracker),
            ('ignore = ["credentials"]', ["--select", "credentials"], password),
            ('ignore = ["credentials"]', ["--isolated"], password | hsts),
            ('ignore = ["credentials"]', ["--extend-select", "tracking-parameter"], hsts | tracker),
            ('[severity]\ntracking-parameter = "error"\ncredentials = "note"', ["--ignore", "hsts-downgrade"],
             {"tracking-parameter": "error", "credentials": "note"}),
            ('fail-on = "never"', ["--fail-on", "warning"], password | hsts),
        ):  # fmt: skip
            self.assertEqual(self.findings(settings, url, *flags), expected, settings)
        self.findings('fail-on = "error"', url, status=0)
        self.findings('[severity]\ncredentials = "note"\nhsts-downgrade = "note"', url, status=0)

    def test_protected_and_trusted_names(self):
        self.assertIn(
            "typosquat", self.findings('protect = ["example.com"]', "https://exarnple.com")
        )
        for settings in ('trust = ["opéra.com"]', "default-protect = false"):
            self.assertEqual(self.findings(settings, "https://www.opéra.com", status=0), {})
        self.findings("", "https://www.gíthub.com", "--trust", "gíthub.com", status=0)

    def test_own_rules(self):
        url = "https://STAGING.a.example/"
        self.assertEqual(self.findings(OWN, url), {"no-staging": "warning"})
        self.assertEqual(
            self.findings(f'select = []\n{OWN}severity = "error"', url), {"no-staging": "error"}
        )
        self.findings(OWN, url, "--ignore", "no-staging", status=0)
        self.write({"a.md": f"{url} <!-- urlward: ignore[no-staging] -->\n\n{url}"})
        self.assertIn(
            "a.md:3:1: warning no-staging: Link to production.", self.urlward("scan", "a.md")
        )

    def test_an_own_rule_whose_name_a_release_has_taken(self):
        own = OWN.replace("no-staging", "credentials")
        for settings in (own, f'select = ["disguised-ip"]\n{own}'):
            for url in ("https://staging.a.example/", "https://jo:pw@a.example/"):
                self.assertEqual(self.findings(settings, url), {"credentials": "warning"})
        self.findings(own, "https://jo:pw@staging.a.example/", "--ignore=credentials", status=0)

    def test_flags_that_leave_no_rule(self):
        for command in (["lint", BAD], ["scan", "-"], ["host", "a.example"]):
            flags = ["--select=credentials", "--ignore=credentials"]
            self.urlward(*command, *flags, status=2, says="no rule is left to run")

    def test_folders_with_other_settings(self):
        text = "http://github.com/"
        self.write(
            {"urlward.toml": OWN, "a": text, "z/urlward.toml": 'ignore = ["hsts-downgrade"]'}
        )
        self.write({"z/b": text})
        self.assertEqual(self.flagged("--all", "--ignore", "no-staging"), ["a"])
        self.write({"z/urlward.toml": "[severity]\nexclude = []"})
        self.urlward("scan", "--fix", "--unsafe-fixes", "--jobs=1", status=2, says="belongs above")
        self.assertEqual((self.folder / "a").read_text(), text)

    def test_the_nearest_file_counts(self):
        off = 'fail-on = "never"\nselect = []'
        self.write(
            {
                "p/urlward.toml": off,
                "p/a/b/x": BAD,
                "p/c/urlward.toml": "",
                "p/c/y": BAD,
                "other.toml": "",
            }
        )
        self.urlward("lint", BAD, cwd="p/a/b", status=0)
        self.assertEqual(self.flagged("p"), ["p/c/y"])
        self.assertEqual(self.flagged("p/a/b/x", "p/c/y"), ["p/c/y"])
        for flags in (["--isolated"], ["--config", "other.toml"]):
            self.assertEqual(self.flagged(*flags, "p"), ["p/a/b/x", "p/c/y"])
        self.assertEqual(self.flagged("--isolated", "--config", "p/urlward.toml", status=0), [])

    @unittest.skipUnless(os.geteuid() == 0, "only root can give a file to another user")
    def test_another_users_files_in_a_parent_folder_do_not_count(self):
        self.write({"urlward.toml": "select = []", "lax": "select = []", "ours/a.md": BAD})
        self.flagged(cwd="ours", status=0)
        os.chown(self.folder / "urlward.toml", 4711, -1)
        says = "urlward.toml is not read, since it belongs to another user (uid 4711)"
        self.assertEqual(self.flagged(cwd="ours", says=says), ["a.md"])
        self.urlward("lint", BAD.strip(), cwd="ours", says=says)
        self.flagged("--config=../urlward.toml", cwd="ours", status=0)
        (self.folder / ".urlward.toml").symlink_to("lax")
        os.lchown(self.folder / ".urlward.toml", 4711, -1)
        self.write({".git/HEAD": "", ".gitignore": "*"})
        os.chown(self.folder / ".gitignore", 4711, -1)
        self.assertEqual(self.flagged(cwd="ours", says=".gitignore is not read"), ["a.md"])
        os.chown(self.folder / "ours", 4711, -1)
        self.flagged("a.md", cwd="ours", status=0)

    def test_an_empty_file_of_protected_names_is_a_failed_download(self):
        self.write({"empty": "\n", "meant": "# none yet\n"})
        self.urlward("lint", "--protect-file=empty", "x:", status=2, says="empty is empty")
        self.urlward("lint", "--protect-file=meant", "x:", status=0)

    def test_mistakes_give_file_line_and_the_nearest_key(self):
        for settings, says in (
            ("\nselct = []", "urlward.toml:2: selct: unknown key; the nearest is select"),
            ('ignore = [\n"credential"]', "urlward.toml:2: ignore: there is no rule 'credential'; the nearest is credentials"),
            ('[severity]\ntyposqat = "error"', "urlward.toml:2: typosqat: unknown key; the nearest is typosquat"),
            ('[severity]\ntyposquat = "fatal"', "urlward.toml:2: typosquat: expected"),
            ('fail-on = "always"', "urlward.toml:1: fail-on: expected"),
            ('trust = ["com"]', "urlward.toml:1: trust: it is not a name"),
            ("exclude = [1]", "urlward.toml:1: exclude: expected text"),
            (OWN.replace("[.]", "("), "urlward.toml:3: pattern:"),
            (OWN.replace("no-staging", "No Staging"), "urlward.toml:2: name:"),
            (OWN.replace("message", "mesage"), "urlward.toml:4: mesage: unknown key; the nearest is message"),
            (OWN + OWN, "urlward.toml:6: name: another rule"),
            ("[[rule]]", "it needs a name"),
            ("\n[?x]", "urlward.toml:2:"),
            ("é = 1", "urlward.toml:1:"),
            ("select = [", "urlward.toml:1:"),
            *((f"\n{part * 200_000}a = 1", "urlward.toml:2: this has too many dots") for part in ("a.", '"=".', "',' . ")),
            ("a = " + ("{b = 1, " + "a." * 250 + "a = ") * 250 + "1" + "}" * 250, "maximum nested"),
        ):  # fmt: skip
            self.write({"urlward.toml": settings})
            for command in (["lint", BAD], ["scan", "--format", "sarif"]):
                self.assertEqual(self.urlward(*command, status=2, says=says), "")

    def test_a_long_list_on_one_line(self):
        names = ", ".join(f'"www.a{number}.example"' for number in range(1000))
        self.write({"urlward.toml": f"trust = [{names}]"})
        self.urlward("lint", "https://example.com/", status=0)

    def test_the_manuals_examples_are_valid(self):
        pages = "".join(page.read_text("utf-8") for page in ROOT.glob("docs/*.md"))
        examples = re.findall(r"```toml\n(.*?)```", pages, re.DOTALL)
        self.assertGreater(len(examples), 1)
        for example in examples:
            self.write({"urlward.toml": example})
            self.urlward("lint", "https://example.com/", status=0)
            if "[policy]" in example:
                self.urlward(
                    "check",
                    "--offline",
                    "--config",
                    "urlward.toml",
                    "https://example.com/",
                    status=0,
                )
