"""Time and memory of `scan` on trees of two sizes: tree_growth.py URLWARD.

It fails for a crash, or for more than 100 MB of memory. Times are only shown.
"""

import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

MOST_MEGABYTES = 100
RUNS = 7
BAD = "http://0x7f.1/\n"


def one_file_of_findings(folder: Path, lines: int) -> list[str]:
    (folder / "urls.txt").write_text(BAD * lines)
    return ["--jobs=2"]


def nested_ignore_files(folder: Path, levels: int) -> list[str]:
    for level in range(levels):
        patterns = f"*.tmp\n/build{level}/\ndocs/*.html\n**/cache/**\n!keep{level}\n"
        (folder / ".gitignore").write_text(patterns)
        folder /= "d"
        folder.mkdir()
    (folder / "urls.txt").write_text(BAD)
    return []


def many_settings(folder: Path, count: int) -> list[str]:
    for number in range(count):
        (folder / str(number)).mkdir()
        (folder / f"{number}/urlward.toml").write_text(f'protect = ["own{number}.example"]\n')
        (folder / f"{number}/urls.txt").write_text(BAD + "https://bränd7.example/\n")
    names = folder.parent / "names.txt"
    names.write_text("".join(f"brand{number}.example\n" for number in range(100_000)))
    return [f"--protect-file={names}"]


Maker = Callable[[Path, int], list[str]]
CASES: dict[str, tuple[Maker, int]] = {
    "8.5 MB of findings, two jobs": (one_file_of_findings, 8_500_000 // len(BAD)),
    ".gitignore at each of 1,500 levels": (nested_ignore_files, 1500),
    "40 urlward.toml, 100,000 protected names": (many_settings, 40),
}


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(urlward: str, make: Maker, size: int) -> tuple[float, float]:
    """The best processor seconds, and the highest peak in megabytes."""
    scratch = Path(tempfile.mkdtemp())
    tree, usage = scratch / "tree", scratch / "usage"
    try:
        tree.mkdir()
        command = ["/usr/bin/time", "--quiet", "--format=%M", f"--output={usage}", urlward, "scan"]
        command += make(tree, size)
        times, peaks = [], []
        for _ in range(RUNS):
            before = processor_seconds()
            done = subprocess.run(
                command, cwd=tree, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=False
            )
            times.append(processor_seconds() - before)
            if done.returncode != 1:
                sys.exit(f"{command} ended with {done.returncode}, and not with its findings")
            peaks.append(int(usage.read_text()) / 1000)
        return min(times), max(peaks)
    finally:
        # Python's own removal recurses, and fails on the deep tree.
        subprocess.run(["rm", "-rf", scratch], check=True)


def main(urlward: str) -> None:
    print(f"{'':42} {'time':>8} {'over a tenth of the size':>26} {'memory':>10}")
    for name, (make, size) in CASES.items():
        small, _ = measure(urlward, make, size // 10)
        large, peak = measure(urlward, make, size)
        print(f"{name:42} {large:6.2f} s {large / small:26.1f} {peak:7.1f} MB", flush=True)
        if peak > MOST_MEGABYTES:
            sys.exit(f"that is more than {MOST_MEGABYTES} MB")


if __name__ == "__main__":
    main(sys.argv[1])
