import json

from cli.harness import ROOT, ScratchTest, records, run


def rows(*args, stdin=b""):
    return run("normalize", *args, stdin=stdin).stdout.decode().split("\n")[:-1]


class Normalize(ScratchTest):
    def test_labelled_cases(self):
        for line in (ROOT / "corpus/cases/normalize.jsonl").read_text("utf-8").splitlines():
            case = json.loads(line)
            with self.subTest(line):
                done = run("normalize", *case["args"], "--", case["url"])
                expected = (0, case["expect"] + "\n") if case["expect"] else (1, "")
                self.assertEqual((done.returncode, done.stdout.decode()), expected)
                (record,) = records("normalize", *case["args"], "--", case["url"])
                self.assertEqual(record["url"], case["expect"])

    def test_templates(self):
        url = "https://jo@www.bücher.co.uk:81/a%2Fb%20c?id=x+y%26%0a%1b%ff&id=2&flag#f"
        for template, expected in {
            "{host} {query:id} {registrable}": "www.xn--bcher-kva.co.uk x+y%26%0A%1B%FF "
            "xn--bcher-kva.co.uk",
            r"{decoded:path}\t{decoded:query:id}": "/a/b c\tx y&%0A%1B%FF",
            r"\{{port}}[{password}{query:flag}{query:none}]": "{81}[]",
            "{origin} {suffix}": "https://www.xn--bcher-kva.co.uk:81 co.uk",
        }.items():
            self.assertEqual(rows("--get", template, url), [expected])

    def test_unicode_only_where_it_is_safe(self):
        self.assertEqual(
            rows("--unicode", "https://bücher.example/é", "https://gíthub.com/"),
            ["https://bücher.example/%C3%A9", "https://xn--gthub-zsa.com/"],
        )

    def test_refanging_undoes_defanging(self):
        urls = ["https://a.example/b.c", "ftp://192.0.2.7/", "wss://[::1]/", "mailto:jo@a.example"]
        defanged = rows("--defang", *urls)
        self.assertEqual(
            defanged[:3], ["hxxps://a[.]example/b.c", "fxp://192[.]0[.]2[.]7/", "wss[:]//[::1]/"]
        )
        self.assertEqual(rows("--refang", *defanged), urls)

    def test_no_inner_link_stays_live(self):
        for inner in (
            "https://b.example/x",
            "https%3A%2F%2Fb.example",
            "//b.example",
            "www.b.example",
        ):
            urls = [f"https://a.example/{lead}{inner}" for lead in ("?q=", "#", "go/?a&b=")]
            for flags in ([], ["--get", "{path}?{query}#{fragment}"], ["--get", "{decoded:query}"]):
                self.assertNotRegex(
                    "".join(rows("--defang", *flags, *urls)), r"b\.example|https://"
                )
            self.assertEqual(rows("--refang", *rows("--defang", *urls)), urls)

    def test_defanging_with_backslashes(self):
        for text in (r"hxxp://a\.b\-c\.example/x\.y", r"http\:\/\/a\\.b-c\\.example\/x.y"):
            self.assertEqual(rows("--refang", text), ["http://a.b-c.example/x.y"])

    def test_the_recipient_stays_where_the_page_needs_it(self):
        for url in (
            "https://a.example/index.php/email/emailWebview?mkt_tok=1",
            "https://manage.kmail-lists.com/subscriptions/web-view?a=2&_kx=1",
            "https://a.example/Opt-Out?mkt_tok=1",
        ):
            self.assertEqual(rows("--strip-tracking", f"{url}&utm_id=3"), [url])
            self.assertEqual(records("lint", "--all", url)[0]["findings"], [])
        self.assertEqual(
            rows("--strip-tracking", "https://a.example/?mkt_tok=1&_kx=2&utm_id=unsubscribe"),
            ["https://a.example/"],
        )

    def test_every_command_tidies_and_points_into_the_original(self):
        options = ["--refang", "--default-scheme", "https", "a[.]example/\u200b"]
        for command, field in (("parse", "host"), ("lint", "host"), ("explain", "host")):
            (record,) = records(command, *options)
            self.assertEqual((record["input"], record[field]), (options[-1], "a.example"))
        (finding,) = records("lint", *options)[0]["findings"]
        self.assertEqual((finding["start"], finding["end"]), (12, 15))
        self.assertEqual(records("host", "--refang", "a[.]example")[0]["ascii"], "a.example")

    def test_unique_keeps_the_first_and_the_order(self):
        urls = ["http://b/#1", "http://a", "HTTP://b:80/#2", "http://a/?utm_x=1"]
        self.assertEqual(rows("--unique", "--level", "key", *urls), ["http://b/", "http://a/"])
        found = records("normalize", "--unique", "--level", "key", *urls)
        self.assertEqual([record["duplicate"] for record in found], [False, False, True, True])

    def test_unique_leaves_a_blank_where_rows_must_stay_aligned(self):
        self.assertEqual(
            rows("--unique", "--keep-invalid", "x:a", "x:a", "x:b"), ["x:a", "", "x:b"]
        )

    def test_a_url_inside_a_field_is_defanged_too(self):
        found = rows("--defang", "--get", "{query:q}", "http://a/?q=http://b/")
        self.assertEqual(found, ["http[://]b/"])

    def test_keep_invalid_keeps_the_rows_aligned(self):
        stdin = b"HTTP://a\n\n# note\nbad \x1b\xff\nhttp://b\n"
        self.assertEqual(
            rows("--keep-invalid", stdin=stdin),
            ["http://a/", "", "# note", "bad %1B%FF", "http://b/"],
        )
        self.assertEqual(
            rows("--keep-invalid", "--get", "{host}", stdin=stdin), ["a", "", "", "", "b"]
        )

    def test_a_change_to_a_signed_query_warns(self):
        url = "https://a.example/?b=1&utm_x=1&X-Amz-Signature=%2b"
        for options in (["--sort-query"], ["--strip-tracking"], ["--level", "key"]):
            done = run("normalize", *options, url)
            self.assertEqual(done.returncode, 0)
            self.assertIn(b"warning signed-url", done.stderr)
        self.assertEqual(run("normalize", url).stderr, b"")

    def test_parse_tells_a_flag_from_an_empty_value(self):
        (record,) = records("parse", "http://a/?flag&empty=&a+b=%C3%A9")
        pairs = [(each["name"], each["value"]) for each in record["params"]]
        self.assertEqual(pairs, [("flag", None), ("empty", ""), ("a b", "é")])

    def test_jobs_change_nothing(self):
        lines = [f"http://a{n}.example/%7e" if n % 50 else f"bad {n}" for n in range(40_000)]
        lines[777] = "http://0x1/" + "x" * 1_500_000
        file = self.folder / "list.txt"
        file.write_text("\n".join(lines))
        for command in (["normalize"], ["lint"], ["parse", "--format", "jsonl"]):
            one, *more = (run(*command, "--jobs", jobs, "-f", file, "-f", file) for jobs in "127")
            for done in more:
                self.assertTrue((done.stdout, done.stderr) == (one.stdout, one.stderr), command)
                self.assertEqual(done.returncode, 1)
