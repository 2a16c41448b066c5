import re

from cli.harness import ScratchTest, records, run
from cli.terminal import moves_or_reorders, on_terminal, width


def explained(*args):
    (record,) = records("explain", *args)
    return record


def under(record, item):
    return record["input"].encode()[item["start"] : item["end"]].decode()


def marked_text(page):
    """For each letter, the text that stands over it, column by column."""
    lines = [line[12:] for line in page[: page.index("s=scheme")].split("\n")[:-1]]
    found = {}
    for text, marks in zip(lines[::2], lines[1::2], strict=True):
        for at, c in enumerate(text):
            column = width(text[: at + 1]) - 1
            found[marks[column : column + 1]] = found.get(marks[column : column + 1], "") + c
    return found


class Explain(ScratchTest):
    def test_parts_are_marked_as_written(self):
        record = records("explain", "--show-secrets", " HTTP://u:p@v@A.exa\tmple:080\\a/../b?c#d")[
            0
        ]
        self.assertEqual(
            [under(record, part) for part in record["parts"]],
            ["HTTP", "u", "p@v", "A.exa\tmple", "080", "\\a/../b", "c", "d"],
        )
        self.assertEqual((record["host"], record["port"]), ("a.example", "80"))
        self.assertEqual(record["portable_url"], "http://u:p%40v@a.example/b?c#d")
        self.assertFalse(record["portable"])

    def test_an_invalid_url_is_taken_apart_as_far_as_it_goes(self):
        record = explained("https://a⒈.example:x/b")
        self.assertEqual([p["part"] for p in record["parts"]], ["scheme", "host", "port", "path"])
        self.assertEqual([c["becomes"] for c in record["characters"]], [None])
        self.assertEqual((record["host"], record["portable_url"]), (None, None))

    def test_characters_say_what_becomes_of_them(self):
        record = explained("https://Ä%e2%80%8b。é/\\ ?\\\n")
        self.assertEqual(
            [(under(record, c), c["code_point"], c["becomes"]) for c in record["characters"]],
            [
                ("Ä", "U+00C4", "ä"),
                ("%e2%80%8b", "U+200B", ""),
                ("。", "U+3002", "."),
                ("é", "U+00E9", "é"),
                ("\\", "U+005C", "/"),
                (" ", "U+0020", "%20"),
                ("\\", "U+005C", "\\"),
                ("\n", "U+000A", ""),
            ],
        )
        self.assertEqual(record["characters"][1]["name"], "ZERO WIDTH SPACE")

    def test_the_host_contacted_is_mapped_under_any_scheme(self):
        record = explained("gopher://0x7f.1:70/")
        self.assertEqual((record["host"], record["port"]), ("127.0.0.1", "70"))
        self.assertEqual(record["whatwg"]["host"], "0x7f.1")

    def test_differing_readings_are_highlighted(self):
        page = run("explain", "http:///a.example/?q").stdout.decode()
        self.assertEqual(re.findall(r"(\w+) +\* ", page), ["host", "path"])
        self.assertRegex(page, r"host +\* a\.example +\(empty\)")

    def test_a_base_serves_both_readings(self):
        record = explained("--base", "http://a.example/b/c", "http:d")
        self.assertEqual(record["whatwg"]["url"], "http://a.example/b/d")
        self.assertEqual(record["rfc3986"]["url"], "http:d")

    def test_marks_line_up_under_wide_and_right_to_left_text(self):
        page = on_terminal("explain", "https://日本語.שלום.jp/e\u0301😀?\u202eا#語", NO_COLOR="1")
        marked = marked_text(page)
        self.assertEqual(marked["h"], "日本語.<U+05E9><U+05DC><U+05D5><U+05DD>.jp")
        self.assertEqual(
            (marked["p"], marked["q"], marked["f"]), ("/e\u0301😀", "<U+202E><U+0627>", "語")
        )

    def test_any_input_fits_the_screen(self):
        for unit in ("a", "語", "\u05d0", "\x1b[H", "a.", "%41", "\u0301", "@", "é\u200b"):
            run_of = unit * 2000
            for url in (f"https://{run_of}.x/", f"x://{run_of}:p@a/{run_of}?{run_of}#{run_of}"):
                page = on_terminal("explain", url, NO_COLOR="1")
                self.assertEqual(moves_or_reorders(page), [])
                self.assertLessEqual(max(map(width, page.split("\n"))), 80, page)
                self.assertLessEqual(page.count("\n"), 70, page)

    def test_an_escape_that_is_wider_than_its_room_is_shown(self):
        page = run("explain", "-f", "-", stdin=b"\xf1\x88\x8c" + b"a" * 100).stdout.decode()
        self.assertIn("<0xF1><0x88><0x8C>...a", page.split("\n")[0])
        page = on_terminal("explain", "http://a/?\u202e" + "a" * 100, columns=40, NO_COLOR="1")
        self.assertIn("<U+202E>...a", page.split("\n")[0])
