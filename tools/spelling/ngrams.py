"""Estimates a small model of which letter follows which, with Witten-Bell smoothing."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

# This stands before and after each word.
EDGE = "_"
# The rule asks whether marks are in their place, so the grams that have one are worth more room.
WORTH_OF_MARK = 12


@dataclass
class Model:
    """A gram's last letter has a probability after the others. A gram that is not listed has that
    of the next shorter one, times the weight of its context."""

    probabilities: dict[str, float]
    weights: dict[str, float]

    def probability(self, gram: str) -> float:
        if gram in self.probabilities:
            return self.probabilities[gram]
        return self.weights.get(gram[:-1], 1.0) * self.probability(gram[1:])


def count_grams(words: Mapping[str, float], order: int) -> dict[str, float]:
    counts: dict[str, float] = defaultdict(float)
    for word, weight in words.items():
        text = EDGE + word + EDGE
        for end in range(2, len(text) + 1):
            counts[text[max(0, end - order) : end]] += weight
    for length in range(order, 1, -1):
        for gram in [each for each in counts if len(each) == length]:
            counts[gram[1:]] += counts[gram]
    return counts


def smooth(counts: Mapping[str, float]) -> Model:
    totals: dict[str, float] = defaultdict(float)
    for gram, count in counts.items():
        totals[gram[:-1]] += count
    followers = Counter(gram[:-1] for gram in counts)
    # Inflected forms repeat their stem, which makes counts look surer than they are.
    weights = {each: 4 * n / (4 * n + totals[each]) for each, n in followers.items() if each}
    model = Model({}, weights)
    for gram in sorted(counts, key=len):
        weight = weights.get(gram[:-1], 0.0)
        shorter = model.probabilities.get(gram[1:], 0.0)
        model.probabilities[gram] = (1 - weight) * counts[gram] / totals[
            gram[:-1]
        ] + weight * shorter
    return model


def prune(full: Model, counts: Mapping[str, float], size: int) -> Model:
    """Keeps the grams that say the most beyond their shorter form, each with its context."""

    def worth(gram: str) -> float:
        if len(gram) == 1:
            return math.inf
        gain = math.log(full.probabilities[gram] / full.probabilities[gram[1:]])
        return counts[gram] * abs(gain) * (1 if gram.isascii() else WORTH_OF_MARK)

    kept: set[str] = set()
    for gram in sorted(counts, key=lambda each: (-worth(each), each)):
        if len(kept) >= size:
            break
        kept.update(gram[:end] for end in range(1, len(gram) + 1))
    model = Model({gram: full.probabilities[gram] for gram in kept}, {})
    by_context = defaultdict(list)
    for gram in sorted(kept):
        by_context[gram[:-1]].append(gram)
    # The grams that were dropped share what probability the kept ones leave.
    for context in sorted(filter(None, by_context), key=len):
        left = 1 - sum(model.probabilities[gram] for gram in by_context[context])
        shorter = 1 - sum(model.probability(gram[1:]) for gram in by_context[context])
        model.weights[context] = max(left, 1e-9) / max(shorter, 1e-9)
    return model


def train(words: Mapping[str, float], order: int, size: int) -> Model:
    counts = count_grams(words, order)
    return prune(smooth(counts), counts, size)
