"""Keys, bases, hosts and lists for whole columns, beside the calls for one URL."""

import dataclasses
import unittest

import polars as pl
import pyarrow as pa
import urlward
from urlward import arrow

A = "https://a.example"
# Their number is prime, so that no thread's rows start at a whole byte of a bitmap.
URLS = [
    None if n % 7 == 0 else f"http://{'0x7f.1' if n % 5 == 0 else 'a.example'}:{n}/{n % 3}"
    for n in range(70_001)
]


def values(column):
    made = pa.array(column)
    made.validate(full=True)
    return made.to_pylist()


class Crawls(unittest.TestCase):
    def test_threads_and_chunks_change_nothing(self):
        blocklist = urlward.MatchList(["a.example"])
        chunked = pa.chunked_array([URLS[at : at + 1001] for at in range(0, len(URLS), 1001)])
        for call in (
            arrow.normalize,
            arrow.lint,
            lambda urls, **more: arrow.match(urls, blocklist, **more),
        ):
            alone = values(call(pa.array(URLS), jobs=1))
            for jobs in (None, 3):
                self.assertEqual(values(call(chunked, jobs=jobs)), alone)
        self.assertEqual(values(arrow.normalize(chunked)), urlward.normalize_many(URLS))

    def test_what_is_dropped_is_null(self):
        options = {"unique_by": "{host}{path}", "where_not": "{path}~2"}
        found = values(arrow.normalize(pa.array(URLS), **options))
        self.assertEqual(found, urlward.normalize_many(URLS, **options))
        kept = [number for number, each in enumerate(found) if each]
        self.assertEqual(kept, [1, 3, 10, 15])

    def test_each_row_has_its_base(self):
        links, pages = ["../z", "b", "c", A], [f"{A}/x/y", None, "no base", ""]
        wanted = [f"{A}/z", None, None, f"{A}/"]
        self.assertEqual(values(arrow.normalize(pa.array(links), pl.Series(pages))), wanted)
        self.assertEqual(urlward.normalize_many(links, pages), wanted)
        self.assertRaises(ValueError, arrow.normalize, pa.array(links), pa.array(pages[1:]))
        self.assertRaises(ValueError, urlward.normalize_many, links, pages[1:])

    def test_match(self):
        urls = pa.array(
            [
                A,
                "HTTP://A.EXAMPLE./x",
                "https://b.example",
                None,
                "http://[",
                f"https://b.example {A}",
            ]
        )
        found = arrow.match(urls, urlward.MatchList(["a.example"]))
        self.assertEqual(values(found), [True, True, False, None, None, None])
        self.assertEqual(pl.Series(found).sum(), 2)
        self.assertEqual(values(arrow.match(urls[:0], urlward.MatchList(["a.example"]))), [])

    def test_host(self):
        names = ["WWW.Example.co.uk", "xn--80ak6aa92e.com", "bücher.example", "127.0.0.1"]
        found = values(arrow.host(pa.array([*names, None, "a b"] * 3000)))
        for name, row in zip(names, found[-6:], strict=False):
            wanted = dataclasses.asdict(urlward.host(name))
            rules = [each["rule"] for each in wanted.pop("findings")]
            self.assertEqual(([each["rule"] for each in row.pop("findings")], row), (rules, wanted))
        self.assertEqual(found[-2:], [None, None])
        self.assertEqual(
            pl.Series(arrow.host(pl.Series(names))).struct.field("imitates")[1], "apple.com"
        )
