"""Submits the job, and holds its rows against the command's records: compare.py [LIST...]."""

import json
import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
from cli.harness import ROOT, records_for
from python.support import case_urls

JOB = os.environ.get("URLWARD_SPARK_JOB", ROOT / "docs/examples/dedupe_urls.py")


def expected_rows(urls):
    counts, rules = defaultdict(int), defaultdict(set)
    normal, linted = (
        records_for(urls, "normalize", "--level=key"),
        records_for(urls, "lint", "--isolated"),
    )
    for text, record, told in zip(urls, normal, linted, strict=True):
        key = (record["url"], None if record["ok"] else text.encode())
        counts[key] += 1
        rules[key] |= {finding["rule"] for finding in told["findings"]}
    return {key: (count, sorted(rules[key])) for key, count in counts.items()}


def submit(folder, large_types):
    """Gives the workers that ran tasks."""
    settings = {
        "spark.eventLog.enabled": "true",
        "spark.eventLog.compress": "false",
        "spark.eventLog.dir": folder / "events",
        "spark.scheduler.minRegisteredResourcesRatio": 1,
        "spark.cores.max": 2,
        "spark.sql.shuffle.partitions": 4,
        "spark.sql.execution.arrow.useLargeVarTypes": str(large_types).lower(),
        "spark.ui.enabled": "false",
    }
    (folder / "events").mkdir()
    done = subprocess.run(
        [
            *("spark-submit", "--master", "local-cluster[2,1,1024]"),
            *(f"--conf={name}={value}" for name, value in settings.items()),
            *(JOB, folder / "in", "link", folder / "out"),
        ],
        env={**os.environ, "SPARK_LOCAL_IP": "127.0.0.1", "SPARK_LOCAL_HOSTNAME": "localhost"},
        cwd=folder,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stdout[-5000:] + done.stderr[-5000:]
    events = [
        json.loads(line)
        for log in folder.glob("events/*/events_*")
        for line in log.read_text().splitlines()
    ]
    ended = [event for event in events if event["Event"] == "SparkListenerTaskEnd"]
    return {
        event["Task Info"]["Executor ID"]
        for event in ended
        if event["Task Type"] == "ShuffleMapTask"
    }


def main(folder, large_types):
    listed = [
        line for path in sys.argv[1:] for line in Path(path).read_text("utf-8").split("\n") if line
    ]
    # A cell is trimmed and may hold one URL, whereas a record's value is taken verbatim.
    urls = [url for url in case_urls() + listed if url.strip("\ufeff").split() == [url]] * 2
    expected = expected_rows(urls)
    # JSON has no input for the first two. A null is linted as empty text.
    odd = {None: expected_rows([""])[None, b""][1], b"http://a/\xff": ["invalid-url"]}
    # The first release's job calls `normalize_many`, which drops a tab as a browser does.
    if "urlward.arrow" in Path(JOB).read_text("utf-8"):
        odd[b"https://a.example/x\ty"] = ["hidden-character"]
    expected |= {(None, value): (1, rules) for value, rules in odd.items()}
    values = [url.encode() for url in urls] + list(odd)
    (folder / "in").mkdir()
    for part in range(8):
        column = pa.array(values[part::8], pa.binary()).view(pa.string())
        pq.write_table(pa.table({"link": column}), folder / f"in/{part}.parquet")

    workers = submit(folder, large_types)
    table = pq.read_table(folder / "out")
    keys = zip(
        table["url"].to_pylist(), table["invalid"].cast(pa.binary()).to_pylist(), strict=True
    )
    rest = zip(table["count"].to_pylist(), table["rules"].to_pylist(), strict=True)
    found = dict(zip(keys, rest, strict=True))
    wrong = [
        (key, found.get(key), expected.get(key))
        for key in found | expected
        if found.get(key) != expected.get(key)
    ]
    assert not wrong and len(table) == len(expected), wrong[:10]
    assert len(workers) == 2, workers
    print(
        f"Spark, on {len(workers)} workers: {len(values)} rows became {len(table)}, as with the command"
    )


# The job of an older release is tried only as it could run then, without large types.
for large in (False,) if "URLWARD_SPARK_JOB" in os.environ else (False, True):
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), large)
