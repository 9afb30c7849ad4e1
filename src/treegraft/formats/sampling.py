"""Seeded parts of a treebank."""

import random
from collections.abc import Sequence

from treegraft.formats.sentence import Sentence


def sample_words(sentences: Sequence[Sentence], words: int, rng: random.Random) -> list[Sentence]:
    """Random sentences, in their order, that together just reach `words`; all of them if they do not."""
    chosen = []
    for index in rng.sample(range(len(sentences)), len(sentences)):
        if words <= 0:
            break
        chosen.append(index)
        words -= len(sentences[index].words)
    return [sentences[index] for index in sorted(chosen)]
