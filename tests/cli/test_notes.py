"""Where `scan` lowers a finding to a note, and who gets to see notes. The cases are model-labelled."""

import json

from cli.harness import records, run
from cli.project import ProjectTest

U = "http://github.com/a"


def notebook(kind, *lines, indent=1):
    output = {"text": [f"{U}\n"]}
    cells = [
        {"cell_type": "code", "outputs": [], "source": ['"""\n']},
        {"cell_type": kind, "outputs": [output] * (not lines), "source": list(lines)},
    ]
    return json.dumps({"cells": cells}, indent=indent)


FETCHED = [
    ("a.sh", f"rm -rf /*\nn=${{#a}}\nfor u in {U}; do :; done # */ #}}"),
    ("a.sh", f"tool \\\n  --url {U}"),
    ("a.sh", f"git clone \\\n  -- {U}"),
    ("a.sh", f"curl {U}/licenses/x"),
    ("Dockerfile", f"ADD {U} /a"),
    ("build/a.ps1", f"iwr {U}"),
    ("a.c", f'/* a */\n#define URL "{U}"'),
    ("a.c", f'f("/*", "// #"); g("{U}"); /* a */'),
    ("a.py", f'"""Doc."""\nrun(\n    """\n    # a\n    tool {U}\n    """\n)'),
    ("a.py", f"get(f'a # b', '{U}')"),
    ("license.py", f'get("{U}")'),
    ("a.js", f"fetch(`{U}`) // a"),
    ("a.yml", f"a: don't\nrepo: {U}  # it's ours"),
    ("run-tests.yml", f"run: tool fetch {U}"),
    ("a.json", f'{{"resolved": "{U}"}}'),
    ("a.conf", f"proxy_pass {U};"),
    (".gitmodules", f"[submodule]\n\turl = {U}"),
    ("config", f"url = {U}"),
    ("requirements.txt", f"a\n--find-links {U}"),
    ("urls.txt", f"# Mirrors\nhttps://a.example/\n{U}"),
    ("pom.xml", f"<repositories><repository><id>a</id>\n<url>{U}</url>"),
    ("a.html", f'<script src="{U}"></script>'),
    ("a.html", f'<script>fetch("{U}")</script>'),
    ("a.md", f"- Run:\n\n  ```\n  tool {U}\n  ```"),
    ("a.md", f"Run:\n\n    tool {U}"),
    ("a.md", f"Run `curl -H 'A: b' {U}` first."),
    ("a.md", f"```\n# curl {U}\n```"),
    ("README", f"Get it with git clone {U} today."),
    ("a.rst", f"Run::\n\n  a\n\n  tool {U}"),
    ("a.rst", f"- a\n\n  .. code-block:: sh\n\n     tool {U}"),
    ("a.adoc", f"[source]\n----\ntool {U}\n----"),
    ("a.ipynb", notebook("code", "# a\n", f'get("{U}")')),
    ("a.ipynb", notebook("markdown", "```\n", f"tool {U}\n", "```", indent=None)),
]

READ = [
    ("a.md", f"```\na\n```\n{U}, `{U}` and <{U}>.\n\n[a]: {U}"),
    ("a.md", f"1. a\n\n    Then {U}"),
    ("a.md", f"Use curl to get {U}, or `wget` {U}.\n\n- git {U}"),
    ("a.md", f"```js\n// {U}\n```"),
    ("a.rst", f".. note::\n\n   {U}\n\nRun::\n\n  a\n\nThen\n  {U}"),
    ("a.adoc", f"////\n{U}\n////\n{U}[a]"),
    ("a.txt", f"Links\n{U}\nHome: {U}"),
    ("a.tex", f"\\url{{{U}}}"),
    ("a.po", f'msgid "{U}"'),
    ("a.csv", f"a,{U}"),
    ("LICENSE.mit", f"  {U}"),
    ("a.html", f'<a href="{U}"><img src="{U}"></a> {U} <!-- {U} -->'),
    ("a.c", f"/*\n  {U}\n*/ f(); // {U}"),
    ("a.c", f'puts("See {U} for help"); puts("<a href=\\"{U}\\">");'),
    ("a.py", f'\ufeff"""a\n\n{U}\n"""\ndef f():\n    r"""{U}"""\n    a = 1  # {U}'),
    ("a.sh", f"#!/bin/sh\n#{U}\n  # curl {U}\r\n"),
    ("a.rb", f"=begin\n{U}\n=end\n/^{U}/"),
    ("a.sql", f"-- {U}"),
    ("a.css.map", f'{{"sourcesContent": ["/* a (\\"{U}\\") */"]}}'),
    ("site.xml", f'<logo href="{U}"/>'),
    ("strings.xml", f'<string name="a">See {U}</string>'),
    ("a.ini", f"; {U}"),
    ("a.bat", f"@REM {U}\n:: {U}"),
    ("a.tpl", f"{{{{/*\n{U}\n*/}}}} {{# {U} #}}"),
    ("a.json", f'{{"homepage": "{U}", "description": "A ({U})", "url": "{U}/LICENSE"}}'),
    ("pom.xml", f"<!--\n{U}\n--><repository></repository><url>{U}</url>"),
    ("a.xml", f'<a xsi:schemaLocation="urn:a\n  {U}.xsd"/>'),
    ("a.ipynb", notebook("markdown", "A\n", f"{U}\n")),
    ("a.ipynb", notebook("code", "a\n", f"# {U}\n", indent=None)),
    ("a.ipynb", notebook("code")),
    *((name, f'get("{U}")') for name in (
        "tests/a.py", "a/test_a.py", "a_test.go", "ATest.java", "a.spec.js", "src/jvmTest/A.kt",
        "vendor/a.go", "node_modules/a/a.js",
    )),
]  # fmt: skip

RANDOM = "q7Zr2Lx9Vb4Kd8Nw3Tg6Hs1Mc5Jf0Pya"
TOKENS = [f"ghp_{RANDOM}", f"glpat-{RANDOM[:20]}", f"hf_{'AbcD' * 8}", "0f3e" * 10, RANDOM]


class Notes(ProjectTest):
    def levels(self, name, text, *options):
        found = records(
            "scan", "--isolated", "--stdin-filename", name, *options, stdin=text.encode()
        )
        return [each["severity"] for record in found for each in record["findings"]]

    def test_a_url_that_a_tool_fetches_is_a_warning(self):
        for name, text in FETCHED:
            for end in ("\n", "\r\n"):
                with self.subTest(name=name, text=text, end=end):
                    self.assertEqual(self.levels(name, text.replace("\n", end)), ["warning"])

    def test_a_url_that_people_read_is_a_note(self):
        for name, text in READ:
            for end in ("\n", "\r\n"):
                with self.subTest(name=name, text=text, end=end):
                    found = self.levels(name, text.replace("\n", end), "--select=hsts-downgrade")
                    self.assertEqual(found, ["note"] * text.count(U))

    def test_notes_are_counted_and_shown_on_request(self):
        self.write({"a.md": f"See {U}."})
        says = (
            "Not shown: 1 note; see --extend-select hsts-downgrade.\n--fix --unsafe-fixes mends 1"
        )
        self.assertEqual(self.urlward("scan", status=0, says=says), "")
        for option in ("--all", "--extend-select=hsts-downgrade"):
            self.assertIn("note hsts-downgrade", self.urlward("scan", option, status=0))
        self.assertIn("note hsts-downgrade", self.urlward("scan", "--fail-on=note"))
        self.assertIn("warning hsts-downgrade", self.urlward("lint", U))
        self.write({"urlward.toml": '[severity]\nhsts-downgrade = "warning"'})
        self.assertIn("warning hsts-downgrade", self.urlward("scan"))

    def test_a_test_may_hold_broken_urls_but_no_trick_and_no_secret(self):
        for url in ("https://a.example:99999/", "htps://a.example", "db://jo:hello123@10.0.0.1/"):
            self.assertEqual(self.levels("tests/a.txt", url), [])
            self.assertNotEqual(self.levels("src/a.txt", url), [])
        for url in (
            "https://gіthub.com",
            "db://jo:x9Zq7@localhost",
            "db://jo:hello1@db.example.io",
        ):
            self.assertNotEqual(self.levels("tests/a.txt", url), [], url)

    def test_a_link_that_only_calls_the_pages_own_function(self):
        for level, scripts in (
            ("note", ["show(1);", "sortBy('name', -1)", "do_it()", "page({{ n + 1 }})", "history.back()"]),
            ("error", ["alert(1)", "eval(name)", "run(a)", "load('//a.example')", "show(1);evil()",
                       "show(1),f(2)", "steal()", "show({a:alert(1)})", "show({a:location=name})", "top.alert(1)", "%61lert(1)"]),
        ):  # fmt: skip
            for script in scripts:
                link = f'<a href="javascript:{script}">'
                self.assertEqual(
                    self.levels("a.html", link, "--select=dangerous-scheme"), [level], script
                )
        self.assertEqual(self.levels("a.md", "[a](javascript:show(1))"), ["error"])

    def test_a_placeholder_is_no_password(self):
        for userinfo in (
            "login:password", "USER:TOKEN", "jo:my-secret-password", "jo:YOUR_API_KEY", "jo:xxxx",
            "jo:dbpass", "jo:remotePassword", "benutzer:passwort", "имя:Пароль", "jo[:password]",
            "${TOKEN}:x-oauth-basic", f"ghp_{'x' * 36}", "oauth2:glpat-XXXXXXXXXXXXXXXXXXXX",
        ):  # fmt: skip
            found = self.levels("a.md", f"https://{userinfo}@a.io/", "--select=credentials")
            self.assertEqual(found, [], userinfo)
        for password in (
            "secret",
            "hunter2",
            "Password1!",
            "passport",
            "password123",
            "jo",
            "Xk9$mQ2v",
        ):
            self.assertEqual(self.levels("a.md", f"https://jo:{password}@a.io/"), ["warning"])
        self.assertEqual(self.levels("a.yml", "postgres://app:Xk9#mQ2v@a.io/x"), ["warning"])
        for url in ("docker://alpine:3@sha256:0f3e", "git+ssh://git@a.io:jo/x.git@v1"):
            self.assertEqual(self.levels("a.yml", url), [], url)
        for url in (
            "amqp://guest:guest@localhost/",
            "db://scott:tiger@db/",
            "db://user:secret@a.io/",
        ):
            self.assertEqual(self.levels("a.yml", url, "--select=credentials"), ["note"])
        for url in ("db://scott:tiger@10.0.0.5/", "db://user:hunter2@a.io/"):
            self.assertEqual(self.levels("a.yml", url), ["warning"])

    def test_a_token_is_reported_and_never_shown(self):
        for token in TOKENS:
            for url in (f"https://{token}@a.io/", f"git+https://{token}:x-oauth-basic@a.io/"):
                self.assertEqual(self.levels("tests/a.txt", url), ["warning"], url)
                for command in (
                    ["scan", "-"],
                    ["lint"],
                    ["explain"],
                    ["parse"],
                    ["check", "--offline"],
                ):
                    done = run(*command, stdin=url.encode())
                    self.assertNotIn(token[-12:].encode(), done.stdout + done.stderr, command)
        for url in (f"ssh://{'0f3e' * 10}@a.io/", f"https://{'0f3e' * 8}@o1.ingest.sentry.io/42"):
            self.assertEqual(self.levels("a.py", url), [], url)
