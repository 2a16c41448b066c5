"""Holds `scan` against the real parsers, on generated documents or on real ones."""

import argparse
import json
import re
import sys
import tempfile
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from urllib.parse import unquote, urlsplit

from cli.harness import run

from documents.generator import OTHER, SITES, Documents
from documents.parsers import LINKS_IN

# The most tricks that may be silent, and honest links that may be flagged.
LIMITS = defaultdict(lambda: 0.02, md=0.002, html=0.002, ipynb=0.002)


def scanned(folder):
    found = defaultdict(list)
    done = run("scan", "--isolated", "--show-secrets", "--format", "jsonl", "--", folder)
    for record in map(json.loads, done.stdout.splitlines()):
        found[Path(record["source"]).name].append(record)
    return found


def links_in(path):
    return LINKS_IN[path.suffix[1:]](path.read_bytes().decode(errors="replace"))


def truth_of(path):
    """Returns "trick", "honest", or None if the parser sees neither in the document."""
    kinds = set()
    for target, text in links_in(path):
        host = urlsplit(target.strip()).hostname
        named = re.fullmatch(r"(?:https://)?([a-z.]+)(?:/.*)?", text)
        if host == OTHER and ("@" in target or (named and named[1] in SITES)):
            kinds.add("trick")
        else:
            is_honest = host in SITES and (not text or (named and named[1] == host))
            kinds.add("honest" if is_honest else None)
    return kinds.pop() if len(kinds) == 1 else None


def compare_generated(folder, count, seed):
    documents = Documents(seed)
    paths = [folder / f"{number}.{kind}" for kind in LINKS_IN for number in range(count)]
    for number, path in enumerate(paths):
        path.write_bytes(getattr(documents, path.suffix[1:])(number % 2 == 0).encode())
    found, totals, wrong = scanned(folder), Counter(), Counter()
    for path, truth in zip(
        paths, ProcessPoolExecutor().map(truth_of, paths, chunksize=50), strict=True
    ):
        findings = [each["rule"] for record in found[path.name] for each in record["findings"]]
        totals[path.suffix[1:], truth] += 1
        if truth and bool(findings) != (truth == "trick"):
            wrong[path.suffix[1:], truth] += 1
            if wrong[path.suffix[1:], truth] <= 5:
                print(f"{truth}, with {findings}: {path.read_text()!r}")
    print("format  tricks  silent  honest  flagged")
    for kind in LINKS_IN:
        row = [each[kind, truth] for truth in ("trick", "honest") for each in (totals, wrong)]
        print(f"{kind:6}", *(f"{each:7}" for each in row))
    keys = [(kind, truth) for kind in LINKS_IN for truth in ("trick", "honest")]
    return all(
        totals[key] > count / 4 and wrong[key] <= LIMITS[key[0]] * totals[key] for key in keys
    )


def comparable(url):
    """cmark-gfm escapes a target, and gives "www." a scheme."""
    return unquote(url.strip()).removeprefix("http://")


def compare_real(folder, given):
    """Lists each web link that a parser finds and `scan` does not."""
    names = {}
    for path in (
        each for top in given for each in [top, *sorted(top.rglob("*"))] if each.is_file()
    ):
        texts = [path.read_bytes()] if path.suffix in (".md", ".html") else []
        if path.name == "spec.txt":
            examples = re.findall(r"^`{32} example\n(.*?)^\.\n", path.read_text(), re.S | re.M)
            texts = [each.replace("→", "\t").encode() for each in examples]
        for text in texts:
            copy = folder / f"{len(names)}{path.suffix.replace('.txt', '.md')}"
            # The examples' targets are mostly relative, which `scan` leaves out.
            copy.write_bytes(
                re.sub(rb"/(ur[li]|foo)", rb"//a.example/\1", text) if len(texts) > 1 else text
            )
            names[copy] = path
    found, total, missed = scanned(folder), 0, 0
    for path, links in zip(
        names, ProcessPoolExecutor().map(links_in, names, chunksize=10), strict=True
    ):
        ours = {comparable(record["input"]) for record in found[path.name]}
        for target in {each for each, _ in links if re.match(r"\s*(https?:)?//", each)}:
            total += 1
            if comparable(target) not in ours:
                missed += 1
                print(f"{names[path]} ({path.name}): {target!r}")
    print(f"{len(names):,} documents, {total:,} links, {missed:,} that scan reads otherwise")
    return total != 0


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--count", type=int, default=2000, help="documents in each format")
    options.add_argument("--seed", type=int, default=1)
    options.add_argument("paths", nargs="*", type=Path)
    given = options.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if given.paths:
            sys.exit(not compare_real(Path(scratch), given.paths))
        sys.exit(not compare_generated(Path(scratch), given.count, given.seed))
