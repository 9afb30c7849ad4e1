import math
import random
from itertools import count, islice, product

import numpy as np
import pytest

torch = pytest.importorskip("torch")

from treegraft.errors import InputError  # noqa: E402
from treegraft.formats.sentence import RELATIONS, Sentence, Word  # noqa: E402
from treegraft.models.neural.batching import PADDING, endless_batches, length_batches, padded  # noqa: E402
from treegraft.models.neural.biaffine import TreeScorer, tree_loss  # noqa: E402
from treegraft.models.neural.decoding import attach  # noqa: E402
from treegraft.models.neural.training import Schedule, fit, warm_up_then_decay  # noqa: E402
from treegraft.models.neural.weights import load_weights, save_weights  # noqa: E402


@pytest.mark.parametrize("seed", range(10))
def test_batches_hold_each_sentence_once_within_the_limit(seed):
    rng = random.Random(seed)
    lengths = [rng.randint(1, 60) for _ in range(50)]
    batches = length_batches(lengths, 50, rng)
    assert sorted(index for batch in batches for index in batch) == list(range(50))
    assert all(len(batch) == 1 or len(batch) * max(lengths[i] for i in batch) <= 50 for batch in batches)


def test_endless_batches_differ_by_epoch_and_seed_only():
    first, again, other = (list(islice(endless_batches([1] * 20, 5, seed), 8)) for seed in (1, 1, 2))
    assert first == again != other
    assert first[:4] != first[4:]


def test_rows_are_padded_on_the_right():
    assert padded([[1], [2, 3]]).tolist() == [[1, PADDING], [2, 3]]


def test_the_loss_counts_what_is_annotated_and_no_padding():
    sentences = [
        Sentence([Word("a", head=2, deprel="nmod:poss"), Word("b", head=0), Word("c", deprel="obj")]),
        Sentence([Word("d", head=0, deprel="root")]),
    ]
    present = torch.arange(4) < torch.tensor([[4], [2]])
    # A new scorer finds all heads and labels equally likely.
    scores = TreeScorer(5, 4, 3, dropout=0)(torch.randn(2, 4, 5), present)
    expected = 2 * math.log(4) + math.log(2) + 2 * math.log(len(RELATIONS))
    assert tree_loss(scores, sentences).item() == pytest.approx(expected)


def random_scores(seed, size):
    rng = np.random.default_rng(seed)
    shapes = (size, size), (size, len(RELATIONS), 3), (size, 3)
    return [rng.standard_normal(shape, dtype=np.float32) for shape in shapes]


def is_tree(heads):
    reached = {0}
    for _ in heads:
        reached |= {number for number, head in enumerate(heads, 1) if head in reached}
    return heads.count(0) == 1 and len(reached) == len(heads) + 1


@pytest.mark.parametrize("seed", range(20))
def test_decoding_finds_the_best_of_all_trees(seed):
    size = 1 + seed % 4
    sentence = Sentence([Word("w") for _ in range(size)])
    arcs, queries, keys = random_scores(seed, 7)
    attach(sentence, arcs, queries, keys)
    trees = filter(is_tree, product(range(size + 1), repeat=size))
    best = max(trees, key=lambda heads: arcs[range(1, size + 1), heads].sum())
    assert tuple(word.head for word in sentence.words) == best
    assert all((word.deprel == "root") == (word.head == 0) for word in sentence.words)
    assert all(0 < word.confidence <= 1 for word in sentence.words)


def test_decoding_keeps_given_heads_and_labels():
    words = [Word("a", head=3), Word("b", deprel="nmod:poss"), Word("c")]
    attach(Sentence(words), *random_scores(1, 4))
    assert (words[0].head, words[0].confidence, words[1].deprel) == (3, 1, "nmod:poss")
    assert words[2].head == 0


def test_the_rate_warms_up_and_then_falls():
    rates = list(map(warm_up_then_decay(100, 0.1), range(100)))
    assert rates[:11] == sorted(rates[:11]) and rates[10:] == sorted(rates[10:], reverse=True)
    assert min(rates) > 0 and max(rates) == pytest.approx(1)


def test_training_stops_early_and_returns_to_the_best_weights():
    network, scores, seen = torch.nn.Linear(1, 1), iter([1, 3, 2, 3, 9]), []

    def evaluate():
        seen.append(network.bias.item())
        return next(scores)

    optimizer = torch.optim.SGD(network.parameters(), 0.1)
    schedule = Schedule(100, lambda _: 1, evaluate_every=1, patience=2)
    fit(network, optimizer, count(), lambda _: network.bias.sum(), schedule, evaluate=evaluate)
    assert len(seen) == 4
    assert network.bias.item() == seen[1]
    assert not network.training


def test_a_resumed_run_repeats_the_rates_dropout_and_momentum(tmp_path):
    def run(batches, checkpoint):
        torch.manual_seed(1)
        network = torch.nn.Sequential(torch.nn.Dropout(0.5), torch.nn.Linear(8, 1))
        optimizer = torch.optim.AdamW(network.parameters(), 0.1)
        schedule = Schedule(6, warm_up_then_decay(6), checkpoint_seconds=0)
        fit(
            network,
            optimizer,
            batches,
            lambda n: network(torch.ones(8) + n).square().sum(),
            schedule,
            checkpoint,
        )
        return network[1].weight

    halfway, unbroken = run(range(3), tmp_path / "checkpoint"), run(range(6), None)
    # Batches that were seen already are not read again.
    assert torch.equal(run([None, None, None, 3, 4, 5], tmp_path / "checkpoint"), unbroken)
    assert not torch.equal(halfway, unbroken)


def test_weights_and_settings_come_back(tmp_path):
    weight = torch.arange(6.0).reshape(2, 3).T
    save_weights(tmp_path / "modèle 1", {"weight": weight}, {"words": ["ит"]})
    tensors, settings = load_weights(tmp_path / "modèle 1")
    assert torch.equal(tensors["weight"], weight)
    assert settings == {"words": ["ит"]}


@pytest.mark.parametrize("content", [b"", b"<html></html>", b"\2\0\0\0\0\0\0\0{}"])
def test_a_damaged_file_is_named(tmp_path, content):
    (tmp_path / "model").write_bytes(content)
    with pytest.raises(InputError, match="model: the model is missing or damaged"):
        load_weights(tmp_path / "model")
