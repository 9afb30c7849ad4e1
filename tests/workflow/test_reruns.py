"""What a run redoes, and what it leaves alone."""

import shutil

import pytest
from workspace import ROOT

RESULT = "results/demo/test.conllu"
AFTER_PARSING = {"combine", "correct", "explain", "score", "system_result", "default_result"}


@pytest.fixture
def workspace(demo, tmp_path):
    return demo.copy(tmp_path / "copy")


def with_weights(**weights):
    return {"recipes": {"cuni": {"demo": {"trees": {"weights": weights}}}}}


def test_a_second_run_does_nothing(demo):
    assert demo.would_run(RESULT) == []


def test_a_new_weight_reruns_only_its_combination_and_what_follows(workspace):
    workspace.configure(**with_weights(translated=0.55))
    steps = workspace.would_run(RESULT)
    assert set(steps) == AFTER_PARSING
    assert steps.count("combine") == 1


def test_a_raised_version_reruns_its_step_and_an_edited_comment_nothing(workspace, tmp_path):
    edited = tmp_path / "edited"
    for part in ("src", "config", "workflow", "resources/demo"):
        shutil.copytree(ROOT / part, edited / part)
    shutil.copy(ROOT / "resources/catalog.tsv", edited / "resources")
    env = {"PYTHONPATH": str(edited / "src")}
    with (edited / "src/treegraft/models/udpipe/training.py").open("a") as source:
        source.write("# A comment.\n")
    assert workspace.would_run(RESULT, env=env) == []

    registry = edited / "src/treegraft/recipes/steps/registry.py"
    registry.write_text(registry.read_text().replace('"train_parser": Step(', '"train_parser": Step(1 + '))
    assert set(workspace.would_run(RESULT, env=env)) == AFTER_PARSING - {"explain"} | {
        "train_parser",
        "parse",
    }


def test_presets_are_never_mistaken_for_each_other_without_snakemakes_records(workspace):
    first = (workspace / RESULT).read_bytes()
    shutil.rmtree(workspace / ".snakemake")
    workspace.configure(**with_weights(delexicalized=9))
    workspace.make(RESULT)
    assert (workspace / RESULT).read_bytes() != first

    shutil.rmtree(workspace / ".snakemake")
    workspace.configure(recipes={})
    assert set(workspace.would_run(RESULT)) == {"system_result", "default_result"}
    workspace.make(RESULT)
    assert (workspace / RESULT).read_bytes() == first


def test_a_changed_file_counts_whatever_its_date(workspace):
    lexicon = workspace / "lexicon.tsv"
    shutil.copy2(ROOT / "resources/demo/lexicon.tsv", lexicon)
    workspace.configure(stand_ins={"demo-lexicon": "lexicon.tsv"})
    assert "lexicon" not in workspace.would_run(RESULT)
    lexicon.write_text("word\twords\tN;PL\n")
    shutil.copystat(ROOT / "resources/demo/lexicon.tsv", lexicon)
    assert {"lexicon", "correct"} <= set(workspace.would_run(RESULT))
