from itertools import repeat

import pytest

from treegraft.errors import InputError
from treegraft.transfer.respelling import (
    Respeller,
    devowel,
    form_as_lemma,
    known_words,
    substitute,
    word_counts,
)

RULES = [("i", "y"), ("d", "th"), ("t", "th"), ("a$", "er"), ("k", "c"), ("^", "h"), ("$", "t"), ("o", "ou")]


@pytest.mark.parametrize(
    ("form", "expected"),
    [("Føroyar", "frr"), ("maður", "mdr"), ("e\u0301g", "g"), ("Øy", "_"), ("a b", "b"), ("1,5", "1,5")],
)
def test_devowel(form, expected):
    assert devowel(form) == expected


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ("ovoce", "wowoce"), ("Okno", "Wokno"), ("OKNO", "WOKNO"), ("O", "Wo"), ("V", "W"),
        ("McVay", "McWay"), ("iPad", "iPad"), ("İzmir", "İzmir"),
    ],
)  # fmt: skip
def test_substitute_keeps_case(form, expected):
    assert substitute(form, [("v", "w"), ("^o", "wo")]) == expected


def test_substitute_goes_in_order_and_never_empties_a_word():
    assert substitute("ab", [("a", "b"), ("b", "c")]) == "cc"
    assert substitute("h", [("h", "")]) == "h"


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ("Go", "will"),  # The dictionary comes first, even for a known word.
        ("Tin", "tin"),  # A known word is not put through the rules.
        ("mai", "may"),  # The first known spelling wins.
        ("sista", "systher"),  # The rules add up.
        ("pikni", "pykny"),  # Each replaces every occurrence.
        ("Wahala", "wahala"),
    ],
)
def test_respeller(form, expected):
    known = {"go", "tin", "tyn", "may", "hmay", "systher", "pykny"}
    assert Respeller({"GO": "will"}, RULES, known)(form) == expected


@pytest.mark.parametrize("rule", [("(", "x"), ("a", r"\1"), ("a", r"\g<name>")])
def test_bad_rule_is_named(rule):
    with pytest.raises(InputError, match="spelling rule"):
        Respeller({}, [rule], set())
    with pytest.raises(InputError, match="spelling rule"):
        substitute("b", [rule])


def test_words_keep_their_marks_and_case():
    assert word_counts(["Ce\u0301 ce, ce.", "ที่ हिंदी"]) == {"Ce\u0301": 1, "ce": 2, "ที่": 1, "हिंदी": 1}


def test_known_words_come_from_the_head_of_an_endless_text():
    assert known_words(repeat("The cat, the dog."), first_words=10, more_than=2) == {"the", "cat"}


@pytest.mark.parametrize(
    ("form", "suffix", "lemma"),
    [("Dogs", "s", "dog"), ("was", "s", "was"), ("Dogs", "", "dogs"), ("ness", "ness", "ness")],
)
def test_form_as_lemma(form, suffix, lemma):
    assert form_as_lemma(form, cut_suffix=suffix) == lemma
