"""Merging a prediction into a sentence that someone has partly annotated."""

from treegraft.formats.sentence import BLANK, Sentence


def keep_given(given: Sentence, predicted: Sentence) -> Sentence:
    """`given`, with its blanks filled from `predicted`, whose tree keeps the given heads."""
    result = given.copy()
    for word, guess in zip(result.words, predicted.words, strict=True):
        # Features that were predicted for another part of speech would be nonsense for this one.
        if word.feats == BLANK and word.upos in (BLANK, guess.upos):
            word.feats = guess.feats
        for column in ("lemma", "upos", "deprel"):
            if getattr(word, column) == BLANK:
                setattr(word, column, getattr(guess, column))
        word.confidence = guess.confidence if word.head is None else 1.0
        word.head = guess.head
    return result
