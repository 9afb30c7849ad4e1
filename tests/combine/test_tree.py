import random

import numpy as np
import pytest
from small_trees import all_trees, parsed, random_tree

from treegraft.combine.tree import best_tree


def total(scores, heads):
    return sum(scores[number, head] for number, head in enumerate(heads, 1))


def random_scores(size, seed):
    rng = np.random.default_rng(seed)
    shape = (size + 1, size + 1)
    scores = [rng.normal(size=shape) * 100, rng.integers(3, size=shape), np.zeros(shape)][seed % 3]
    scores[:, 0] += 1000 * (seed % 2)  # Tempt every word to be a root.
    return scores.astype(np.float32)


def fits(heads, given):
    return all(
        word.head in (None, head) and (word.deprel == "_" or (word.deprel == "root") == (head == 0))
        for word, head in zip(given, heads, strict=True)
    )


def assert_best(scores, heads, candidates):
    assert heads in candidates
    exact = scores.astype(np.float64)
    assert total(exact, heads) == pytest.approx(max(total(exact, tree) for tree in candidates), abs=1e-6)


@pytest.mark.parametrize("size", range(1, 6))
def test_the_enumeration_is_complete(size):
    assert len(all_trees(size)) == size ** (size - 1)


@pytest.mark.parametrize("size", range(1, 6))
def test_finds_the_best_of_all_single_rooted_trees(size):
    for seed in range(60):
        scores = random_scores(size, seed)
        assert_best(scores, best_tree(scores), all_trees(size))


@pytest.mark.parametrize("size", range(1, 6))
def test_finds_the_best_tree_that_keeps_given_heads_and_labels(size):
    rng = random.Random(size)
    for seed in range(120):
        given = parsed(random_tree(size, rng)).words
        for word in given:
            word.head = rng.choice([word.head, None, None])
            word.deprel = rng.choice([word.deprel, "_"])
        scores = random_scores(size, seed)
        assert_best(scores, best_tree(scores, given), [tree for tree in all_trees(size) if fits(tree, given)])


def test_leaves_the_scores_as_they_were():
    scores = np.arange(9.0).reshape(3, 3)
    best_tree(scores, parsed([2, None]).words)
    assert scores.tolist() == np.arange(9.0).reshape(3, 3).tolist()
