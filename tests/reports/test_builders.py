import csv
from statistics import fmean
from xml.etree import ElementTree

import pytest

from treegraft.reports import cuni, fudan, graft, published
from treegraft.reports.tables import FORMATS, SUMMARY

GROUPS = {
    "slavic": ["bg_btb", "cs_cac", "cs_fictree", "hr_set"],
    "turkish": ["tr_imst", "ug_udt"],
    "latin": ["a"],
}
WRITERS = {
    cuni: cuni.write_cuni_tables,
    fudan: lambda results, folder: fudan.write_fudan_tables(results, folder, GROUPS),
    graft: graft.write_graft_tables,
}


def result(target, system, las, split="test", **changes):
    metrics = ("Words", "Sentences", "UPOS", "UAS", "LAS", "MLAS", "BLEX")
    entry = {
        "name": f"Language {target}",
        "scores": dict.fromkeys(metrics, las),
        "gold_token_scores": dict.fromkeys(metrics, las + 5),
        "las_interval": [las - 1, las + 1],
        "las_counts": [[las - 5, 100, 100], [las + 5, 100, 100]],
        "sample": None,
        "weights": {},
        "stand_ins": {},
    }
    return {(target, system, split): entry | changes}


def read(folder, name):
    lines = (folder / f"{name}.tsv").read_text(encoding="utf-8").splitlines()
    rows = csv.reader((line for line in lines if line[0] != "#"), dialect="excel-tab")
    return list(rows), " ".join(line for line in lines if line[0] == "#")


@pytest.mark.parametrize("module", WRITERS, ids=lambda module: module.__name__)
def test_without_results_the_declared_files_are_still_written(module, tmp_path):
    WRITERS[module]({}, tmp_path)
    tables = {f"{name}.{suffix}" for name in module.TABLES for suffix in FORMATS}
    assert {path.name for path in tmp_path.iterdir()} == {*tables, *module.PLOTS, SUMMARY}
    assert "| – |" in (tmp_path / SUMMARY).read_text(encoding="utf-8")


def test_published_figures_add_up_to_the_published_means():
    official, test = published.figures("official").values(), published.figures("fudan_test")
    means = [fmean(row[f"{system}_LAS"] for row in official) for system in ("cuni", "baseline", "best")]
    assert means == pytest.approx([27.89, 17.17, 33.02], abs=0.005)
    for metric, figure in published.figures("cuni_means_9")["CUNI x-ling"].items():
        languages = published.figures("cuni_languages").values()
        assert fmean(row[metric] for row in languages) == pytest.approx(float(figure), abs=0.06)
    assert len(test) == 82
    assert fmean(row["baseline_LAS"] for row in test.values()) == pytest.approx(65.8, abs=0.05)
    assert set(published.figures("fudan_dev")) < set(test)


def test_cuni_compares_a_subset_with_the_same_subset_and_says_so(tmp_path):
    results = result("br", "cuni", 20, stand_ins={"subtitles": ["tatoeba"]}) | result("fo", "cuni", 50)
    results |= result("br", "baseline", 10) | result("fo", "baseline", 20) | result("th", "baseline", 1)
    cuni.write_cuni_tables(results, tmp_path)
    for name, total in (("table5_means", 9), ("table7_all_treebanks", 82)):
        rows, notes = read(tmp_path, name)
        starts = [row[:4] for row in rows]
        assert ["CUNI x-ling", "ours", "2", "35.00"] in starts
        assert ["Baseline", "ours", "2", "15.00"] in starts
        assert ["Baseline", "paper, same subset", "2", "17.72"] in starts
        assert f"2 of the {total}" in notes
        assert "subtitles by tatoeba" in notes


def test_computed_weights_stand_beside_the_published(tmp_path):
    results = result("hy", "cuni-auto-weights", 30, weights={"tree": {"target": 0.6, "tr": 0.4}})
    results |= result("hy", "cuni", 31, sample={"sentences": 50, "words": 800})
    cuni.write_cuni_tables(results, tmp_path)
    rows = [row[1:] for row in read(tmp_path, "table2_weights")[0] if row[0] == "Language hy"]
    assert ["tree", "target", "0.57", "–", "0.60"] in rows
    assert ["tree", "tr", "–", "–", "0.40"] in rows
    assert ["Language hy", "50", "50", "800", "804"] in read(tmp_path, "table1_samples")[0]


def test_fudan_matrices_and_gains(tmp_path):
    results = result("cs_cac", "fudan-mono", 70) | result("cs_cac", "fudan", 76) | result("hy", "fudan", 30)
    results |= result("cs_cac", "fudan-with-bg_btb", 71) | result("cs_cac", "fudan-with-cs_fictree", 75)
    results |= result("bg_btb", "fudan-mono", 60) | result("cs_fictree", "fudan-mono", 60)
    results |= result("tr_imst", "fudan-mono", 50, gold_token_scores=None) | result(
        "lv_lvtb", "fudan", 9, "dev"
    )
    fudan.write_fudan_tables(results, tmp_path, GROUPS)
    rows, _ = read(tmp_path, "joint_slavic")
    assert ["cs_cac", "ours", "76.00", "75.00", "80.00", "5.00"] in rows
    assert ["cs_cac", "paper", "91.2", "91.2", "–", "0.00"] in rows
    gains = ["70.00", "73.00", "3.00", "(3.00, 3.00)", "76.00", "6.00", "(6.00, 6.00)"]
    assert read(tmp_path, "gains")[0][1:] == [["cs_cac", *gains], ["Mean", *gains]]
    assert [row[5] for row in read(tmp_path, "table5_test")[0] if row[0] == "hy_armtdp"] == ["30.00", "26.24"]
    assert [row[5] for row in read(tmp_path, "table6_dev")[0] if row[0] == "lv_lvtb"] == ["9.00", "–"]
    assert (tmp_path / "joint_turkish.svg").exists()
    assert not (tmp_path / "joint_latin.svg").exists()


def test_graft_tables_are_right_and_the_same_every_time(tmp_path):
    name = r"<script>$\input$"
    results = result("br", "graft", 50, name=name) | result("th", "graft", 40) | result("mt", "graft-10", 33)
    for run in ("first", "second"):
        graft.write_graft_tables(results, tmp_path / run)
    for path in (tmp_path / "first").iterdir():
        assert path.read_bytes() == (tmp_path / "second" / path.name).read_bytes()
    rows, notes = read(tmp_path / "first", "las")
    assert rows[0][-1] == "graft, gold tokens"
    assert rows[-1] == ["Mean", *"––––––", "45.00", "(40.00, 50.00)", "26.17", "50.00"]
    assert "2 of the 9" in notes
    assert ["Language mt", *"–––––", "33.00", "–"] in read(tmp_path / "first", "resources")[0]
    assert name in ElementTree.parse(tmp_path / "first" / "las.svg").getroot().itertext()
