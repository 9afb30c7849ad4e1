"""Tables 1 to 7 of the CUNI x-ling paper, with our figures beside the published ones."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from treegraft.reports import published
from treegraft.reports.published import METRICS, Figures
from treegraft.reports.results import Results, Scores, difference, mean, subset_notes
from treegraft.reports.tables import Cell, Table, write_report

TABLES = (
    "table1_samples", "table2_weights", "table3_sorbian_weights", "table4_naija",
    "table5_means", "table6_languages", "table7_all_treebanks", "mended",
)  # fmt: skip
PLOTS: tuple[str, ...] = ()

# What the paper's tables are about.
_WEIGHTED_LANGUAGES = ("hy", "bxr", "kk", "kmr")
_NAIJA_SYSTEMS = {
    "no translation": "cuni-untranslated",
    "using Wikipedia": "cuni-wikipedia",
    "using all sources": "cuni",
}
_MENDED_LANGUAGES = ("br", "pcm")
_SUBMISSIONS = {"CUNI x-ling": "cuni", "Baseline": "baseline"}


def write_cuni_tables(results: Results, folder: Path) -> None:
    scores = Scores(results)
    nine, all_treebanks = list(published.low_resource("name")), list(published.figures("fudan_test"))
    tables = [
        _samples(scores),
        _weights(scores, "table2_weights", "Table 2: Weights of the combined parsers", _WEIGHTED_LANGUAGES),
        _weights(scores, "table3_sorbian_weights", "Table 3: Weights for Upper Sorbian", ["hsb"]),
        _naija(scores),
        _means(scores, "table5_means", "Table 5: Means over the low-resource languages", nine),
        _languages(scores, nine),
        _means(scores, "table7_all_treebanks", "Table 7: Means over all test sets", all_treebanks),
        _mended(scores),
    ]
    write_report("CUNI x-ling (Rosa and Mareček, 2018)", tables, {}, folder)


def _samples(scores: Scores) -> Table:
    paper = published.figures("cuni_samples")
    systems = list(_SUBMISSIONS.values())
    rows = []
    for language, sizes in paper.items():
        samples = (scores.entry(language, system).get("sample") for system in systems)
        ours: dict[str, int] = next(filter(None, samples), {})
        rows.append(
            [
                scores.name(language),
                ours.get("sentences"),
                sizes["sentences"],
                ours.get("words"),
                sizes["words"],
            ]
        )
    columns = ["Language", "Sentences", "Sentences, paper", "Words", "Words, paper"]
    notes = subset_notes(scores.scored(paper, systems), len(paper))
    return Table("table1_samples", "Table 1: Sizes of the training samples", columns, rows, notes)


def _weights(scores: Scores, name: str, title: str, languages: Sequence[str]) -> Table:
    systems = ("cuni", "cuni-auto-weights")
    rows: list[list[Cell]] = []
    for language in languages:
        paper = {
            (row["column"], row["member"]): float(row["weight"])
            for row in published.rows("cuni_weights")
            if row["language"] == language
        }
        sets = [
            paper,
            *(_member_weights(scores.entry(language, system).get("weights", {})) for system in systems),
        ]
        members = dict.fromkeys(member for weights in sets for member in weights)
        for column in dict.fromkeys(column for column, _ in members):
            rows += [
                [scores.name(language), *member, *(weights.get(member) for weights in sets)]
                for member in members
                if member[0] == column
            ]
        las = [
            published.figures("official")[language]["cuni_LAS"],
            *(scores.raw_text(language, s) for s in systems),
        ]
        rows.append([scores.name(language), "(test LAS)", "", *las])
    notes = [
        "Used: the weights of cuni. Computed: those of cuni-auto-weights, which measures them on the sample.",
        *subset_notes(scores.scored(languages, systems[1:]), len(languages), "Computed weights cover"),
        *scores.stand_in_notes(languages, systems),
    ]
    return Table(name, title, ["Language", "Vote", "Member", "Paper", "Used", "Computed"], rows, notes)


def _member_weights(weights: Mapping[str, Mapping[str, float]]) -> dict[tuple[str, str], float]:
    return {
        (column, member): float(weight)
        for column, members in weights.items()
        for member, weight in members.items()
    }


def _naija(scores: Scores) -> Table:
    metrics = METRICS[:3]
    rows = []
    for setup, paper in published.figures("cuni_naija").items():
        row: list[Cell] = [setup]
        for metric in metrics:
            row += [scores.raw_text("pcm", _NAIJA_SYSTEMS[setup], metric), paper[metric]]
        rows.append(row)
    columns = ["Naija", *(column for metric in metrics for column in (metric, f"{metric}, paper"))]
    notes = scores.stand_in_notes(["pcm"], list(_NAIJA_SYSTEMS.values()))
    return Table("table4_naija", "Table 4: Naija with three sets of translation rules", columns, rows, notes)


def _published_by_target() -> dict[str, Figures]:
    """What is known of each system's published scores, under the codes of both languages and treebanks."""
    cuni = published.figures("cuni_languages")
    # Fudan's table gives the official baseline's LAS exactly, but rounds its other low scores.
    baseline = {code: {"LAS": row["baseline_LAS"]} for code, row in published.figures("fudan_test").items()}
    for language, treebank in published.low_resource("treebank").items():
        cuni[language]["LAS"] = published.figures("official")[language]["cuni_LAS"]
        cuni[treebank], baseline[language] = cuni[language], baseline[treebank]
    return {"cuni": cuni, "baseline": baseline}


def _means(scores: Scores, name: str, title: str, targets: Sequence[str]) -> Table:
    systems = list(_SUBMISSIONS.values())
    shared = scores.shared(targets, systems)
    by_target = _published_by_target()
    rows: list[list[Cell]] = []
    for submission, paper in published.figures(f"cuni_means_{len(targets)}").items():
        if system := _SUBMISSIONS.get(submission):
            ours = [mean(scores.raw_text(target, system, metric) for target in shared) for metric in METRICS]
            rows.append([submission, "ours", len(scores.scored(shared, [system])), *ours])
            known = [by_target[system].get(target, {}) for target in shared]
            same = [mean(figures.get(metric) for figures in known) for metric in METRICS]
            if len(shared) < len(targets) and same[0] is not None:
                rows.append([submission, "paper, same subset", len(shared), *same])
        rows.append([submission, "paper", len(targets), *(paper[metric] for metric in METRICS)])
    notes = [*subset_notes(shared, len(targets)), *scores.stand_in_notes(shared, systems)]
    return Table(name, title, ["System", "Figure", "Test sets", *METRICS], rows, notes)


def _languages(scores: Scores, languages: Sequence[str]) -> Table:
    paper = published.figures("cuni_languages")
    scored = scores.scored(languages, ["cuni"])
    rows = []
    for label, targets in [*((scores.name(code), [code]) for code in languages), ("Mean", scored)]:
        row: list[Cell] = [label]
        for metric in METRICS:
            row.append(mean(scores.raw_text(target, "cuni", metric) for target in targets))
            for column in (metric, f"{metric}_other"):
                figures = [paper[target][column] for target in targets]
                row.append(figures[0] if len(figures) == 1 else mean(figures))
        rows.append(row)
    columns = ["Language", *(f"{metric}{of}" for metric in METRICS for of in ("", ", paper", ", best other"))]
    notes = [
        "Best other: the best score among the other participants of 2018.",
        *subset_notes(scored, len(languages), "Our figures, and all the means, cover"),
        *scores.stand_in_notes(languages, ["cuni"]),
    ]
    return Table(
        "table6_languages", "Table 6: Each low-resource language, from raw text", columns, rows, notes
    )


def _mended(scores: Scores) -> Table:
    systems = ("cuni", "cuni-mended")
    paper = published.figures("cuni_languages")
    rows: list[list[Cell]] = []
    for language in _MENDED_LANGUAGES:
        for metric in METRICS:
            before, after = (scores.raw_text(language, system, metric) for system in systems)
            rows.append(
                [
                    scores.name(language),
                    metric,
                    paper[language][metric],
                    before,
                    after,
                    difference(after, before),
                ]
            )
    columns = ["Language", "Metric", "Paper", *systems, "Gain"]
    notes = scores.stand_in_notes(_MENDED_LANGUAGES, systems)
    return Table("mended", "The mistakes that section 5.1 admits, mended", columns, rows, notes)
