import random
import subprocess
import sys
from pathlib import Path

import pytest
from small_trees import parsed, random_analysis, read, row

from treegraft.errors import InputError
from treegraft.formats.conllu import write_conllu
from treegraft.scoring.official import METRICS, score


def test_scores_are_those_of_the_udeval_command(tmp_path):
    rng = random.Random(0)
    text = "".join(rng.choices("abc", k=3000))
    gold, system = random_analysis(text, rng), random_analysis(text, rng)
    write_conllu(tmp_path / "gold", gold)
    write_conllu(tmp_path / "system", system)
    command = [Path(sys.executable).with_name("udeval"), "--verbose", "gold", "system"]
    table = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    rows = [[cell.strip() for cell in line.split("|")] for line in table.splitlines()]
    official = {cells[0]: cells[3] for cells in rows if cells[0] in METRICS}
    scores = score(iter(gold), iter(system))
    assert {metric: f"{value:.2f}" for metric, value in scores.items()} == official
    assert all(0 < value < 100 for value in scores.values())


def test_spaces_in_tokens_and_empty_nodes_are_scored():
    rows = [
        row("1-2", "a b"),
        row(1, "x", 0, "root"),
        row("1.1", "gap"),
        row(2, "y z", 1, "obj", deps="1.1:obj"),
    ]
    sentences = read(*rows)
    assert set(score(sentences, sentences).values()) == {100}
    assert sentences == read(*rows)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ([row(1, "a", 0), "", "", row(1, "c", 0)], "'b' in the sentence at gold:3, .* 'c' .* at system:4"),
        ([row(1, "a", 0)], "gold:3, .* ends with the sentence at system:1"),
        ([], "the system's text is empty"),
        ([row(1, "a", 0), row(2, "b")], "system:2: 'b' has no HEAD"),
        ([row(1, "a", 0), row(2, "b", 0)], "system:2: two roots"),
        ([row(1, "a", 2), row(2, "b", 1)], "system:1: a cycle"),
        ([row(1, "ab", 0), row(2, "\u00a0", 1)], "system:1: .* only white space"),
    ],
)
def test_what_cannot_be_scored_is_named(lines, message):
    with pytest.raises(InputError, match=message):
        score(read(row(1, "a", 0), "", row(1, "b", 0), name="gold"), read(*lines, name="system"))


def test_a_tree_too_deep_for_the_scorer_is_refused():
    chain = [parsed([*range(2, sys.getrecursionlimit() + 2), 0])]
    with pytest.raises(InputError, match="too deep"):
        score(chain, chain)
