"""from_file, and the fields that come from the library's table of settings."""

import ast
import dataclasses
import pickle
from pathlib import Path

import urlward
from cli.harness import ScratchTest, records_for
from urlward import _core

from python.support import case_urls, copied

SETTINGS = """
select = ["credentials", "typosquat", "hsts-downgrade"]
ignore = ["hsts-downgrade"]
protect = ["example.com"]

[severity]
credentials = "error"

[[rule]]
name = "no-staging"
pattern = '//staging\\.'
message = "Link to production."

[policy]
allow-net = ["10.1.0.0/16"]
allow-port = [8443]
allow-credentials = true
deny-host = [".example.org"]
"""
URLS = [
    *case_urls(),
    "https://jo:pw@exmaple.com/?utm_id=1",
    "https://staging.example.org/",
    "https://10.1.0.1:8443/",
]


class FromFile(ScratchTest):
    def file(self, text, encoding="utf-8"):
        path = self.folder / "urlward.toml"
        path.write_text(text, encoding)
        return path

    def test_a_table_in_pyproject_toml(self):
        path = self.folder / "pyproject.toml"
        path.write_text("[project]\nname = 'a'\n[tool.urlward]\nignore-urls = ['/a$']")
        linter = pickle.loads(pickle.dumps(urlward.Linter.from_file(path)))
        self.assertEqual(list(linter.lint("http://github.com/a")), [])
        self.assertEqual(linter.lint("http://github.com/b")[0].rule, "hsts-downgrade")

    def test_a_linter_agrees_with_the_command_and_so_does_its_pickle(self):
        path = self.file(SETTINGS, "utf-16")
        told = [
            [(each["rule"], each["severity"]) for each in record["findings"]]
            for record in records_for(URLS, "lint", "--config", path)
        ]
        self.assertIn([("no-staging", "warning")], told)
        linter = urlward.Linter.from_file(path)
        path.unlink()
        for each in (linter, copied(linter)):
            ours = [[(one.rule, one.severity) for one in row] for row in each.lint_many(URLS)]
            self.assertEqual(ours, told)

    def test_a_policy_agrees_with_the_command(self):
        path = self.file(SETTINGS)
        told = [
            each["allowed"] for each in records_for(URLS, "check", "--offline", "--config", path)
        ]
        policy = copied(urlward.Policy.from_file(str(path)))
        self.assertEqual([bool(policy.check(url, offline=True)) for url in URLS], told)
        self.assertEqual(told[-3:], [True, False, True])

    def test_the_fields_show_the_file_and_can_be_replaced(self):
        policy = urlward.Policy.from_file(self.file(SETTINGS))
        self.assertEqual((policy.allow_ports, policy.deny_hosts), ((8443,), (".example.org",)))
        narrower = dataclasses.replace(policy, allow_nets=[])
        self.assertFalse(narrower.check(URLS[-1], offline=True))
        linter = dataclasses.replace(urlward.Linter.from_file(self.file(SETTINGS)), protect=[])
        self.assertEqual(
            [(found.rule, found.severity) for found in linter.lint(URLS[-3])],
            [("credentials", "error")],
        )

    def test_mistakes_are_told_with_their_line(self):
        for kind, text, says in (
            (urlward.Linter, "\nignore = ['credential']", ":2: .*nearest is credentials"),
            (urlward.Linter, "[[", ":1: "),
            (urlward.Policy, "[policy]\ndeny-hosts = []", ":2: .*deny-host"),
            (urlward.Policy, "[policy]\nonly-host = []", ":2: .*empty list"),
            (urlward.Policy, "", r" has no \[policy\]"),
        ):
            with self.assertRaisesRegex(urlward.ArgumentError, f"urlward.toml{says}"):
                kind.from_file(self.file(text))
        for kind in (urlward.Linter, urlward.Policy):
            with self.assertRaises(urlward.Error) as caught:
                kind.from_file(self.folder / "none")
            self.assertEqual(caught.exception.code, "file-failed")
            self.assertRaises(TypeError, kind.from_file, None)

    def test_the_stub_for_type_checkers_is_what_the_tables_give(self):
        stub = Path(urlward.__file__).with_name("_keywords.pyi").read_text()
        declared = {
            node.name: {each.target.id: ast.literal_eval(each.value) for each in node.body}
            for node in ast.walk(ast.parse(stub))
            if isinstance(node, ast.ClassDef) and node.name.endswith("Fields")
        }
        self.assertEqual(
            declared,
            {"LinterFields": _core._defaults(False), "PolicyFields": _core._defaults(True)},
        )
