"""From a network's scores to one valid tree. It needs no torch, so that exported models share it."""

import numpy as np
from numpy.typing import NDArray

from treegraft.combine.tree import best_tree
from treegraft.formats.sentence import BLANK, RELATIONS, Sentence

Floats = NDArray[np.float32]
_NEVER = 50  # as a difference of log probabilities


def log_softmax(scores: Floats) -> Floats:
    shifted = scores - scores.max(-1, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(-1, keepdims=True))


def attach(
    sentence: Sentence,
    arcs: Floats,
    label_queries: Floats,
    label_keys: Floats,
) -> None:
    """Give each word of `sentence` the head and label that it lacks, and its head's probability.

    The arrays are one sentence's part of `TreeScores`, padded or not.
    """
    size = len(sentence.words) + 1
    arcs = arcs[:size, :size].copy()
    np.fill_diagonal(arcs, arcs.min() - _NEVER)
    arcs = log_softmax(arcs)
    heads = best_tree(arcs, sentence.words)
    label_scores = np.einsum("wld,wd->wl", label_queries[1:size], label_keys[heads])
    label_scores[:, RELATIONS.index("root")] = -np.inf
    probabilities = np.exp(arcs[np.arange(1, size), heads]).tolist()
    choices = zip(sentence.words, heads, label_scores.argmax(-1), probabilities, strict=True)
    for word, head, label, probability in choices:
        word.confidence = probability if word.head is None else 1.0
        word.head = head
        if word.deprel == BLANK:
            word.deprel = RELATIONS[label] if head else "root"
