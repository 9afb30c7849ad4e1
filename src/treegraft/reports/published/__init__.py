"""The figures that were published in 2018, from the TSV files beside this one.

`cuni_*` are Tables 1 to 7 of Rosa and Mareček; `fudan_*` are Tables 2 to 6 of Chen, Lin, Hu and Qiu;
`official` has the shared task's own results. Misprinted treebank codes are mended. `NA` stands for the rows
of zeros in Fudan's Table 6, which are not scores.
"""

import csv
from decimal import Decimal
from functools import cache
from importlib import resources

METRICS = ("LAS", "MLAS", "BLEX", "UPOS")
Figures = dict[str, dict[str, Decimal]]


@cache
def rows(name: str) -> list[dict[str, str]]:
    text = resources.files(__name__).joinpath(f"{name}.tsv").read_text(encoding="utf-8")
    return list(csv.DictReader(text.splitlines(), dialect="excel-tab"))


def figures(name: str) -> Figures:
    """The numbers in a file, by the row's first cell and the column."""
    return {
        next(iter(row.values())): {column: Decimal(cell) for column, cell in row.items() if cell[0].isdigit()}
        for row in rows(name)
    }


def low_resource(column: str) -> dict[str, str]:
    """The `name` or `treebank` of each of the nine low-resource languages, by its code."""
    return {row["language"]: row[column] for row in rows("official")}
