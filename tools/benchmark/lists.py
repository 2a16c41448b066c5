"""Long lists in a policy and in `match`: lists.py URLWARD POLICY-BENCH FOLDER LIST

The entries are made from the words in a list of real URLs, so that they share suffixes and path
segments with what is checked. One in a hundred of the real hosts is listed.
"""

import ipaddress
import itertools
import random
import re
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from commands import LINES, compare

SHORT = 100_000


def network() -> str:
    kind, bits = random.choices(
        [(ipaddress.IPv4Network, 32), (ipaddress.IPv6Network, 128)], [9, 1]
    )[0]
    return str(kind((random.getrandbits(bits), random.randint(bits * 5 // 8, bits)), strict=False))


def write_inputs(folder: Path, urls: list[str]) -> None:
    def write(name: str, lines: Iterable[str]) -> None:
        (folder / name).write_text("".join(f"{line}\n" for line in lines), "utf-8")

    found = (re.match(r"https?://([a-z0-9-]+(?:\.[a-z][a-z0-9-]*)+)(/|$)", url) for url in urls)
    hosts = sorted({each[1] for each in found if each})
    words = sorted(set(re.findall(r"[a-z]{4,10}", " ".join(urls))))
    unique = dict.fromkeys(hosts[::100])
    while len(unique) < LINES:
        suffix = random.choice(hosts).rpartition(".")[2]
        unique[f"{random.choice(words)}{random.choice('-.')}{random.choice(words)}.{suffix}"] = None
    names = list(unique)
    forms = itertools.cycle(["{}", "0.0.0.0 {}", "||{}^", "*.{}"])
    entries = [next(forms).format(name) for name in names]
    write("urls.txt", urls)
    write("million.txt", itertools.islice(itertools.cycle(urls), LINES))
    write("names.txt", names[:SHORT])
    write("long.txt", entries + [network() for _ in range(SHORT)])
    sites = hosts[::100] + names[-SHORT:]
    write("prefixes.txt", (f"https://{each}/{random.choice(words)}/" for each in sites[:SHORT]))
    write("patterns.txt", (re.escape(name) + r"/.*\.exe$" for name in names[-SHORT:]))


def peak_megabytes(command: list[str]) -> float:
    # A child of this large process would start with its peak.
    done = subprocess.run(["time", "-f", "%M", *command], capture_output=True, check=True)
    return int(done.stderr.split()[-1]) * 1024 / 1e6


def main(urlward: str, policy_bench: str, folder: str, real: str) -> None:
    random.seed(1)
    write_inputs(Path(folder), Path(real).read_text("utf-8-sig", "replace").split())
    subprocess.run([policy_bench, folder], check=True)
    long_list, names, million = (f"{folder}/{name}.txt" for name in ("long", "names", "million"))
    load = [urlward, "check", "--offline", "--deny-list", long_list, "https://example.com/"]
    cut = ["cut", "-d.", "-f1", long_list]
    compare("loading the long list", {"cut -d. -f1": cut, "check --deny-list": load}, 21)
    print(f"  peak memory: {peak_megabytes(load):.0f} MB")
    # GNU grep stops at the first match when its output is /dev/null, so all write into a pipe.
    piped = ["sh", "-c", '"$@" | cat', "sh"]
    match = [*piped, urlward, "match", "--list", names, "-f", million]
    contenders = {
        "grep -F -f": [*piped, "env", "LC_ALL=C", "grep", "-a", "-F", "-f", names, million],
        "match --jobs 1": [*match, "--jobs", "1"],
        "match --jobs 2": [*match, "--jobs", "2"],
    }
    compare("100,000 names, a million URLs", contenders, 7)


main(*sys.argv[1:])
