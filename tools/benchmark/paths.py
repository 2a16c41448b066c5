"""Each path through the command, beside cut on the same file: paths.py URLWARD FOLDER LIST...

A LIST holds URLs, or international hosts. Each is repeated to a million lines in FOLDER, in the
forms that the rows need. Every row has one job, and $ROWS is a pattern for the rows to run.
"""

import csv
import io
import itertools
import json
import os
import re
import shlex
import statistics
import sys
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import urlsplit

from commands import LINES, seconds
from workloads import in_unicode

ROUNDS = 7
POPULAR = Path(__file__).resolve().parents[2] / "corpus/lists/popular-domains.txt"
TRACKED = "id=7&utm_source=news&utm_medium=email&page=2&fbclid=IwAR0x5"

# Each row has the form of its input, and its command.
FOR_URLS = (
    ("hosts", "host --format concise"),
    ("hosts", "host --format concise --protect-file 200.txt"),
    ("urls", "check --offline --deny-regex /admin/"),
    ("urls", "lint --format concise"),
    ("urls", "normalize --level key"),
    ("queries", "normalize --strip-tracking"),
    ("urls", "normalize --unique --level key"),
    ("distinct", "normalize --unique --level key"),
    ("urls", "normalize --get {surt}"),
    ("csv", "normalize --column url"),
    ("jsonl", "normalize --input jsonl"),
    ("urls", "normalize --unique-by {shape}"),
    ("urls", "normalize --unique-by {page}"),
    ("urls", "normalize --get {extension},{query-names}"),
    ("urls", "normalize --where-not {extension}~^(png|css)$"),
    ("relative", "normalize --column href --base-column page"),
    ("log", "normalize --delimiter whitespace --column 7 --no-header"),
    ("arrays", "normalize --field log.entries.url"),
)
FOR_HOSTS = (("punycode", "lint --format concise"), ("unicode", "lint --format concise"))


def as_csv(*cells: object) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="").writerow(cells)
    return text.getvalue()


def written_as(form: str, number: int, url: str) -> str:
    if form in ("punycode", "unicode"):
        return f"https://{in_unicode(url) if form == 'unicode' else url}/"
    parts = urlsplit(url.replace("[", "").replace("]", ""))
    return {
        "urls": url,
        "distinct": url,
        "hosts": parts.hostname or "",
        "queries": parts._replace(query=parts.query or TRACKED).geturl(),
        "csv": as_csv(number, url, "2027-01-01"),
        "jsonl": json.dumps({"id": number, "url": url}),
        "relative": as_csv(url, ("../a.html", parts.path, "?page=2", url)[number % 4]),
        "log": f"1798761600.512 {number % 997:6} 192.0.2.1 TCP_MISS/200 512 GET {url.split()[0]} -",
        "arrays": json.dumps({"log": {"entries": [{"url": url}]}}),
    }[form]


def write_input(file: Path, form: str, urls: list[str]) -> None:
    once = [written_as(form, number, url) for number, url in enumerate(urls)]
    lines: Iterable[str] = itertools.islice(itertools.cycle(once), LINES)
    if form == "distinct":
        lines = (each.replace("://", f"://n{number}.", 1) for number, each in enumerate(lines))
    header = {"csv": "id,url,day\n", "relative": "page,href\n"}.get(form, "")
    file.write_text(header + "\n".join(lines) + "\n", "utf-8")


def main(urlward: str, folder: str, *lists: str) -> None:
    urlward, paths = os.path.abspath(urlward), [Path(each).resolve() for each in lists]
    os.chdir(folder)
    names = [each for each in POPULAR.read_text().split("\n") if each and not each.startswith("#")]
    Path("200.txt").write_text("\n".join(names[:: len(names) // 200][:200]))
    for path in paths:
        if path.suffix == ".json":
            continue
        urls = path.read_text("utf-8-sig", "replace").strip().split("\n")
        print(f"{path.name + ', a million lines':72}{'ms':>6}{'time, cut = 1':>15}")
        for form, words in FOR_URLS if "://" in urls[0] else FOR_HOSTS:
            title, file = f"{words} ({form})", Path(f"{path.stem}.{form}")
            if not re.search(os.environ.get("ROWS", ""), title):
                continue
            if not file.exists():
                write_input(file, form, urls)
            both = (
                ["cut", "-d/", "-f3", str(file)],
                [urlward, *shlex.split(words), "--jobs=1", "-f", str(file)],
            )
            turns = [[seconds(each) for each in both] for _ in range(ROUNDS)]
            cut, ours = map(statistics.median, zip(*turns, strict=True))
            print(f"  {title:70}{1000 * ours:6.0f}{ours / cut:15.2f}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
