"""Looking up scores, any of which may be missing, and the notes that tables of them need."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from statistics import fmean
from typing import Any

import numpy as np
from numpy.typing import NDArray

from treegraft.reports import published

# The content of each scores.json, by target, system and split.
Results = Mapping[tuple[str, str, str], dict[str, Any]]
Number = float | Decimal | None
MAX_LISTED = 8


@dataclass
class Scores:
    """The results on one split. A low-resource language answers to its treebank's code too."""

    results: Results
    split: str = "test"

    def entry(self, target: str, system: str) -> dict[str, Any]:
        """A scores.json, or an empty one."""
        treebanks = published.low_resource("treebank")
        aliases = treebanks | {treebank: language for language, treebank in treebanks.items()}
        keys = [(code, system, self.split) for code in (target, aliases.get(target, target))]
        return next((self.results[key] for key in keys if key in self.results), {})

    def raw_text(self, target: str, system: str, metric: str = "LAS") -> float | None:
        return self._score(target, system, "scores", metric)

    def gold_tokens(self, target: str, system: str, metric: str = "LAS") -> float | None:
        return self._score(target, system, "gold_token_scores", metric)

    def _score(self, target: str, system: str, kind: str, metric: str) -> float | None:
        score = (self.entry(target, system).get(kind) or {}).get(metric)
        return None if score is None else float(score)

    def counts(self, target: str, system: str) -> NDArray[np.int64]:
        return np.array(self.entry(target, system)["las_counts"], dtype=np.int64)

    def name(self, target: str) -> str:
        names = (entry["name"] for key, entry in self.results.items() if key[0] == target)
        return next(names, None) or published.low_resource("name").get(target, target)

    def scored(self, targets: Iterable[str], systems: Sequence[str]) -> list[str]:
        """The targets with a result of any of `systems`."""
        return [target for target in targets if any(self.entry(target, system) for system in systems)]

    def shared(self, targets: Iterable[str], systems: Sequence[str]) -> list[str]:
        """The targets on which means compare: those with a result of every system that has any."""
        scored = self.scored(targets, systems)
        present = [system for system in systems if self.scored(scored, [system])]
        return [target for target in scored if all(self.entry(target, system) for system in present)]

    def stand_in_notes(self, targets: Iterable[str], systems: Sequence[str]) -> list[str]:
        replaced = {
            f"{resource} by {' + '.join(replacements) or 'nothing'}"
            for target in targets
            for system in systems
            for resource, replacements in self.entry(target, system).get("stand_ins", {}).items()
        }
        if not replaced:
            return []
        return [f"On stand-in data, listed in each scores.json. Replaced: {_listed(sorted(replaced))}."]


def subset_notes(covered: Sequence[str], total: int, what: str = "Our figures cover") -> list[str]:
    if len(covered) == total:
        return []
    which = f": {_listed(covered)}" if 0 < len(covered) <= MAX_LISTED else ""
    return [f"{what} a subset, {len(covered)} of the {total} treebanks{which}."]


def _listed(items: Sequence[str]) -> str:
    rest = len(items) - MAX_LISTED
    return ", ".join(items[:MAX_LISTED]) + (f" and {rest} more" if rest > 0 else "")


def mean(values: Iterable[Number]) -> float | None:
    """None if any value is missing: a mean of the rest would pass for one of them all."""
    listed = list(values)
    present = [float(value) for value in listed if value is not None]
    return fmean(present) if present and len(present) == len(listed) else None


def difference(first: Number, second: Number) -> float | None:
    return None if first is None or second is None else float(first) - float(second)


def interval_text(bounds: Sequence[float] | None) -> str | None:
    return f"({bounds[0]:z.2f}, {bounds[1]:z.2f})" if bounds else None
