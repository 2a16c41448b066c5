"""Keys, conditions, bases, logs and JSON documents, as in cleaning a crawl."""

import csv
import io
import json
import random

from cli.harness import ScratchTest, records, run

A = "https://a.example"


def printed(*args, stdin="", status=0):
    done = run("normalize", *args, stdin=stdin.encode())
    assert done.returncode == status, done.stderr
    return done.stdout.decode().split("\n")[:-1]


class Fields(ScratchTest):
    def assert_field(self, field, table):
        found = printed(
            "--get", field, "--", *(url if ":" in url[:7] else A + url for url in table)
        )
        self.assertEqual(dict(zip(table, found, strict=True)), table)

    def test_shape(self):
        uuid = "123e4567-e89b-12d3-a456-426614174000"
        shapes = {
            "/item/12?b=1&a=2&b=3&": "/item/{id}?a&b",
            "/2027/01/page2-x.html#top": "/{id}/{id}/page{id}-x.html",
            f"/u/{uuid}/{uuid.upper()}.png": "/u/{id}/{id}.png",
            f"/abcdefab-cdef{uuid[13:]}/abcdefab{uuid[8:]}": "/{id}/{id}",
            "/app.3f2a9c1b.js/d41d8cd98f00b204e9800998ecf8427e": "/app.{id}.js/{id}",
            "/api/v2/track1.mp3": "/api/v2/track{id}.mp3",
            "/v1.22": "/v1.{id}",
            "/%E4%B8%AD1%202/decade": "/%E4%B8%AD{id}%20{id}/decade",
            "/#/users/7?q=a": "/#/users/{id}",
            "/v1beta1;jsessionid=node01abc.node0": "/v1beta1",
        }
        self.assert_field("{shape}", {path: A + shape for path, shape in shapes.items()})
        self.assert_field("{shape}", {"http://jo@a1.example:81/1": "http://a1.example:81/{id}"})

    def test_page(self):
        session = "0123456789ABCDEF" * 2
        same = (
            "http://www.a.example./docs/?q=a+b",
            "/docs/Index.HTML?utm_source=x&q=a%20b&#top",
            f"/docs;jsessionid={session}?q=a+b&PHPSESSID=1&sid={session}",
            f"/(S({session[:24]}))/docs/default.aspx?q=a+b",
        )
        self.assert_field("{page}", dict.fromkeys(same, "a.example/docs?q=a%20b"))
        others = {
            "/": "a.example",
            "/a+b;v=1/index.pdf?sid=7&q=%2B": "a.example/a+b;v=1/index.pdf?q=%2B&sid=7",
            "/myindex.html#!/a": "a.example/myindex.html#!/a",
            "ftp://www.example:2121/": "ftp://www.example:2121",
        }
        self.assert_field("{page}", others)

    def test_extension_and_names(self):
        table = {
            "/a.tar.GZ?b=1&&a&b=2": "gz b&a&b",
            "/a.jsp;jsessionid=1.x": "jsp ",
            "/.env": " ",
            "/St._Louis": " ",
            "mailto:jo@a.example": " ",
        }
        self.assert_field("{extension} {query-names}", table)

    def test_a_sites_own_trackers_go_only_there(self):
        for host, query, kept in (
            ("m.youtube.com", "v=1&SI=x", "v=1"),
            ("notyoutube.com", "v=1&si=x", "v=1&si=x"),
            ("www.amazon.co.uk.", "pd_rd_r=x&k=a", "k=a"),
            ("amazon.de", "k=a&pd_rd_w=x", "k=a"),
            ("amazon.evil.com", "pd_rd_r=x", "pd_rd_r=x"),
        ):
            for option in ("--strip-tracking", "--level=key"):
                found = printed(option, "--get={query}", f"https://{host}/?{query}")
                self.assertEqual(sorted(found[0].split("&")), sorted(kept.split("&")))


class Selection(ScratchTest):
    def test_all_conditions_must_hold(self):
        urls = f"{A}/~jo/a.php\n{A}/~jo/a.png\nhttps://b.example/~jo/a.php\n{A}/a.php\n"
        options = ("--where={host}~^a", "--where={path}~^/~", "--where-not={extension}~png")
        self.assertEqual(printed(*options, stdin=urls), [f"{A}/~jo/a.php"])
        self.assertEqual(
            printed(*options, "--keep-invalid", stdin=urls), [f"{A}/~jo/a.php", "", "", ""]
        )
        self.assertEqual(len(printed(*options, "--format=jsonl", stdin=urls)), 1)
        self.assertEqual(
            printed("--where={query:a~b}\\~~^1~$", "--defang", A + "?a~b=1"),
            ["hxxps://a[.]example/?a~b=1"],
        )

    def test_a_dropped_url_hides_no_later_one(self):
        options = ("--unique-by={host}", "--where-not={path}~a")
        self.assertEqual(printed(*options, A + "/a", A + "/b", A + "/c"), [A + "/b"])

    def test_mistakes_are_named(self):
        for option, says in (
            ("--where={host}", b"TEMPLATE~REGEX"),
            ("--where={host}~(", b"--where: '(' is no regular expression"),
            ("--where={host}!~a", b"use --where-not"),
            ("--where={host} ~ a", b"no space"),
            ("--where=host~a", b"needs a field in braces"),
            ("--unique-by=shape", b"needs a field in braces"),
            ("--base-column=1", b"needs --column"),
        ):
            done = run("normalize", option, A)
            self.assertEqual((done.returncode, says in done.stderr), (2, True), done.stderr)

    def test_threads_keep_the_first_of_each_in_order_with_messages_in_place(self):
        random.seed(1)
        urls = [
            f"{A}/{random.randrange(40_000)}" if n % 997 else "http://[" for n in range(150_000)
        ]
        urls += [f"{A}/{'a' * 60_000}{n % 20}" for n in range(40)]
        wanted = [each for each in dict.fromkeys(urls) if each != "http://["]
        for jobs in (1, 3):
            self.assertEqual(
                printed("--unique", f"--jobs={jobs}", stdin="\n".join(urls), status=1), wanted
            )
        seen = set()
        lined_up = [
            url if url == "http://[" or (url not in seen and not seen.add(url)) else ""
            for url in urls
        ]
        self.assertEqual(
            printed("--unique", "--keep-invalid", "--jobs=3", stdin="\n".join(urls), status=1),
            lined_up,
        )


class Tables(ScratchTest):
    def test_each_row_has_its_base(self):
        table = f"page,href\n{A}/x/y,../z\n,/w\nno base,/v\n{A},https://b.example\n"
        options = ("--base=https://c.example", "--column=href")
        for base in ("page", "1"):
            found = printed(*options, f"--base-column={base}", stdin=table, status=1)
            self.assertEqual(found, [f"{A}/z", "https://c.example/w", "https://b.example/"])
        printed(*options, "--base-column=none", stdin=table, status=2)
        zeek = f"#fields\treferrer\turi\n{A}/x/\ty\n"
        self.assertEqual(
            printed("--column=uri", "--base-column=referrer", stdin=zeek), [f"{A}/x/y"]
        )

    def test_blanks_part_cells_and_quotes_are_text(self):
        log = f'  1.5 \t 12 {A}/"a -\n# a comment\n1.6 3 {A}/b" - more cells\n'
        options = ("--delimiter=whitespace", "--column=3", "--no-header")
        self.assertEqual(printed(*options, stdin=log), [f"{A}/%22a", f"{A}/b%22"])
        added = printed(*options, "--add-column=x", "--get={host}", stdin=log)
        self.assertEqual(added[1:], ["# a comment", f'1.6 3 {A}/b" - more cells a.example'])

    def test_a_long_table_is_read_as_the_csv_module_wrote_it(self):
        random.seed(2)
        notes = ("", "plain", 'a "quote"', "two\nlines", "a, b", '"')
        rows = [
            (random.choice(notes), f"{A}/{n}{random.choice(('', ','))}", "x") for n in range(30_000)
        ]
        for quoting in (csv.QUOTE_MINIMAL, csv.QUOTE_ALL):
            text = io.StringIO()
            csv.writer(text, quoting=quoting).writerows([("note", "url", "more"), *rows])
            found = printed("--column=url", "--jobs=3", stdin=text.getvalue())
            self.assertEqual(found, [row[1] for row in rows])


class Documents(ScratchTest):
    def test_a_har_file_however_it_is_laid_out(self):
        entries = [{"request": {"url": f"{A}/{n}"}, "text": "x" * 400_000} for n in range(3)]
        for indent in (None, 2, "\t"):
            text = json.dumps({"log": {"entries": entries}}, indent=indent) + "\n"
            found = records("parse", "--field=log.entries.request.url", stdin=2 * text.encode())
            self.assertEqual([each["input"] for each in found], [f"{A}/{n}" for n in range(3)] * 2)
            lines = (2 * text).split("\n")
            self.assertTrue(all(each["input"] in lines[each["line"] - 1] for each in found))

    def test_an_array_at_the_top_and_one_that_is_empty(self):
        lines = f'[{{"u": ["{A}"]}}, {{"u": "{A}/b"}}]\n{{"u": []}}\n[]\n'
        self.assertEqual(printed("--field=u", stdin=lines), [A + "/", A + "/b"])

    def test_what_is_not_json_is_refused_wherever_it_stands(self):
        for rest in (
            "tru",
            "nul",
            "01",
            "1x",
            '"\\x"',
            '"\t"',
            "[1,]",
            '{"a" 1}',
            "1} {",
            "1}",
            "[" * 999 + "]" * 999,
        ):
            self.assertEqual(
                printed("--field=u", stdin=f'{{"u": "{A}", "x": {rest}}}', status=1), [], rest
            )
        line = f'{{"u": "{A}", "x": [{"9" * 30}, -1e3, null, true, "\\ud800"]}}'
        self.assertEqual(printed("--field=u", stdin=line), [A + "/"])

    def test_match_prints_a_line_once(self):
        (self.folder / "list").write_text("a.example\n")
        line = f'{{"u": ["https://b.example", "{A}", "{A}/b"]}}\n'.encode()
        done = run("match", "--list", self.folder / "list", "--field=u", stdin=2 * line)
        self.assertEqual(done.stdout, 2 * line)
        done = run("match", "-v", "--list", self.folder / "list", "--field=u", stdin=2 * line)
        self.assertEqual((done.stdout, done.returncode), (b"", 1))

    def test_names_on_several_lines_are_never_joined(self):
        line = '[{"name_value": "a.example\\nb.example"}]'
        found = records("host", "--field=name_value", stdin=line.encode())
        self.assertEqual([each["ascii"] for each in found], ["a.example", "b.example"])
        self.assertEqual(
            printed("--field=name_value", "--default-scheme=https", stdin=line, status=1), []
        )

    def test_damage_is_named(self):
        text = json.dumps({"u": A, "x": "é"}, indent=1, ensure_ascii=False)
        self.assertEqual(printed("--field=u", stdin=2 * text), [A + "/"] * 2)
        for options, content, says in (
            (["--field=u"], text[:-9].encode(), b"cut short"),
            (["--field=u"], text.encode("latin-1"), b"--encoding"),
            (["--field=u"], text.replace(",", "").encode(), b"at byte"),
            ([], text.encode(), b"it is JSON"),
        ):
            self.assertIn(says, run("normalize", *options, stdin=content).stderr)

    def test_one_field_cannot_be_added_for_several_values(self):
        line = f'{{"u": ["{A}", "{A}"]}}'
        self.assertEqual(
            printed("--field=u", "--add-column=x", stdin=line, status=1), [line[:-1] + ',"x":null}']
        )
