"""How alike languages are by the features of WALS (Agić 2017), read from its CLDF tables."""

import csv
import logging
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from treegraft.errors import InputError
from treegraft.formats.files import read_lines

logger = logging.getLogger(__name__)

WALS_PREFIX = "wals:"
FEWEST_RELIABLE_FEATURES = 12

Features = Mapping[str, str]


def wals_similarities(
    languages_csv: Path, values_csv: Path, target: str, sources: Sequence[str]
) -> dict[str, float]:
    """For each source, the share of the target's features on which it agrees; empty if there are none.

    A code is ISO 639-3, or `wals:` and the id of one row.
    """
    rows = _rows_by_code(languages_csv)
    values: dict[str, dict[str, str]] = defaultdict(dict)
    for row, feature, value in _read_columns(values_csv, "Language_ID", "Parameter_ID", "Value"):
        if value:
            values[row][feature] = value

    wanted = _features(target, rows, values)
    if not wanted:
        return {}
    if len(wanted) < FEWEST_RELIABLE_FEATURES:
        logger.warning(
            "WALS has only %d features of %s, too few to choose sources reliably", len(wanted), target
        )
    return {
        source: len(wanted.items() & _features(source, rows, values).items()) / len(wanted)
        for source in sources
    }


def _rows_by_code(languages_csv: Path) -> dict[str, list[str]]:
    rows = defaultdict(list)
    for row, main_code, all_codes in _read_columns(languages_csv, "ID", "ISO639P3code", "ISO_codes"):
        for code in {WALS_PREFIX + row, *main_code.split(), *all_codes.split()}:
            rows[code].append(row)
    return rows


def _features(code: str, rows: Mapping[str, Sequence[str]], values: Mapping[str, Features]) -> Features:
    """The features of the best-described variety under `code`. Varieties disagree, so none are merged."""
    described = sorted(row for row in rows.get(code, ()) if row in values)
    if not described:
        logger.warning("WALS has no features of %s; if it is filed under another code, give that one", code)
        return {}
    fullest = max(described, key=lambda row: len(values[row]))
    if len(described) > 1:
        choices = ", ".join(WALS_PREFIX + row for row in described)
        logger.info("WALS files %s under %s; using %s, which has the most features", choices, code, fullest)
    return values[fullest]


def _read_columns(path: Path, *columns: str) -> Iterator[list[str]]:
    table = csv.DictReader(read_lines(path), restval="")
    try:
        if missing := [column for column in columns if column not in (table.fieldnames or ())]:
            raise InputError(f"{path}:1: no column {missing[0]}; expected a comma-separated table of WALS")
        for row in table:
            yield [row[column] for column in columns]
    except csv.Error as error:
        raise InputError(f"{path}:{table.line_num}: the file is damaged: {error}") from None
