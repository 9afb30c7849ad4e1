"""MonoTrans (Rosa 2017): translation between close languages from word counts alone.

A source word s becomes the target word t that is most like it in spelling and in frequency:

    score(s, t) = F · L(s, t) · L(Vs, Vt) · J(s, t) · J(As, At) · J(Vs, Vt) · J(Ds, Dt)

A is the word in ASCII, V the word without its vowels, and D both. F compares frequencies, L lengths,
and J is the Jaro-Winkler similarity. The word stays unless a candidate beats score(s, s).
"""

import logging
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import JaroWinkler
from rapidfuzz.process import cdist

from treegraft.errors import InputError
from treegraft.transfer.respelling import consonants, match_case, transliterate

logger = logging.getLogger(__name__)

SMOOTHING = 0.1
LENGTH_PENALTY = 0.2
# Source words scored at once, which bounds the size of the matrices.
BLOCK = 256

Scores = NDArray[np.float64]


class _Entry(NamedTuple):
    word: str
    ascii: str
    vowelless: str
    skeleton: str  # D of the formula
    log_frequency: float


def monotrans_table(source_counts: Mapping[str, int], target_counts: Mapping[str, int]) -> dict[str, str]:
    """Map every source form, as written, to its translation in the same case, or to itself."""
    source, target = _lower_cased(source_counts), _lower_cased(target_counts)
    for side, counts in (("source", source), ("target", target)):
        if not counts.total():
            raise InputError(f"MonoTrans needs text in both languages, but the {side} text has no words")
    # The smaller corpus counts as the geometric mean of both.
    mean_size = math.sqrt(source.total() * target.total())
    source_size, target_size = max(source.total(), mean_size), max(target.total(), mean_size)

    translations: dict[str, str] = {}
    for entries, candidates in _blocks(_entries(source, source_size), _entries(target, target_size)):
        scores = _scores(entries, candidates)
        # Against itself a word has every L and J at 1, which leaves F.
        unchanged = _frequency_similarity(
            np.array([e.log_frequency - _log_frequency(target[e.word], target_size) for e in entries])
        )
        winners = scores.argmax(axis=1)
        for row in np.flatnonzero(scores.max(axis=1) > unchanged):
            translations[entries[row].word] = candidates[winners[row]].word

    table = {
        form: match_case(translations.get(form.lower(), form.lower()), form) for form in sorted(source_counts)
    }
    logger.info("MonoTrans changes %d of %d forms", sum(old != new for old, new in table.items()), len(table))
    return table


def _lower_cased(counts: Mapping[str, int]) -> Counter[str]:
    merged: Counter[str] = Counter()
    for form, count in counts.items():
        merged[form.lower()] += count
    return merged


def _entries(counts: Mapping[str, int], size: float) -> Iterator[_Entry]:
    for word, count in counts.items():
        vowelless = "".join(filter(_is_not_vowel, word))
        yield _Entry(word, transliterate(word), vowelless, consonants(word), _log_frequency(count, size))


@cache
def _is_not_vowel(character: str) -> bool:
    """Judge a letter of any alphabet by its transliteration, so that `ě` and `я` are vowels."""
    return bool(consonants(character))


def _log_frequency(count: int, size: float) -> float:
    return math.log((count + SMOOTHING) / size)


def _blocks(
    source: Iterable[_Entry], target: Iterable[_Entry]
) -> Iterator[tuple[list[_Entry], list[_Entry]]]:
    """Yield source words with their candidates, whose skeletons start alike and are about as long."""
    targets = _buckets(target)
    for (start, length), entries in _buckets(source).items():
        # In alphabetical order, because the first of equal candidates wins.
        candidates = sorted(entry for step in (-1, 0, 1) for entry in targets.get((start, length + step), ()))
        if candidates:
            for first in range(0, len(entries), BLOCK):
                yield entries[first : first + BLOCK], candidates


def _buckets(entries: Iterable[_Entry]) -> dict[tuple[str, int], list[_Entry]]:
    buckets = defaultdict(list)
    for entry in sorted(entries):
        buckets[entry.skeleton[:2], len(entry.skeleton)].append(entry)
    return buckets


def _scores(entries: Sequence[_Entry], candidates: Sequence[_Entry]) -> Scores:
    """The formula, with a row for each entry and a column for each candidate."""
    s, ascii_s, vowelless_s, skeleton_s, frequency_s = zip(*entries, strict=True)
    t, ascii_t, vowelless_t, skeleton_t, frequency_t = zip(*candidates, strict=True)
    return (
        _frequency_similarity(np.subtract.outer(frequency_s, frequency_t))
        * _length_similarity(s, t)
        * _length_similarity(vowelless_s, vowelless_t)
        * _spelling_similarity(s, t)
        * _spelling_similarity(ascii_s, ascii_t)
        * _spelling_similarity(vowelless_s, vowelless_t)
        * _spelling_similarity(skeleton_s, skeleton_t)
    )


def _frequency_similarity(log_ratios: Scores) -> Scores:
    """F, flattened above 0.5: among words of about the same frequency, spelling should decide."""
    similarity = 1 / (1 + np.abs(log_ratios))
    return np.where(similarity > 0.5, 0.5 + 0.1 * (similarity - 0.5), similarity)


def _length_similarity(rows: Sequence[str], columns: Sequence[str]) -> Scores:
    return 1 / (1 + LENGTH_PENALTY * np.abs(np.subtract.outer(_lengths(rows), _lengths(columns))))


def _spelling_similarity(rows: Sequence[str], columns: Sequence[str]) -> Scores:
    """J. Jaro-Winkler gives 0 against an empty side, which would rule out every word made of vowels."""
    similarity = cdist(rows, columns, scorer=JaroWinkler.similarity, dtype=np.float64)
    if all(rows) and all(columns):
        return similarity
    down, across = _lengths(rows)[:, None], _lengths(columns)
    return np.where((down == 0) | (across == 0), 1 / (1 + down + across), similarity)


def _lengths(words: Sequence[str]) -> Scores:
    return np.fromiter(map(len, words), np.float64, len(words))
