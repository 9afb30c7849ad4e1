"""What the Snakemake rules ask of the plan: the inputs of a file, by its name."""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from treegraft.errors import NEURAL_ADVICE, NEURAL_MODULES, InputError
from treegraft.formats.files import read_json, write_lines
from treegraft.project import PACKAGE
from treegraft.recipes.config.loading import load_config
from treegraft.recipes.plan.catalog import Catalog
from treegraft.recipes.plan.jobs import Job
from treegraft.recipes.plan.outputs import OUTPUTS, leak
from treegraft.recipes.plan.pipeline import Pipeline
from treegraft.recipes.plan.tables import table_scores
from treegraft.recipes.plan.target import Target
from treegraft.recipes.steps.registry import DOWNLOADS, STEPS

JOBS = Path("results/_jobs")


class Plan:
    """Plans each result when it is first asked for.

    Every job's description is written to `results/_jobs/`. There a cluster's nodes find it without planning
    again, and there it stays as the record of how a file was made.
    """

    def __init__(self, overrides: Mapping[str, Any], check_installed: bool = True) -> None:
        self.config = load_config(overrides)
        self.catalog = Catalog(self.config)
        self.pipeline = cache(self._pipeline)
        self._check_installed = check_installed
        self._planned: dict[Path, Job] = {}

    def inputs(self, step: str, name: str) -> list[str]:
        """The files that the job behind `<area>/<step>/<name>` reads."""
        inputs: list[str] = read_json(JOBS / step / f"{name}.json")["inputs"]
        return inputs

    def result(self, target: str, system: str, file: str) -> dict[str, str]:
        """The job's file of which `results/<target>/<system>/<file>` is a copy, and its marker."""
        job = OUTPUTS[file](self.pipeline(target, system))
        self._register(job)
        return {"original": str(job.path), "marker": self.marker(f"{target}/{system}/{file}", str(job.path))}

    def default_result(self, target: str) -> dict[str, str]:
        """The test set as the config's system parses it; with its scores, unless they would be unfair."""
        pipeline = self.pipeline(target, self.config.system)
        folder = f"results/{target}/{pipeline.system}"
        inputs = {"original": f"{folder}/test.conllu", "marker": self.marker(f"{target}/test.conllu", folder)}
        if not leak(pipeline, pipeline.target.gold("test")):
            inputs["scores"] = f"{folder}/scores.json"
        return inputs

    def table_inputs(self, system: str) -> dict[str, str | list[str]]:
        """The scores behind a system's tables, a marker that lists them, and trees for the report."""
        scores = [f"results/{'/'.join(parts)}" for parts in table_scores(self.catalog, system)]
        listing = json.dumps({"scores": scores, "groups": self.config.fudan.groups}, indent=1)
        pages = [f"results/{code}/{system}/trees.html" for code in self.config.tables.languages]
        return {"listing": self.marker(f"tables/{system}", listing), "scores": scores, "pages": pages}

    def downloads(self, systems: Iterable[str]) -> list[str]:
        """Every download behind the tables of `systems`, and behind the config's system on its languages."""
        wanted = [parts for system in systems for parts in table_scores(self.catalog, system)]
        for parts in [
            *wanted,
            *((code, self.config.system, "model.treegraft") for code in self.config.tables.languages),
        ]:
            self.result(*parts)
        return [str(path) for path in self._planned if path.is_relative_to(DOWNLOADS)]

    def marker(self, result: str, sources: str) -> str:
        """A file that changes exactly when `result` should come from other `sources`.

        Names such as `test.conllu` do not say what they are made from. With this among its inputs, such a
        file is renewed on a change of config by its date alone, with or without Snakemake's own records.
        """
        path = JOBS / "wanted" / f"{result}.txt"
        _write_if_changed(path, sources)
        return str(path)

    def _pipeline(self, target: str, system: str) -> Pipeline:
        return Pipeline(Target.named(self.catalog, target), system)

    def _register(self, job: Job) -> None:
        if job.path in self._planned:
            return
        self._planned[job.path] = job
        step = STEPS[job.step]
        if (
            step.neural
            and self._check_installed
            and not job.path.exists()
            and not all(map(find_spec, NEURAL_MODULES))
        ):
            raise InputError(f"{job.step}: {NEURAL_ADVICE}")
        mirror, cache_folder = self.config.mirror, self.config.cache
        shared = cache_folder and step.cached and not any(resource.private for resource in job.resources)
        description = job.description() | {
            "inputs": list(dict.fromkeys(str(made.path) for made in job.inputs)),
            "mirror": str(self.catalog.local_path(mirror)) if mirror and "://" not in mirror else mirror,
            "cached": str(self.catalog.local_path(cache_folder or "") / job.path) if shared else None,
        }
        _write_if_changed(JOBS / job.step / f"{job.path.name}.json", json.dumps(description, indent=1))
        for made in job.inputs:
            if isinstance(made, Job):
                self._register(made)


def library_folder() -> Path:
    """A folder that holds this package and nothing else, for a conda environment to import it from."""
    link = JOBS / "library" / PACKAGE.name
    if link.resolve() != PACKAGE:
        link.parent.mkdir(parents=True, exist_ok=True)
        link.unlink(missing_ok=True)
        link.symlink_to(PACKAGE)
    return link.parent


def _write_if_changed(path: Path, text: str) -> None:
    if not path.exists() or path.read_bytes() != f"{text}\n".encode():
        write_lines(path, [text])
