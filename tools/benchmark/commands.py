"""The command beside cut and curl, as whole processes: commands.py URLWARD FOLDER LIST...

Each list of URLs is repeated to a million lines in FOLDER. Contenders take turns, their output is
thrown away, and the median round counts.
"""

import itertools
import statistics
import subprocess
import sys
import time
from pathlib import Path

LINES = 1_000_000
FOR_PROGRAMS = (
    "parse --format jsonl",
    "lint --format jsonl",
    "normalize --get {registrable}",
    "check --offline",
)


def seconds(command: list[str]) -> float:
    start = time.perf_counter()
    done = subprocess.run(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=False
    )
    elapsed = time.perf_counter() - start
    if done.returncode not in (0, 1):
        sys.exit(f"{' '.join(command)} ended with status {done.returncode}")
    return elapsed


def compare(title: str, contenders: dict[str, list[str]], rounds: int) -> dict[str, float]:
    """Times are relative to the first."""
    turns = [[seconds(command) for command in contenders.values()] for _ in range(rounds)]
    medians = dict(zip(contenders, map(statistics.median, zip(*turns, strict=True)), strict=True))
    first = next(iter(medians))
    print(f"{title:36}{'ms':>8}{f'time, {first.split()[0]} = 1':>18}")
    for name, median in medians.items():
        print(f"  {name:34}{1000 * median:8.1f}{median / medians[first]:18.2f}")
    return medians


def compare_on_list(urlward: str, name: str, long_list: str) -> None:
    commands = ["normalize", "lint --format concise"]
    contenders = {"cut -d/ -f3": ["cut", "-d/", "-f3", long_list]}
    # A virtual machine's two cores are not always both there.
    contenders["two such at once"] = [
        "sh",
        "-c",
        'cut -d/ -f3 "$0" & cut -d/ -f3 "$0"; wait',
        long_list,
    ]
    for command, jobs in itertools.product(commands, (1, 2)):
        words = f"{command} --jobs {jobs}"
        contenders[words] = [urlward, *words.split(), "-f", long_list]
    for words in FOR_PROGRAMS:
        contenders[words] = [urlward, *words.split(), "--jobs", "1", "-f", long_list]
    medians = compare(f"{name}, a million lines", contenders, 21)
    for command in commands:
        gain = medians[f"{command} --jobs 1"] / medians[f"{command} --jobs 2"]
        print(f"  {command}: two jobs are {gain:.2f} times as fast as one")


def main(urlward: str, folder: str, *lists: str) -> None:
    for path in map(Path, lists):
        lines = path.read_bytes().splitlines()
        if b"://" in lines[0]:
            long_list = Path(folder, "million.txt")
            long_list.write_bytes(b"\n".join(itertools.islice(itertools.cycle(lines), LINES)))
            compare_on_list(urlward, path.name, str(long_list))
    starts = {
        "curl --version": ["curl", "--version"],
        "urlward lint URL": [urlward, "lint", "https://www.example.com/a?b"],
    }
    compare("one process", starts, 201)


if __name__ == "__main__":
    main(*sys.argv[1:])
