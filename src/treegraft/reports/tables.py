"""A table of results, written as TSV, Markdown and LaTeX. In each, users' text stays text."""

import csv
import html
import io
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from treegraft.formats.files import write_lines

# A float is shown with two decimals; a Decimal, as published figures are, with the digits that it has.
Cell = str | int | float | Decimal | None
MISSING = "–"
FORMATS = ("tsv", "md", "tex")
SUMMARY = "tables.md"
_FORMULA_STARTS = ("=", "+", "-", "@")
_MARKDOWN_SYNTAX = re.compile(r"[\\`*\[\]|~$]|(?<![^\W_])_|_(?![^\W_])")
_LATEX_ESCAPES = str.maketrans(
    {character: rf"\{character}" for character in "&%$#_{}"}
    # After the \\ that ends a row, these two would be read as its options.
    | {"[": "{[}", "*": "{*}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", MISSING: "--"}
)


@dataclass
class Table:
    name: str
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    notes: Sequence[str] = ()

    def text_columns(self) -> list[bool]:
        """Which columns hold text, and so align left."""
        return [any(isinstance(row[index], str) for row in self.rows) for index in range(len(self.columns))]


def write_table(table: Table, folder: Path) -> None:
    for suffix, lines in zip(FORMATS, (_tsv, _markdown, _latex), strict=True):
        write_lines(folder / f"{table.name}.{suffix}", lines(table))


def write_report(title: str, tables: Sequence[Table], plots: Mapping[str, str], folder: Path) -> None:
    """Write each table, and one page of them all. `plots` maps a table's name to the file shown under it."""
    page = [f"# {_markdown_text(title)}"]
    for table in tables:
        write_table(table, folder)
        page += ["", *_markdown(table)]
        if table.name in plots:
            page += ["", f"![{_markdown_text(table.title)}]({plots[table.name]})"]
    write_lines(folder / SUMMARY, page)


def _text(cell: Cell) -> str:
    if cell is None:
        return MISSING
    return f"{cell:z.2f}" if isinstance(cell, float) else " ".join(str(cell).split())


def _tsv(table: Table) -> list[str]:
    """Notes follow the rows, as lines that start with #."""
    stream = io.StringIO()
    writer = csv.writer(stream, dialect="excel-tab")
    writer.writerows(map(_spreadsheet_text, row) for row in [table.columns, *table.rows])
    return [*stream.getvalue().splitlines(), *(f"# {_text(note)}" for note in table.notes)]


def _spreadsheet_text(cell: Cell) -> str:
    text = _text(cell)
    return f"'{text}" if isinstance(cell, str) and text.startswith(_FORMULA_STARTS) else text


def _markdown_text(cell: Cell) -> str:
    return _MARKDOWN_SYNTAX.sub(r"\\\g<0>", html.escape(_text(cell), quote=False))


def _markdown(table: Table) -> list[str]:
    rule = [":--" if is_text else "--:" for is_text in table.text_columns()]
    rows: list[Sequence[Cell]] = [table.columns, rule, *table.rows]
    lines = [f"## {_markdown_text(table.title)}", ""]
    lines += [f"| {' | '.join(map(_markdown_text, row))} |" for row in rows]
    if table.notes:
        lines += ["", *(f"- {_markdown_text(note)}" for note in table.notes)]
    return lines


def _latex_text(cell: Cell) -> str:
    text = _text(cell).translate(_LATEX_ESCAPES)
    return text if cell is None or isinstance(cell, str) else text.replace("-", "$-$")


def _latex(table: Table) -> list[str]:
    header, *rows = (" & ".join(map(_latex_text, row)) + r" \\" for row in [table.columns, *table.rows])
    alignment = "".join("l" if is_text else "r" for is_text in table.text_columns())
    return [
        r"% Needs \usepackage{adjustbox,booktabs}.",
        r"\begin{table*}",
        r"\centering",
        rf"\caption{{{_latex_text(table.title)}}}",
        r"\begin{adjustbox}{max width=\linewidth, max totalheight=0.8\textheight}",
        rf"\begin{{tabular}}{{{alignment}}}",
        r"\toprule",
        header,
        r"\midrule",
        *rows,
        r"\bottomrule",
        r"\end{tabular}",
        r"\end{adjustbox}",
        r"\par\smallskip\raggedright\footnotesize",
        *(rf"{_latex_text(note)}\par" for note in table.notes),
        r"\end{table*}",
    ]
