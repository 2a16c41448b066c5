"""Long runs of one unit, and one huge line, for each command: growth.py URLWARD.

It fails for a crash or for output without bound. Times are only shown.
"""

import resource
import subprocess
import sys
import tempfile
from pathlib import Path

COMMANDS = {
    "lint": "lint --isolated --all -f",
    "scan": "scan --isolated --all",
    "parse": "parse -f",
    "parse rfc3986": "parse --standard rfc3986 --base x://a/b -f",
    "normalize": "normalize --level key --refang -f",
    "explain": "explain -f",
    "host": "host -f",
    "check": "check --offline --deny-regex x+y -f",
}
EXTENSIONS = [
    "html", "sh", "txt", "ps1", "csv", "json", "yaml", "c", "log", "css", "rst", "adoc", "tex",
    "po", "ipynb",
]  # fmt: skip
# Other ways to read a file, each with its extension and the text around a URL.
READERS = {
    "--column": ("lint --isolated --column url -f", "csv", 'url\n"{}"'),
    "--input jsonl": ("lint --isolated --input jsonl -f", "jsonl", '{{"url": "{}"}}'),
    "--default-scheme": ("normalize --default-scheme https -f", "txt", "{}"),
    "--diff": ("scan --isolated --all --diff --unsafe-fixes", "md", "<http://a.dev>\n{}"),
    **{f"scan .{extension}": (COMMANDS["scan"], extension, "{}") for extension in EXTENSIONS},
    "scan of reports": (COMMANDS["scan"] + " --refang --bare-hosts --statistics", "txt", "a {}"),
    "scan of mail": (COMMANDS["scan"], "eml", "Content-Type: text/html\n\n{}"),
}
UNITS = [
    "../", "%2e", "@", ".", "a.", "\u0301", "é", "\u200b", "a=b&", "utm_id&", "(", "[", "{", "${",
    "<", "](", "\\", ":", "://", "xn--a.", "%25", "。", "中a", ",", " href=", "&#", "'",
    "\0", "[a][b]", "[.]", " é.de", "url(", ' srcset="', "<x://a|", "u=//a.b&", "hxxp://a",
    "\u2069", "|",
]  # fmt: skip
# Each of these is a URL, a comment or a line of its own, so its findings are only counted.
MANY = [
    " http://a.dev /*", "\n'http://a.dev", " https//a.com", "](a.com/ ", "urlward: ignore[a,",
    " x://a:mymymymymymymymymymymymymymymymy@b", "[a.com a.org a.net a.com](https://b.dev)",
    '."\n"',
]  # fmt: skip
PLACES = {"host": "https://a{}", "path": "https://a.example/{}", "query": "https://a.example/?{}"}
SMALL, LARGE = 200_000, 2_000_000
# Below this, the ratio of two times says nothing.
NOISE_SECONDS = 0.004


def run(command: list[str]) -> tuple[float, bytes]:
    """Processor seconds, and both outputs."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, capture_output=True, check=False, timeout=60)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    # A document past a stated limit ends with 2, and the time that it took to tell counts too.
    if done.returncode not in (0, 1) and b"too large or too complex" not in done.stderr:
        sys.exit(f"{command} ended with {done.returncode}: {done.stderr[:200]!r}")
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return seconds, done.stdout + done.stderr


def growth(command: list[str], file: Path, case: tuple[str, str], runs: int) -> tuple[float, float]:
    """The ratio of the best times without that of a start, and the longer time."""
    place, unit = case
    times = []
    for size in (0, SMALL, LARGE):
        file.write_text(place.format(unit * (size // len(unit.encode()))) + "\n", "utf-8")
        outcomes = [run(command) for _ in range(runs)]
        if len(outcomes[0][1]) > 20 * size + 100_000:
            sys.exit(f"{command} wrote {len(outcomes[0][1])} bytes for {size} of {unit!a}")
        times.append(min(seconds for seconds, _ in outcomes))
    start, small, large = times
    return (large - start) / max(small - start, NOISE_SECONDS), large


def worst_growth(
    command: list[str], file: Path, places: dict[str, str], units: list[str] = UNITS
) -> str:
    """The largest of many single runs is mostly noise, so the leaders are measured again."""
    cases = {
        f"{unit!a} in the {where}": (place, unit)
        for where, place in places.items()
        for unit in units
    }
    found = {name: growth(command, file, case, 1) for name, case in cases.items()}
    repeated = set()
    while (worst := max(found, key=lambda name: found[name][0])) not in repeated:
        found[worst] = growth(command, file, cases[worst], 5)
        repeated.add(worst)
    slowest = max(seconds for _, seconds in found.values())
    return f"{found[worst][0]:5.1f}  {worst:35} {slowest:6.2f} s"


def huge_line(command: list[str], file: Path) -> float:
    """Peak megabytes for a line of 200 MB, after which the next must still be read."""
    with file.open("wb") as out:
        out.writelines([b"https://a.example/", *[b"x" * 10**6] * 200, b"\nhttp://0x7f.1/\n"])
    usage = file.with_suffix(".usage")
    timed = ["/usr/bin/time", "--quiet", "--format=%M", f"--output={usage}"]
    _, output = run([*timed, *command, "--format=jsonl"])
    if len(output) > 10_000 or b'"line":2' not in output or b"longer than" not in output:
        sys.exit(f"{command} did not refuse the line briefly and go on: {output[:300]!r}")
    return int(usage.read_text()) / 1000


def main(urlward: str, folder: Path) -> None:
    print(
        f"{'':16} {'worst time ratio at ten times the size':42} {'slowest':>8} {'200 MB line':>12}"
    )
    for name, words in COMMANDS.items():
        file = folder / "input.md"
        command = [urlward, *words.split(), str(file), "--jobs=1"]
        worst = worst_growth(command, file, PLACES)
        # Markdown is read whole, and so has a limit on its size.
        plain = file.with_suffix(".txt")
        megabytes = huge_line([urlward, *words.split(), str(plain), "--jobs=1"], plain)
        print(f"{name:16} {worst} {megabytes:9.1f} MB", flush=True)
    for name, (words, extension, around) in READERS.items():
        file = folder / f"input.{extension}"
        command = [urlward, *words.split(), str(file), "--jobs=1"]
        places = {"path": around.replace("{}", PLACES["path"])}
        print(f"{name:16} {worst_growth(command, file, places)}", flush=True)
    for extension in ("md", "c", "rst", "xml", "po"):
        file = folder / f"input.{extension}"
        command = [urlward, "scan", "--config=/dev/null", "--statistics", str(file), "--jobs=1"]
        worst = worst_growth(command, file, {"host": PLACES["host"]}, MANY)
        print(f"{'URLs in .' + extension:16} {worst}", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], Path(scratch))
