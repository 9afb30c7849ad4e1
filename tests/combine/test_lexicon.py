from itertools import permutations

import pytest

from treegraft.combine.lexicon import correct
from treegraft.formats.lexicon import Analysis
from treegraft.formats.sentence import Sentence, Word


@pytest.mark.parametrize(
    ("tagged", "analyses", "expected"),
    [
        pytest.param(
            "x ADJ Gender=Fem|Number=Sing", ["l NOUN Case=Nom|Number=Plur"],
            "l NOUN Case=Nom|Gender=Fem|Number=Plur", id="features override or join",
        ),
        pytest.param("x AUX _", ["a NOUN _", "be VERB Tense=Past"], "be AUX Tense=Past", id="AUX stays"),
        pytest.param("x ADJ Case=Nom", ["_ _ _"], "x ADJ Case=Nom", id="blanks change nothing"),
        pytest.param(
            "a VERB Number=Plur", ["a NOUN Number=Plur", "b VERB Number=Sing"],
            "b VERB Number=Sing", id="UPOS first",
        ),
        pytest.param(
            "a NOUN Case=Nom", ["a NOUN Case=Acc", "b NOUN Case=Nom"], "b NOUN Case=Nom", id="then features"
        ),
        pytest.param("b NOUN _", ["a NOUN _", "b NOUN _"], "b NOUN _", id="then the lemma"),
        pytest.param("x X _", ["b VERB _", "a NOUN _"], "a NOUN _", id="then the alphabet"),
    ],
)  # fmt: skip
def test_correction_in_any_row_order(tagged, analyses, expected):
    lemma, upos, feats = tagged.split()
    for order in permutations(Analysis(*analysis.split()) for analysis in analyses):
        word = Word("form", lemma, upos, feats=feats, head=0, deprel="root")
        correct(Sentence([word]), {"form": order})
        assert f"{word.lemma} {word.upos} {word.feats}" == expected
        assert (word.form, word.head, word.deprel) == ("form", 0, "root")


def test_lookup_heeds_case_but_not_how_accents_are_encoded():
    sentence = Sentence([Word("Été"), Word("e\u0301te\u0301")])
    correct(sentence, {"été": [Analysis("être", "VERB", "_")]})
    assert [word.lemma for word in sentence.words] == ["_", "être"]
