"""95% intervals for the official LAS, by a seeded bootstrap over sentences."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from udtools import udeval

from treegraft.errors import InputError
from treegraft.formats.sentence import Sentence
from treegraft.scoring.official import Loaded, load_pair

RESAMPLES = 2000
_SEED = 0


def las_counts(gold: Iterable[Sentence], system: Iterable[Sentence]) -> NDArray[np.int64]:
    """[gold sentences, 3]: correct words, gold words and system words. Their sums give the official LAS.

    A system word belongs to the gold sentence in which it starts.
    """
    expected, found = load_pair(gold, system)
    partners = _official_alignment(expected, found)
    partners[None] = None  # The parent of a root.
    correct = [
        partner
        for word in found.words
        if (partner := partners.get(word))
        and word.parent in partners
        and partners[word.parent] is partner.parent
        and word.columns[udeval.DEPREL] == partner.columns[udeval.DEPREL]
    ]
    ends = [span.end for span in expected.sentences]
    columns = [
        np.bincount(np.searchsorted(ends, [word.span.start for word in words], "right"), minlength=len(ends))
        for words in (correct, expected.words, found.words)
    ]
    return np.stack(columns, axis=1)


def interval(counts: Sequence[NDArray[np.int64]]) -> tuple[float, float]:
    """The interval, in percent, of the mean LAS over test sets, each given by its `las_counts`."""
    return _middle(_resampled_mean_las(counts))


def difference_interval(
    first: Sequence[NDArray[np.int64]], second: Sequence[NDArray[np.int64]]
) -> tuple[float, float]:
    """The interval, in points, of the mean LAS of `first` less that of `second` on the same test sets."""
    if [counts[:, 1].tolist() for counts in first] != [counts[:, 1].tolist() for counts in second]:
        raise InputError("the two systems were not scored on the same gold sentences")
    # The seed makes both draw the same sentences, which pairs them.
    return _middle(_resampled_mean_las(first) - _resampled_mean_las(second))


class _Witness:
    """Stands in for a gold word's XPOS, and notes the system word that it is compared with."""

    def __init__(self, word: object, partners: dict[object, object]) -> None:
        self._word = word
        self._partners = partners

    def __eq__(self, system_word: object) -> bool:
        self._partners[system_word] = self._word
        return False


def _official_alignment(gold: Loaded, system: Loaded) -> dict[Loaded, Loaded]:
    """The gold partner of each aligned system word.

    The scorer keeps its alignment to itself, but compares the XPOS of exactly the aligned pairs.
    Watching it do so spares us a second copy of its algorithm.
    """
    partners: dict[object, object] = {}
    for word in gold.words:
        word.columns[udeval.XPOS] = _Witness(word, partners)
    for word in system.words:
        word.columns[udeval.XPOS] = word
    udeval.evaluate(gold, system)
    return partners


def _resampled_mean_las(test_sets: Sequence[NDArray[np.int64]]) -> NDArray[np.float64]:
    rng = np.random.default_rng(_SEED)
    las = np.zeros(RESAMPLES)
    for counts in test_sets:
        size = len(counts)
        draws = (np.bincount(rng.integers(size, size=size), minlength=size) for _ in range(RESAMPLES))
        correct, gold_words, system_words = np.array([times @ counts for times in draws]).T
        las += 200 * correct / np.maximum(gold_words + system_words, 1)
    return las / len(test_sets)


def _middle(values: NDArray[np.float64]) -> tuple[float, float]:
    low, high = np.percentile(values, [2.5, 97.5])
    return float(low), float(high)
