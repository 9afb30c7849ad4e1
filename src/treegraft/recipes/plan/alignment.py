"""Jobs that tokenize and align parallel text, for any system."""

from typing import NamedTuple

from treegraft.recipes.config.schema import Config
from treegraft.recipes.plan.jobs import Job
from treegraft.recipes.plan.stages import PlannedStage


class Aligned(NamedTuple):
    bitext: Job
    links: Job


def aligned(config: Config, parallel: Job, source: PlannedStage, target: PlannedStage) -> Aligned:
    """Align `parallel`, as the tokenizers `source` and `target` split its sides."""
    arguments = {"parallel": parallel, "source": source.spec(), "target": target.spec()}
    shards = [
        Job("tokenize_parallel", parallel.label, arguments | {"shard": shard, "shards": config.tokenize_jobs})
        for shard in range(config.tokenize_jobs)
    ]
    bitext = Job("join_parallel", parallel.label, {"shards": shards}) if shards[1:] else shards[0]
    return Aligned(bitext, Job("align", parallel.label, {"bitext": bitext, "executable": config.fast_align}))
