"""CSV and TSV, and lists that are not what they should be."""

import csv
import io

from cli.harness import ScratchTest, records, run

URLS = ["https://a.example/x,y;z", 'https://b.example/"q"', "https://bücher.example/"]
ROWS = [["id", "URL", "note"], *([n, url, 'a, "b";\nc'] for n, url in enumerate(URLS))]


def table(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def column(name, text, encoding="utf-8", flags=()):
    found = records("normalize", "--column", name, *flags, stdin=text.encode(encoding))
    return [record["input"] if record["ok"] else record["errors"][0]["message"] for record in found]


class Tables(ScratchTest):
    def test_how_a_table_was_saved_changes_nothing(self):
        variants = {
            "commas": table(ROWS),
            "semicolons": "sep=;\n" + table(ROWS, delimiter=";"),
            "tabs": table(ROWS, delimiter="\t", lineterminator="\n"),
            "all quoted": table(ROWS, quoting=csv.QUOTE_ALL),
            "a title": "Links, as of today\n\n" + table(ROWS),
            "a padded title": table([["Export", "", ""], ["", "", ""], *ROWS]),
            "empty rows": table([*ROWS[:2], [], ["", "", ""], *ROWS[2:], []]),
            "joined": table([*ROWS[:2], ROWS[0], *ROWS[2:]]),
        }
        for name, text in variants.items():
            for wanted in ("url", "2"):
                with self.subTest(name, column=wanted):
                    self.assertEqual(column(wanted, text), URLS)
                    self.assertEqual(column(wanted, text, "utf-16"), URLS)

    def test_a_number_needs_no_header(self):
        self.assertEqual(column("2", table(ROWS[1:])), URLS)
        self.assertEqual(
            column("1", "https://a/x,y\t1\nhttps://b/\t2\n"), ["https://a/x,y", "https://b/"]
        )

    def test_a_single_column_is_not_split(self):
        self.assertEqual(column("url", "url\nhttps://a/x,y\n"), ["https://a/x,y"])

    def test_a_damaged_row_is_reported_and_the_next_is_read(self):
        found = column("url", 'id,url\n1,https://a/x,y\n2\n3,"https://b/\n4,https://c/\n')
        for message, cause in zip(
            found, ("more cells", "no column", "never closed", "https://c/"), strict=True
        ):
            self.assertIn(cause, message)

    def test_a_stray_quote_costs_only_its_own_row(self):
        for last in ('27" screen', '"C, Inc"'):
            found = column("url", f'url,name\nhttp://a/,"Best\nhttp://b/,B\nhttp://c/,{last}\n')
            self.assertEqual(
                found, ["a quote in this row is never closed", "http://b/", "http://c/"]
            )

    def test_the_delimiter_is_one_that_every_row_has(self):
        self.assertEqual(
            column("1", "http://a/x;y,1\nhttp://b/,2\n"), ["http://a/x;y", "http://b/"]
        )
        self.assertEqual(
            column("1", "http://a/x,y\nhttp://b/;z\n"), ["http://a/x,y", "http://b/;z"]
        )

    def test_a_header_over_two_lines_and_one_without_rows(self):
        self.assertEqual(column("url", 'id,"First\nname",url\n1,a,http://a/\n'), ["http://a/"])
        self.assertEqual(column("1", "url,name\n"), [])

    def test_a_doubtful_title_or_header_is_mentioned(self):
        done = run("normalize", "--column", "2", stdin=b"A,\nB,not a url\nC,http://c/\n")
        self.assertEqual(done.stderr.count(b"is taken for a title or the header"), 2)

    def test_a_first_row_that_could_hold_a_url_is_judged(self):
        for cell in (
            "javascript:alert(1) //x",
            "javascript: a",
            "0x7f.1/a b",
            "2130706433",
            "a@b c",
        ):
            for text in (f"1,{cell}\n2,https://a/\n", f"Title\n#1,{cell}\n2,https://a/\n"):
                found = records("lint", "--column", "2", stdin=text.encode())
                self.assertEqual([each["input"] for each in found][-2:], [cell, "https://a/"])
        self.assertEqual(
            column("url", "1,http://a/\nid,url\n2,http://b/\n"), ["http://a/", "http://b/"]
        )

    def test_a_comment_is_one_cell(self):
        text = "# Exported,2026.01.02\n#id,url\n#1,http://a/\n# none\n#2,http://b/\n"
        for wanted in ("url", "2"):
            self.assertEqual(column(wanted, text), ["http://a/", "http://b/"])
        done = run("lint", "--column", "url", stdin=b"id,url\n#3 http://0x7f.1/\n")
        self.assertIn(b":2: this line is taken for a comment", done.stderr)

    def test_two_stray_quotes_hide_no_row(self):
        for text, wanted in (
            ('title,url\n"A,http://a/\nB,http://b/\n27",http://c/\n', "2"),
            ('url,title\nhttp://a/,"A\nhttp://b/,B\nhttp://c/,27"\n', "1"),
        ):
            for delimiter in ",\t":
                fault, *rest = column(wanted, text.replace(",", delimiter))
                self.assertIn("closed only on line 4", fault)
                self.assertEqual(rest, ["http://b/", "http://c/"])
        self.assertEqual(
            column("url", 'url,"title\nhttp://a/,27"\nhttp://b/,B\n'), ["http://a/", "http://b/"]
        )
        (fault,) = column("url", 'a\tb\turl\tc\n"A\t27"\thttp://a/\thttp://b/\n')
        self.assertIn("quotes in this row join cells", fault)

    def test_a_url_in_a_note_of_several_lines_is_no_row(self):
        text = 'url,note\nhttp://a/,"See\nhttp://b/\nand so on"\n'
        self.assertEqual(column("url", text), ["http://a/"])

    def test_a_url_that_slipped_out_of_its_column_is_reported(self):
        rows = "B, Inc,,http://b/,\nC,http://c/,\nD,1,http://d/,x\rhttp://e/\nF,1,,http://f/\n"
        found = column("url", "name,phone,url,more\n" + rows)
        for message, cause in zip(found, ("another column",) * 2 + ("carriage",), strict=True):
            self.assertIn(cause, message)

    def test_headers_as_spreadsheets_export_them(self):
        self.assertEqual(column("2", 'id,url,"Visits\n(30 days)"\n1,http://a/,1\n'), ["http://a/"])
        text = "sep=,\r\nid,url\r\n1,http://a/\r\n"
        self.assertEqual(column("2", text, flags=["--header"]), ["http://a/"])
        done = run("normalize", "--column", "2", stdin=b"id,page.url\n1,http://a/\n")
        self.assertIn(b":1: this line is taken for a row; see --header", done.stderr)

    def test_a_logs_directive_names_its_columns(self):
        zeek = (
            "#separator \\x09\n#path\thttp\n#fields\tts\tagent\turl\n#types\ttime\tstring\tstring\n"
            '1\t"5 inch\thttp://a/\n2\t7"\thttp://b/\n3\tx\t-\n4\tx\t(empty)\n#close\t2027\n'
        )
        w3c = "#Version: 1.0\r\n#Fields: time agent url\r\n1 x http://a/\r\n2\tx y\thttp://b/\r\n3 x -\r\n"
        for text in (zeek, w3c):
            for wanted in ("URL", "3"):
                self.assertEqual(column(wanted, text), ["http://a/", "http://b/"])
        joined = column("url", zeek + "#fields\turl\tts\nhttp://c/\t1\nhttp://d/\n")
        self.assertEqual(joined[2:], ["http://c/", "the row is not as wide as the header"])
        escaped = zeek + "5\tx\thttp://\\xd0\\xb0.example\\\\x41\n"
        self.assertEqual(column("url", escaped)[2], "http://\u0430.example\\x41")
        done = run("lint", "--column", "uri", stdin=zeek.encode())
        self.assertEqual((done.returncode, b"it has: ts, agent, url" in done.stderr), (2, True))

    def test_a_second_url_gets_no_verdict_in_the_name_of_the_first(self):
        for between in (",", ";", "|", " ", "\t", "\u00a0", "\uff0c", '," ', " <", "?a=1,"):
            for second in ("https://b.example/", "www.b.example", "javascript:a()"):
                line = f"https://a.example/x{between}{second}"
                for flags, text in (((), line), (("--column=u",), table([["n", "u"], [1, line]]))):
                    (found,) = records("check", "--offline", *flags, stdin=text.encode())
                    self.assertIn("a second URL", found["reasons"][0]["message"], line)
        for second in ("//b.example", "url=https://b.example", "b.example/"):
            self.assertIn(
                b"a second URL", run("lint", stdin=f"https://a/ {second}".encode()).stdout
            )
        self.assertNotIn(b"second", run("lint", stdin=b"https://a/b c.pdf?d e&f=https://g/").stdout)
        self.assertEqual(run("normalize", stdin=b"https://a/x https://b/").returncode, 1)
        inner = b"https://a.example/2020/https://b.example/?u=https://c.example/,d;e https"
        self.assertEqual(run("lint", stdin=inner).returncode, 0)

    def test_flags_settle_what_is_ambiguous(self):
        text = "https://a.example;@b.example/,1\n"
        done = run("check", "--offline", "--column", "1", stdin=text.encode())
        self.assertEqual((done.returncode, b"--delimiter" in done.stderr), (2, True))
        self.assertEqual(column("1", text, flags=["--delimiter", ","]), [text[:-3]])
        self.assertEqual(
            column("b", "a b\n1 http://a/\n", flags=["--delimiter", " "]), ["http://a/"]
        )
        self.assertEqual(column("2", "1\thttp://a/\n", flags=["--delimiter", "tab"]), ["http://a/"])
        text = "id,page.url\n1,http://a/\n"
        self.assertEqual(column("2", text, flags=["--header"]), ["http://a/"])
        text = "1,site\n2,http://a/\n"
        self.assertEqual(len(column("2", text)), 1)
        self.assertEqual(len(column("2", text, flags=["--no-header"])), 2)
        self.assertEqual(len(column("2", "a,b\n", flags=["--no-header", "--delimiter", ","])), 1)

    def test_flags_that_make_no_sense(self):
        for flags, cause in (
            (["--header"], "need --column"),
            (["--column=1", "--header", "--no-header"], "does not go with"),
            (["--column=url", "--no-header"], "takes a number"),
            (["--column=1", "--delimiter=ab"], "one ASCII character"),
        ):
            done = run("lint", *flags, stdin=b"url\n")
            self.assertEqual(done.returncode, 2)
            self.assertIn(cause, done.stderr.decode())

    def test_a_missing_column_is_status_2(self):
        for wanted, cause in (("link", "id, URL, note"), ("9", "column 9"), ("0", "from 1")):
            done = run("lint", "--column", wanted, stdin=table(ROWS).encode())
            self.assertEqual(done.returncode, 2)
            self.assertIn(cause, done.stderr.decode())

    def test_a_list_that_is_something_else_gets_its_cause_named(self):
        for stdin, cause in {
            table(ROWS).encode(): "--column",
            b"1,https://a.example/\n": "--column",
            b"1,a.example\n": "--column",
            b"http://a.example;200\n": "--column",
            b'"http://a.example/x"\n': "--column",
            b"source,target\nhttp://a/x,http://b/y\n": "--column",
            b"https://a.example,5\n": "--column",
            b"https://a.example/\t5\n": "--column",
            b"https://a.example/\x1b[0m\n": "colour codes",
            b"https://a.example/caf\xe9\n": "Windows-1252",
        }.items():
            done = run("normalize", "--default-scheme", "https", stdin=stdin)
            self.assertEqual((done.stdout, done.returncode > 0), (b"", True))
            self.assertIn(cause, done.stderr.decode())

    def test_commas_in_a_url_are_no_table(self):
        urls = ["https://a.example/x,y;z", "a.example/x,http://b", "mailto:a@b,c@d", "data:,x://y"]
        urls = ["a.example/Paris,_home_page", "data:text/plain,my page", *urls]
        done = run("normalize", "--default-scheme", "https", stdin="\n".join(urls).encode())
        self.assertEqual((done.returncode, done.stderr), (0, b""))
