"""normalize --add-column and --field."""

import csv
import io
import json

from cli.harness import ScratchTest, records, run

A, B = "https://www.a.example/x", "http://b.co.uk"


class Tables(ScratchTest):
    def add(self, table, *flags, column="url", get="{registrable}", status=0):
        data = table if isinstance(table, bytes) else table.encode()
        done = run(
            "normalize", "--column", column, "--add-column", "new", "--get", get, *flags, stdin=data
        )
        self.assertEqual(done.returncode, status, done.stderr)
        self.said = done.stderr.decode()
        return done.stdout.decode(errors="surrogateescape")

    def test_every_line_is_kept(self):
        """Each | stands for what is added."""
        for template, cells, flags in (
            (f'\ufeffid,url,note|\r\n1, {A} ,"x\r\n""y"""|\r\n2,,z|\r\n,,|\r\n', ",new ,a.example , ,", []),
            (f"sep=;\nMy links\n\nid;url|\n# note\n1;{A}|\n\nid;url|\n2;{B}|\n", ";new ;a.example ;new ;b.co.uk", []),
            (f'"my\nid"\turl|\n1\t{A}|\n', "\tnew \ta.example", []),
            (f"url,a,b|\n{A}|\n", ",new ,,,a.example", []),
            (f'id,url|\n1,{A}|,,""\r\n', ",new ,a.example", []),
            (f'id,url,n|\n1,{A},"see\nalso {B}, thanks\n{300 * chr(10)}"|\n', ",new ,a.example", []),
            (f"1,{A},x|\n2,{B}|\n", ",a.example ,,b.co.uk", ["2", "--no-header"]),
            (f"url|\n{A}|\n", ",new ,a.example", []),
            (f"Title\nid,link|\n1,{A}|\n", ",new ,a.example", ["2"]),
            (f"id,link|\n1,{A}|\n", ",new ,a.example", ["2", "--header"]),
            (f"1,{A}|\n2,{B}|\n", ",a.example ,b.co.uk", ["2", "--no-header"]),
            ("id;url|\n", ";new", ["2"]),
            ("id,url|\n", ",new", []),
        ):  # fmt: skip
            with self.subTest(template):
                shown = self.add(template.replace("|", ""), *flags[1:], column=[*flags, "url"][0])
                self.assertEqual(shown, template.replace("|", "{}").format(*cells.split(" ")))

    def test_other_encodings(self):
        self.assertEqual(
            self.add(f"é,url\n1,{B}".encode("utf-16")), f"\ufeffé,url,new\n1,{B},b.co.uk\n"
        )
        latin = f"n,url\né,{B}\n".encode("latin-1")
        self.assertEqual(self.add(latin), f"n,url,new\n\udce9,{B},b.co.uk\n")

    def test_a_cell_is_quoted_and_never_a_formula(self):
        values = {"a,b": "a,b", 'a"b': 'a"b', "a;b": "a;b", "+a+": " a ", "a=1": "a=1"}
        values |= {x: f"'{x}" for x in ("=1", "-1", "@a", "＝1", '=a("b",1)')}
        values |= {"%2B1": "'+1", "+=1": "' =1", "%0A=1": "%0A=1"}
        for delimiter in ",;\t":
            table = io.StringIO()
            rows = [[n, f"{A}?q={each}"] for n, each in enumerate(values)]
            csv.writer(table, delimiter=delimiter).writerows([["id", "url"], *rows])
            shown = self.add(table.getvalue(), get="{decoded:query:q}")
            read = csv.DictReader(io.StringIO(shown), delimiter=delimiter)
            self.assertEqual([row["new"] for row in read], list(values.values()))

    def test_a_comma_in_a_table_of_one_column(self):
        self.assertEqual(self.add(f"url\n{A},y\n"), f'url,new\n"{A},y",a.example\n')

    def test_bad_rows_are_reported_and_kept(self):
        shown = self.add(f'id,url\n1,no url\n2,{A},extra\n3,"{A}\n4,{B}\n', status=1)
        self.assertEqual(shown, f'id,url,new\n1,no url,\n2,{A},extra\n3,"{A}\n4,{B},b.co.uk\n')
        self.assertEqual([line.split(":")[1] for line in self.said.splitlines()], ["2", "3", "4"])

    def test_a_stray_quote_swallows_no_row(self):
        table = f'id,url,note\n1,{A},"5 inch\n2,{B},x\n3,{A},7"\n'
        self.assertIn(f"\n2,{B},x,b.co.uk\n", self.add(table, status=1))
        self.assertIn(":2:1: error invalid-record: a quote in this row", self.said)

    def test_each_line_is_followed_once_however_many_quotes_stay_open(self):
        rows = [f'{A},a","b'] * 100_000
        self.assertEqual(self.add("\n".join(["url,a,b", *rows]), status=1).splitlines()[1:], rows)

    def test_a_log_of_zeek_gains_a_field_and_its_type(self):
        log = f"#path\thttp\n#fields\tts\turl|\n#types\ttime\tstring|\n1\t{B}|\n#close\t1\n"
        added = log.replace("|", "\t{}").format("new", "string", "b.co.uk")
        self.assertEqual(self.add(log.replace("|", "")), added)

    def test_a_row_over_the_limit_is_reported_and_never_written_in_part(self):
        shown = self.add(f"id,url\n{'1' * 5000},{A}\n2,{B}\n", "--max-url-bytes", "99", status=1)
        self.assertEqual(shown, f"id,url,new\n2,{B},b.co.uk\n")
        self.assertIn("is left out", self.said)

    def test_unique_keeps_the_first_row(self):
        shown = self.add(f"id,url\n1,{A}\n2,{A}y\n3,\n4,\n", "--unique")
        self.assertEqual(shown, f"id,url,new\n1,{A},a.example\n3,,\n4,,\n")

    def test_rows_without_a_result_are_no_duplicates(self):
        table = "id,url\n1,http://192.0.2.1/\n2,http://192.0.2.2/\n"
        self.assertEqual(len(self.add(table, "--unique").splitlines()), 3)

    def test_a_row_that_is_wider_than_the_first(self):
        shown = self.add(f"1,{A}\n2,{B},x\n", "--no-header", column="2", status=1)
        self.assertEqual(shown, f"1,{A},a.example\n2,{B},x\n")

    def test_threads_keep_the_order(self):
        rows = [f"{n},https://{n}.example/" for n in range(20_000)]
        shown = self.add("\n".join(["id,url", *rows]), "--jobs", "3").splitlines()
        self.assertTrue(shown[1:] == [f"{row},{n}.example" for n, row in enumerate(rows)])

    def test_mistakes(self):
        self.assertEqual(self.add(f"url,new\n{A},1\n", status=2), "")
        self.assertIn("already", self.said)
        for flags in ([A], [], ["--column=1", "--format=jsonl"], ["--column=1", "--field=a"]):
            self.assertEqual(run("normalize", "--add-column=x", *flags).returncode, 2)


class JsonLines(ScratchTest):
    def test_a_field_is_added_to_the_line_as_it_is(self):
        lines = [f' {{"n": 1.0e2, "url" : "{B}" }} \r', '{"url":"}"}', '{"url":null}', "{ }", "[]", "", f'{{"url":"{B}","é\\"":1}}']  # fmt: skip
        done = run("normalize", "--input=jsonl", '--add-column=é"', stdin="\n".join(lines).encode())
        added = [f' {{"n": 1.0e2, "url" : "{B}" ,"é\\"":"{B}/"}} \r', '{"url":"}","é\\"":null}', '{"url":null,"é\\"":null}', '{ "é\\"":null}']  # fmt: skip
        self.assertEqual(done.stdout.decode().split("\n"), [*added, *lines[4:], ""])
        self.assertEqual((done.returncode, len(done.stderr.splitlines())), (1, 5))

    def test_a_nested_field(self):
        for line, found in (
            ({"url": "x:", "a": {"url": "y:", "b": {"c": 1, "url": B}}, "base": 1}, B),
            ({"a.b.url": B}, B),
            ({"a": {"x": {"b": {"url": "x:"}}, "b.url": B}, "b": {"url": "y:"}}, B),
            ({"a": [{"c": {"url": B}}], "a.": {}, "ab": {"url": B}}, 'has no "a.b.url"'),
            ({"a": [{"b": {"url": [None, B]}}, {}]}, B),
            ({"a": {"b": {"url": [B, 1]}}}, "not a string"),
            ({"a": {"b": {"url": None}}}, "not a string"),
            ({"a.b": {"url": B}, "a": {"b.url": "x:"}}, "twice"),
            (f'{{"a": {{"b": {{"url": "{B}"}}}}, "a": 1}}', '"a" twice'),
        ):
            text = line if isinstance(line, str) else json.dumps(line)
            (record,) = records("parse", "--field", "a.b.url", stdin=text.encode())
            self.assertIn(
                found, record["input"] if record["ok"] else record["errors"][0]["message"]
            )
            self.assertEqual(record["ok"], found == B)
