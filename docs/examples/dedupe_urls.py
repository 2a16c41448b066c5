"""Normalises, lints and de-duplicates a column of URLs.

Usage: spark-submit dedupe_urls.py INPUT COLUMN OUTPUT, where both are Parquet.
"""

import sys
from collections.abc import Iterable, Iterator

import pyarrow as pa
import urlward
from pyspark.sql import DataFrame, SparkSession
from pyspark.sql import functions as F


def examine(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
    """Spark may use plain or large strings, and expects the same type back."""
    for batch in batches:
        written = batch[0]
        urls = pa.array(urlward.arrow.normalize(written, level="key"), written.type)
        # Lint the URLs as they were written, since normalising would remove their disguises.
        findings = pa.array(urlward.arrow.lint(written.fill_null("")))
        names = findings.values.field("rule").cast(written.type)
        rules = pa.ListArray.from_arrays(findings.offsets, names)
        yield pa.record_batch([written, urls, rules], names=["written", "url", "rules"])


def dedupe(table: DataFrame, column: str) -> DataFrame:
    """One row for each URL, and one for each text that is none."""
    examined = table.select(F.col(column).cast("string")).mapInArrow(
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
