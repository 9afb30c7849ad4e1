"""The best dependency tree with exactly one root."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from ufal.chu_liu_edmonds import chu_liu_edmonds

from treegraft.formats.sentence import BLANK, Word


def best_tree(scores: NDArray[np.floating], given: Sequence[Word] = ()) -> list[int]:
    """The head of each word in the single-rooted tree with the highest sum of `scores`.

    `scores[dependent, head]` is square and finite, with the root at index 0. The tree keeps the heads
    that the `given` words have, and agrees with their labels on which word is the root.
    """
    arcs = scores.astype(np.float64)
    # A toll that outweighs any gain makes a second arc from the root never worth taking.
    arcs[:, 0] -= 1 + len(arcs) * np.ptp(arcs)
    for number, word in enumerate(given, 1):
        head = 0 if word.relation == "root" else word.head
        if head is not None:
            arcs[number] = np.nan
            arcs[number, head] = 0
        elif word.deprel != BLANK:
            arcs[number, 0] = np.nan
    np.fill_diagonal(arcs, np.nan)
    heads, _ = chu_liu_edmonds(arcs)
    return list(heads[1:])


def nearest_tree(heads: Sequence[int], given: Sequence[Word]) -> list[int]:
    """The tree that agrees with the `given` words and keeps most of `heads`."""
    size = len(heads) + 1
    positions = np.arange(size)
    # Where a predicted arc must go, the same arc reversed is the next best, and then a short one.
    scores = np.abs(positions[:, None] - positions) / -(size**3)
    scores[heads, positions[1:]] = 1 / size
    scores[positions[1:], heads] = 1
    return best_tree(scores, given)
