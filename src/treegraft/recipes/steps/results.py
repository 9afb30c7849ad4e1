"""Steps that score, explain and pack a system."""

from pathlib import Path
from typing import Any

import numpy as np
from pydantic import BaseModel

from treegraft.formats.conllu import read_conllu
from treegraft.formats.files import read_json, write_json
from treegraft.formats.sentence import BLANK, Sentence
from treegraft.recipes.bundle import NamedStage, write_bundle
from treegraft.scoring import official
from treegraft.scoring.intervals import interval, las_counts

_FEWEST_ESTIMATED_SENTENCES = 5


class Vote(BaseModel):
    columns: list[str]
    members: list[str]
    weights: list[float] | Path


def explain(output: Path, votes: list[Vote], closest: Path | None) -> None:
    """List the sources that a system uses, with their weights and the reasons."""
    rows = [{"for": "tree", "name": row["source"], **row} for row in (read_json(closest) if closest else [])]
    for vote in votes:
        if isinstance(vote.weights, Path):
            members = read_json(vote.weights)["members"]
        else:
            members = [{"weight": weight, "why": "set in the recipe"} for weight in vote.weights]
        for column in vote.columns:
            rows += [
                {"for": column, "name": name, **row} for name, row in zip(vote.members, members, strict=True)
            ]
    write_json(output, [row for row in rows if row["weight"]])


def score(
    output: Path, gold: Path, parsed: Path, sample: Path | None, sources: Path, about: dict[str, Any]
) -> None:
    """The official scores, with the data and the weights behind them."""
    truth, system = list(read_conllu(gold)), list(read_conllu(parsed))
    counts = las_counts(truth, system)
    lengths = [len(sentence.words) for sentence in read_conllu(sample)] if sample else []
    weights: dict[str, dict[str, float]] = {}
    for row in read_json(sources):
        weights.setdefault(row["for"], {})[row["name"]] = row["weight"]
    measured = {
        "scores": official.score(truth, system),
        "las_interval": interval([counts]),
        "sample": {"sentences": len(lengths), "words": sum(lengths)} if lengths else None,
        "weights": weights,
    }
    write_json(output, measured | about | {"las_counts": counts.tolist()})


def _is_whole(sentence: Sentence) -> bool:
    return all(word.head is not None and word.deprel != BLANK for word in sentence.words)


def estimate(output: Path, trials: list[tuple[Path, Path]]) -> None:
    """Raw-text LAS over held-out folds of the sample, on those sentences that have a whole tree."""
    counts = []
    for gold, parsed in trials:
        if truth := list(read_conllu(gold)):
            whole = [_is_whole(sentence) for sentence in truth]
            for sentence in (
                sentence for sentence, is_whole in zip(truth, whole, strict=True) if not is_whole
            ):
                # The scorer needs a tree here too, though it will not count.
                for number, word in enumerate(sentence.words):
                    word.head, word.deprel = number, "dep" if number else "root"
            counts += las_counts(truth, read_conllu(parsed))[whole].tolist()
    result: dict[str, Any] = {"sentences": len(counts), "las": None, "las_interval": None}
    if len(counts) >= _FEWEST_ESTIMATED_SENTENCES:
        correct, gold_words, system_words = np.sum(counts, 0).tolist()
        result |= {
            "las": 200 * correct / (gold_words + system_words),
            "las_interval": interval([np.array(counts)]),
        }
    write_json(output, result)


def bundle(
    output: Path,
    stages: list[NamedStage],
    about: dict[str, Any],
    sources: Path,
    scores: Path | None,
    estimate: Path | None,
) -> None:
    """Pack a system's models, recipe, scores and licences into one file."""
    measured = {
        "sources": read_json(sources),
        "scores": read_json(scores)["scores"] if scores else None,
        "estimate": read_json(estimate) if estimate else None,
    }
    write_bundle(output, _without_idle(stages), about | measured)


def _without_idle(stages: list[NamedStage]) -> list[NamedStage]:
    """Leave out the candidates that got no weight, so that the bundle neither holds nor runs them."""
    needed = {stages[-1].name}
    kept = []
    for stage in reversed(stages):
        if "weights" in stage.files:
            weights = [member["weight"] for member in read_json(stage.files["weights"])["members"]]
            voters = {name: weight for name, weight in zip(stage.inputs[1:], weights, strict=True) if weight}
            options = stage.options | {"weights": list(voters.values())}
            stage = stage.model_copy(
                update={"inputs": [stage.inputs[0], *voters], "files": {}, "options": options}
            )
        if stage.name in needed:
            needed.update(stage.inputs)
            kept.append(stage)
    return kept[::-1]
