#!/usr/bin/env python3
"""Turns the models of letters into C++ tries: letter_models.py LANGUAGES WORDS MODELS OUTPUT.

src/domain/homograph/letter_model.hpp describes a node.
"""

import bisect
import configparser
import lzma
import struct
import sys
from pathlib import Path

Costs = dict[str, tuple[int, int]]


def read_models(path: Path) -> dict[str, Costs]:
    models: dict[str, Costs] = {}
    for line in lzma.decompress(path.read_bytes()).decode().splitlines():
        if line.startswith("["):
            model = models[line.strip("[]")] = {"": (0, 0)}
        else:
            gram, cost, fallback = line.split()
            model[gram] = (int(cost), int(fallback))
    return models


def literal(data: bytes) -> str:
    """Returns a std::string_view, which compiles more quickly than an array of numbers."""
    return '{"' + "".join(f"\\{byte:o}" for byte in data) + f'", {len(data)}}}'


def spaced(words: list[str]) -> str:
    return literal(f" {' '.join(words)} ".encode())


def trie_of(model: Costs, alphabet: str) -> str:
    """Returns the nodes level by level."""
    order = sorted((len(gram), gram) for gram in model)
    nodes = b"".join(
        struct.pack(
            "<BbbH",
            alphabet.index(gram[-1:]),
            *model[gram],
            bisect.bisect_left(order, (length + 1, gram)),
        )
        for length, gram in order
    )
    nodes += struct.pack("<BbbH", 0, 0, 0, len(order))
    return literal(nodes)


def main(languages_file: Path, words_file: Path, models_file: Path, output: Path) -> None:
    languages = configparser.ConfigParser()
    languages.read(languages_file, "utf-8")
    listed = configparser.ConfigParser()
    listed.read(words_file, "utf-8")
    models = read_models(models_file)
    alphabet = "".join(sorted({gram[-1:] for model in models.values() for gram in model}))
    escaped = "".join(f"\\x{ord(letter):x}" for letter in alphabet)
    english = listed["ascii"]["words"].split()
    by_size = ", ".join(
        spaced([each for each in english if len(each) == size]) for size in range(10)
    )
    lines = [
        f"// Generated from {models_file.name} by letter_models.py.",
        '#pragma GCC diagnostic ignored "-Woverlength-strings"',
        f'constexpr std::u32string_view alphabet = U"{escaped}";',
        f"constexpr std::array<std::string_view, 10> english_by_size{{{{{by_size}}}}};",
        f"constexpr letter_model ascii_model{{{trie_of(models['ascii'], alphabet)}}};",
        f"constexpr std::array<language, {len(languages.sections())}> all_languages{{{{",
    ]
    for name in languages.sections():
        suffixes = spaced(languages[name].get("suffixes", "").split())
        words = spaced(listed.get(name, "words", fallback="").split())
        trie = trie_of(models[name], alphabet)
        lines.append(
            f"{{{suffixes}, {words}, use::{languages[name]['use']}, letter_model{{{trie}}}}},"
        )
    output.write_text("\n".join([*lines, "}};\n"]), "ascii")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
