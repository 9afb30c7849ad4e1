"""A recipe's step with its models resolved to jobs: what the workflow runs, and what a bundle stores."""

from dataclasses import dataclass, field
from typing import Any

from treegraft.recipes.plan.jobs import Job
from treegraft.recipes.steps.registry import STEPS


@dataclass(frozen=True)
class PlannedStage:
    kind: str
    label: str
    files: dict[str, Job] = field(default_factory=dict)
    options: dict[str, Any] = field(default_factory=dict)

    def spec(self) -> dict[str, Any]:
        """The fields of `recipes.stages.Stage`; and the version, for the names of other jobs that run it."""
        return {
            "kind": self.kind,
            "files": self.files,
            "options": self.options,
            "version": STEPS[self.kind].version,
        }

    def on(self, first: Job, *others: Job, data: str = "") -> Job:
        """The job that applies this stage; `data` names what to, where the first input's label does not."""
        label = f"{data or first.label}-{self.label}"
        return Job(self.kind, label, {"stage": self.spec(), "inputs": [first, *others]})
