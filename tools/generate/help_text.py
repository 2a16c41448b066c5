"""Reads the command's own help, so that the man page and the completions cannot drift from it."""

import json
import re
import subprocess
from dataclasses import dataclass


@dataclass(frozen=True)
class Option:
    names: list[str]
    value: str
    """Such as "FILE" or "text|jsonl"; empty for a flag."""
    description: str


@dataclass(frozen=True)
class Command:
    name: str
    """Such as "lint" or "data update"."""
    usage: str
    description: str
    options: list[Option]
    examples: list[str]


@dataclass(frozen=True)
class Program:
    version: str
    jobs: dict[str, str]
    """A line on each first word."""
    commands: list[Command]
    rules: list[dict[str, str]]
    exit_status: str


def output_of(*words: str) -> str:
    return subprocess.run(words, stdout=subprocess.PIPE, check=True, encoding="utf-8").stdout


def section(text: str, title: str) -> str:
    return text.partition(f"\n{title}:\n")[2].partition("\n\n")[0]


def read_commands(urlward: str, name: str) -> list[Command]:
    text = output_of(urlward, *name.split(), "--help")
    if members := re.findall(rf"^(?:Usage:| +) urlward ({name} [a-z]+) \[", text, re.MULTILINE):
        return [each for member in members for each in read_commands(urlward, member)]
    description, _, rest = text.partition("\n\nUsage: ")
    lines = re.findall(r"^  (-\S+) ?(.*)\n +(.*)", section(text, "Options"), re.MULTILINE)
    options = [Option(names.split(","), value, says) for names, value, says in lines]
    examples = [line.strip() for line in section(text, "Examples").splitlines()]
    return [Command(name, rest.partition("\n")[0], description, options, examples)]


def read_program(urlward: str, with_fetch: bool) -> Program:
    text = output_of(urlward, "--help")
    jobs = dict(re.findall(r"^  (\S+) +(.*)", section(text, "Commands"), re.MULTILINE))
    if not with_fetch:
        del jobs["fetch"]
    return Program(
        version=output_of(urlward, "--version").split()[1],
        jobs=jobs,
        commands=[each for name in jobs for each in read_commands(urlward, name)],
        rules=list(map(json.loads, output_of(urlward, "rules", "--format=jsonl").splitlines())),
        exit_status=text.partition("Exit status: ")[2].strip(),
    )
