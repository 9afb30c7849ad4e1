import random
import re
from html.parser import HTMLParser
from itertools import pairwise
from pathlib import Path

import pytest

from treegraft.errors import InputError
from treegraft.formats.conllu import read_conllu
from treegraft.formats.sentence import Multiword, Sentence, Word
from treegraft.reports.diagram import lay_out
from treegraft.reports.mistakes import Fault, compare
from treegraft.reports.trees import tree_page
from treegraft.scoring.intervals import las_counts

DEMO = Path(__file__).parents[2] / "resources" / "demo"


def sentence(spec, multiwords=()):
    """From words written as form/head/label."""
    cells = [word.split("/") for word in spec.split()]
    words = [Word(form, head=None if head == "_" else int(head), deprel=label) for form, head, label in cells]
    return Sentence(words, multiwords=list(multiwords))


def faults(system, gold):
    return [{n: mistake.fault for n, mistake in found.items()} for found in compare(system, gold).mistakes]


def tags(page):
    found = set()
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.update([tag, *dict(attributes)])
    parser.feed(page)
    return found


def test_users_text_stays_text_and_nothing_is_fetched():
    text = '"><script src=x>'
    word = Word(text, text, text, text, text, 0, text, text, text)
    tree = Sentence([word, Word(text, head=1)], [f"# sent_id = {text}"], [Multiword(1, 2, text)])
    gold = tree.copy()
    gold.words[1].deprel = text
    page = tree_page([tree], title=text, gold=[gold])
    assert not tags(page) & {"script", "src", "href", "link"}
    assert "&lt;script src=x&gt;" in page


@pytest.mark.parametrize(("value", "marked"), [("0.69", 1), ("0.7", 0), ("high", 0)])
def test_arcs_under_the_threshold_are_doubtful(value, marked):
    tree = sentence("a/0/root b/1/obj")
    tree.words[1].misc = f"Confidence={value}|SpaceAfter=No"
    assert tree_page([tree], title="t").count('class="word doubtful"') == marked


def test_partial_or_broken_annotation_draws_what_it_can():
    page = tree_page([sentence("a/_/_ b/1/_ c/9/obj d/4/obj"), sentence("e/_/_")], title="t")
    assert (page.count('class="arc"'), page.count('class="form"')) == (1, 5)
    assert "0 sentences" in tree_page([], title="t", gold=[])


@pytest.mark.parametrize(
    ("forms", "leftward"), [("UD הילד קרא", True), ("قرأ الولد", True), ("ես եմ", False)]
)
def test_words_run_in_the_direction_of_their_script(forms, leftward):
    tree = Sentence([Word(form) for form in forms.split()])
    centres = lay_out(tree, [""] * len(tree.words), [[]] * len(tree.words)).centres
    assert all((second < first) == leftward for first, second in pairwise(centres))


def test_labels_of_random_trees_stay_inside_and_apart():
    rng = random.Random(0)
    for size in [rng.randint(1, 15) for _ in range(100)]:
        tree = Sentence([Word("a", head=rng.randint(0, size)) for _ in range(size)])
        diagram = lay_out(tree, ["nsubj:pass"] * size, [[]] * size)
        labels = sorted((arc.label_y, arc.label_x) for arc in diagram.arcs.values())
        assert all(0 < x < diagram.width and 0 < y < diagram.base for y, x in labels)
        assert all(a[0] != b[0] or b[1] - a[1] > 40 for a, b in pairwise(labels))


def test_mistakes_are_found_across_other_tokens_and_sentences():
    gold = [sentence("we/2/nsubj saw/0/root it/2/obj ./2/punct"), sentence("ice/2/compound cream/0/root")]
    system = [sentence("we/2/nsubj:x saw/0/root it/2/iobj ./3/punct icecream/2/obj")]
    assert faults(system, gold) == [{3: Fault.LABEL, 4: Fault.HEAD, 5: Fault.TOKEN}]
    relations = compare(system, gold).relations
    assert relations["obj"].mistaken_for == {"iobj": 1}
    assert (relations["root"].words, relations["root"].faults) == (2, {Fault.TOKEN: 1})
    assert tree_page(system, title="t", gold=gold).count('class="word wrong"') == 3


def test_a_multiword_token_matches_the_same_words_written_apart():
    spec = "do/3/aux n't/3/advmod go/0/root"
    assert faults([sentence(spec)], [sentence(spec, [Multiword(1, 2, "don't")])]) == [{}]


def test_what_gold_leaves_open_is_not_judged():
    assert faults([sentence("a/0/root b/1/obj")], [sentence("a/_/_ b/1/_")]) == [{}]


def test_another_text_is_refused_with_the_place():
    gold = sentence("a/0/root c/1/obj")
    gold.origin = "gold.conllu:7"
    with pytest.raises(InputError, match=re.escape("has 'c' (gold.conllu:7)")):
        compare([sentence("a/0/root b/1/obj")], [gold])


def test_the_right_words_are_those_of_the_official_scorer():
    rng = random.Random(0)
    gold = list(read_conllu(DEMO / "test.conllu"))
    system = [tree.copy() for tree in gold]
    for tree in system:
        root = next(number for number, word in enumerate(tree.words, 1) if word.head == 0)
        for word in tree.words:
            if word.head and rng.random() < 0.3:
                word.head, word.deprel = root, rng.choice([word.deprel, "dep"])
    relations = compare(system, gold).relations.values()
    assert sum(r.words - r.faults.total() for r in relations) == las_counts(gold, system)[:, 0].sum()
