import os
import random
import subprocess
import sys

import numpy as np
import pytest

from treegraft.errors import InputError
from treegraft.models.embeddings import reduce_vectors, train_vectors


def test_tiny_text_keeps_every_word_most_frequent_first():
    words, matrix = train_vectors(iter([["once"], [], ["a b", "c", "c"], ("c", "a b")]), width=8)
    assert words == ["c", "a b", "once"]
    assert (matrix.shape, matrix.dtype) == ((3, 8), np.float32)


def test_words_of_one_topic_end_up_together():
    rng = random.Random(1)
    topics = [[f"{topic}{number}" for number in range(50)] for topic in "ab"]
    sentences = [["once"], *(rng.choices(rng.choice(topics), k=10) for _ in range(1500))]
    words, matrix = train_vectors(iter(sentences), width=10)
    assert "once" not in words
    unit = matrix / np.linalg.norm(matrix, axis=1, keepdims=True)
    nearest = (unit @ unit.T).argsort(axis=1)[:, -2]
    assert all(word[0] == words[other][0] for word, other in zip(words, nearest, strict=True))


def test_another_process_trains_the_same_vectors_and_imports_gensim_only_for_that():
    sentences = [[f"w{row * column % 47}" for column in range(10)] for row in range(20)]
    script = f"""
import sys
from treegraft.models.embeddings import train_vectors
assert "gensim" not in sys.modules
sys.stdout.buffer.write(train_vectors({sentences})[1].tobytes())
"""
    environment = {**os.environ, "PYTHONHASHSEED": "7"}
    run = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, check=True)
    assert run.stdout == train_vectors(sentences)[1].tobytes()


def test_empty_text_is_an_error():
    with pytest.raises(InputError, match="empty"):
        train_vectors([[]])


@pytest.mark.parametrize("rows", [2, 40])
def test_reduction_keeps_the_distances_within_a_subspace(rows):
    rng = np.random.default_rng(1)
    matrix = (rng.normal(size=(rows, 3)) @ rng.normal(size=(3, 12)) + 5).astype(np.float32)
    reduced = reduce_vectors(matrix, 3)
    assert (reduced.shape, reduced.dtype) == ((rows, 3), np.float32)
    before, after = (np.linalg.norm(points[:, None] - points, axis=2) for points in (matrix, reduced))
    assert after == pytest.approx(before, abs=1e-4)


def test_narrow_vectors_are_left_alone():
    matrix = np.ones((4, 3), np.float32)
    assert reduce_vectors(matrix, 3) is matrix
