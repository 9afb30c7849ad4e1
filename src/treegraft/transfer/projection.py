"""Carrying tags and arcs from a parsed sentence to its translation."""

from collections.abc import Sequence

from treegraft.formats.sentence import Sentence, Word
from treegraft.transfer.glossary import Links

_SURE = 0.6


def linked_share(source: Sequence[str], target: Sequence[str], links: Links) -> float:
    """How literal a translation is."""
    return len(links) / max(len(source), len(target))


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
