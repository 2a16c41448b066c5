"""lint, host and Linter."""

import unittest

import urlward
from cli.harness import records_for

from python.support import case_urls, copied


def as_told(text, findings):
    """As in the command's records, where spans are in bytes."""
    return [
        {
            "rule": found.rule,
            "severity": found.severity,
            "message": found.message,
            "start": len(text[: found.span[0]].encode()),
            "end": len(text[: found.span[1]].encode()),
            "fix": found.fix and vars(found.fix),
        }
        for found in findings
    ]


class Lint(unittest.TestCase):
    maxDiff = None

    def test_each_setting_agrees_with_the_command(self):
        urls = [*case_urls(), "https://exmaple.com/", "https://gíthub.com/"]
        outcomes = set()
        for linter, flags in (
            (urlward, ""),
            (urlward.Linter(all_rules=True, ignore={"not-rfc3986"}), "--all --ignore not-rfc3986"),
            (urlward.Linter(select=["credentials"], extend_select=["not-rfc3986"]), "--select credentials,not-rfc3986"),
            (urlward.Linter(protect=["example.com"], default_protect=False), "--protect example.com --no-default-protect"),
            (copied(urlward.Linter(trust=iter(["gíthub.com"]))), "--trust gíthub.com"),
        ):  # fmt: skip
            batch = linter.lint_many(urls)
            self.assertEqual(copied(batch), [linter.lint(text) for text in urls])
            records = records_for(urls, "lint", "--isolated", *flags.split())
            for text, findings, record in zip(urls, batch, records, strict=True):
                self.assertEqual(as_told(text, findings), record["findings"], text)
            outcomes.add(tuple(map(tuple, batch)))
        self.assertEqual(len(outcomes), 5)

    def test_a_base(self):
        self.assertEqual(urlward.lint("../a", "https://example.com/"), [])
        self.assertEqual(
            urlward.lint_many(["//0x7f.1"], urlward.parse("https://a/"))[0][-1].rule, "disguised-ip"
        )

    def test_what_is_no_text_is_never_clean(self):
        (found,) = urlward.lint("https://a/\ud800")
        self.assertEqual(
            (found.rule, found.message),
            ("invalid-url", "a lone surrogate is no character (invalid-utf8)"),
        )
        for value in (None, b"https://a/", urlward.parse("http://0x7f.1/")):
            self.assertRaises(TypeError, urlward.lint, value)
            if value is not None:
                self.assertRaises(TypeError, urlward.lint_many, [value])

    def test_host_agrees_with_the_command(self):
        names = [
            "WWW.Bücher.co。uk",
            "gíthub.com",
            "faß.dev.",
            "☃.net",
            "xn--a.com",
            "0x7f.1",
            "[::1]",
            "com",
        ]
        for name, record in zip(names, records_for(names, "host"), strict=True):
            facts = vars(copied(urlward.host(name)))
            facts |= {"findings": as_told(name, facts["findings"]), "host_kind": facts.pop("kind")}
            self.assertEqual(facts, {key: record[key] for key in facts})
        with self.assertRaises(urlward.InvalidURLError) as caught:
            urlward.host("é b")
        self.assertEqual(caught.exception.span, (1, 2))

    def test_bad_settings(self):
        with self.assertRaisesRegex(urlward.ArgumentError, "select: there is no rule 'typo'"):
            urlward.Linter(select=["typo"])
        self.assertRaises(urlward.ArgumentError, urlward.Linter, select=[])
        self.assertRaises(TypeError, urlward.Linter, protect="example.com")
        with self.assertRaises(urlward.Error) as caught:
            urlward.Linter(data_dir="/no/such")
        self.assertEqual(caught.exception.code, "file-failed")
