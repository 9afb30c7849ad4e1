"""The tables of `graft`: against the other systems, by metric, and by what it is given."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from treegraft.reports import published
from treegraft.reports.plots import Bar, write_bars
from treegraft.reports.results import Results, Scores, interval_text, mean, subset_notes
from treegraft.reports.tables import Cell, Table, write_report
from treegraft.scoring.intervals import interval

TABLES = ("las", "metrics", "resources")
PLOTS = ("las.svg",)

_SYSTEMS = ("baseline", "cuni", "fudan", "graft")
_BEST = "Best of 2018"
_METRICS = ("Words", "Sentences", "UPOS", "MLAS", "BLEX")
_TUNING_LANGUAGES = ("gd", "mt", "sme", "be", "mr")
_ABLATIONS = {
    "graft-bare": "Nothing",
    "graft-text": "Text",
    "graft-parallel": "Parallel text",
    "graft-lexicon": "Lexicon",
    "graft-0": "All, 0 trees",
    "graft-10": "All, 10 trees",
    "graft-50": "All, 50 trees",
}
_NOT_LIKE_FOR_LIKE = "graft uses resources that the 2018 task did not allow, such as a pretrained encoder."
# A row's label, and the targets that it averages: one language, or all those of a mean.
Row = tuple[str, Sequence[str]]


def write_graft_tables(results: Results, folder: Path) -> None:
    scores = Scores(results)
    nine = list(published.low_resource("name"))
    rows = _with_mean(scores, nine, _SYSTEMS)
    best = published.figures("official")
    bars = {system: [_las(scores, targets, system) for _, targets in rows] for system in _SYSTEMS}
    bars[_BEST] = [Bar(mean(best[target]["best_LAS"] for target in targets)) for _, targets in rows]
    write_bars(folder / PLOTS[0], "LAS from raw text, with 95% intervals", [label for label, _ in rows], bars)
    tables = [_las_table(scores, nine, rows, bars), _metrics(scores, nine), _resources(scores)]
    write_report("graft", tables, {"las": PLOTS[0]}, folder)


def _with_mean(scores: Scores, targets: Sequence[str], systems: Sequence[str]) -> list[Row]:
    return [
        *((scores.name(target), [target]) for target in targets),
        ("Mean", scores.shared(targets, systems)),
    ]


def _las(scores: Scores, targets: Sequence[str], system: str) -> Bar:
    las = mean(scores.raw_text(target, system) for target in targets)
    if las is None:
        return Bar(None)
    if len(targets) == 1:
        low, high = scores.entry(targets[0], system)["las_interval"]
        return Bar(las, (low, high))
    return Bar(las, interval([scores.counts(target, system) for target in targets]))


def _las_table(
    scores: Scores, languages: Sequence[str], rows: Sequence[Row], bars: Mapping[str, Sequence[Bar]]
) -> Table:
    cells = []
    for index, (label, targets) in enumerate(rows):
        row: list[Cell] = [label]
        for system in _SYSTEMS:
            row += [bars[system][index].value, interval_text(bars[system][index].interval)]
        row += [bars[_BEST][index].value, mean(scores.gold_tokens(target, "graft") for target in targets)]
        cells.append(row)
    columns = [column for system in _SYSTEMS for column in (system, f"{system}, 95%")]
    notes = [
        "Intervals are from a bootstrap over test sentences. They leave out the variance of training.",
        f"{_BEST}: the best official score on each language, of any participant.",
        "The last column starts from gold tokens and sentences, so it does not compare with the others.",
        _NOT_LIKE_FOR_LIKE,
        *subset_notes(scores.shared(languages, _SYSTEMS), len(languages), "All the means cover"),
        *scores.stand_in_notes(languages, _SYSTEMS),
    ]
    return Table(
        "las", "LAS from raw text", ["Language", *columns, _BEST, "graft, gold tokens"], cells, notes
    )


def _metrics(scores: Scores, languages: Sequence[str]) -> Table:
    official, paper = published.figures("official"), published.figures("cuni_languages")
    scored = scores.scored(languages, ["graft"])
    rows: list[list[Cell]] = [
        [
            label,
            *(mean(scores.raw_text(target, "graft", metric) for target in targets) for metric in _METRICS),
        ]
        for label, targets in _with_mean(scores, languages, ["graft"])
    ]
    cuni = [
        mean(official[target].get(f"cuni_{metric}", paper[target].get(metric)) for target in scored)
        for metric in _METRICS
    ]
    rows.append(["Mean of CUNI x-ling, published", *cuni])
    notes = [
        _NOT_LIKE_FOR_LIKE,
        *subset_notes(scored, len(languages), "Both means cover"),
        *scores.stand_in_notes(languages, ["graft"]),
    ]
    return Table("metrics", "Other metrics of graft, from raw text", ["Language", *_METRICS], rows, notes)


def _resources(scores: Scores) -> Table:
    systems = list(_ABLATIONS)
    scored = scores.scored(_TUNING_LANGUAGES, systems)
    rows: list[list[Cell]] = [
        [label, *(mean(scores.raw_text(target, system) for target in targets) for system in systems)]
        for label, targets in _with_mean(scores, _TUNING_LANGUAGES, systems)
    ]
    notes = [
        "LAS from raw text. Text, parallel text and lexicon are each given alone; All is the three together.",
        "The method was chosen on these languages, so these are not held-out scores.",
        *subset_notes(scores.shared(scored, systems), len(_TUNING_LANGUAGES), "The means cover"),
        *scores.stand_in_notes(scored, systems),
    ]
    title = "What each resource adds, on the tuning languages"
    return Table("resources", title, ["Language", *_ABLATIONS.values()], rows, notes)
