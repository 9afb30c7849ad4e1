"""Merging a prediction into a sentence that someone has partly annotated."""

from treegraft.combine.tree import nearest_tree
from treegraft.formats.sentence import BLANK, Sentence


def keep_given(given: Sentence, predicted: Sentence) -> Sentence:
    """`given`, with its blanks filled from `predicted`, whose tree bends to the given heads and labels."""
    result = given.copy()
    heads = nearest_tree([word.head or 0 for word in predicted.words], given.words)
    for word, guess, head in zip(result.words, predicted.words, heads, strict=True):
        # Features that were predicted for another part of speech would be nonsense for this one.
        if word.feats == BLANK and word.upos in (BLANK, guess.upos):
            word.feats = guess.feats
        for column in ("lemma", "upos"):
            if getattr(word, column) == BLANK:
                setattr(word, column, getattr(guess, column))
        if word.deprel == BLANK:
            word.deprel = guess.deprel if head == guess.head else "dep" if head else "root"
        word.confidence = 1.0 if word.head is not None else guess.confidence if head == guess.head else 0.0
        word.head = head
    return result
