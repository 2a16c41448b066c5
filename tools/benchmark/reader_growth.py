"""Markup made to be slow, for each reader of `scan`: reader_growth.py URLWARD [EXTENSION...].

A pattern is a start, and then one or two units that are each repeated. Times are only shown.
"""

import resource
import subprocess
import sys
import tempfile
from pathlib import Path

LINK = '<a href="https://a.example/">'
QUOTED = [
    ("", "](https://a"),
    ("", "<a href="),
    ("", '<a href="'),
    ("", "<https://a"),
    ("", "a.b<https://a>"),
    ("", " href=", "<"),
    ("", 'www.a"'),
    ("", "https://a.example/ "),
]
MARKUP = [
    ("", LINK),
    (LINK, "<b>"),
    (LINK, "<b>", "</i>"),
    (LINK, "a.<b>c</b>"),
    ("", "<!--"),
    ("<!--", ">"),
    ("<a ", "href=//a.b "),
    ("<a ", "b "),
    ("<script>", "<!--<script>"),
    ("", "<svg><![CDATA["),
    ("", "<div>", "</div>"),
    (f"{LINK}<div>", "<p>a.b</div>"),
    ("<table>" + LINK, "<td>"),
    ("", "&amp"),
    ("&#", "1"),
    ("<p style='", "url("),
    ("<img srcset='", "//a.b 1"),
    (f"{LINK}<b style='", "a:b;"),
    ("<base href=//a.b>", "<a href=#>c.d</a>"),
    ("<link ", "src=//a "),
]
PATTERNS: dict[str, list[tuple[str, ...]]] = {
    "md": [
        *MARKUP,
        *QUOTED,
        ("", "[", "]"),
        ("[a]: //b.c\n\n", "[", "]"),
        ("", "> "),
        ("", "- "),
        ("", "*a ", "a*"),
        ("", "*a_ "),
        ("", "[a](//b.c)\n"),
        ("", "[a](//b.c&)"),
        ("", "![a", "](//b.c)"),
        ("", "[a]: //b.c/\\.\n"),
        ("[a]: //b.c/", "x", "\n\n[a]"),
        ("", "|a", "\n|-"),
        ("", "a`` `"),
        ("", "a <b\n"),
        ("", "<b>\n"),
        ("a", "<b>\n"),
        ("", "[a](<b"),
        ("", "[^"),
        ("", "]:"),
        ("", "{% highlight "),
        ("a|b\n-|-\n", "`c.d`|e\n"),
        ("", "`a.b`\n"),
        ("", "~~a "),
        ("", "- ", "\n"),
        ("", "[a]:\n"),
        ("", "[a](b ("),
        ("a ", "<![CDATA["),
        ("a ", "<?"),
    ],
    "html": MARKUP,
    "xml": MARKUP,
    "log": QUOTED,
    "json": [("", "\\"), ("", '"\\n'), ("", '\\"'), ('"\\n', "](https://a")],
    "ipynb": [("", "{"), ("", '"source":"a.b"'), ('"source":[', '"a\\n",')],
    "yaml": [
        ("", "- "),
        ("a: ", "b\n "),
        ("", "a: |\n"),
        ("", "'"),
        ("", '"'),
        ("", "[a,"),
        ("a: |\n", "\n"),
        ("", "a: b.c "),
        ("", "\n"),
    ],
    "toml": [("", '"'), ("", "'"), ("", "#\n"), ('"""', '\\"'), ("", "a='b.c'")],
    "py": [
        ("", "'", "://"),
        ("", '"""', "://"),
        ("", '\\"', "://"),
        ("", " ", '"""a"""://'),
        ("", "# http://a.b\n"),
    ],
    "css": [("", "url("), ("", "url(//a.b)"), ("", "/*", "://")],
    "po": [("", '"'), ("", '"/"\n'), ("", '"/')],
    "rst": [
        ("", "`"),
        ("", "``a"),
        ("", "`a <//b.c>`_"),
        ("", ".. _a: b_\n"),
        ("", "__ a_\n"),
        ("", "a::\n "),
        ("", "```\n"),
        (".. _", ":a"),
        ("", ".. _a: //b.c\n"),
        ("", ".. [\n", " a\n"),
        ("", ">>> \n"),
        ("", " .. _\n"),
        ("", "\n"),
    ],
    "adoc": [("", "://"), ("", "a://b["), ("", "----\n"), ("", "[source]\n"), ("", " a\n")],
    "tex": [("", "\\href{"), ("", "\\href{a}{"), ("", "\\url{//a.b}")],
    "csv": [("", '"'), ("", ',"a.b"'), ("", ',"')],
    "ics": [("", "\n "), ("", "\\n")],
    "rtf": [("", "{"), ("", "\\'e9"), ("", "\\'e9a"), ("", "\\fldinst "), ("", "\\u1?")],
}
SMALL, LARGE = 200_000, 2_000_000
# Below this, the ratio of two times says nothing.
NOISE_SECONDS = 0.005


def seconds(urlward: str, file: Path, pattern: tuple[str, ...], size: int, runs: int) -> float:
    start, *units = pattern
    file.write_text(start + "".join(each * (size // len(units) // len(each)) for each in units))
    times = []
    for _ in range(runs):
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        command = ["timeout", "10", urlward, "scan", "--isolated", "--statistics", str(file)]
        status = subprocess.run(command, capture_output=True, check=False).returncode
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        if status not in (0, 1, 2):
            print(f"{pattern} in {file.name} ended with {status}")
        times.append(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)
    return min(times)


def growth(urlward: str, file: Path, pattern: tuple[str, ...], runs: int) -> tuple[float, float]:
    start, small, large = (
        seconds(urlward, file, pattern, size, runs) for size in (0, SMALL, LARGE)
    )
    return (large - start) / max(small - start, NOISE_SECONDS), large


def main(urlward: str, folder: Path, extensions: list[str]) -> None:
    print("format  worst time ratio at ten times the size, and the slowest file")
    for extension in extensions or PATTERNS:
        file = folder / f"input.{extension}"
        found = {each: growth(urlward, file, each, 1) for each in PATTERNS[extension]}
        # The largest of many single runs is mostly noise, so those are measured again.
        for each, (ratio, large) in found.items():
            if ratio > 12 and large < 2:
                found[each] = growth(urlward, file, each, 7)
            if found[each][0] > 12:
                print(f"        {found[each][0]:5.1f}  {found[each][1]:5.2f} s  {each}")
        ratios, times = zip(*found.values(), strict=True)
        print(f"{extension:7} {max(ratios):5.1f}  {max(times):5.2f} s", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], Path(scratch), sys.argv[2:])
