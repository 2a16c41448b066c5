#!/usr/bin/env python3
"""Writes each target's seeds as files, in FOLDER/TARGET: unpack_seeds.py FOLDER."""

import json
import shutil
import sys
from pathlib import Path

CORPUS = Path(__file__).resolve().parents[1] / "corpus"
# These also start from every URL of the test cases.
TAKE_URLS = ("lint", "normalize", "redirect", "rfc3986", "whatwg")


def lines_of(file: Path) -> list[str]:
    return [line for line in file.read_text("utf-8").split("\n") if line]


def main(folder: Path) -> None:
    cases = sorted(CORPUS.glob("cases/*.jsonl"))
    lists = sorted(CORPUS.glob("seeds/*.jsonl"))
    urls = sorted({json.loads(line)["url"] for file in cases for line in lines_of(file)})
    shutil.rmtree(folder, ignore_errors=True)
    for file in lists:
        seeds = ["\x1f".join(json.loads(line)) for line in lines_of(file)]
        (folder / file.stem).mkdir(parents=True)
        for number, seed in enumerate(seeds + (urls if file.stem in TAKE_URLS else [])):
            (folder / file.stem / str(number)).write_bytes(seed.encode("utf-8", "surrogateescape"))
    inputs = " ".join(str(file).replace(" ", "\\ ") for file in [*cases, *lists, CORPUS / "seeds"])
    folder.with_suffix(".d").write_text(f"{folder}: {inputs}\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
