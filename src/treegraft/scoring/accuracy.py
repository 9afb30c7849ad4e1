"""Accuracy on identical tokens, against gold that may be only partly annotated."""

from collections.abc import Callable, Iterable

from treegraft.formats.checks import in_step
from treegraft.formats.sentence import BLANK, Sentence, Word, parse_feats

# For each column: whether a gold word is annotated for it, and the value to compare.
_COLUMNS: dict[str, tuple[Callable[[Word], bool], Callable[[Word], object]]] = {
    "tree": (lambda w: w.head is not None and w.deprel != BLANK, lambda w: (w.head, w.relation)),
    "head": (lambda w: w.head is not None, lambda w: w.head),
    "lemma": (lambda w: w.lemma != BLANK, lambda w: w.lemma),
    "upos": (lambda w: w.upos != BLANK, lambda w: w.upos),
    # Blank FEATS means "none" in a tagged word, and "not annotated" in any other.
    "feats": (lambda w: w.upos != BLANK, lambda w: parse_feats(w.feats)),
}


def accuracy(gold: Iterable[Sentence], system: Iterable[Sentence], column: str) -> float | None:
    """The share of the words with a gold `column` that the system gets right; None if there are none.

    The columns are `tree` (head and universal relation, as in LAS), `head`, `lemma`, `upos` and `feats`.
    """
    is_annotated, value = _COLUMNS[column]
    right = total = 0
    for expected, found in in_step([gold, system]):
        for gold_word, system_word in zip(expected.words, found.words, strict=True):
            if is_annotated(gold_word):
                total += 1
                right += value(gold_word) == value(system_word)
    return right / total if total else None
