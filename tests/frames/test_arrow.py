"""urlward.arrow, with pyarrow as the other side."""

import csv
import gc
import io
import tracemalloc
import unittest

import duckdb
import pandas as pd
import polars as pl
import pyarrow as pa
import urlward
from cli.harness import records
from python.support import case_urls, releases_the_gil
from urlward import arrow

# A cell is trimmed, and may be refused, where a URL that is given by itself is not.
ALONE = [url for url in case_urls() if url.isprintable() and " " not in url]
URLS = [None, "", "x:", "twelve:bytes", "thirteen:byte", *ALONE, None]
NORMAL = urlward.normalize_many(URLS)
TYPES = (pa.string(), pa.large_string(), pa.string_view())
BINARY_TYPES = (pa.binary(), pa.large_binary(), pa.binary_view())


def rows(column):
    made = pa.chunked_array(column)
    made.validate(full=True)
    assert made.to_pylist() == pa.array(column).to_pylist()
    assert (len(made), made.type) == (len(column), pa.field(column).type)
    return made.to_pylist()


class Layouts(unittest.TestCase):
    def test_each_layout_sliced_and_chunked(self):
        whole = [pa.array(URLS, each) for each in TYPES + BINARY_TYPES]
        whole += [pa.array(URLS, pa.dictionary(x, pa.string())) for x in (pa.int16(), pa.uint64())]
        for column in whole:
            with self.subTest(column.type):
                self.assertEqual(rows(arrow.normalize(column)), NORMAL)
                self.assertEqual(rows(arrow.normalize(column[3:-9])), NORMAL[3:-9])
                chunks = pa.chunked_array([column[:1], column[:0], column[1:11], column[11:]])
                self.assertEqual(rows(arrow.normalize(chunks)), NORMAL)

    def test_no_rows_and_only_nulls(self):
        for work in (arrow.normalize, arrow.lint):
            self.assertEqual(rows(work(pa.chunked_array([], pa.string()))), [])
            self.assertEqual(rows(work(pa.array([], pa.string_view()))), [])
            self.assertEqual(rows(work(pa.nulls(3))), [None] * 3)

    def test_the_width_of_the_offsets_is_kept(self):
        made = [pa.array(arrow.normalize(pa.array(["x:"], each))).type for each in TYPES]
        self.assertEqual(made, [pa.string(), pa.large_string(), pa.large_string()])
        for given, asked in (TYPES[:2], TYPES[1::-1]):
            column = arrow.normalize(pa.array([None, "x:"], given))
            self.assertEqual(pa.array(column, asked), pa.array([None, "x:"], asked))
            self.assertEqual(pa.chunked_array(column, asked).type, asked)

    def test_a_table_of_one_column_gives_a_table(self):
        table = pa.table({"link": URLS})[2:]
        for source in (table, table.to_batches()[0], table.to_reader(5), pl.from_arrow(table)):
            self.assertEqual(pa.table(arrow.normalize(source)).to_pydict(), {"link": NORMAL[2:]})
        hidden = pa.array([False, True, False])
        structs = pa.StructArray.from_arrays([pa.array(["a:", "b:", "c:"])], ["x"], mask=hidden)
        self.assertEqual(rows(arrow.normalize(structs[1:])), [{"x": None}, {"x": "c:"}])

    def test_each_library(self):
        for source in (
            pl.Series(URLS),
            pl.Series(URLS, dtype=pl.Categorical),
            pd.Series(URLS),
            pd.Series(URLS, dtype=object),
            pd.Series(URLS, dtype="category"),
        ):
            self.assertEqual(pl.Series(arrow.normalize(source)).to_list(), NORMAL)
        relation = duckdb.from_arrow(pa.table({"url": URLS}))
        self.assertEqual(
            [x for (x,) in duckdb.from_arrow(arrow.normalize(relation)).fetchall()], NORMAL
        )

    def test_batch_calls_take_what_pandas_has_for_a_null(self):
        for dtype in (object, "str", "string"):
            self.assertEqual(urlward.normalize_many(pd.Series(URLS, dtype=dtype)), NORMAL)

    def test_pandas_traps(self):
        empty = pd.Series([float("nan")] * 2)
        self.assertEqual(rows(arrow.lint(empty, linter=None)), [None, None])
        self.assertRaisesRegex(ValueError, "numbers", arrow.normalize, pd.Series([None, 1.5]))
        frame = pd.DataFrame({"url": ["x:", "y:"]})
        with self.assertRaisesRegex(TypeError, "from_arrow"):
            frame["normal"] = arrow.normalize(frame["url"])

    def test_what_is_no_column_of_texts(self):
        for source, says in (
            (URLS, "normalize_many"),
            (pa.array([1]), "no strings"),
            (pa.array([["x:"]]), "no strings"),
            (pa.table({"a": ["x:"], "b": ["y:"]}), "2 columns"),
        ):
            self.assertRaisesRegex(TypeError, says, arrow.lint, source)

    def test_a_source_that_fails_on_the_way(self):
        def batches():
            yield first
            raise OSError("the disk is gone")

        first = pa.record_batch({"url": ["x:"]})
        source = pa.RecordBatchReader.from_batches(first.schema, batches())
        self.assertRaisesRegex(urlward.Error, "disk is gone", arrow.normalize, source)


class Results(unittest.TestCase):
    def test_options_and_templates(self):
        column = pa.array(["//WWW.jo.github.io/?utm_id=1", "http://1.2.3.4/", "http://["])
        options = {"default_scheme": "https", "strip_tracking": True}
        self.assertEqual(rows(arrow.normalize(column, **options))[0], "https://www.jo.github.io/")
        sites = arrow.get(column, "{registrable}", icann_only=True, **options)
        self.assertEqual(rows(sites), ["github.io", "", None])
        self.assertEqual(rows(arrow.normalize(pa.array(["b"]), "x:/a/")), ["x:/a/b"])
        self.assertRaises(urlward.ArgumentError, arrow.get, column, "{site}")
        self.assertRaises(urlward.ArgumentError, arrow.get, column, "\udcff")

    def test_lint_equals_the_single_call(self):
        linter = urlward.Linter(all_rules=True)
        for url, found in zip(URLS, rows(arrow.lint(pa.array(URLS), linter=linter)), strict=True):
            self.assertEqual(
                found and [(x["rule"], x["severity"], x["message"]) for x in found],
                None
                if url is None
                else [(x.rule, x.severity, x.message) for x in linter.lint(url)],
            )
        ((found,),) = rows(arrow.lint(pa.array(["https://ｃurl.se/"])))
        self.assertEqual((found["start"], found["end"]), (8, 11))

    def test_a_cell_is_read_as_the_command_reads_it(self):
        url, bad = "https://a.example/x", "http://0x7f.1/"
        cells = [f"\ufeff{url}", f" {url}\u00a0", f"{url}\r\n", f"{url}\n/y", f"{url}\t5"]
        cells += [f"{url} {bad}", f"{url},{bad}", f"\u3000{bad}"]
        table = io.StringIO()
        csv.writer(table).writerows([("id", "url"), *enumerate(cells)])
        told = records("normalize", "--column=url", stdin=table.getvalue().encode())
        expected = [url] * 3 + [None] * 3 + [cells[6], "http://127.0.0.1/"]
        self.assertEqual([each["url"] for each in told], expected)
        self.assertEqual(rows(arrow.normalize(pa.array(cells))), expected)
        told = records("lint", "--column=url", stdin=table.getvalue().encode())
        found = rows(arrow.lint(pa.array(cells)))
        self.assertEqual(
            [[each["rule"] for each in row] for row in found],
            [[each["rule"] for each in record["findings"]] for record in told],
        )
        last = found[-1][-1]
        self.assertEqual(cells[-1].encode()[last["start"] : last["end"]], b"0x7f.1")

    def test_bytes_that_are_not_utf8(self):
        column = pa.array([b"http://a.example/\xff"]).view(pa.string())
        self.assertEqual(rows(arrow.get(column, "{input}")), [None])
        self.assertEqual(rows(arrow.lint(column))[0][0]["rule"], "invalid-url")

    def test_a_result_outlives_its_source_and_frees_it(self):
        before = pa.total_allocated_bytes()
        messages = pa.array(arrow.lint(pa.array(["http://0x7f.1/"] * 999))).values.field("rule")
        gc.collect()
        self.assertEqual(pa.total_allocated_bytes(), before)
        self.assertEqual(messages[0].as_py(), "ambiguous-host")

    def test_no_python_object_for_a_row_and_no_gil(self):
        column = pa.array(["http://0x7f.1/"] * 50_000)
        for work in (arrow.normalize, arrow.lint):
            tracemalloc.start()
            work(column)
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            self.assertLess(peak, len(column))
        self.assertTrue(releases_the_gil(lambda: arrow.normalize(column)))
