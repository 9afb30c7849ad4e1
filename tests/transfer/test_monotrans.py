import math
import random
from collections import Counter

import pytest
from anyascii import anyascii
from rapidfuzz.distance import JaroWinkler

from treegraft.errors import InputError
from treegraft.transfer import monotrans
from treegraft.transfer.monotrans import monotrans_table


def without_vowels(word):
    return "".join(letter for letter in word if letter not in "aeiouyěó")


def skeleton(word):
    return without_vowels(anyascii(word))


def plain_score(s, t, source, target):
    """The formula, one pair at a time."""

    def length(a, b):
        return 1 / (1 + 0.2 * abs(len(a) - len(b)))

    def jaro(a, b):
        return JaroWinkler.similarity(a, b) if a and b else 1 / (1 + len(a) + len(b))

    sizes = [source.total(), target.total()]
    sizes[sizes.index(min(sizes))] = math.sqrt(sizes[0] * sizes[1])
    f = 1 / (1 + abs(math.log((source[s] + 0.1) / sizes[0]) - math.log((target[t] + 0.1) / sizes[1])))
    f = f if f <= 0.5 else 0.5 + 0.1 * (f - 0.5)
    vs, vt = without_vowels(s), without_vowels(t)
    spelling = jaro(s, t) * jaro(anyascii(s), anyascii(t)) * jaro(vs, vt) * jaro(skeleton(s), skeleton(t))
    return f * length(s, t) * length(vs, vt) * spelling


def random_counts(rng, words):
    forms = ("".join(rng.choices("aeěókkssšł", k=rng.randint(1, 7))) for _ in range(words))
    return Counter({form: int(rng.paretovariate(0.8)) for form in forms})


@pytest.mark.parametrize(("seed", "source_words", "target_words"), [(1, 150, 400), (2, 300, 100)])
def test_table_follows_the_formula(seed, source_words, target_words, monkeypatch):
    monkeypatch.setattr(monotrans, "BLOCK", 3)
    rng = random.Random(seed)
    source, target = random_counts(rng, source_words), random_counts(rng, target_words)
    table = monotrans_table(source, target)
    assert table.keys() == source.keys()
    assert 0 < sum(s != t for s, t in table.items()) < len(table)
    for s, chosen in table.items():
        ds = skeleton(s)
        candidates = [t for t in target if (dt := skeleton(t))[:2] == ds[:2] and abs(len(dt) - len(ds)) <= 1]
        scores = {t: plain_score(s, t, source, target) for t in [s, *candidates]}
        assert scores[chosen] == pytest.approx(max(scores.values()), rel=1e-12)


def test_case_is_put_back_and_words_without_candidates_stay():
    source = {"město": 50, "Město": 30, "MĚSTO": 20, "iPhone": 1, ",": 9}
    assert monotrans_table(source, {"Měšćo": 1, "Městno": 100}) == {
        "město": "městno", "Město": "Městno", "MĚSTO": "MĚSTNO", "iPhone": "iPhone", ",": ",",
    }  # fmt: skip


def test_first_of_equal_candidates_wins_in_any_order():
    for targets in (["domu", "domy"], ["domy", "domu"]):
        assert monotrans_table({"doma": 100}, dict.fromkeys(targets, 50)) == {"doma": "domu"}


def test_empty_text_is_an_error():
    with pytest.raises(InputError, match="target text has no words"):
        monotrans_table({"a": 1}, {})
