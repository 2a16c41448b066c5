#!/usr/bin/env python3
"""Turns the list of link wrappers into C++ tables: link_wrappers.py LIST OUTPUT."""

import configparser
import json
import sys
from pathlib import Path

KEYS = {"hosts", "suffixes", "paths", "parameters", "encoding"}


def hosts_of(form: configparser.SectionProxy) -> list[str]:
    suffixes = [f".{each}" for each in form.get("suffixes", "").split()] or [""]
    return [host + suffix for host in form["hosts"].split() for suffix in suffixes]


def row_of(form: configparser.SectionProxy) -> str:
    if unknown := set(form) - KEYS:
        raise SystemExit(f"[{form.name}] has unknown keys: {', '.join(sorted(unknown))}")
    parameters = " ".join(["", *form.get("parameters", "").split(), ""])
    texts = (form.name.partition(",")[0], " ".join(form["paths"].split()), parameters)
    return f"{{{', '.join(map(json.dumps, texts))}, encoding::{form.get('encoding', 'percent')}}},"


def main(source: Path, output: Path) -> None:
    sections = configparser.ConfigParser(interpolation=configparser.ExtendedInterpolation())
    sections.read_string(source.read_text("utf-8-sig"))
    forms = [sections[name] for name in sections.sections()]
    # A leading dot stands for any subdomain.
    hosts = sorted(
        (host.removeprefix("*"), index)
        for index, form in enumerate(forms)
        for host in hosts_of(form)
    )
    lines = [
        f"// Generated from {source.name} by link_wrappers.py.",
        f"constexpr std::array<form, {len(forms)}> forms{{{{",
        *map(row_of, forms),
        "}};",
        f"constexpr std::array<host_entry, {len(hosts)}> hosts{{{{",
        *(f"{{{json.dumps(host)}, {index}}}," for host, index in hosts),
        "}};",
    ]
    output.write_text("\n".join(lines) + "\n", "ascii")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
