"""Steps that choose sources and weigh them (section 2.3 of the CUNI paper)."""

from pathlib import Path

from pydantic import BaseModel

from treegraft.combine.weighting import leading_weight
from treegraft.formats.conllu import read_conllu
from treegraft.formats.files import read_json, write_json
from treegraft.scoring.accuracy import accuracy
from treegraft.transfer.typology import wals_similarities

_LEAST_WEIGHT = 0.01  # a chosen member still votes where the sample has nothing to measure it by


class Member(BaseModel):
    name: str
    source: str
    gold: Path
    predicted: Path
    leads: bool  # the target's own model, whose accuracy on its training data says nothing
    optional: bool


def typology(output: Path, languages: Path, values: Path, target: str, sources: dict[str, str]) -> None:
    """The WALS similarity to the target of each source treebank's language."""
    by_code = wals_similarities(languages, values, target, sorted(set(sources.values()) - {""}))
    write_json(output, {treebank: by_code.get(code, 0.0) for treebank, code in sources.items()})


def weigh(
    output: Path,
    members: list[Member],
    column: str,
    keep: int | None,
    typology: Path | None,
    measured_on: str,
) -> None:
    """Weigh members by accuracy. Of the optional ones, the `keep` most similar, or most accurate, stay."""
    similarity = read_json(typology) if typology else {}
    accuracies = {
        m.name: accuracy(read_conllu(m.gold), read_conllu(m.predicted), column) or 0.0 for m in members
    }
    optional = [member for member in members if member.optional]
    optional.sort(key=lambda member: (-similarity.get(member.source, 0), -accuracies[member.name]))
    dropped = optional[keep:] if keep else []
    weights = {
        member.name: round(max(accuracies[member.name], _LEAST_WEIGHT), 4)
        for member in members
        if member not in dropped and not member.leads
    }
    lead = leading_weight(list(weights.values()))
    rows = []
    for member in members:
        why = f"{'LAS' if column == 'tree' else column} {100 * accuracies[member.name]:.1f} on {measured_on}"
        if member.source in similarity:
            why += f", WALS similarity {similarity[member.source]:.2f}"
        weight = lead if member.leads else weights.get(member.name, 0.0)
        rows.append(
            {
                "source": member.source,
                "weight": weight,
                "why": "trained on the sample" if member.leads else why,
            }
        )
    write_json(output, {"members": rows})
