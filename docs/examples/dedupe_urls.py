"""Normalises, lints and de-duplicates a column of URLs.

Usage: spark-submit dedupe_urls.py INPUT COLUMN OUTPUT, where both are Parquet.
"""

import sys
from collections.abc import Iterable, Iterator

import pyarrow as pa
import urlward
from pyspark.sql import DataFrame, SparkSession
from pyspark.sql import functions as F

SCHEMA = pa.schema({"written": pa.string(), "url": pa.string(), "rules": pa.list_(pa.string())})


def examine(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
    for batch in batches:
        # A column of strings may still hold bytes that are not UTF-8.
        texts = [(raw or b"").decode(errors="surrogateescape") for raw in batch[0].to_pylist()]
        urls = urlward.normalize_many(texts, level="key")
        # Lint the URLs as they were written, since normalising would remove their disguises.
        rules = [[found.rule for found in findings] for findings in urlward.lint_many(texts)]
        written = batch[0].view(pa.string())
        yield pa.record_batch([written, urls, rules], schema=SCHEMA)


def dedupe(table: DataFrame, column: str) -> DataFrame:
    """One row for each URL, and one for each text that is none."""
    examined = table.select(F.col(column).cast("binary")).mapInArrow(
        examine, "written string, url string, rules array<string>"
    )
    invalid = F.when(F.col("url").isNull(), F.col("written")).alias("invalid")
    return examined.groupBy("url", invalid).agg(
        F.count("*").alias("count"),
        F.array_sort(F.array_distinct(F.flatten(F.collect_set("rules")))).alias("rules"),
    )


if __name__ == "__main__":
    source, column, target = sys.argv[1:]
    spark = SparkSession.builder.appName("dedupe-urls").getOrCreate()
    dedupe(spark.read.parquet(source), column).write.parquet(target)
