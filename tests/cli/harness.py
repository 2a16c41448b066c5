"""Runs the urlward command that $URLWARD names."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

URLWARD = os.path.abspath(os.environ["URLWARD"])
ROOT = Path(__file__).resolve().parents[2]


def run(*args, stdin=b"", **options):
    return subprocess.run(
        [URLWARD, *args], input=stdin, capture_output=True, timeout=300, check=False, **options
    )


def records(*args, stdin=b""):
    """The records of a command. Decoding is strict, so they are valid UTF-8 and JSON."""
    done = run(args[0], "--format", "jsonl", *args[1:], stdin=stdin)
    assert done.returncode in (0, 1), done.stderr
    return [json.loads(line) for line in done.stdout.decode().split("\n")[:-1]]


def as_jsonl(urls):
    return "".join(json.dumps({"url": url}) + "\n" for url in urls).encode()


def records_for(urls, *args):
    whole = [] if args[0] == "normalize" else ["--show-secrets"]
    found = records(*args, *whole, "--input", "jsonl", stdin=as_jsonl(urls))
    assert [record["input"] for record in found] == list(urls)
    return found


class ScratchTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
