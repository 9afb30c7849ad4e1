"""Batches of sentences of like length, so that little of the work is padding."""

import random
from collections.abc import Iterator, Sequence
from itertools import count

import numpy as np
from numpy.typing import NDArray

PADDING = -1


def length_batches(lengths: Sequence[int], words: int, rng: random.Random | None = None) -> list[list[int]]:
    """Group the indices of `lengths` into batches of at most `words`, padding included.

    A longer sentence gets a batch of its own. With `rng`, ties and batches come in random order.
    """
    order = list(range(len(lengths)))
    if rng:
        rng.shuffle(order)
    batches: list[list[int]] = []
    for index in sorted(order, key=lengths.__getitem__):
        if not batches or (len(batches[-1]) + 1) * lengths[index] > words:
            batches.append([])
        batches[-1].append(index)
    if rng:
        rng.shuffle(batches)
    return batches


def endless_batches(lengths: Sequence[int], words: int, seed: int) -> Iterator[list[int]]:
    """Yield epoch after epoch of batches, the same ones for the same seed."""
    for epoch in count():
        yield from length_batches(lengths, words, random.Random(f"{seed}/{epoch}"))


def padded(rows: Sequence[Sequence[int]], fill: int = PADDING) -> NDArray[np.int64]:
    table = np.full((len(rows), max(map(len, rows))), fill, dtype=np.int64)
    for target, row in zip(table, rows, strict=True):
        target[: len(row)] = row
    return table
