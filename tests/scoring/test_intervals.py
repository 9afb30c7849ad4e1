import random

import numpy as np
import pytest
from small_trees import random_analysis, read, row

from treegraft.errors import InputError
from treegraft.scoring.intervals import difference_interval, interval, las_counts
from treegraft.scoring.official import score


def coin_flips(sentences, seed):
    """One-word sentences, of which a random half are right."""
    correct = np.random.default_rng(seed).permutation(sentences) % 2
    return np.column_stack([correct, np.ones((sentences, 2), dtype=int)])


@pytest.mark.parametrize("seed", range(20))
def test_counts_give_the_official_las_whatever_the_tokens(seed):
    rng = random.Random(seed)
    text = "".join(rng.choices("abc", k=200))
    gold, system = random_analysis(text, rng), random_analysis(text, rng)
    counts = las_counts(gold, system)
    correct, gold_words, system_words = counts.sum(axis=0)
    assert 100 * (2 * correct / (gold_words + system_words)) == score(gold, system)["LAS"]
    assert counts[:, 1].tolist() == [len(sentence.words) for sentence in gold]


def test_counts_follow_the_gold_sentences():
    gold = read(
        row(1, "a", 0, "root"), "", row(1, "b", 0, "root"), row(2, "c", 1, "obj"), row(3, "de", 1, "obj")
    )
    system = read(
        *[
            row(number, form, number - 1, "obj" if number > 1 else "root")
            for number, form in enumerate("abcde", 1)
        ]
    )
    assert las_counts(gold, system).tolist() == [[1, 1, 1], [1, 3, 4]]


def test_the_interval_is_seeded_and_agrees_with_the_normal_approximation():
    counts = [coin_flips(400, 0)]
    assert interval(counts) == interval(counts) == pytest.approx((45.1, 54.9), abs=0.5)


def test_test_sets_weigh_equally_whatever_their_size():
    assert interval([np.array([[5, 5, 5]] * 50), np.array([[0, 5, 5]])]) == (50, 50)


def test_differences_are_paired():
    worse = coin_flips(400, 0)
    better = worse.copy()
    better[np.flatnonzero(worse[:, 0] == 0)[:8], 0] = 1
    assert difference_interval([worse], [worse]) == (0, 0)
    low, high = difference_interval([better], [worse])
    assert 0 < low < 2 < high < 4


def test_differences_need_the_same_gold():
    with pytest.raises(InputError, match="same gold"):
        difference_interval([coin_flips(4, 0)], [coin_flips(5, 0)])
