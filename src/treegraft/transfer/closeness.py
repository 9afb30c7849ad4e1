"""How close a source's syntax is to the target's: KLcpos3 (Rosa and Žabokrtský, 2015)."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping

from treegraft.formats.sentence import Sentence

Trigrams = Counter[tuple[str, str, str]]


def tag_trigrams(sentences: Iterable[Sentence]) -> Trigrams:
    counts: Trigrams = Counter()
    for sentence in sentences:
        tags = ["", *(word.upos for word in sentence.words), ""]
        counts.update(zip(tags, tags[1:], tags[2:], strict=False))
    return counts


def divergence(target: Trigrams, source: Trigrams) -> float:
    """The KL divergence of `target` from `source`. What the source lacks counts there as seen once."""
    target_total = target.total()
    source_total = source.total() + len(target.keys() - source.keys())
    return sum(
        count / target_total * math.log(count / target_total * source_total / (source[trigram] or 1))
        for trigram, count in target.items()
    )


def closest(divergences: Mapping[str, float], keep: int) -> dict[str, float]:
    """The `keep` closest sources, with shares that follow the paper's weight of KL to the power -4."""
    names = sorted(divergences, key=lambda name: (divergences[name], name))[:keep]
    weights = [max(divergences[name], 0.01) ** -4 for name in names]
    return {name: round(weight / sum(weights), 3) for name, weight in zip(names, weights, strict=True)}
