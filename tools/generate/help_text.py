"""Asks the command for its declared options, so that the man page and completions cannot drift."""

import json
import os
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
    environment = os.environ | {"_URLWARD_HELP_AS_JSON": "1"}
    return subprocess.check_output(words, env=environment, encoding="utf-8")


def read_commands(urlward: str, name: str) -> list[Command]:
    text = output_of(urlward, *name.split(), "--help")
    if members := re.findall(rf"^(?:Usage:| +) urlward ({name} [a-z]+) \[", text, re.MULTILINE):
        return [each for member in members for each in read_commands(urlward, member)]
    declared = json.loads(text)
    options = [Option(names.split(","), *rest) for names, *rest in declared.get("options", [])]
    if all(option.names == ["--help"] for option in options):
        raise SystemExit(f"'urlward {name}' declares no option")
    examples = [line.strip() for line in declared["examples"].splitlines()]
    return [Command(name, declared["usage"], declared["description"], options, examples)]


def read_program(urlward: str, with_fetch: bool) -> Program:
    text = output_of(urlward, "--help")
    listing = text.partition("\nCommands:\n")[2].partition("\n\n")[0]
    jobs = dict(re.findall(r"^  (\S+) +(.*)", listing, re.MULTILINE))
    if not jobs:
        raise SystemExit("'urlward --help' lists no command")
    if not with_fetch:
        del jobs["fetch"]
    return Program(
        version=output_of(urlward, "--version").split()[1],
        jobs=jobs,
        commands=[each for name in jobs for each in read_commands(urlward, name)],
        rules=list(map(json.loads, output_of(urlward, "rules", "--format=jsonl").splitlines())),
        exit_status=text.partition("Exit status: ")[2].strip(),
    )
