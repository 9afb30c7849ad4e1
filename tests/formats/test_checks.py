from itertools import product

import pytest
from small_trees import all_trees, parsed, read, row

from treegraft.errors import InputError
from treegraft.formats.checks import checked, faults, unannotated

ROOT = row(1, "a", 0, "root")


@pytest.mark.parametrize(
    ("lines", "line", "message"),
    [
        ([ROOT, row(2, "b", 0, "root")], 2, "two roots"),
        ([row(1, "a", "_", "root"), row(2, "b", "_", "root")], 2, "two roots"),
        ([ROOT, row(2, "b", 3, "obj"), row(3, "c", 2, "obj")], 2, "cycle"),
        ([ROOT, row(2, "b", 2, "obj")], 2, "cycle"),
        ([ROOT, row(2, "b", 3, "obj")], 2, "HEAD 3 is out of range"),
        ([row(1, "a", 0, "ROOT")], 1, "'ROOT' is not a UD relation; write 'root'"),
        ([ROOT, row(2, "b", 1, "dobj")], 2, "'dobj' is not a UD relation"),
        ([ROOT, row(2, "b", 1, "obj:")], 2, "'obj:' is not a UD relation"),
        ([row(1, "a", 0, "obj")], 1, "must be 'root'"),
        ([ROOT, row(2, "b", 1, "root")], 2, "HEAD must be 0"),
        ([row(1, "a", 2, "obj"), row(2, "b", "_", "obj")], 2, "no word can be the root"),
        ([row(1, "a", upos="CONJ")], 1, "'CONJ' is not a UPOS tag"),
        ([row(1, "a", feats="Case=Nom|Case=Acc")], 1, "Case is repeated"),
        ([row(1, "a", feats="Case=Nom|plural")], 1, "'plural' is malformed"),
    ],
)
def test_each_fault_is_named_once_with_its_line(lines, line, message):
    [fault] = faults(read(*lines)[0])
    assert fault.startswith(f"f.conllu:{line}: ")
    assert message in fault


def test_subtypes_layers_and_multiple_values_are_fine():
    word = row(2, "b", 1, "nmod:poss", upos="PRON", feats="Number[psor]=Sing|Person=3|PronType=Int,Rel")
    assert faults(read(ROOT, word)[0]) == []


@pytest.mark.parametrize("gap", [[], [""]])
def test_lines_count_comments_multiword_tokens_and_empty_nodes(gap):
    bad = [row(1, "de", upos="?"), row(2, "le", upos="?"), row(3, "x", upos="?")]
    lines = [ROOT, "", "# sent_id = s2", *gap, row("1-2", "du"), *bad[:2], row("2.1", "gap"), bad[2]]
    found = faults(read(*lines, name="C:/f")[1])
    assert [fault.split(": ")[0] for fault in found] == [f"C:/f:{lines.index(line) + 1}" for line in bad]
    assert all("sentence s2" in fault for fault in found)


def test_a_sentence_from_no_file_is_named_by_its_text():
    assert faults(parsed([0, 0]))[0].startswith("'w1 w2', word 2: two roots")


@pytest.mark.parametrize("size", [1, 2, 3])
def test_partial_annotation_is_faultless_exactly_when_a_tree_completes_it(size):
    trees = [parsed(heads).words for heads in all_trees(size)]
    for heads in product([None, *range(size + 1)], repeat=size):
        for labels in product(["_", "root", "obj"], repeat=size):
            sentence = parsed(heads, labels)
            completable = any(
                all(
                    given.head in (None, word.head) and given.deprel in ("_", word.deprel)
                    for given, word in zip(sentence.words, tree, strict=True)
                )
                for tree in trees
            )
            assert completable == (not faults(sentence)), sentence


def test_checked_stops_at_the_first_faulty_sentence():
    sentences = checked(read(ROOT, "", row(1, "a", 0, "ROOT")))
    assert next(sentences).forms == ["a"]
    with pytest.raises(InputError, match=r"f\.conllu:3: "):
        next(sentences)


def test_unannotated_counts_each_column():
    sentences = read(
        row(1, "a", 0, "root", upos="X"), row(2, "b", 1), row(3, "c", upos="X"), row(4, "d", upos="X")
    )
    assert unannotated(sentences) == {"upos": 1, "head": 2, "deprel": 3}
