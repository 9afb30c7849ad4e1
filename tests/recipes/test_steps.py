"""Steps that hold decisions of their own."""

import json

import pytest
from workspace import DEMO

from treegraft.combine.weighting import leading_weight
from treegraft.formats.conllu import read_conllu, write_conllu
from treegraft.recipes.steps import data, resources, results, selection

SAMPLE = DEMO / "sample.conllu"


def test_text_that_holds_a_test_sentence_is_dropped(tmp_path):
    seen = max((sentence.text for sentence in read_conllu(DEMO / "test.conllu")), key=len)
    (tmp_path / "text").write_text(
        f"A line that stays.\n{seen.upper()}\nBefore it. {seen[:-1]} ! After it.\n"
    )
    (tmp_path / "pairs.tsv").write_text(f"one\tstays\ntwo\t{seen}\n")
    resources.text(tmp_path / "a", [tmp_path / "text"], None, [DEMO / "test.conllu"])
    resources.parallel(tmp_path / "b", [[tmp_path / "pairs.tsv"]], "en", "xx", None, [DEMO / "test.conllu"])
    assert (tmp_path / "a").read_text() == "A line that stays.\n"
    assert (tmp_path / "b").read_text() == "one\tstays\n"


def test_folds_part_a_treebank(tmp_path):
    def texts(index, held_out):
        data.fold(tmp_path / "fold", SAMPLE, index, 3, held_out)
        return [sentence.text for sentence in read_conllu(tmp_path / "fold")]

    whole = [sentence.text for sentence in read_conllu(SAMPLE)]
    assert texts(0, True) + texts(1, True) + texts(2, True) == whole
    assert texts(1, False) == texts(0, True) + texts(2, True)


@pytest.mark.parametrize("sources", [[0.56, 0.51], [0.41, 0.38], [0.33, 0.29], [0.7, 0.4, 0.35]])
def test_the_target_beats_one_source_and_loses_to_two(sources):
    assert max(sources) < leading_weight(sources) < sum(sorted(sources)[:2])


def mislabelled(path, every):
    sentences = list(read_conllu(SAMPLE))
    for word in [word for sentence in sentences for word in sentence.words if word.head][::every]:
        word.deprel = "dep"
    write_conllu(path, sentences)
    return path


@pytest.mark.parametrize(("similarity", "kept"), [(None, "good"), ({"good": 0.4, "poor": 0.9}, "poor")])
def test_typology_selects_where_there_is_any_and_accuracy_weighs(tmp_path, similarity, kept):
    members = [
        selection.Member(
            name=name,
            source=name,
            gold=SAMPLE,
            predicted=mislabelled(tmp_path / name, every),
            leads=False,
            optional=True,
        )
        for name, every in (("poor", 2), ("good", 10))
    ]
    (tmp_path / "wals").write_text(json.dumps(similarity))
    selection.weigh(tmp_path / "out", members, "tree", 1, similarity and tmp_path / "wals", "the sample")
    weights = {row["source"]: row["weight"] for row in json.loads((tmp_path / "out").read_text())["members"]}
    assert {name for name in weights if weights[name]} == {kept}
    assert weights[kept] == pytest.approx({"good": 0.91, "poor": 0.55}[kept], abs=0.02)


def test_an_estimate_counts_only_whole_trees(tmp_path):
    gold = list(read_conllu(SAMPLE))
    for sentence in gold[:8]:
        sentence.words[0].head = None
    write_conllu(tmp_path / "gold", gold)
    results.estimate(tmp_path / "out", [(tmp_path / "gold", SAMPLE)])
    assert json.loads((tmp_path / "out").read_text()) == {
        "sentences": 12,
        "las": 100,
        "las_interval": [100, 100],
    }
