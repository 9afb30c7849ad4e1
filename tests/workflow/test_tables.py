"""Tables, computed sources and the report, through the workflow."""


def test_tables_and_the_report_come_from_real_scores(demo, tmp_path):
    workspace = demo.copy(tmp_path / "copy")
    workspace.configure(tables={"languages": ["demo"], "treebanks": [], "tuning": []})
    workspace.make("cuni_tables", "results/demo/cuni-auto/sources.json")
    assert {path.suffix for path in (workspace / "results/tables/cuni").glob("table6*")} == {
        ".tsv",
        ".md",
        ".tex",
    }

    weights = workspace.json("results/demo/cuni-auto-weights/scores.json")["weights"]["tree"]
    assert weights["target"] > max(weight for name, weight in weights.items() if name != "target") > 0
    reasons = {row["source"]: row["why"] for row in workspace.json("results/demo/cuni-auto/sources.json")}
    assert reasons["src_demo"].startswith("LAS ") and reasons["src_demo"].endswith(" on the sample")

    workspace.make("cuni_tables", "--report", "report.html")
    report = (workspace / "report.html").read_text(encoding="utf-8")
    assert "table6_languages" in report and "trees.html" in report
