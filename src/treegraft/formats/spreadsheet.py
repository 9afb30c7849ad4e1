"""Tables in text files, whether typed, written by a script or saved by a spreadsheet."""

import csv
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from treegraft.errors import InputError
from treegraft.formats.files import read_lines

TAB = "\t"
ANY_DELIMITER = "\t;,"
_SAMPLE_LINES = 200


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")


def single_spaced(text: str) -> str:
    return " ".join(text.split())


def read_rows(path: Path, delimiters: str) -> Iterator[Row]:
    """Yield single-spaced rows of equal width, without empty rows and columns. The file is read twice."""
    delimiter = _commonest_delimiter(path, delimiters)
    split = _quoted_rows
    try:
        columns = _used_columns(split(path, delimiter))
    except csv.Error as error:
        if delimiter != TAB:
            raise InputError(str(error)) from None
        # Spreadsheets quote cells. In TSV from anywhere else, a quotation mark is part of the text.
        split = _plain_rows
        columns = _used_columns(split(path, delimiter))
    for line, cells in split(path, delimiter):
        kept = [single_spaced(cells[column]) if column < len(cells) else "" for column in columns]
        if any(kept):
            yield Row(line, kept)


def _commonest_delimiter(path: Path, delimiters: str) -> str:
    lines = list(islice(filter(str.strip, read_lines(path)), _SAMPLE_LINES))
    # Tabs are never text, while a cell may hold semicolons or commas on every line.
    if 2 * sum(TAB in line.strip() for line in lines) >= len(lines):
        return TAB

    unquoted = ["".join(line.split('"')[::2]) for line in lines]

    def lines_split_alike(delimiter: str) -> int:
        widths = Counter(line.count(delimiter) for line in unquoted if delimiter in line)
        return max(widths.values(), default=0)

    return max(delimiters, key=lines_split_alike)


def _quoted_rows(path: Path, delimiter: str) -> Iterator[Row]:
    lines = (line.rstrip(" ") + "\n" for line in read_lines(path))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            if delimiter == TAB and any(TAB in cell and ("\n" in cell or len(cells) == 1) for cell in cells):
                raise csv.Error("a quotation runs over several cells")
            yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error as error:
        fix = 'close the quotation, and write a quotation mark inside a quoted cell as ""'
        raise csv.Error(f"{path}:{line}: {error}; {fix}") from None


def _plain_rows(path: Path, delimiter: str) -> Iterator[Row]:
    return (Row(number, line.split(delimiter)) for number, line in enumerate(read_lines(path), 1))


def _used_columns(rows: Iterator[Row]) -> list[int]:
    """The columns of the table itself. A cell alone in its row may be a title or a note beside it."""
    used: set[int] = set()
    for row in rows:
        filled = [column for column, cell in enumerate(row.cells) if cell.strip()]
        if len(filled) > 1:
            used.update(filled)
    return sorted(used) or [0]
