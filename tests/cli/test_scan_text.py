"""Which URLs `scan` finds in a text, where they end, and what it says of them.

Each file in readers/ has the model-labelled cases of one unit of src/extract. A table is named for
a file and its options. `urls` pairs a text with all that is found in it, `findings` pairs one with a
rule that it breaks, and the texts in `quiet` have URLs and break none.
"""

import re
import tomllib
from pathlib import Path

from cli.harness import ROOT, ScratchTest, records, run

CASES = Path(__file__).with_name("readers")
A = "https://a.example"

QUIET = [
    "https://${HOST}/x", "https://{host}", "http://%s:%d", "https://<your-domain>", "http://$HOST:$PORT",
    "https://{{ site.url }}/x", "http://localhost:${PORT:-80}/", "http://host:port/", "http://[%s]:%d",
    "https://$(hostname).example.com", "http://%(host)s:%(port)s", "https://%HOST%/", "http://#{host}:#{port}",
    "https://jo:${TOKEN}@a.example", "https://jo:***@a.example", "https://user:password@a.example",
    "https://jo:<password>@a.example", "https://*.example.com", "https://...", "http://10.0.{a}.{b}/",
    "https://[user[:password]@]host[:port]", "https://@HOST@/x", "https://github.com${path}",
    'u = "http://10.0.0." + n', r'"^https://www\\.example\\.com$"', "https?://[^/]+", "file://./x.json",
    "file://.\\x.json", "^https://[-a-z@:/?//=]+$", r"r'https://.+\.jpg'",
    '"{http://github.com/ns1}name"', '<import namespace="http://github.com/x"/>',
    "rdar://4685553", "mongodb://a:1,b:2/db", "git+ssh://git@github.com:jo/x.git", "hxxp://127.0.0[.]1",
    '<a href="javascript:void(0);">', '<img src="data:image/svg+xml,x">', '<x xmlns="http://github.com/x">',
    "[README.md](https://a.example)", "![paypal.com](https://a.example/x.png)",
    "[![paypal.com](x.png)](https://a.example)", '<link href="https://a.example">paypal.com <a>x</a>',
    "https://bücher.example/straße", "https://пример.рф.", "https://日本語.jp/です。",
    '<a href="https:{{ url }}">', '<a href="http:%s">', "https:/${a}", "http://%[1]s/a", "http://{{ a }}:/b",
    "http://unix:/run/a.sock:/b", "http://unix:$socket", "http://:8080", "https://ip:p", "https://m[0].ip:port",
    "containerd://1.6.4", "cfg://a.key.1", "docker://" + "0f" * 32, "script://C:/a.js", "'http://https://'",
    "${scheme}://a:1,b:2/", "%s://%s:%s@%s:%d", "mysql://jo@tcp(127.0.0.1:3306)/db", r"'/https:\/\//i'",
    "/^http:/.test(a)", "/^https:/i.test(a)", "[`Uri`](http::Uri)", "doi://10.1000/1", "chat://a@12345/b",
    "<url>http://localhost:@server.port@/a</url>", "http://@host@:@port@/", '["https://\u200e"]',
    "http://some.url.1/", "zookeeper://a.example,b.example", r'"<a xmlns=\"http://github.com/x\">"', "credential.https://github.com.helper", '<a href="javascript:undefined;">',
]  # fmt: skip


PROSE = """官网是https://example.com。npm install 即可
    官网是https://example.com。Node.js 需要
    詳細はhttps://example.comを参照。npmでインストール
    詳細はhttps://example.comのREADME.mdを参照。
    访问http://localhost:8080查看index.html
    请访问https://example.com下载v1.2版本。
    请访问https://example.com或者www.example.org。
    访问https://example.com或发邮件到admin@corp.example
    http://服务器IP:端口/ https://<你的域名>/
    GET,https://example.com,bob@corp.example,200
"""


class Text(ScratchTest):
    def scan(self, name, text, encoding="utf-8", *named):
        name, *options = name.split()
        (self.folder / name).write_bytes(text.encode(encoding))
        return records("scan", "--isolated", *options, *named, self.folder / name)

    def rules(self, name, text):
        return [found["rule"] for each in self.scan(name, text) for found in each["findings"]]

    def cases(self, key):
        for path in sorted(CASES.glob("*.toml")):
            for name, table in tomllib.loads(path.read_text("utf-8")).items():
                for case in table.get(key, []):
                    yield self.subTest(path.name, file=name, case=case), name, case

    def test_each_reader_has_cases_and_a_fuzz_target(self):
        sources = (ROOT / "src/extract/readers").glob("*.cpp")
        reader = re.compile(r"^void read_\w+\(const region& whole, const region_sink", re.M)
        units = {path.stem for path in sources if reader.search(path.read_text())}
        self.assertIn("markdown", units)
        for folder in (CASES, ROOT / "fuzz/targets"):
            self.assertEqual(units - {path.stem for path in folder.iterdir()}, set())

    def test_where_urls_end(self):
        for subtest, name, (text, urls) in self.cases("urls"):
            with subtest:
                self.assertEqual([each["input"] for each in self.scan(name, text)], urls)

    def test_the_search_does_not_stop_at_the_trick(self):
        for subtest, name, (text, rule) in self.cases("findings"):
            with subtest:
                self.assertIn(rule, self.rules(name, text))
        padded = f"https://paypal.com;{'x' * 5000}@fake.com"
        self.assertIn("deceptive-userinfo", self.rules("a.txt", padded))

    def test_padding_does_not_hide_the_text_of_a_link(self):
        long = "A" * 100_000
        for before, after, inside in (
            (f'style="{long}"', "", ""),
            ("", f'style="{long}"', ""),
            ("xlink:href='https://bank.example/' " * 1000, "", ""),
            ("", "", f'<img src="data:image/png;base64,{long}">'),
            ("", "", " \n&zwnj;" * 10_000),
        ):
            link = f'<a {before} href="https://other.example/" {after}>{inside}www.bank.example</a>'
            self.assertEqual(self.rules("a.html", link), ["misleading-link"], link[:80])

    def test_honest_links_are_found_and_are_no_findings(self):
        for subtest, name, text in self.cases("quiet"):
            with subtest:
                self.assertTrue(self.scan(name, text))
                self.assertEqual(self.rules(name, text), [])

    def test_a_host_without_a_scheme_has_no_url_in_its_record(self):
        found = self.scan("a.html --bare-hosts", '<img src="//A.example/x"> bücher.de:8443')
        self.assertEqual(
            [(each["url"], each["scheme"], each["host"], each["port"]) for each in found],
            [(None, None, "a.example", None), (None, None, "xn--bcher-kva.de", "8443")],
        )

    def test_a_refanged_url_is_located_as_written_and_never_fixed(self):
        text = "hxxp://github[.]com/\nsee hxxps[://]a[.]b[.]gіthub[.]com\n"
        (self.folder / "a.txt").write_text(text)
        options = ["--refang", "--fix", "--unsafe-fixes", "--format", "concise"]
        shown = run("scan", *options, "a.txt", cwd=self.folder).stdout.decode()
        self.assertIn("a.txt:1:1: warning hsts-downgrade", shown)
        self.assertIn("a.txt:2:23: error lookalike-host", shown)
        self.assertEqual((self.folder / "a.txt").read_text(), text)

    def test_the_urls_alone(self):
        text = f'<a href="{A}/a\nb\x1b">x</a> https://${{HOST}}/ https://gіthub.com/'
        done = run("scan", "--format", "urls", "-", stdin=f"<html>{text}".encode())
        self.assertEqual(done.stdout.decode(), f"{A}/a%0Ab%1B\nhttps://gіthub.com/\n")
        self.assertEqual(done.returncode, 1)
        self.assertIn(b"error lookalike-host", done.stderr)

    def test_templates_and_honest_text_are_no_findings(self):
        for name in ("a.txt", "a.md", "a.py", "a.sh", "a.yml"):
            for text in QUIET:
                with self.subTest(name=name, text=text):
                    self.assertEqual(
                        [f for each in self.scan(name, text) for f in each["findings"]], []
                    )

    def test_a_script_on_several_lines_is_one_finding(self):
        link = '<a href="javascript:(\n\tfunction() {}\n)()">'
        self.assertEqual(self.rules("a.html", link), ["dangerous-scheme"])

    def test_sentences_and_fields_that_touch_a_url(self):
        sed = "sed s@http://a.example@https://b.example@g; sed 's@https://a.com@https://b.com@g'"
        for found in (self.scan("a.txt", PROSE), self.scan("a.sh", sed)):
            self.assertTrue(found)
            self.assertEqual([each["input"] for each in found if each["findings"]], [])

    def test_lines_and_columns_however_the_file_was_saved(self):
        text = f"é {A}/ü\n\n\tàb {A} ({A})"
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"):
            for line_end in ("\n", "\r\n", "\r"):
                named = ["--encoding", encoding] if encoding in ("utf-16-be", "cp1252") else []
                found = self.scan("a.txt", text.replace("\n", line_end), encoding, *named)
                self.assertEqual(
                    [(each["line"], each["column"], each["input"]) for each in found],
                    [(1, 3, f"{A}/ü"), (3, 5, A), (3, 24, A)],
                    (encoding, line_end),
                )

    def test_a_file_larger_than_a_piece(self):
        for gap, count in (("\n", 20_000), (" ", 20_000), (",", 20_000)):
            unit = f"{'x' * 1000}{gap}http://0x7f.1/{gap}".replace(f"x{gap}", f'x"{gap}').replace(
                f"/{gap}", f'/"{gap}'
            )
            found = self.scan("a.log", unit * count)
            self.assertEqual({each["input"] for each in found}, {"http://0x7f.1/"})
            self.assertEqual(len(found), count)
            last = (2 * count, 1) if gap == "\n" else (1, len(unit) * count - 15)
            self.assertEqual((found[-1]["line"], found[-1]["column"]), last)

    def test_a_document_past_a_limit_is_searched_but_not_called_clean(self):
        link = '<a href="https://a.example/">'
        for name, text in (
            ("a.html", link + "<b>" * 600),
            ("a.html", link + "a.bc<br>" * 600_000),
            ("a.html", "x\n" * (33 << 20)),
            ("a.md", "[" * 40_000),
            ("a.md", "|a" * 5000 + "\n" + "|---" * 5000 + "\n" + "b\n" * 5000),
        ):
            (self.folder / name).write_text(f"{text}\n\nhttp://0x7f.1/")
            done = run("scan", name, cwd=self.folder)
            self.assertEqual(done.returncode, 2, text[:40])
            self.assertIn(b"is too large or too complex", done.stderr)
            self.assertIn(b"disguised-ip", done.stdout)

    def test_long_lists_and_tables_of_links_are_within_the_limits(self):
        for head, mark in (
            ("", "- "),
            ("1. a\n", "2. "),
            ("- a\n  - b\n", "    * "),
            ("|a|\n|---|\n", "|"),
        ):
            text = head + f"{mark}[the manual]({A}/manual)\n" * 20_000
            self.assertEqual(len(self.scan("a.md", text)), 20_000, mark)

    def test_a_url_past_the_limit_is_refused_briefly(self):
        for start in (f"{A}/", "xy://{a}/"):
            first, second = self.scan("a.txt", f"{start}{'x' * 3_000_000} {A}")
            self.assertEqual(
                (first["findings"][0]["rule"], len(first["input"])), ("invalid-url", 200)
            )
            self.assertEqual(second["input"], A)
