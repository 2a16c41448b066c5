"""Holds the promise of spec/portable-url.md against real parsers, and urlward's two parsers
against a reference each. Run it through tests/differential/run."""

import argparse
import collections
import sys

from differential.checks import check_promise, check_rfc3986, check_whatwg
from differential.generator import Generator
from differential.parsers import PARSERS, URIPARSER, WHATWG_URL
from differential.table import table

BATCH = 100_000

options = argparse.ArgumentParser(description=__doc__)
options.add_argument("--count", type=int, default=1_000_000)
options.add_argument("--seed", type=int, default=1)
options.add_argument("--at-hand", action="store_true", help="go on without missing parsers")
options.add_argument("--table", action="store_true", help="print each parser's readings instead")
given = options.parse_args()

missing = [parser for parser in [*PARSERS, WHATWG_URL, URIPARSER] if not parser.version()]
parsers = [parser for parser in PARSERS if parser not in missing]
if missing:
    print("not at hand:", ", ".join(parser.name for parser in missing), file=sys.stderr)
    if not given.at_hand or len(parsers) < 2:
        sys.exit(2)
if given.table:
    print(table(parsers))
    sys.exit()

urls = Generator(given.seed).urls(given.count)
tally = collections.Counter()
violations = collections.defaultdict(list)
for start in range(0, len(urls), BATCH):
    batch = urls[start : start + BATCH]
    violations["broken promises"] += check_promise(batch, parsers, tally)
    violations["differences from uriparser"] += check_rfc3986(batch)
    if WHATWG_URL not in missing:
        violations["differences from whatwg-url"] += check_whatwg(batch, tally)

print(f"{len(urls):,} distinct URLs, seed {given.seed}, {len(parsers)} parsers")
for what, count in tally.items():
    print(f"{count:,} {what}")
for what, lines in violations.items():
    print(f"{len(lines):,} {what}", *sorted(lines, key=len)[:40], sep="\n  ")
sys.exit(any(violations.values()) or not tally["covered by the promise"])
