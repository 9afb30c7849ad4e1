"""Carrying tags and arcs from a parsed sentence to its translation."""

import heapq
from collections.abc import Iterable, Sequence

from treegraft.formats.sentence import Sentence, Word
from treegraft.transfer.glossary import Links, Pair

_SURE = 0.6
_LENGTHS = range(7, 41)
_LONGEST = 100
_SHORTNESS_PENALTY = 3  # in words; a short pair is fully linked by luck more often


def literal_pairs(aligned: Iterable[tuple[Pair, Links]], words: int) -> list[tuple[Pair, Links]]:
    """The most literal translations of middling length, with about `words` on their target sides."""

    def merit(item: tuple[Pair, Links]) -> tuple[bool, float]:
        (source, target), links = item
        # Strings that the translator only copied, such as names and numbers, teach little.
        translated = sum(source[left] != target[right] for left, right in links)
        return len(target) in _LENGTHS, translated / (max(len(source), len(target)) + _SHORTNESS_PENALTY)

    usable = (item for item in aligned if item[1] and max(map(len, item[0])) <= _LONGEST)
    chosen = {}
    for pair, links in heapq.nlargest(words // _LENGTHS.start + 1, usable, merit):
        if words > 0 and tuple(pair[1]) not in chosen:
            chosen[tuple(pair[1])] = pair, links
            words -= len(pair[1])
    return list(chosen.values())


def project(source: Sentence, target: Sequence[str], links: Links) -> Sentence:
    """A partial analysis of `target`: the tags of linked words, and the sure arcs between two of them."""
    words = [Word(form) for form in target]
    counterpart = {0: 0} | {left + 1: right + 1 for left, right in links}
    for left, right in links:
        original, word = source.words[left], words[right]
        word.upos = original.upos
        if original.head in counterpart and (original.confidence or 0) >= _SURE:
            word.head, word.deprel = counterpart[original.head], original.deprel
    return Sentence(words)
