"""A job is one step with its arguments. Its file is named by all that it is made from.

A result is therefore never stale and never mistaken for another: different data, options or code version
give a different name, and the same ones find the file that is already there.
"""

import hashlib
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from treegraft.recipes.steps.registry import STEPS


@dataclass(frozen=True, order=True)
class Resource:
    """Where data came from, for scores, licences and the guard against testing on training data."""

    name: str
    fingerprint: str  # the SHA-256 of the file, or else its address
    licence: str
    credit: str
    stands_in_for: str = ""
    private: bool = False  # the user's own file, which is never copied to a shared cache


@dataclass(frozen=True)
class File:
    """A file that no job makes. Its content identifies it, wherever it lies."""

    path: Path
    resource: Resource

    @property
    def identity(self) -> str:
        return self.resource.fingerprint + self.path.suffix

    @property
    def resources(self) -> frozenset[Resource]:
        return frozenset([self.resource])


@dataclass(frozen=True, eq=False)
class Job:
    """`arguments` may hold other jobs and files at any depth. The step receives their paths."""

    step: str
    label: str  # the readable part of the name, which never says who wants the result
    arguments: dict[str, Any]
    suffix: str = ""  # where the step has none of its own
    resource: Resource | None = None  # what a download fetches
    unlearned: tuple[str, ...] = field(default=())  # arguments that the result learns nothing from

    @cached_property
    def identity(self) -> str:
        content = [self.step, STEPS[self.step].version, _plain(self.arguments, lambda made: made.identity)]
        return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()

    @cached_property
    def path(self) -> Path:
        step = STEPS[self.step]
        return Path(
            step.area, self.step, f"{self.label[:100]}-{self.identity[:12]}{step.suffix or self.suffix}"
        )

    @cached_property
    def inputs(self) -> list["Job | File"]:
        return list(_inputs(self.arguments))

    @cached_property
    def resources(self) -> frozenset[Resource]:
        """All the data that went into the result."""
        learned = [value for name, value in self.arguments.items() if name not in self.unlearned]
        own = frozenset([self.resource] if self.resource else [])
        return own.union(*(made.resources for made in _inputs(learned)))

    def description(self) -> dict[str, Any]:
        """What `treegraft run` needs, as JSON."""
        arguments = _plain(self.arguments, lambda made: str(made.path))
        return {"step": self.step, "output": str(self.path), "arguments": arguments}


Made = Job | File


def _plain(value: Any, name: Callable[[Made], str]) -> Any:
    if isinstance(value, Job | File):
        return name(value)
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json")
    if isinstance(value, dict):
        return {key: _plain(item, name) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item, name) for item in value]
    return value


def _inputs(value: Any) -> Iterator[Made]:
    if isinstance(value, Job | File):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _inputs(item)
