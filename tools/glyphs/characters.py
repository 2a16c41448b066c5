"""Reads the facts about characters that the generators share."""

import bz2
import unicodedata
from collections.abc import Iterator
from pathlib import Path

import idna

UNICODE = Path("/usr/share/unicode")


def is_valid_in_host(character: str) -> bool:
    """Says whether UTS 46 leaves the character as it is. A mark has no shape of its own."""
    if character.isascii() or unicodedata.category(character)[0] in "MZ":
        return False
    try:
        return bool(idna.uts46_remap(character, std3_rules=False) == character)
    except idna.IDNAError:
        return False


def unihan(file: str, *fields: str) -> Iterator[tuple[str, str]]:
    """Gives each ideograph that has one of the fields, with the field's value."""
    with bz2.open(UNICODE / f"Unihan_{file}.txt.bz2", "rt", encoding="utf-8") as lines:
        for line in lines:
            if line.startswith("U+"):
                point, field, value = line.rstrip().split("\t")
                if field in fields:
                    yield from_notation(point), value


def everyday_ideographs() -> list[str]:
    """Gives IICore, the ten thousand or so that are in common use in East Asia."""
    return [c for c, _ in unihan("IRGSources", "kIICore") if c <= "\uffff"]


def from_notation(point: str) -> str:
    return chr(int(point.removeprefix("U+"), 16))
