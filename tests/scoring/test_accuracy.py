import pytest
from small_trees import read, row

from treegraft.errors import InputError
from treegraft.scoring.accuracy import accuracy

GOLD = read(
    row(1, "a", 0, "root", lemma="a", upos="VERB", feats="Mood=Ind|Tense=Past"),
    row(2, "b", 1, "obl:tmod", upos="NOUN"),
    row(3, "c", 1, "obj", lemma="c", upos="NOUN"),
    row(4, "d", 3),
    row(5, "e"),
)
SYSTEM = read(
    row(1, "a", 0, "root", lemma="a", upos="VERB", feats="Tense=Past|Mood=Ind"),
    row(2, "b", 1, "obl", lemma="b", upos="ADV"),
    row(3, "c", 1, "nsubj", lemma="x", upos="PRON", feats="Case=Nom"),
    row(4, "d", 1, "obj", upos="X"),
    row(5, "e", 1, "obj", upos="X"),
)


@pytest.mark.parametrize(
    ("column", "share"),
    [("tree", 2 / 3), ("head", 3 / 4), ("lemma", 1 / 2), ("upos", 1 / 3), ("feats", 2 / 3)],
)
def test_only_annotated_gold_words_count(column, share):
    assert accuracy(GOLD, SYSTEM, column) == share
    assert accuracy([GOLD[0].bare()], SYSTEM, column) is None


@pytest.mark.parametrize("system", [read(row(1, "a")), SYSTEM * 2])
def test_the_tokens_must_be_the_same(system):
    with pytest.raises(InputError, match="same sentences and tokens"):
        accuracy(GOLD, system, "upos")
