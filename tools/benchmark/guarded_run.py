"""What `urlward run` costs: its start, and an intercepted connection beside a tunnel."""

import statistics
import subprocess
import time
from pathlib import Path

ROUNDS = 9


def seconds_for(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def medians(*commands: list[str], rounds: int = ROUNDS) -> list[float]:
    turns = [[seconds_for(each) for each in commands] for _ in range(rounds)]
    return [statistics.median(each) for each in zip(*turns, strict=True)]


def compare_all(run: list[str], port: int, folder: Path) -> None:
    """nginx serves a.test with plain HTTP on that port, and with TLS on the next."""
    alone, guarded = medians(["true"], [*run, "--", "true"], rounds=200)
    print(f"run adds {1000 * (guarded - alone):.1f} ms to the start of a program")
    print(f"{'seconds under run':40}{'tunnel':>10}{'direct':>10}{'speed, tunnel = 1':>18}")
    curl = [
        *run,
        f"--allow-port={port + 1}",
        "--log",
        str(folder / "run.log"),
        "--",
        "curl",
        "-qsSfk",
    ]
    for title, *request in (
        ("1 GB over TLS", f"https://a.test:{port + 1}/large"),
        ("1 GB over plain HTTP", f"http://a.test:{port}/large"),
        ("5,000 requests over TLS", f"https://a.test:{port + 1}/small?[1-5000]"),
        ("5,000 plain requests", f"http://a.test:{port}/small?[1-5000]"),
        ("500 TLS connections", "-HConnection: close", f"https://a.test:{port + 1}/small?[1-500]"),
    ):
        tunnel, direct = medians([*curl, "-p", *request], [*curl, "--noproxy", "*", *request])
        print(f"{title:40}{tunnel:10.3f}{direct:10.3f}{tunnel / direct:18.2f}")
