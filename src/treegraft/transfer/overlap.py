"""Recognising text that holds a sentence of a test set."""

import unicodedata
from collections.abc import Iterable
from itertools import accumulate

import regex

_NOT_LETTERS = regex.compile(r"[^\p{L}\p{M}\p{N}\s]+")
_TELLING_LENGTH = 20  # a shorter sentence, such as "Thank you", turns up inside others by chance


def _words(text: str) -> list[str]:
    return _NOT_LETTERS.sub("", unicodedata.normalize("NFC", text).casefold()).split()


class Overlap:
    """Tells whether a line is or contains one of `sentences`, whatever its case, spacing and punctuation."""

    def __init__(self, sentences: Iterable[str]) -> None:
        self._by_start: dict[str, list[str]] = {}
        for sentence in sentences:
            if letters := "".join(_words(sentence)):
                self._by_start.setdefault(letters[:_TELLING_LENGTH], []).append(letters)

    def __call__(self, line: str) -> bool:
        if not self._by_start:
            return False
        words = _words(line)
        letters = "".join(words)
        for start in accumulate(map(len, words), initial=0):
            for sentence in self._by_start.get(letters[start : start + _TELLING_LENGTH], ()):
                if letters.startswith(sentence, start) and (start == 0 or len(sentence) >= _TELLING_LENGTH):
                    return True
        return False
