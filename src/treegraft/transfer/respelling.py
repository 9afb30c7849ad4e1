"""Rewriting words to look like a related language's (Rosa and Mareček 2018, sections 3.2 to 4.3)."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice

import regex
from anyascii import anyascii

from treegraft.errors import InputError
from treegraft.formats.sentence import BLANK

# Short words such as "is" and "was" only seem to bear a suffix.
LONGEST_UNINFLECTED = 3
_DELETE_VOWELS = str.maketrans("", "", "aeiouy")
_WORD = regex.compile(r"\w+")  # Unlike in `re`, this takes in combining marks.


def transliterate(form: str) -> str:
    """`form` in lower-case ASCII."""
    return anyascii(form).lower()


def consonants(form: str) -> str:
    """`form` in lower-case ASCII without its vowels, which may leave nothing."""
    return transliterate(form).translate(_DELETE_VOWELS)


def devowel(form: str) -> str:
    """The consonants of `form`, fit for the FORM column: never empty, and with no stray spaces."""
    return " ".join(consonants(form).split()) or BLANK


def match_case(word: str, original: str) -> str:
    """The lower-case `word` with the capitals of `original`, which it replaces."""
    if word == original.lower():
        return original
    capitals = [character.isupper() for character in original]
    if original.isupper() and sum(capitals) > 1:
        return word.upper()
    if len(word) == len(original):
        return "".join(new.upper() if capital else new for new, capital in zip(word, capitals, strict=True))
    return word.capitalize() if original[:1].isupper() else word


def substitute(form: str, rules: Sequence[tuple[str, str]]) -> str:
    """Apply (pattern, replacement) `rules` in order to the lower-cased `form`, and put its case back."""
    word = form.lower()
    for pattern, replacement in rules:
        word = _compile(pattern, replacement).sub(replacement, word)
    return match_case(word, form) or form


class Respeller:
    """Turns a word into a `known` one: by the dictionary, or else by as few of the rules as it takes.

    The rules are cumulative. A word that they never make known is only lower-cased.
    """

    def __init__(
        self, dictionary: Mapping[str, str], rules: Sequence[tuple[str, str]], known: Container[str]
    ) -> None:
        self._dictionary = {word.lower(): translation for word, translation in dictionary.items()}
        self._rules = [(_compile(pattern, replacement), replacement) for pattern, replacement in rules]
        self._known = known

    def __call__(self, form: str) -> str:
        word = form.lower()
        if word in self._dictionary:
            return self._dictionary[word]
        return next((spelling for spelling in self._spellings(word) if spelling in self._known), word)

    def _spellings(self, word: str) -> Iterator[str]:
        yield word
        for pattern, replacement in self._rules:
            word = pattern.sub(replacement, word)
            yield word


@cache
def _compile(pattern: str, replacement: str) -> re.Pattern[str]:
    try:
        compiled = re.compile(pattern)
        compiled.sub(replacement, "")  # Only using the replacement checks its group references.
    except (re.error, IndexError) as error:
        rule = f"{pattern!r} -> {replacement!r}"
        raise InputError(f"the spelling rule {rule} is not a valid regular expression: {error}") from None
    return compiled


def word_counts(lines: Iterable[str]) -> Counter[str]:
    """How often each word of a raw text occurs, as written."""
    return Counter(_words(lines))


def known_words(lines: Iterable[str], *, first_words: int = 3_000_000, more_than: int = 5) -> set[str]:
    """The lower-cased words that occur `more_than` times in the `first_words`. The rest is not read."""
    counts = Counter(map(str.lower, islice(_words(lines), first_words)))
    return {word for word, count in counts.items() if count > more_than}


def _words(lines: Iterable[str]) -> Iterator[str]:
    for line in lines:
        yield from _WORD.findall(line)


def form_as_lemma(form: str, *, cut_suffix: str = "") -> str:
    """A lemma for want of a lemmatizer: the lower-cased form, less `cut_suffix` unless it is short."""
    lemma = form.lower()
    if len(form) > LONGEST_UNINFLECTED:
        return lemma.removesuffix(cut_suffix) or lemma
    return lemma
