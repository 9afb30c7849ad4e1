import random

from small_trees import is_labelled_tree

from treegraft.combine.given import keep_given
from treegraft.formats.sentence import Sentence, Word


def random_tree(size, rng):
    order = rng.sample(range(1, size + 1), size)
    heads = {number: rng.choice(order[:place]) if place else 0 for place, number in enumerate(order)}
    return Sentence([Word("w", head=heads[n], deprel="obj" if heads[n] else "root") for n in sorted(heads)])


def test_given_heads_and_labels_survive_any_prediction():
    rng = random.Random(1)
    for _ in range(300):
        size = rng.randint(1, 8)
        given = random_tree(size, rng)
        for word in given.words:
            word.head, word.deprel = rng.choice([word.head, None]), rng.choice([word.deprel, "_"])
        result = keep_given(given, random_tree(size, rng))
        assert is_labelled_tree(result)
        for old, new in zip(given.words, result.words, strict=True):
            assert old.head in (None, new.head) and old.deprel in ("_", new.deprel)
