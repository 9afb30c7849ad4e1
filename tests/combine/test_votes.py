import random

import pytest
from small_trees import all_trees, heads_of, is_labelled_tree, parsed, random_tree, read, row

from treegraft.combine import votes
from treegraft.combine.votes import combine, combine_streams
from treegraft.errors import InputError
from treegraft.formats.sentence import Sentence, Word


def vote(column, values, weights):
    members = [Sentence([Word("w", **{column: value})]) for value in values]
    return getattr(combine(members, {column: weights}).words[0], column)


def random_ballot(rng, size):
    members = [parsed(random_tree(size, rng)) for _ in range(rng.randint(1, 5))]
    return members, [rng.choice([0.1, 0.2, 0.3]) for _ in members]


@pytest.mark.parametrize(
    ("column", "values", "weights", "winner"),
    [
        ("upos", ["NOUN", "VERB", "VERB"], [0.75, 0.55, 0.4], "VERB"),
        ("upos", ["NOUN", "VERB", "VERB"], [1, 0.55, 0.4], "NOUN"),
        ("upos", ["NOUN", "NOUN", "VERB"], [0.1, 0.2, 0.3], "VERB"),
        ("upos", ["NOUN", "VERB"], [1, 1], "NOUN"),
        ("upos", ["NOUN", "VERB"], [1e-12, 2e-12], "VERB"),
        ("upos", ["NOUN", "_"], [0, 1], "_"),
        ("upos", ["_", "VERB"], [1e9, 1], "VERB"),
        ("lemma", ["_", "_", "go"], [2, 2, 1], "go"),
        ("feats", ["Case=Nom", "_", "_"], [1, 1, 1], "_"),
    ],
)
def test_word_votes(column, values, weights, winner):
    assert vote(column, values, weights) == winner


def test_the_tree_has_the_most_weight_of_all_trees():
    rng = random.Random(0)
    for _ in range(200):
        size = rng.randint(1, 5)
        members, weights = random_ballot(rng, size)
        backing = [[0] * (size + 1) for _ in range(size)]
        for member, weight in zip(members, weights, strict=True):
            for arcs, head in zip(backing, heads_of(member), strict=True):
                arcs[head] += weight
        best = max(sum(map(list.__getitem__, backing, tree)) for tree in all_trees(size))
        result = combine(members, {"tree": weights})
        assert is_labelled_tree(result)
        assert sum(map(list.__getitem__, backing, heads_of(result))) == pytest.approx(best)
        assert sum(word.confidence for word in result.words) == pytest.approx(best / sum(weights))


def test_the_fast_path_changes_nothing(monkeypatch):
    rng = random.Random(1)
    ballots = [random_ballot(rng, rng.randint(1, 7)) for _ in range(500)]
    fast = [combine(members, {"tree": weights}) for members, weights in ballots]
    monkeypatch.setattr(votes, "find_cycles", lambda heads: [1])
    assert [combine(members, {"tree": weights}) for members, weights in ballots] == fast


def test_tied_trees_go_to_the_heavier_and_then_the_earlier_member():
    rng = random.Random(2)
    one, other = (parsed(random_tree(60, rng)) for _ in range(2))
    assert combine([one, other], {"tree": [1, 1]}) == one
    assert combine([one, one, other], {"tree": [0.1, 0.2, 0.3]}) == other


def test_labels_are_voted_by_all_or_by_those_with_the_arc():
    members = [
        parsed([2, 0, 2], ["nsubj", "root", "obj"]),
        parsed([3, 0, 2], ["amod", "root", "obj"]),
        parsed([0, 1, 2], ["root", "obj", "obj"]),
        parsed([2, 0, 2], ["amod", "root", "obj"]),
    ]
    weights = {"tree": [3, 2, 1, 2]}
    assert combine(members, weights).words[0].deprel == "amod"
    assert combine(members, weights, labels_on_arc=True).words[0].deprel == "nsubj"


@pytest.mark.parametrize("labels_on_arc", [False, True])
def test_an_arc_that_nobody_chose_gets_a_label(labels_on_arc):
    member = parsed([0, 0, None], ["root", "root", "punct"])
    result = combine([member], {"tree": [1]}, labels_on_arc=labels_on_arc)
    assert is_labelled_tree(result)
    assert sorted(word.deprel for word in result.words) == ["dep", "punct", "root"]
    assert (result.words[2].head, result.words[2].confidence) == (2, 0)


def test_a_missing_head_abstains():
    assert heads_of(combine([parsed([None, None]), parsed([2, 0])], {"tree": [9, 1]})) == [2, 0]


def test_all_that_is_not_voted_comes_from_the_first_member_which_is_not_changed():
    def member(upos, head=0):
        word = row(1, "de", head, lemma="de", upos=upos, misc="Gloss=of")
        return read("# sent_id = 1", row("1-2", "du"), word, row(2, "le", 1), row("2.1", "gap"))[0]

    first, second = member("ADP"), Sentence([Word("de", "x", "DET", head=2), Word("le", head=0)])
    assert combine([first, second], {"upos": [0, 1]}) == member("DET")
    assert first == member("ADP")


def test_different_words_name_both_places():
    members = read(row(1, "a"), name="one") + read("", row(1, "b"), name="two")
    with pytest.raises(InputError, match=r"one:1 and two:2: .*'a' against 'b'"):
        combine(members, {"upos": [1, 1]})


def test_a_head_out_of_range_names_its_line():
    with pytest.raises(InputError, match=r"f\.conllu:2: HEAD 7"):
        combine(read(row(1, "a", 0), row(2, "b", 7)), {"tree": [1]})


@pytest.mark.parametrize(
    "weights",
    [{"tree": [1]}, {"tree": [0, 0]}, {"tree": [1, -1]}, {"tree": [1, float("nan")]}, {"xpos": [1, 1]}],
)
def test_bad_weights_are_refused(weights):
    with pytest.raises(InputError):
        combine([parsed([0]), parsed([0])], weights)


def test_streams_are_combined_lazily_and_must_be_equally_long():
    results = combine_streams([[parsed([2, 0])], iter([parsed([0, 1])] * 2)], {"tree": [1, 2]})
    assert next(results) == parsed([0, 1])
    with pytest.raises(InputError, match="input 1 has only 1"):
        next(results)
