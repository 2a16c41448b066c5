"""What a repository needs to keep `scan` switched on: ignores, suppressions, editors and CI logs."""

import os

from cli.harness import run
from cli.project import BAD, ProjectTest
from cli.terminal import on_terminal

BOTH = '["ambiguous-host", "disguised-ip"]'
SECRET = "https://jo:hunter2@a.example/"


class Ignores(ProjectTest):
    def test_rules_for_some_files(self):
        names = ["a.md", "a.txt", "docs/a.txt", "src/docs/b/a.txt", "src/gen/a.txt", "src/x.txt"]
        self.write({f"p/{name}": BAD for name in names})
        for table, left in (
            (f'"docs" = {BOTH}\n"src/gen/**" = {BOTH}\n"*.md" = {BOTH}', ["a.txt", "src/x.txt"]),
            (f'"!src/" = {BOTH}', names[3:]),
            ('"*" = "disguised-ip"\n"*.txt" = "ambiguous-host"', ["a.md"]),
        ):
            self.write({"p/urlward.toml": f"[per-file-ignores]\n{table}"})
            self.assertEqual(self.flagged(cwd="p"), left)
            self.assertEqual(
                self.flagged(*(f"p/{name}" for name in names)), [f"p/{x}" for x in left]
            )
            self.assertEqual(self.flagged("--isolated", cwd="p"), names)

    def test_urls_by_pattern(self):
        self.write(
            {"urlward.toml": r"ignore-urls = ['^http://0x7f\.1/$']", "a": BAD, "b": f"{BAD[:-1]}b"}
        )
        self.assertEqual(self.flagged(), ["b"])
        self.urlward("lint", BAD.strip(), status=0)
        self.assertEqual(self.flagged("--isolated", "a"), ["a"])

    def test_what_is_ignored_is_not_fixed(self):
        text = "<http://github.com/a> <http://github.com/b>"
        settings = 'ignore-urls = ["/a$"]\n[per-file-ignores]\n"b.md" = ["hsts-downgrade"]'
        self.write({"urlward.toml": settings, "a.md": text, "b.md": text})
        self.urlward("scan", "--fix", "--unsafe-fixes", status=0, says="Fixed 1 finding in 1 file")

    def test_mistakes_name_their_line(self):
        for text, says in (
            ('[per-file-ignores]\n"a" = ["credential"]', "urlward.toml:2: a: there is no rule"),
            ('per-file-ignores = ["a"]', "urlward.toml:1: per-file-ignores: expected a table"),
            ('[per-file-ignores]\nignore-urls = ["a"]', "this key belongs above the first [table]"),
            ('\nignore-urls = ["("]', "urlward.toml:2: ignore-urls: "),
        ):
            self.write({"urlward.toml": text})
            self.urlward("scan", status=2, says=says)

    def test_each_name_of_the_settings(self):
        self.write({
            "a/.urlward.toml": f"ignore = {BOTH}",
            "b/pyproject.toml": f'[project]\nname = "b"\n[tool.urlward]\nignore = {BOTH}',
            "b/c/pyproject.toml": '[project]\ndependencies = ["urlward"]',
            "b/d/pyproject.toml": "{{ a template of urlward }}",
            "e/pyproject.toml": f"[tool]\nurlward = {{ ignore = {BOTH} }}",
            "e/urlward.toml": "",
            **{f"{folder}/x": BAD for folder in ("a", "b", "b/c", "b/d", "e")},
        })  # fmt: skip
        says = "the settings in e/pyproject.toml are not read, since e/urlward.toml comes first"
        self.assertEqual(self.flagged(says=says), ["e/x"])
        self.assertEqual(len(self.flagged("--isolated")), 5)
        self.urlward("lint", BAD.strip(), cwd="b/c", status=0)
        self.urlward("scan", "--config=b/pyproject.toml", status=0)
        self.urlward(
            "scan", "--config=b/c/pyproject.toml", status=2, says="no [tool.urlward] table"
        )
        self.write({"b/pyproject.toml": "[tool.urlward]\nignor = []"})
        self.urlward("scan", status=2, says="b/pyproject.toml:2: ignor: unknown key")
        self.write({"b/pyproject.toml": "[tool.urlward]\nignore = ["})
        self.urlward("scan", status=2, says="b/pyproject.toml:2: ")


class Suppressions(ProjectTest):
    def warnings(self, text, *args):
        self.write({"a.sh": text})
        done = run("scan", *args, cwd=self.folder)
        lines = done.stderr.decode().splitlines()
        return done.returncode, [x.split(": ", 2)[2] for x in lines if ": warning: " in x]

    def test_a_misspelt_rule_gets_the_nearest(self):
        for name in ("credential", "Credentials", "credentials_"):
            status, (warning,) = self.warnings(f"\n# urlward: ignore[typosquat, {name}]")
            self.assertEqual(status, 0)
            self.assertIn(
                f"a.sh:2:3: there is no rule '{name}'; the nearest is credentials", warning
            )
        self.assertEqual(self.warnings("# urlward: ignore[x]", "--isolated"), (0, []))
        self.write({"urlward.toml": '[[rule]]\nname = "own"\npattern = "x"\nmessage = ""'})
        self.assertEqual(self.warnings("# urlward: ignore[own]", "--ignore=own"), (0, []))
        self.assertEqual(len(self.warnings("# urlward: ignore[x]\n" * 1000)[1]), 100)

    def test_a_malformed_one_silences_nothing_and_says_so(self):
        for comment in (
            "urlward:ignore[credentials]", "urlward: ignore", "urlward: ignore[]", "urlward-ignore",
            "urlward: ignore [credentials]", "urlward: ignore(credentials)", "urlward: disable",
            "urlward: ignore[credentials", "urlward ignore[credentials]", "urlward: ignor[credentials]",
            "URLward: ignore[credentials]",
        ):  # fmt: skip
            status, (warning,) = self.warnings(f"{SECRET} # {comment}")
            self.assertEqual(status, 1)
            self.assertIn("a.sh:1:33: this suppression is malformed", warning)
        prose = "# Make urlward ignore it.\nurlward --ignore a\n# urlward: ignore[RULE, ...]"
        self.assertEqual(self.warnings(prose), (0, []))

    def test_unused_ones_are_reported_on_request(self):
        text = f"# urlward: ignore[credentials, disguised-ip, private-address]\n{SECRET}"
        self.assertEqual(self.warnings(text), (0, []))
        self.assertEqual(
            self.warnings(text, "--report-unused-suppressions"),
            (1, ["a.sh:1:3: this suppression of disguised-ip silences nothing"]),
        )
        self.assertEqual(
            self.warnings(text, "--report-unused-suppressions", "--fail-on=never")[0], 0
        )


class Editors(ProjectTest):
    def test_standard_input_is_taken_for_the_named_file(self):
        settings = f'exclude = ["old"]\n[per-file-ignores]\n"*.txt" = {BOTH}'
        self.write({"p/urlward.toml": settings, "p/a.md": "What is saved is not read."})
        text = {"stdin": BAD.encode() + b"\n" * 200_000}
        self.assertEqual(self.flagged("--stdin-filename=p/a.md", **text), ["p/a.md"])
        for name in ("p/new/a.txt", "p/old/a.md"):
            self.flagged("--stdin-filename", self.folder / name, "-", status=0, **text)
        fetch = {"stdin": b'get("http://github.com/")'}
        self.flagged("--stdin-filename", self.folder / "p/tests/a.py", status=0, **fetch)
        self.flagged("--stdin-filename", self.folder / "p/src/a.py", **fetch)
        self.flagged("--stdin-filename=p/a.md", "--fix", status=2, says="cannot fix standard input")
        self.flagged("--stdin-filename=a.md", "p", status=2, says="'-' is not among the paths")


class Logs(ProjectTest):
    def test_a_clean_run_and_one_that_read_nothing_differ(self):
        self.write({"a.md": "https://a.example/"})
        for style in ("text", "concise", "github", "sarif"):
            self.urlward("scan", "--format", style, status=0, says="Checked 1 URL in 1 file: no")
        self.urlward("scan", "--exclude=*", status=0, says="Checked 0 URLs in 0 files: no")

    def test_a_hint_when_only_unsafe_fixes_are_left(self):
        self.write({"a.html": '<script src="http://github.com/a.js"></script>'})
        self.urlward("scan", "--fix", says="--fix --unsafe-fixes mends 1 finding")

    def test_colour(self):
        for options, variables, coloured in (
            ([], {}, False),
            (["--color=always"], {"NO_COLOR": "1"}, True),
            ([], {"FORCE_COLOR": "1"}, True),
            ([], {"FORCE_COLOR": "0"}, False),
            ([], {"FORCE_COLOR": "1", "NO_COLOR": "1"}, False),
            (["--color=never"], {"FORCE_COLOR": "1"}, False),
            (["--format=jsonl"], {"FORCE_COLOR": "1"}, False),
        ):
            env = {**os.environ, "NO_COLOR": "", "FORCE_COLOR": "", **variables}
            for command in (["scan", "-"], ["lint"], ["explain"]):
                shown = run(*command, *options, stdin=BAD.encode(), env=env).stdout
                self.assertEqual(b"\x1b[" in shown, coloured, (command, options, variables))
        self.assertNotIn("\x1b", on_terminal("lint", "--color=never", BAD.strip()))
