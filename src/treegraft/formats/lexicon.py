"""Lexicons: UniMorph files (lemma, form, tags) and word lists (form, lemma, part of speech, features)."""

import logging
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple

from treegraft.errors import InputError
from treegraft.formats import unimorph
from treegraft.formats.sentence import BLANK, format_feats
from treegraft.formats.spreadsheet import ANY_DELIMITER, Row, read_rows
from treegraft.formats.word_classes import upos_tags

logger = logging.getLogger(__name__)

_HEADINGS = {
    "form": "form forms word words wordform inflectedform surfaceform token",
    "lemma": "lemma lemmas lexeme headword baseform citationform dictionaryform",
    "pos": "pos upos postag partofspeech wordclass class category tag tags",
    "features": "features feats morphology morphologicalfeatures",
}
_ROLES = {heading: role for role, headings in _HEADINGS.items() for heading in headings.split()}
_HEADER_WITHIN_ROWS = 10
_ADD_HEADER = "name the columns in a first row: form, lemma, pos and features, in the file's order"
_VALUE = r"[A-Z0-9][A-Za-z0-9]*"
_FEATURE = re.compile(rf"([A-Z][A-Za-z0-9]*(?:\[[a-z0-9]+\])?)=({_VALUE}(?:,{_VALUE})*)")


class Analysis(NamedTuple):
    """One reading of a form, with "_" for what the lexicon does not say."""

    lemma: str
    upos: str
    feats: str


def read_lexicon(paths: Sequence[Path]) -> dict[str, list[Analysis]]:
    """Map each form, in Unicode's composed spelling, to its sorted analyses in all of `paths`."""
    lexicon: dict[str, set[Analysis]] = defaultdict(set)
    for path in paths:
        for form, analysis in _entries(path):
            lexicon[form].add(analysis)
    return {form: sorted(lexicon[form]) for form in sorted(lexicon)}


def _entries(path: Path) -> list[tuple[str, Analysis]]:
    # A cell alone in its row is a title, a note, or a word with nothing said about it.
    rows = [row for row in read_rows(path, ANY_DELIMITER) if row.filled > 1]
    if not rows:
        raise InputError(
            f"{path}: no row has a form and its analysis, separated by tabs, semicolons or commas"
        )
    header = next((row for row in rows[:_HEADER_WITHIN_ROWS] if len(set(_roles(row)) - {""}) > 1), None)
    if header:
        roles = _header_roles(path, header)
        rows = [row for row in rows if row.line > header.line and row.cells != header.cells]
    else:
        roles = _roles_by_content(path, rows)
    logger.info("%s: %d rows, read as %s", path, len(rows), ", ".join(role or "(ignored)" for role in roles))
    unmapped: Counter[str] = Counter()
    entries = [entry for row in rows for entry in _row_entries(path, row, roles, unmapped)]
    if not entries:
        raise InputError(f"{path}: there is no word under the header")
    if unmapped:
        counts = ", ".join(f"{tag} ({count})" for tag, count in unmapped.most_common())
        logger.warning("%s: tags with no meaning in UD were left out: %s", path, counts)
    return entries


def _roles(row: Row) -> list[str]:
    return [_ROLES.get(re.sub(r"\(.*\)|[\W_]", "", cell.lower()), "") for cell in row.cells]


def _header_roles(path: Path, header: Row) -> list[str]:
    roles = _roles(header)
    if "form" not in roles:
        raise InputError(f"{path}:{header.line}: no column is headed 'form'; {_ADD_HEADER}")
    for role in _HEADINGS:
        if roles.count(role) > 1:
            raise InputError(f"{path}:{header.line}: two columns could be the {role}; rename one of them")
    return roles


def _roles_by_content(path: Path, rows: list[Row]) -> list[str]:
    """Tell UniMorph from a word list by their tags, and refuse what could be read the wrong way round."""
    width = len(rows[0].cells)
    tags = [row.cells[min(2, width - 1)] for row in rows]
    bundles = [row for row, tag in zip(rows, tags, strict=True) if _is_bundle(tag)]
    if width > 2 and 2 * len(bundles) >= len(rows):
        roles = ["lemma", "form", "pos"]
    elif bundles:
        raise InputError(
            f"{path}:{bundles[0].line}: this row has UniMorph tags, so it is unclear whether "
            f"lemmas or forms come first; {_ADD_HEADER}"
        )
    else:
        unknown = [(row, tag) for row, tag in zip(rows, tags, strict=True) if tag and not upos_tags(tag)]
        # An unknown tag in the first row is most likely a header in other words.
        if unknown and (unknown[0][0] is rows[0] or 2 * len(unknown) > sum(map(bool, tags))):
            row, tag = unknown[0]
            raise InputError(f"{path}:{row.line}: {tag!r} is not a known part of speech; {_ADD_HEADER}")
        roles = ["form", "lemma", "pos", "features"][:width] if width > 2 else ["form", "pos"]
    if "lemma" in roles:
        _check_order(path, rows, roles)
    return roles


def _is_bundle(cell: str) -> bool:
    """Whether `cell` holds a UniMorph part of speech with further tags."""
    [(upos, feats), *_], unmapped = unimorph.convert(cell)
    says_more = feats != BLANK or (";" in cell and not all(map(upos_tags, unmapped)))
    # Alone, ART is a word list's abbreviation.
    return upos != BLANK and says_more and not cell.isalpha()


def _check_order(path: Path, rows: list[Row], roles: list[str]) -> None:
    """A lemma has many forms, and a form seldom has many lemmas of one part of speech."""

    def distinct(role: str) -> int:
        words = (row.cells for row in rows if all(row.cells[:2]))
        return len({(cells[roles.index(role)], _readings(cells[2], Counter())[0][0]) for cells in words})

    if distinct("lemma") > 1.05 * distinct("form"):
        raise InputError(
            f"{path}: a file with these tags should start with the {roles[0]}, "
            f"but its first column looks like the {roles[1]}; {_ADD_HEADER}"
        )


def _row_entries(
    path: Path, row: Row, roles: list[str], unmapped: Counter[str]
) -> Iterator[tuple[str, Analysis]]:
    cells = defaultdict(str, zip(roles, (unicodedata.normalize("NFC", c) for c in row.cells), strict=False))
    if not cells["form"]:
        return
    try:
        stated = _features(cells["features"], unmapped)
    except ValueError as error:
        raise InputError(f"{path}:{row.line}: {error}") from None
    for (upos, feats), (stated_upos, stated_feats) in product(_readings(cells["pos"], unmapped), stated):
        yield (
            cells["form"],
            Analysis(
                cells["lemma"] or BLANK,
                stated_upos if upos == BLANK else upos,
                feats if stated_feats == BLANK else stated_feats,
            ),
        )


def _readings(cell: str, unmapped: Counter[str]) -> Sequence[tuple[str, str]]:
    """The (UPOS, FEATS) that a cell in the column of parts of speech stands for."""
    if cell in ("", BLANK):
        return [(BLANK, BLANK)]
    if not _is_bundle(cell) and (tags := upos_tags(cell)):
        return [(tag, BLANK) for tag in tags]
    conversion = unimorph.convert(cell)
    unmapped.update(conversion.unmapped)
    return conversion.readings


def _features(cell: str, unmapped: Counter[str]) -> Sequence[tuple[str, str]]:
    """The (UPOS, FEATS) that a cell of UD features or UniMorph tags stands for."""
    if cell in ("", BLANK, "-"):
        return [(BLANK, BLANK)]
    expected = "expected features such as Case=Nom|Number=Sing, or UniMorph tags such as NOM;SG"
    if "=" not in cell:
        conversion = unimorph.convert(cell)
        if conversion.readings == ((BLANK, BLANK),) and not cell.isupper():
            raise ValueError(f"{cell!r}: {expected}; to ignore a column, give it another heading")
        unmapped.update(conversion.unmapped)
        return conversion.readings
    values: dict[str, set[str]] = defaultdict(set)
    for feature in filter(None, re.split(r"[|;\s]+|,\s*(?=[\w\[\]]+=)", cell)):
        if not (match := _FEATURE.fullmatch(feature)):
            raise ValueError(f"{feature!r}: {expected}")
        values[match[1]].update(match[2].split(","))
    return [(BLANK, format_feats({name: ",".join(sorted(values[name], key=str.lower)) for name in values}))]
