"""The keywords of normalize, and URL's edits and further attributes."""

import json
import re
import unittest

import urlward
from cli.harness import as_jsonl, records, records_for, run

from python.support import case_urls, copied

URLS = [
    *case_urls(),
    "hxxps://a[.]example/?utm_id=1&z=2&b=3",
    "https://a.example/?z=2&b=3",
    "www.bücher.example:81/x",
    "https://www.google.com/url?q=https%3A%2F%2Fa.example%2F",
    "http://[fe80::1%25eth0]/",
    "http://urlward.dev/",
    "https://☃.example/",
]
RFC = {"standard": "rfc3986"}
# Each has one keyword to test, which comes first.
OPTIONS = [
    {"level": "key"}, RFC, {"base": "https://a.example/b/"}, {"reference": True, **RFC},
    {"zone_id": True, **RFC}, {"idna": "idna2008"}, {"refang": True}, {"default_scheme": "https"},
    {"unwrap": True}, {"set": {"port": 81, "fragment": ""}}, {"append_path": ["a/b", "c"]},
    {"drop_query": ["z*"]}, {"strip_tracking": True}, {"set_query": {"z": "&"}},
    {"append_query": {"z": 1, "flag": None}}, {"sort_query": True}, {"hsts_upgrade": True},
    {"unicode": True}, {"defang": True},
]  # fmt: skip


def as_flags(options):
    for name, value in options.items():
        flag = "--" + name.replace("_", "-")
        values = value if isinstance(value, list) else [value]
        if isinstance(value, dict):
            values = [key if each is None else f"{key}={each}" for key, each in value.items()]
        for each in values:
            yield flag if each is True else f"{flag}={each}"


class Keywords(unittest.TestCase):
    def test_each_does_what_its_flag_does(self):
        for options in OPTIONS:
            with self.subTest(options):
                found = urlward.normalize_many(URLS, **options)
                printed = records_for(URLS, "normalize", *as_flags(options))
                self.assertEqual(found, [each["url"] for each in printed])
                without = dict(list(options.items())[1:])
                self.assertNotEqual(found, urlward.normalize_many(URLS, **without))

    def test_no_flag_lacks_a_keyword(self):
        def flags(command):
            return set(
                re.findall(r"(?m)^  (?:-.,)?--([a-z-]+)", run(command, "--help").stdout.decode())
            )

        of_lists = {"keep-invalid", "add-column"}
        # These drop URLs, and have the test below.
        of_lists |= {"unique", "unique-by", "where", "where-not"}
        tested = {name.replace("_", "-") for each in OPTIONS for name in each}
        # What it shares with lint concerns the input, or is a setting of the linter.
        self.assertEqual(
            flags("normalize") - flags("lint") - of_lists - tested, {"get", "icann-only"}
        )

    def test_the_same_urls_are_dropped(self):
        for options in (
            {"unique": True},
            {"unique_by": "{scheme}"},
            {"where": "{scheme}~s"},
            {"where_not": ["{scheme}~s"]},
        ):
            found = urlward.normalize_many(2 * URLS, **options)
            printed = records(
                "normalize", "--input=jsonl", *as_flags(options), stdin=as_jsonl(2 * URLS)
            )
            kept = [each["url"] for each in printed if each["ok"] and not each.get("duplicate")]
            self.assertEqual([each for each in found if each], kept)
            self.assertNotEqual(found, urlward.normalize_many(2 * URLS))
        self.assertEqual(urlward.normalize("http://a.example", where="{scheme}~s"), "")

    def test_a_template_and_a_linter(self):
        url = "https://a.jo.github.io/"
        self.assertEqual(urlward.normalize(url, get="{registrable}", icann_only=True), "github.io")
        wary = urlward.Linter(protect=["bucher.example"])
        shown = [urlward.normalize("http://bücher.example", get="{host}", unicode=True, linter=x) for x in (None, wary)]  # fmt: skip
        self.assertEqual(shown, ["bücher.example", "xn--bcher-kva.example"])

    def test_one_text_stands_for_a_list_and_a_name_may_hold_an_equals_sign(self):
        made = urlward.normalize("x://a?b&c", append_path="de", drop_query="b", set_query={"=": 1})
        self.assertEqual(made, "x://a/de?c&%3D=1")

    def test_mistakes(self):
        for kind, says, options in (
            (TypeError, "strip", {"strip": True}),
            (TypeError, "defang", {"defang": "no"}),
            (TypeError, "set_query", {"set_query": "a=b"}),
            (TypeError, "set_query", {"set_query": ["ab"]}),
            (TypeError, "linter", {"linter": urlward.Policy()}),
            (urlward.ArgumentError, "PART", {"set": {"hots": "a"}}),
            (urlward.ArgumentError, "profile", {"idna": "2003"}),
            (urlward.InvalidURLError, "^set port: ", {"set": {"port": "x"}}),
        ):
            self.assertRaisesRegex(kind, says, urlward.normalize, "http://a.example/", **options)

    def test_batch_calls_pass_none_through(self):
        texts = [None, "x:", float("nan")] * 2000
        self.assertEqual(urlward.normalize_many(texts), [None, "x:", None] * 2000)
        self.assertEqual(urlward.parse_many(texts)[-3:], [None, urlward.parse("x:"), None])
        self.assertEqual(urlward.lint_many(texts)[-3:], [None, urlward.lint("x:"), None])
        self.assertRaises(TypeError, urlward.normalize_many, [1.5])


class Urls(unittest.TestCase):
    def test_replace(self):
        url = urlward.parse("http://jo:pw@a.example:81/%7e?a=1#f")
        for parts, href in (
            ({}, url.href),
            ({"port": 443, "scheme": "https", "fragment": None}, "https://jo:pw@a.example/%7e?a=1"),
            (
                {"username": None, "password": None, "host": "B.example"},
                "http://b.example:81/%7e?a=1#f",
            ),
            ({"path": "/a?b", "query": "c#d"}, "http://jo:pw@a.example:81/a%3Fb?c%23d#f"),
            (
                {"params": [*url.params, ("b", "&"), ("c", None)]},
                url.href.replace("#", "&b=%26&c#"),
            ),
            ({"params": None}, url.href.replace("?a=1", "")),
            ({"params": {}}, url.href.replace("?a=1", "")),
        ):
            self.assertEqual(url.replace(**parts).href, href)
        self.assertRaisesRegex(urlward.InvalidURLError, "^host: ", url.replace, host="a@b.example")
        for parts in ({"hots": "a"}, {"query": "a", "params": {}}, {"port": 1.5}):
            self.assertRaises(TypeError, url.replace, **parts)

    def test_attributes_equal_the_commands_records(self):
        for flags, prefix in (([], ""), (["--icann-only"], "icann_")):
            urls = [*URLS, "https://a.jo.github.io/?a=%ff+b&c&d="]
            for url, record in zip(
                urlward.parse_many(urls), records_for(urls, "parse", *flags), strict=True
            ):
                if url is not None:
                    for name in ("suffix", "registrable"):
                        self.assertEqual(getattr(url, prefix + name), record[name])
                    self.assertEqual(
                        url.params, tuple((x["name"], x["value"]) for x in record["params"])
                    )

    def test_validation_errors_equal_the_commands(self):
        for url, record in zip(URLS, records_for(URLS, "parse"), strict=True):
            self.assertEqual(
                [(each.rule, each.severity == "error") for each in urlward.validate(url)],
                [(each["code"], each["fatal"]) for each in record["errors"]],
            )
        self.assertEqual(urlward.validate("é|", "https://a.example/")[0].span, (1, 2))

    def test_explain_and_is_portable(self):
        made = copied(urlward.explain("https://jo:hunter2@ｃurl.se/a"))
        self.assertEqual((made.host, made.port, made.parts["host"]), ("curl.se", 443, (19, 26)))
        (odd,) = made.characters
        self.assertEqual(
            (chr(odd.code_point), odd.part, odd.becomes, odd.span), ("ｃ", "host", "c", (19, 20))
        )
        self.assertNotIn("hunter2", repr(made))
        self.assertEqual(
            [urlward.is_portable(x) for x in (made.portable, "http://0x7f.1")], [True, False]
        )

    def test_safe_browsing_expressions(self):
        for url in ("http://A.example/b", urlward.parse("http://a.example/b")):
            self.assertEqual(urlward.safe_browsing_expressions(url), ["a.example/b", "a.example/"])


class Rules(unittest.TestCase):
    def test_the_list_equals_the_commands(self):
        printed = run("rules", "--format", "jsonl").stdout.decode().splitlines()
        found = [{"rule": vars(x).pop("name"), **vars(x)} for x in urlward.rules()]
        self.assertEqual(found, list(map(json.loads, printed)))

    def test_own_rules(self):
        staging = urlward.PatternRule("staging", r"staging\.", "not for production", "error")
        linter = copied(urlward.Linter(rules=iter([staging]), select=["staging"]))
        (found,) = linter.lint("http://STAGING.example/")
        self.assertEqual(
            (found.rule, found.severity, found.message), ("staging", "error", staging.message)
        )
        self.assertEqual(len(urlward.Linter(rules=[staging]).lint("https://staging.example/")), 1)
        for bad in (("A", "a", "m"), ("a", "(", "m"), ("a", "a", "m", "fatal")):
            self.assertRaises(
                urlward.ArgumentError, urlward.Linter, rules=[urlward.PatternRule(*bad)]
            )
        self.assertRaises(TypeError, urlward.Linter, rules=["staging"])
