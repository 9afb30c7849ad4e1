"""What a network knows of its training data: the words, characters and features that have embeddings."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Self

from pydantic import BaseModel

from treegraft.formats.sentence import BLANK, Sentence, Word


def word_key(word: Word) -> str:
    """The character CNN sees case, so the word embeddings need not."""
    return word.form.lower()


def features_of(word: Word) -> tuple[str, ...]:
    return () if word.feats == BLANK else tuple(word.feats.split("|"))


class Lexicon(BaseModel):
    """The part of a vocabulary that belongs to one language."""

    words: list[str]
    characters: list[str]

    @classmethod
    def collect(cls, sentences: Iterable[Sentence], min_word_count: int) -> Self:
        words = [word for sentence in sentences for word in sentence.words]
        counts = Counter(map(word_key, words))
        return cls(
            words=sorted(key for key, count in counts.items() if count >= min_word_count),
            characters=sorted({character for word in words for character in word.form}),
        )


class Vocabulary(BaseModel):
    features: list[str]  # such as "Number=Sing", shared by the languages
    lexicons: list[Lexicon]  # one a language; a delexicalized parser has none

    @classmethod
    def collect(
        cls, treebanks: Sequence[Sequence[Sentence]], min_word_count: int, delexicalized: bool
    ) -> Self:
        words = (word for sentences in treebanks for sentence in sentences for word in sentence.words)
        features = sorted({feature for word in words for feature in features_of(word)})
        if delexicalized:
            return cls(features=features, lexicons=[])
        return cls(features=features, lexicons=[Lexicon.collect(each, min_word_count) for each in treebanks])
