"""`urlward match`. The forms of a list are tested in policy/lists_test.cpp."""

from cli.harness import ScratchTest, run


class Match(ScratchTest):
    def match(self, *args, stdin=b"", entries=b"||bad.test^\n"):
        (self.folder / "list.txt").write_bytes(entries)
        done = run("match", "--list", "list.txt", *args, stdin=stdin, cwd=self.folder)
        return done.returncode, done.stdout, done.stderr.decode()

    def test_lines_keep_their_bytes(self):
        listed = [b"  HTTPS://Bad.test:443/a/../%7e \r\n", b"https://a.bad.test/\xc3\xa9\n"]
        other = b"https://good.test/?bad.test\r\n"
        lines = b"# visits\n\n" + listed[0] + other + listed[1]
        self.assertEqual(self.match(stdin=lines), (0, b"".join(listed), ""))
        self.assertEqual(self.match("--invert", stdin=lines), (0, other, ""))

    def test_rows_and_records_are_printed_whole(self):
        row = b'"1\r\nb", https://bad.test/ ,x\r\n'
        table = b"id,url,note\r\n" + row + b"2,https://good.test/,bad.test\r\n"
        self.assertEqual(self.match("--column", "url", stdin=table), (0, row, ""))
        record = b'{"id": 1, "url": "/x", "base": "https://bad.test/"}\n'
        records = record + b'{"url": "https://good.test/"}\n'
        self.assertEqual(self.match("--input", "jsonl", stdin=records), (0, record, ""))
        tidied = self.match("--refang", "--default-scheme", "https", "bad[.]test/x")
        self.assertEqual(tidied, (0, b"bad[.]test/x\n", ""))

    def test_a_line_that_is_no_url_is_reported_and_never_printed(self):
        lines = b"bad.test/x\nhttps://bad.test:x/\nhttps://good.test/\thttps://bad.test/\n"
        for args in ((), ("--invert",)):
            status, out, err = self.match(*args, stdin=lines)
            self.assertEqual((status, out), (2, b""))
            self.assertEqual([each.split(":")[1] for each in err.splitlines()], ["1", "2", "3"])
            self.assertIn("--default-scheme", err)
        self.assertEqual(
            self.match(stdin=lines + b"https://bad.test/")[:2], (2, b"https://bad.test/\n")
        )
        self.assertEqual(self.match(stdin=b"https://good.test/x,https://bad.test/")[0], 2)

    def test_the_statuses_are_those_of_grep(self):
        self.assertEqual(self.match("https://good.test/"), (1, b"", ""))
        self.assertEqual(self.match("-v", "https://bad.test/"), (1, b"", ""))
        self.assertEqual(self.match(), (1, b"", ""))
        self.assertEqual(self.match("https://bad.test/", "-f", "none")[0], 2)
        self.assertEqual(self.match("--list", "none", "https://bad.test/")[:2], (2, b""))
        self.assertEqual(self.match("--list", "-", stdin=b"a.test\n")[0], 2)
        self.assertEqual(self.match("--list", "-", "https://a.test/")[0], 2)
        self.assertEqual(run("match", "https://bad.test/").returncode, 2)

    def test_several_lists_count_together_and_one_may_be_piped(self):
        urls = ("https://bad.test/", "https://good.test/", "https://worse.test/")
        found = self.match("--list", "-", *urls, stdin=b"worse.test\n")
        self.assertEqual(found, (0, b"https://bad.test/\nhttps://worse.test/\n", ""))

    def test_a_list_is_read_however_it_was_saved(self):
        text = "# Title\n0.0.0.0 bücher.test\n"
        for saved in (
            text.replace("\n", "\r\n").encode("utf-8-sig"),
            text.replace("\n", "\r").encode(),
            text.encode("utf-16"),
        ):
            self.assertEqual(self.match("https://xn--bcher-kva.test/", entries=saved)[::2], (0, ""))

    def test_skipped_lines_are_safe_to_print(self):
        status, _, err = self.match("https://a.test/", entries=b"a.test\n\x1b[2J b\n")
        self.assertEqual(status, 0)
        self.assertRegex(err, r"^urlward: warning: list.txt:2: skipped .*\n.*1 line was not")
        self.assertNotIn("\x1b", err)

    def test_threads_keep_the_order(self):
        lines = [f"https://{'bad' if i % 3 else 'good'}.test/{i}\n".encode() for i in range(90_000)]
        expected = b"".join(each for each in lines if b"bad" in each)
        self.assertEqual(self.match("--jobs", "4", stdin=b"".join(lines)), (0, expected, ""))
