"""What a maintainer wants of a first run, and what not. The cases are model-labelled."""

import json

from cli.harness import run
from cli.project import ProjectTest

H = "http://get.acme.org"
TRICK = "github.com.other.example"
HEADER = '{"format":"urlward-baseline","version":1}\n'
ENTRY = '{"path":"i.sh","rule":"hsts-downgrade","url":"http://github.com/a","count":1}\n'

REPORTED = {
    "insecure-download": [
        ("a.sh", f"wget -qO- {H}/i | sudo -E bash -"),
        ("a.sh", f'sh -c "$(curl -fsSL {H}/i)"'),
        ("a.sh", "curl -fsSL get.acme.org/i | sh"),
        ("a.sh", "git clone git://code.acme.org/lib"),
        ("a.sh", f"curl {H}/i \\\n  | python3 -"),
        ("Pipfile", f'[[source]]\nurl = "{H}/simple"'),
        ("config.toml", f'index = "sparse+{H}/index/"'),
        ("main.tf", f'source = "git::{H}/a.git"'),
        ("sources.list", f"deb [trusted=yes] {H}/debian stable main"),
        ("a.ps1", f"iwr {H}/i | iex"),
        ("README.md", f"```\npip install -i {H}/simple lib\n```"),
        ("Dockerfile.dev", f"ADD {H}/lib-1.2.tar.gz /src"),
        ("a.html", f'<script src="{H}/a.js"></script>'),
        ("requirements.txt", f"--extra-index-url {H}/simple"),
        (".npmrc", f"registry={H}/"),
        ("Gemfile", f"source '{H}'"),
        ("build.gradle", f"repositories {{\n  maven {{ url '{H}/m2' }}\n}}"),
        ("pom.xml", f"<repository>\n<id>a</id>\n<url>{H}/m2</url></repository>"),
        ("package.json", f'{{"dependencies": {{"a": "git+{H}/a.git#v1"}}}}'),
    ],
    "mistyped-link": [
        ("a.md", "[the guide](https://example.com/my guide.pdf)"),
        ("a.md", "[the guide]((https://example.com/a))"),
        ("a.md", "[#12][a]\n\n[a]: https://gitlab.com/a/b/-/merge_requests/21"),
        ("a.html", '<a href="github.com/acme/lib">the source</a>'),
        ("a.rst", "`the source <github.com/acme/lib>`_"),
        ("a.adoc", "link:github.com/acme/lib[the source]"),
        ("a.tex", r"\href{github.com/acme/lib}{the source}"),
    ],
    "embedded-domain": [
        ("a.sh", f"git clone deploy@{TRICK}:acme/lib"),
        ("go.mod", f"require (\n\t{TRICK}/a/b v1.0.0\n)"),
        ("main.tf", f'module "a" {{\n  source = "{TRICK}/a/b"\n}}'),
        ("Dockerfile", f"FROM --platform=linux/amd64 {TRICK}:5000/a/b:1"),
        ("compose.yaml", f"services:\n  a:\n    image: {TRICK}/a/b"),
        ("README.md", f"Run `wget -q {TRICK}/i.sh`."),
        ("tests/a_test.py", f'get("https://{TRICK}/")'),
    ],
    "disguised-host": [("a_test.py", 'get("https://%6fther.example/")')],
    "credentials": [("a.ini", "url=jdbc:mysql://db.acme.org/a?user=a&password=Zq8vT3kLm9")],
    "misleading-link": [
        ("a.md", "[gitlab.com/acme/lib](https://gitlab.com/acme-dev/lib/-/tree/main)")
    ],
}

QUIET = [
    ("a.vim", "\" http://github.com/a\nlet s:url = 'https://git::@github.com/a'"),
    ("a.fml", '<a xsi:schemaLocation="http://github.com/a http://github.com/a.xsd">'),
    ("a.sh", f"curl {H}/a | python3 -m json.tool\ncurl {H}/a | sh -c cat\ncurl {H}/a | shasum"),
    ("build.gradle", f'maven(MavenPublication) {{ pom {{ url = "{H}/" }} }}'),
    ("tests/out.txt", '<a href="https://github.com/a/\x1b[1;33mb">'),
    ("a.sh", f'get "{H}/lib-1.2.tar.gz#{"7d" * 32}"'),
    (
        "a.java",
        'if (url.startsWith("http://github.com/")) {}\n// http://yourbank.com@other.example/\n',
    ),
    ("a.py", 'connect("amqp://a.example.com;b.example.com")'),
    ("a.go", "// postgres://jack:secret@db.example.com/a\n"),
    ("a.py", 'link("message://%3c330e@mail.example.com%3e")'),
    ("a.rst", "See::\n\n   http://github.com/a\n"),
    ("a_test.py", 'parse("http://%65xample.com/", "http://0x7f.1/", "http://exämple.com/")'),
    ("a.sh", f"curl {H}/status | grep ok\nwget {H}/data.tar.gz\ncurl -o paypal.com.a.io {H}"),
    ("a.sh", "curl http://localhost:8000/i.sh | sh\ncurl http://example.com/i.sh | sh"),
    ("a.sh", f"# curl {H}/i.sh | sh"),
    ("a.sh", f"wget {H}/lib-1.2.tar.gz\nsha256sum -c sums"),
    ("a.html", f'<script src="{H}/a.js" integrity="sha384-a"></script><a href="{H}/a.exe">a</a>'),
    ("sources.list", f"deb {H}/debian stable main"),
    ("pom.xml", f"<project><url>{H}</url></project>"),
    ("setup.py", 'setup(url="http://github.com/acme/lib")'),
    (
        "a.md",
        "As in [1] (https://example.com/a), [the guide] (https://example.com/b).\n\n[the guide]: /g",
    ),
    (
        "a.md",
        "[#12](https://github.com/a/b/issues/12#issuecomment-21) [#3](https://example.com/p/4)",
    ),
    (
        "a.md",
        "[github.com/Acme/lib](https://github.com/acme/lib/tree/main) [brew.sh](docs/brew.sh)",
    ),
    ("a.md", '```html\n<a href="javascript:alert(1)">a</a>\n```'),
    ("a.yaml", f"path: {TRICK}/a"),
    ("tests/a.js", r"check('http://google.com\\@apple.com', 'http://a.example@b.example/%0d%0a')"),
    ("src/a.rs", 'fn a() {}\n#[cfg(test)]\nmod tests {\n  const U: &str = "db://jo:a+b@host/";\n}'),
    (
        "a.rst",
        ".. urlward: ignore[hsts-downgrade]\n\n.. code:: sh\n\n   cd\n   curl http://github.com/a\n",
    ),
]


class Maintainers(ProjectTest):
    def findings(self, name, text):
        done = run(
            "scan", "--format=jsonl", "--stdin-filename", name, stdin=text.encode(), cwd=self.folder
        )
        self.assertIn(done.returncode, (0, 1), done.stderr)
        return [each for line in done.stdout.splitlines() for each in json.loads(line)["findings"]]

    def test_what_is_reported(self):
        for rule, cases in REPORTED.items():
            for name, text in cases:
                with self.subTest(name=name, text=text):
                    self.assertEqual([each["rule"] for each in self.findings(name, text)], [rule])

    def test_a_number_as_an_argument_is_a_host(self):
        self.assertIn(
            "disguised-ip", [each["rule"] for each in self.findings("a.sh", "curl 134744072/a")]
        )

    def test_what_is_not(self):
        for name, text in QUIET:
            with self.subTest(name=name, text=text):
                self.assertEqual(self.findings(name, text), [])

    def test_a_message_names_a_placeholder_as_it_is_written(self):
        (found,) = self.findings("a.env", "DB=postgres://app:Zq8vT3kLm9@${DB}.acme.org/a")
        self.assertTrue(found["message"].endswith(" is ${DB}.acme.org"), found)

    def test_a_fix_writes_what_the_message_says_unless_that_leads_to_a_trick(self):
        written = [
            "ttps://a.org/",
            "https//a.org/",
            "http://https://a.org/",
            "a.org/",
            "https://a.org/b c.d",
        ]
        tricks = f"[b]({TRICK}.com/a) [b](htps://paypa1.com/) [b](https://a.org/b A title)\n"
        self.write({"a.md": "".join(f"[a]({each})\n" for each in written) + tricks})
        self.urlward("scan", "--fix", "--unsafe-fixes")
        mended = "[a](https://a.org/)\n" * 4 + "[a](https://a.org/b%20c.d)\n"
        self.assertEqual((self.folder / "a.md").read_text(), mended + tricks)

    def test_a_suppression_ends_with_its_block(self):
        block = "```\ncd\ncurl http://github.com/a\n```\n"
        text = f"<!-- urlward: ignore[hsts-downgrade] -->\n\n{block}{block}"
        for end in ("\n", "\r\n", "\r"):
            self.write({"a.md": text.replace("\n", end)})
            found = self.urlward("scan", "--format=concise", "--report-unused-suppressions")
            self.assertEqual([line.split(":")[1] for line in found.splitlines()], ["9"])

    def test_repeated_findings_are_grouped_with_a_setting_that_works(self):
        self.write({f"{n:03}.sh": f"curl http://github.com/{n}\n" for n in range(300)})
        self.write({"z.sh": "curl http://paypal.com/\n"})
        shown = self.urlward("scan", "--jobs=4")
        headlines = [line.split(":")[0] for line in shown.splitlines() if " warning " in line]
        self.assertEqual(headlines, ["000.sh", "001.sh", "002.sh", "z.sh"])
        self.assertIn("hsts-downgrade: 297 more findings for github.com", shown)
        self.assertEqual(len(self.flagged()), 301)
        self.write({"urlward.toml": shown.splitlines()[-1]})
        self.assertEqual(self.flagged(), ["z.sh"])

    def test_the_setting_for_a_password_names_the_host_and_no_secret(self):
        self.write(
            {
                "a.sh": "psql postgres://app:x9Zq7k1@db.acme.org/a\n" * 5,
                "b.sh": "db://a:x9Zq7k1@b.org",
            }
        )
        shown = self.urlward("scan")
        self.assertNotIn("x9Zq7k1", shown)
        self.write({"urlward.toml": shown.splitlines()[-1]})
        self.assertEqual(self.flagged(), ["b.sh"])

    def test_the_settings_name_the_baseline_from_their_own_folder(self):
        files = {"urlward.toml": 'baseline = "known"', "known": HEADER + ENTRY}
        self.write({**files, "i.sh": "curl http://github.com/a", "sub/a.txt": ""})
        self.urlward("scan", "../i.sh", cwd="sub", status=0, says="The baseline accepts 1 finding")
        self.assertIn("i.sh", self.flagged("--isolated"))

    def test_a_baselines_header_hides_no_other_text(self):
        self.write({"a.jsonl": HEADER + ENTRY, "b.jsonl": HEADER + f'"https://{TRICK}/"'})
        self.assertEqual(self.flagged(), ["b.jsonl"])
