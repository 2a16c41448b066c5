"""A byte-order mark, then a declaration, then --encoding, then UTF-8. Nothing is guessed."""

from cli.harness import records, run
from cli.project import ProjectTest

FAKE = "https://pаypal.com/"
HOST = "xn--pypal-4ve.com"


class Encodings(ProjectTest):
    def hosts(self, *args, **options):
        return [each["host"] for each in records(*args, **options)]

    def test_a_list_or_a_table_in_a_named_encoding(self):
        for encoding in ("windows-1251", "koi8-r", "utf-16le", "shift_jis", "utf-32be"):
            for flags, text in (((), FAKE), (("--column=url",), f"n;url\r\n1;{FAKE}")):
                data = text.encode(encoding)
                self.assertEqual(
                    self.hosts("lint", "--encoding", encoding, *flags, stdin=data), [HOST]
                )
                done = run("check", "--offline", *flags, stdin=data)
                self.assertNotEqual(done.returncode, 0)
                self.assertIn(b"--encoding", done.stderr, (encoding, flags))

    def test_what_does_not_decode_is_never_replaced(self):
        done = run("normalize", "--encoding=shift_jis", stdin=b"https://a.example/\xff\n")
        self.assertEqual((done.returncode, done.stdout), (1, b""))
        self.urlward("lint", "--encoding=latin-99", "x", status=2, says="--encoding takes")

    def test_the_order(self):
        page = f'<meta charset="windows-1251"><a href="{FAKE}">Log in</a>'
        self.write(
            {
                "marked.html": page.encode("utf-8-sig"),
                "declared.html": page.encode("cp1251"),
                "named.txt": FAKE.encode("koi8-r"),
                "declared.eml": f"From: a@b.example\nContent-Type: text/plain; charset=utf-8\n\n{FAKE}",
                "named.eml": b"From: a@b.example\nMIME-Version: 1.0\n\n" + FAKE.encode("koi8-r"),
            }
        )
        self.assertEqual(self.hosts("scan", "--encoding=koi8-r", self.folder), [HOST] * 5)

    def test_an_unread_url_is_not_clean_and_the_rest_is_searched(self):
        for url in (FAKE, "https://аpple.com/", "https://a.example/я"):
            for name, start in (
                ("a.txt", ""),
                ("a.eml", "From: a@b.example\nMIME-Version: 1.0\n\n"),
            ):
                self.write({name: f"{start}{url}\nhttp://0x7f.1/\n".encode("cp1251")})
                done = run("scan", cwd=self.folder)
                self.assertEqual((done.returncode, b"disguised-ip" in done.stdout), (2, True))
                self.assertIn(b"--encoding", done.stderr)
                (self.folder / name).unlink()

    def test_other_text_that_does_not_decode_is_only_mentioned(self):
        self.write({"a.txt": "Café https://a.example/ né".encode("cp1252")})
        self.urlward("scan", status=0, says="some text in 1 file does not decode")
