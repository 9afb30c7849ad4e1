"""Splitting written tokens into syntactic words, as far as a sample shows how."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

import regex

from treegraft.formats.sentence import BLANK, Token

# Punctuation that is written inside a word, as the Armenian question mark is.
_INNER_MARK = regex.compile(r"[\p{Word_Break=ALetter}&&\p{Po}]", regex.V1)
_MIN_STEMS = 4
_MIN_STEM_LETTERS = 3
_MIN_PRECISION = 0.9

_Affix = tuple[str, str]  # what stands before and after the stem; one of them is empty


class MultiwordSplitter:
    def __init__(self, model: Mapping[str, Any]) -> None:
        self._forms: dict[str, list[str]] = model["forms"]
        self._affixes: list[list[str]] = model["affixes"]
        self._inner_marks: bool = model["inner_marks"]

    def words(self, form: str) -> tuple[str, ...]:
        """The words of the token `form`, or nothing if it is a single word."""
        if self._inner_marks and (words := _without_inner_marks(form)):
            return words
        if (known := self._forms.get(form.lower())) is not None:
            return (known[0].capitalize(), *known[1:]) if known and form[0].isupper() else tuple(known)
        for prefix, suffix in self._affixes:
            if _has_affix(form.lower(), (prefix, suffix)):
                cut = len(prefix) or -len(suffix)
                return form[:cut], form[cut:]
        return ()


def train_multiwords(tokens: Sequence[Token], lexicon_forms: Collection[str]) -> dict[str, Any]:
    """Learn whole forms, affixes that are nearly always words, and whether inner marks are words."""
    readings: defaultdict[str, Counter[tuple[str, ...]]] = defaultdict(Counter)
    for form, _, words in tokens:
        if BLANK not in words and " " not in form:
            readings[form.lower()][tuple(word.lower() for word in words)] += 1
    usual = {form: counts.most_common(1)[0][0] for form, counts in readings.items()}
    affixes = _safe_affixes(usual)
    known = dict.fromkeys(sorted(form.lower() for form in lexicon_forms), ()) | usual if affixes else usual
    return {
        "forms": {
            form: list(words)
            for form, words in known.items()
            if words or any(_has_affix(form, affix) for affix in affixes)
        },
        "affixes": [list(affix) for affix in affixes],
        "inner_marks": any(words and words == _without_inner_marks(form) for form, _, words in tokens),
    }


def _without_inner_marks(form: str) -> tuple[str, ...]:
    marks = _INNER_MARK.findall(form)
    return (_INNER_MARK.sub("", form), *marks) if 0 < len(marks) < len(form) else ()


def _safe_affixes(usual: Mapping[str, tuple[str, ...]]) -> list[_Affix]:
    stems = Counter(affix for form, words in usual.items() for affix in _affixes_shown(form, words))
    safe = [
        affix
        for affix, count in stems.items()
        if count >= _MIN_STEMS and count >= _MIN_PRECISION * sum(_has_affix(form, affix) for form in usual)
    ]
    return sorted(safe, key=lambda affix: -len("".join(affix)))


def _affixes_shown(form: str, words: tuple[str, ...]) -> Iterator[_Affix]:
    if len(words) == 2 and "".join(words) == form:
        yield from (affix for affix in [(words[0], ""), ("", words[1])] if _has_affix(form, affix))


def _has_affix(form: str, affix: _Affix) -> bool:
    prefix, suffix = affix
    long_enough = len(form) >= len(prefix) + len(suffix) + _MIN_STEM_LETTERS
    return long_enough and form.startswith(prefix) and form.endswith(suffix)
