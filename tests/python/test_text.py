"""extract, scan and lint_link."""

from pathlib import Path

import urlward
from cli.harness import ScratchTest, records

from python.support import case_urls, copied, releases_the_gil


class Text(ScratchTest):
    def test_spans_are_indices_of_the_str(self):
        text = "😀 é <a href='https://a.example/?é&amp;b'></a> https://ｃurl.se/"
        first, second = urlward.extract(text, Path("a.html"))
        self.assertEqual(first.url, "https://a.example/?é&b")
        self.assertEqual(text[slice(*first.span)], "https://a.example/?é&amp;b")
        self.assertEqual(second.findings, ())
        (found,) = urlward.scan(text, filename="a.html")
        self.assertEqual((found.url, found.span), (second.url, second.span))
        self.assertEqual(text[slice(*found.findings[0].span)], "ｃ")
        self.assertEqual(copied(found), found)

    def test_scan_agrees_with_the_command(self):
        urls = [url for url in case_urls() if url.isprintable()]
        for name, form in (("a.md", "[x]({})"), ("a.sh", "curl '{}'"), ("a.txt", "See {}.")):
            text = "\n".join(map(form.format, urls))
            (self.folder / name).write_text(text, "utf-8")
            told = records("scan", "--isolated", "--all", "--show-secrets", self.folder / name)
            self.assertEqual([each.url for each in urlward.extract(text, name)], [r["input"] for r in told])  # fmt: skip
            ours = urlward.Linter(all_rules=True).scan(text, name)
            self.assertGreater(len(ours), 50)
            self.assertEqual(
                [[found.message for found in each.findings] for each in ours],
                [[found["message"] for found in r["findings"]] for r in told if r["findings"]],
            )

    def test_a_lone_surrogate_hides_nothing_and_moves_no_span(self):
        text = "\udcff https://ｃurl.se/ https://a.example\udcff@b.example/"
        first, second = urlward.extract(text)
        self.assertEqual(text[slice(*first.span)], "https://ｃurl.se/")
        self.assertEqual(text[slice(*second.span)], "https://a.example\udcff@b.example/")
        self.assertEqual(urlward.scan(text)[0].findings[0].rule, "disguised-host")

    def test_a_url_that_is_not_utf8_is_not_clean(self):
        for url in (
            "https://p\udce0ypal.com/",
            "https://\udce0pple.com/",
            "https://a.example/\udcff",
        ):
            self.assertTrue(urlward.scan(f"see {url} now"), ascii(url))

    def test_what_is_no_text(self):
        for function in (urlward.extract, urlward.scan):
            self.assertRaises(TypeError, function, ["https://a.example/"])
            self.assertRaises(TypeError, function, None)
            self.assertEqual(function(""), [])

    def test_a_repr_shows_no_password(self):
        self.assertNotIn("s3cret", repr(urlward.scan("https://jo:s3cret@a.example/")[0]))

    def test_the_gil_is_released(self):
        text = "https://a.example/ " * 2000
        self.assertTrue(releases_the_gil(lambda: urlward.scan(text)))

    def test_link_text(self):
        (found,) = urlward.lint_link("https://example.org/", "https://example.com/")
        self.assertEqual(found.rule, "misleading-link")
        self.assertEqual(urlward.lint_link("https://example.org/", "example.org"), [])
