"""Applying a segmenter model to text."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any

from treegraft.formats.sentence import Sentence, Token
from treegraft.formats.writing import Writing
from treegraft.models.segmenter.gaps import UnmarkedEnds
from treegraft.models.segmenter.multiwords import MultiwordSplitter
from treegraft.models.segmenter.sentences import MarkedEnds
from treegraft.models.segmenter.unspaced import Dictionary
from treegraft.models.segmenter.words import WordCutter

MAX_SENTENCE_WORDS = 500
_CACHED_CHUNKS = 100_000


class Tokenizer:
    """Text to tokens, before anything is known of its sentences."""

    def __init__(self, model: Mapping[str, Any]) -> None:
        self._cutter = WordCutter(
            Writing(**model["writing"]), model["votes"], Dictionary(**model["dictionary"])
        )
        self._multiwords = MultiwordSplitter(model["multiwords"])
        self._cached_tokens = lru_cache(_CACHED_CHUNKS)(self._chunk_tokens)

    def tokens(self, text: str) -> list[Token]:
        return [token for chunk in text.split() for token in self._cached_tokens(chunk)]

    def _chunk_tokens(self, chunk: str) -> list[Token]:
        forms = self._cutter.cut(chunk)
        return [Token(form, n == len(forms), self._multiwords.words(form)) for n, form in enumerate(forms, 1)]


class Segmenter:
    """Cuts text into sentences of words, whose tokens spell all of it but the white space."""

    def __init__(self, model: Mapping[str, Any]) -> None:
        self._tokenizer = Tokenizer(model)
        self._marked = MarkedEnds(model["marked_ends"], model["writing"]["sentence_marks"])
        self._finder = UnmarkedEnds(model["unmarked_ends"]) if model["unmarked_ends"] else self._marked

    def split(self, paragraph: str) -> list[Sentence]:
        tokens = self._tokenizer.tokens(paragraph)
        if not tokens:
            return []
        return [
            Sentence.from_tokens(piece)
            for start, end in pairwise([0, *self._finder.ends(tokens), len(tokens)])
            for piece in _short_pieces(self._marked.join_dots(tokens[start:end]))
        ]

    def split_line(self, line: str) -> Sentence:
        """The words of `line`, which is not blank, as one sentence."""
        return Sentence.from_tokens(self._marked.join_dots(self._tokenizer.tokens(line)))


def _short_pieces(tokens: Sequence[Token]) -> list[list[Token]]:
    pieces: list[list[Token]] = [[]]
    words = 0
    for token in tokens:
        size = len(token.words) or 1
        if words and words + size > MAX_SENTENCE_WORDS:
            pieces.append([])
            words = 0
        pieces[-1].append(token)
        words += size
    return pieces
