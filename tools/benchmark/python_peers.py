"""The Python package beside its peers: python_peers.py LIST.

As in the C++ benchmark, contenders take turns on a shuffled list, and the median round counts.
"""

import random
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path

import ada_url
import can_ada
import pyarrow as pa
import tldextract
import urlward
from w3lib.url import canonicalize_url

ROUNDS = 21
SITE = "{registrable}"
Work = Callable[[list[str]], object]


def each(call: Callable[[str], object]) -> Work:
    def work(urls: list[str]) -> None:
        for url in urls:
            try:
                call(url)
            except ValueError:
                continue

    return work


def compare(contenders: dict[str, Work], lines: list[bytes]) -> None:
    """Speeds are relative to the first."""
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(ROUNDS):
        random.shuffle(lines)
        for name, work in contenders.items():
            urls = [line.decode() for line in lines]  # new, since a str keeps its UTF-8 and hash
            start = time.perf_counter_ns()
            work(urls)
            times[name].append((time.perf_counter_ns() - start) / len(urls))
    medians = {name: statistics.median(found) for name, found in times.items()}
    first = next(iter(medians.values()))
    for name, median in medians.items():
        print(f"{name:36} {median:8.0f} ns a URL {first / median:8.2f}")
    print()


random.seed(1)
listed = Path(sys.argv[1]).read_bytes().splitlines()
compare(
    {
        "can_ada.parse": each(can_ada.parse),
        "ada_url.URL": each(ada_url.URL),
        "urlward.parse": each(urlward.parse),
        "urlward.parse_many": urlward.parse_many,
        "urlward.lint": each(urlward.lint),
        "urlward.lint_many": urlward.lint_many,
    },
    listed,
)
compare(
    {
        "w3lib's canonicalize_url": each(canonicalize_url),
        "urlward.normalize": each(urlward.normalize),
        "urlward.normalize_many": urlward.normalize_many,
        "urlward.normalize_many, level key": lambda urls: urlward.normalize_many(urls, level="key"),
    },
    listed,
)

# This uses the list that comes with tldextract, and so makes no request.
split = tldextract.TLDExtract(suffix_list_urls=(), cache_dir=None, include_psl_private_domains=True)
compare(
    {
        "tldextract": lambda urls: [split(url).top_domain_under_public_suffix for url in urls],
        "urlward.arrow.get, from a list": lambda urls: urlward.arrow.get(pa.array(urls), SITE),
        "urlward.normalize_many": lambda urls: urlward.normalize_many(urls, get=SITE),
    },
    listed,
)
