"""Writes a model of each language's letters: train.py CORPUS WORD-LISTS SCOWL.

A model starts with its name in brackets. Each other line is a gram, with "_" for the edge of a
word; the cost of its last letter; and the cost of falling back from it to a shorter context. A cost
is a negative logarithm, in quarters of a nat.
"""

import configparser
import lzma
import math
import re
import sys
import textwrap
import unicodedata
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from ngrams import Model, train

LATIN_WORD = re.compile("[a-zß-öø-ɏəḀ-ỿ]+")
# Unicode gives these no decomposition.
BARE_LETTERS = str.maketrans(
    {"ł": "l", "ø": "o", "ı": "i", "đ": "d", "ð": "d", "æ": "ae", "œ": "oe", "ß": "ss", "þ": "th"}
)
# The library's table takes five bytes for a gram.
GRAMS = {"common": 6500, "occasional": 4000, "rare": 2200}
ASCII_GRAMS = 20_000
# A letter with a smaller share of a list comes from its stray foreign words.
RAREST_LETTER = 2e-5
# SCOWL's levels go from the commonest words to the rarest.
WEIGHT_OF_LEVEL = {10: 12, 20: 6, 35: 1, 40: 1}


def words_of_language(path: Path, added: str) -> dict[str, float]:
    text = path.read_text("utf-8")
    if path.stem in ("aze", "tur"):
        text = text.replace("I", "ı").replace("İ", "i")
    cases = Counter(
        filter(LATIN_WORD.fullmatch, unicodedata.normalize("NFC", text.lower()).split())
    )
    # The lists give no frequencies, but a common word is listed in capitals too.
    words = {word: count * count / 2 for word, count in cases.items()}
    letters: Counter[str] = Counter()
    for word, count in cases.items():
        letters.update(word * count * count)
    least = letters.total() * RAREST_LETTER
    rare = {each for each, count in letters.items() if count < least and not each.isascii()}
    kept = {word: weight for word, weight in words.items() if rare.isdisjoint(word)}
    return kept | dict.fromkeys(added.split(), 20)


def english_words(scowl: Path) -> set[str]:
    """Returns the common words that names are made of. The library adds a plural's "s" itself."""
    text = "".join((scowl / f"english-words.{level}").read_text("utf-8") for level in (10, 20))
    words = set(re.findall(r"(?m)^[a-z]{4,9}$", text))
    return words - {word + "s" for word in words}


def is_made_of(word: str, parts: set[str]) -> bool:
    starts = (
        size
        for size in range(len(word) + 1)
        if word[:size].removesuffix("s") in parts or word[:size] in parts
    )
    return not word or any(is_made_of(word[size:], parts) for size in starts)


def native_words(path: Path, stems: set[str], english: set[str]) -> list[str]:
    """Returns the words that are a popular name, or English, with marks."""
    cases = Counter(unicodedata.normalize("NFC", path.read_text("utf-8").lower()).split())
    marked = {word: without_marks(word) for word in cases if LATIN_WORD.fullmatch(word)}
    return sorted(
        word
        for word, plain in marked.items()
        # A word in one letter case alone, beside its plain form, is often a typing error.
        if word != plain
        and (cases[word] > 1 or plain not in cases)
        and (plain in stems or (len(plain) > 4 and is_made_of(plain, english)))
    )


def section(name: str, words: list[str]) -> str:
    lines = textwrap.fill(" ".join(["words =", *words]), 100, subsequent_indent="    ")
    return f"[{name}]\n{lines}\n"


def without_marks(word: str) -> str:
    return re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFD", word)).translate(
        BARE_LETTERS
    )


def popular_stems(lists: Path) -> list[str]:
    return re.findall(r"(?m)^[\w-]+", (lists / "popular-domains.txt").read_text("utf-8"))


def ascii_words(lists: Path, scowl: Path) -> Counter[str]:
    """Returns what ASCII hosts are made of: English words, and the words of real sites' names."""
    words: Counter[str] = Counter()
    for level, weight in WEIGHT_OF_LEVEL.items():
        for word in (scowl / f"english-words.{level}").read_text("utf-8").split():
            if word.isascii() and word.isalpha():
                words[word.lower()] += weight
    preloads = lzma.decompress((lists / "transport_security_state_static.json.xz").read_bytes())
    for label in popular_stems(lists) * 3 + re.findall(r'"name": "([\w-]+)', preloads.decode()):
        if not label.startswith("xn--"):
            words.update(re.findall("[a-z]+", label))
    return words


def cost_of(probability: float) -> int:
    return max(-127, min(127, round(-4 * math.log(probability))))


def lines_of(name: str, model: Model) -> Iterator[str]:
    yield f"[{name}]\n"
    for gram, probability in sorted(model.probabilities.items()):
        yield f"{gram} {cost_of(probability)} {cost_of(model.weights.get(gram, 1))}\n"


def main(corpus: Path, word_lists: Path, scowl: Path) -> None:
    languages = configparser.ConfigParser()
    languages.read(corpus / "spelling/languages.ini", "utf-8")
    lines = list(lines_of("ascii", train(ascii_words(corpus / "lists", scowl), 5, ASCII_GRAMS)))
    stems = set(popular_stems(corpus / "lists"))
    english = english_words(scowl)
    listed = [
        "# Written by tools/spelling/run. corpus/README.md says what these words are.\n",
        section("ascii", sorted(english)),
    ]
    for name in languages.sections():
        words = words_of_language(word_lists / f"{name}.txt", languages[name].get("words", ""))
        lines += lines_of(name, train(words, 4, GRAMS[languages[name]["use"]]))
        if languages[name]["use"] != "rare":
            listed.append(section(name, native_words(word_lists / f"{name}.txt", stems, english)))
    (corpus / "spelling/words.ini").write_text("\n".join(listed), "utf-8")
    (corpus / "spelling/letters.txt.xz").write_bytes(lzma.compress("".join(lines).encode()))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
