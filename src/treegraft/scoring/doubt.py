"""Which parsed sentences are most worth correcting."""

import heapq
from collections.abc import Iterable

from treegraft.errors import InputError
from treegraft.formats.sentence import CONFIDENCE, Sentence, parse_feats

_SETTING_UP = 5  # reading a sentence at all costs about as much as checking this many words


def _errors_per_effort(sentence: Sentence) -> float:
    try:
        doubts = [1 - float(parse_feats(word.misc)[CONFIDENCE]) for word in sentence.words]
    except (KeyError, ValueError):
        raise InputError(f"{sentence.origin}: a word has no {CONFIDENCE}; parse with --confidence") from None
    return sum(doubt for doubt, word in zip(doubts, sentence.words, strict=True) if word.upos != "PUNCT") / (
        len(doubts) + _SETTING_UP
    )


def most_doubtful(sentences: Iterable[Sentence], count: int) -> list[Sentence]:
    """The `count` different sentences with the most expected errors for the work of checking them."""
    distinct = {
        sentence.text: sentence for sentence in heapq.nlargest(10 * count, sentences, _errors_per_effort)
    }
    return list(distinct.values())[:count]
