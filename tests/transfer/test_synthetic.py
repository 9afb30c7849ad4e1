from collections import Counter

import pytest

from treegraft.errors import InputError
from treegraft.transfer.synthetic import synthetic_sentences

WORDS = ["ที่", "การ", "เป็น", "ใน"]


def counts(words, tokens=2000):
    sentences = synthetic_sentences(words, tokens=tokens, seed=1)
    return Counter(form for sentence in sentences for form in sentence.forms)


def test_words_follow_the_inverse_square_root_of_their_rank():
    drawn = counts(WORDS, 20_000)
    assert drawn.total() == 20_000
    assert [drawn[word] / drawn[WORDS[0]] for word in WORDS] == pytest.approx([1, 0.71, 0.58, 0.5], abs=0.04)


def test_a_space_follows_each_sentence_and_nothing_else():
    sentences = list(synthetic_sentences(WORDS, tokens=10_000, seed=1))
    assert len(sentences) == pytest.approx(500, rel=0.15)
    for sentence in sentences:
        *inner, last = sentence.tokens()
        assert last.space_after
        assert not any(token.space_after for token in inner)


def test_the_seed_decides_the_text():
    first, again, other = (list(synthetic_sentences(WORDS, tokens=50, seed=seed)) for seed in (1, 1, 2))
    assert first == again != other


def test_foreign_words_go_even_when_they_outnumber_the_rest():
    native = [",", *WORDS, "2018", "๒๕", "พ.ศ.", "ๆ"]
    foreign = [
        "</s>",
        "中文",
        "かな",
        "мир",
        "กa",
        "ก\u00a0ข",
        "",
        *(f"word{number}" for number in range(10)),
    ]
    assert counts(native + foreign).keys() == set(native)


@pytest.mark.parametrize(
    "native", [["の", "日本", "食べる", "コーヒー", "人々"], ["ar", "cʼhoar", "e\u0301", "ñ", "1ª"]]
)
def test_any_script_can_be_the_main_one(native):
    assert counts([*native, "мир"]).keys() == set(native)


@pytest.mark.parametrize("words", [[], ["1", "."]])
def test_list_without_words_is_an_error(words):
    with pytest.raises(InputError, match="no words"):
        counts(words)
