import csv
from decimal import Decimal

from treegraft.reports.tables import Table, write_table

AWKWARD = ["<script>", "=1+1", r"\input{x}", "a|b", '"=2"', " @a\tb\nc", "[x](y)", "af_afribooms"]


def written(folder, suffix, rows, **options):
    write_table(Table("t", options.pop("title", "Title"), ["Name", "LAS"], rows, **options), folder)
    return (folder / f"t.{suffix}").read_text(encoding="utf-8").splitlines()


def test_spreadsheets_see_no_formula_but_do_see_negative_numbers(tmp_path):
    lines = written(tmp_path, "tsv", [[text, -1.5] for text in AWKWARD], notes=["=A\nsubset"])
    _, *rows, note = csv.reader(lines, dialect="excel-tab")
    assert [row[0] for row in rows[:6]] == ["<script>", "'=1+1", r"\input{x}", "a|b", '"=2"', "'@a b c"]
    assert {row[1] for row in rows} == {"-1.50"}
    assert note == ["# =A subset"]


def test_markdown_keeps_text_as_text(tmp_path):
    page = "\n".join(written(tmp_path, "md", [[text, 1] for text in AWKWARD], title="<b>", notes=["*<i>*"]))
    assert "<" not in page
    for escaped in (r"| a\|b |", r"\[x\](y)", r"\\input", "| af_afribooms |", r"- \*&lt;i&gt;\*"):
        assert escaped in page


def test_latex_keeps_text_as_text(tmp_path):
    rows = [[text, 1] for text in AWKWARD]
    page = "\n".join(written(tmp_path, "tex", rows, title=r"\input 5%", notes=[r"\input & $"]))
    assert r"\input" not in page
    for escaped in (r"\textbackslash{}input\{x\}", r"a\textbar{}b", "\n{[}x]", r"5\%", r"\& \$"):
        assert escaped in page


def test_numbers_keep_the_precision_that_they_have(tmp_path):
    rows = [["a", Decimal("26.9")], ["b", 26.876], ["c", -0.001], ["d", 19], ["e", None]]
    cells = [line.split("\t")[1] for line in written(tmp_path, "tsv", rows)[1:]]
    assert cells == ["26.9", "26.88", "0.00", "19", "–"]
