"""Tables 2 to 6 of the FudanParser paper, and what each part of its method adds."""

import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from pathlib import Path

import numpy as np

from treegraft.reports import published
from treegraft.reports.plots import write_heat_map
from treegraft.reports.results import Number, Results, Scores, difference, interval_text, mean, subset_notes
from treegraft.reports.tables import Cell, Table, write_report
from treegraft.scoring.intervals import difference_interval

_PAPER_MATRICES = {"slavic": "Table 2: ", "romance": "Table 3: ", "germanic": "Table 4: "}
# These are always written. Each other group that has results adds its own joint_<group> table and plot.
TABLES = (*(f"joint_{group}" for group in _PAPER_MATRICES), "table5_test", "table6_dev", "gains")
PLOTS = tuple(f"joint_{group}.svg" for group in _PAPER_MATRICES)

_MONOLINGUAL = "fudan-mono"
_METRICS = published.METRICS[:3]
Groups = Mapping[str, Sequence[str]]


def write_fudan_tables(results: Results, folder: Path, groups: Groups) -> None:
    scores = Scores(results)
    tables, plots = [], {}
    for group in dict.fromkeys([*_PAPER_MATRICES, *groups]):
        members = groups.get(group, ())
        treebanks = scores.scored(members, [_MONOLINGUAL, *map(_joint, members)])
        if treebanks or group in _PAPER_MATRICES:
            matrix = [
                [
                    scores.gold_tokens(row, _MONOLINGUAL if row == other else _joint(other), "UAS")
                    for other in treebanks
                ]
                for row in treebanks
            ]
            table = _matrix_table(scores, group, treebanks, matrix)
            tables.append(table)
            plots[table.name] = f"{table.name}.svg"
            write_heat_map(
                folder / plots[table.name], f"UAS on gold tokens, {group} group", treebanks, matrix
            )
    tables += [
        _treebanks(scores, "table5_test", "Table 5: Test sets, from raw text"),
        _treebanks(Scores(results, "dev"), "table6_dev", "Table 6: Development sets, from raw text"),
        _gains(scores, groups),
    ]
    write_report("FudanParser (Chen, Lin, Hu and Qiu, 2018)", tables, plots, folder)


def _joint(partner: str) -> str:
    return f"fudan-with-{partner}"


def _published_row(treebank: str, partners: Sequence[str]) -> list[Number]:
    """The paper names languages, so it has nothing on two treebanks of one language."""
    paper = {
        (row["language"], row["partner"]): Decimal(row["accuracy"]) for row in published.rows("fudan_joint")
    }
    pairs = [(treebank.partition("_")[0], partner.partition("_")[0]) for partner in partners]
    return [
        None if pair[0] == pair[1] and partner != treebank else paper.get(pair)
        for pair, partner in zip(pairs, partners, strict=True)
    ]


def _best_gain(row: Sequence[Number], diagonal: int) -> float | None:
    gains = [difference(score, row[diagonal]) for index, score in enumerate(row) if index != diagonal]
    return max((gain for gain in gains if gain is not None), default=None)


def _matrix_table(
    scores: Scores, group: str, treebanks: Sequence[str], matrix: Sequence[Sequence[Number]]
) -> Table:
    rows: list[list[Cell]] = []
    for index, (treebank, ours) in enumerate(zip(treebanks, matrix, strict=True)):
        rows.append([treebank, "ours", *ours, _best_gain(ours, index)])
        if any(paper := _published_row(treebank, treebanks)):
            rows.append([treebank, "paper", *paper, _best_gain(paper, index)])
    notes = [
        "Test UAS on gold tokens of the row's treebank, trained with the column's; on the diagonal, alone.",
        "Best gain: the best of the partners shown, less the diagonal.",
    ]
    if group in _PAPER_MATRICES:
        notes.append(
            f"Over the subset of the group that has results, {len(treebanks)} treebanks. The paper's figures"
            " name languages, and neither treebank nor split, so they compare only loosely."
        )
    else:
        notes.append("Over the treebanks that have results. The paper has no matrix for this group.")
    notes += scores.stand_in_notes(treebanks, [_MONOLINGUAL, *map(_joint, treebanks)])
    name = "joint_" + re.sub(r"[^\w-]", "_", group)
    title = f"{_PAPER_MATRICES.get(group, '')}Joint training in the {group} group"
    return Table(name, title, ["Treebank", "Figure", *treebanks, "Best gain"], rows or [[None] * 3], notes)


def _treebanks(scores: Scores, name: str, title: str) -> Table:
    systems = ("baseline", "fudan")
    paper = published.figures(f"fudan_{scores.split}")
    shared = scores.shared(paper, systems)
    scored = scores.scored(paper, systems)
    cells = [(system, metric) for system in systems for metric in _METRICS]
    rows: list[list[Cell]] = []
    for label, targets in [*((treebank, [treebank]) for treebank in scored), ("Mean", shared)]:
        ours = [mean(scores.raw_text(target, *cell) for target in targets) for cell in cells]
        theirs = [mean(paper[target].get("_".join(cell)) for target in targets) for cell in cells]
        for figure, row in (("ours", ours), ("paper", theirs)):
            rows.append([label, figure, *row, *map(difference, row[len(_METRICS) :], row)])
    columns = [f"{system} {metric}" for system in ("Baseline", "Fudan", "Gain") for metric in _METRICS]
    notes = [
        "The paper's 0.00, 5.00 and 10.00 are rounded, and it has no Fudan score on five development sets.",
        *subset_notes(shared, len(paper), "Both means cover"),
        *scores.stand_in_notes(scored, systems),
    ]
    return Table(name, title, ["Treebank", "Figure", *columns], rows, notes)


def _gain_cells(scores: Scores, systems: Mapping[str, Sequence[str]]) -> list[Cell]:
    """The LAS, gain and interval of `systems`, which are averaged within each treebank and then over them."""
    las = mean(mean(scores.raw_text(treebank, name) for name in names) for treebank, names in systems.items())
    gain = difference(las, mean(scores.raw_text(treebank, _MONOLINGUAL) for treebank in systems))
    if gain is None:
        return [las, None, None]
    # All share the baseline's words, so the LAS of pooled counts is the mean of their LAS. Pooling the
    # monolingual model as often keeps the gold counts, by which the two sides are paired, equal.
    pooled = [
        np.sum([scores.counts(treebank, name) for name in names], axis=0)
        for treebank, names in systems.items()
    ]
    alone = [scores.counts(treebank, _MONOLINGUAL) * len(names) for treebank, names in systems.items()]
    return [las, gain, interval_text(difference_interval(pooled, alone))]


def _partners(scores: Scores, groups: Groups) -> Iterator[tuple[str, list[str]]]:
    for members in groups.values():
        for treebank in scores.scored(members, [_MONOLINGUAL]):
            if joint := [system for system in map(_joint, members) if scores.entry(treebank, system)]:
                yield treebank, joint


def _gains(scores: Scores, groups: Groups) -> Table:
    joint = dict(_partners(scores, groups))
    rows: list[list[Cell]] = []
    for label, treebanks in [*((treebank, [treebank]) for treebank in joint), ("Mean", list(joint))]:
        alone = mean(scores.raw_text(treebank, _MONOLINGUAL) for treebank in treebanks)
        jointly = _gain_cells(scores, {treebank: joint[treebank] for treebank in treebanks})
        ensemble = _gain_cells(scores, {treebank: ["fudan"] for treebank in treebanks})
        rows.append([label, alone, *jointly, *ensemble])
    columns = [f"{part}{of}" for part in ("Joint", "Ensemble") for of in ("", " gain", " gain, 95%")]
    notes = [
        "Test LAS from raw text. Joint is the mean over partners. Both gains are over the monolingual model.",
        "Intervals are from a paired bootstrap over test sentences. They leave out the variance of training.",
        "Over the treebanks that have results. The paper has no such table.",
        *scores.stand_in_notes(joint, [_MONOLINGUAL, "fudan"]),
    ]
    title = "What joint training and the ensemble add"
    return Table("gains", title, ["Treebank", "Monolingual", *columns], rows, notes)
