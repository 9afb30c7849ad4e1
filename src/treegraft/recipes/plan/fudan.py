"""Jobs that make a FudanParser from its spec."""

from treegraft.recipes.config.recipe import SAMPLE, Model, Tokenize
from treegraft.recipes.plan.jobs import Job
from treegraft.recipes.plan.stages import PlannedStage
from treegraft.recipes.plan.target import Target
from treegraft.recipes.plan.treebanks import train_and_held_out
from treegraft.recipes.plan.udpipe import UDPipePlanner


def fudan_parser(target: Target, model: Model) -> PlannedStage:
    if model.best_of:
        job = _best_source(target, model.best_of)
    elif model.delexicalized:
        job = _delexicalized(target, model.data)
    else:
        own = (target.treebank or target.code) if model.data == SAMPLE else model.data
        job = _joint(target, own, model.partner) if model.partner else _train(target, [own])
    return PlannedStage("parse_fudan", job.label, {"model": job})


def _tagged_splits(target: Target, treebank: str) -> list[Job]:
    """Training and held-out data, with the tags that the treebank's baseline predicts."""
    planner = UDPipePlanner(Target.named(target.catalog, treebank), Tokenize(do="tokenize"))
    splits = train_and_held_out(target.catalog, treebank, spare_test=True)
    return [planner.retagged(Model(), split) for split in splits]


def _train(target: Target, treebanks: list[str]) -> Job:
    splits = [_tagged_splits(target, treebank) for treebank in treebanks]
    return Job(
        "train_fudan", "+".join(treebanks), {"treebanks": splits, "settings": target.config.fudan.model}
    )


def _joint(target: Target, own: str, partner: str) -> Job:
    pair = sorted([own, partner])  # so that both languages name the same job
    train, held_out = _tagged_splits(target, own)
    arguments = {
        "parent": _train(target, pair),
        "language": pair.index(own),
        "train": train,
        "held_out": held_out,
    }
    return Job(
        "fine_tune_fudan", f"{own}-with-{partner}", arguments | {"settings": target.config.fudan.model}
    )


def _delexicalized(target: Target, source: str) -> Job:
    config = target.config
    splits = train_and_held_out(target.catalog, source, config.limits.source_words)
    arguments = {"treebanks": [splits], "settings": config.fudan.delexicalized, "delexicalized": True}
    return Job("train_fudan", f"{source}-delex", arguments)


def _best_source(target: Target, sources: list[str]) -> Job:
    parsers = {source: _delexicalized(target, source) for source in sources}
    best = Job("choose_fudan", target.code, {"parsers": parsers, "sample": target.sample})
    arguments = {"parent": best, "language": 0, "train": target.sample, "held_out": None}
    return Job("fine_tune_fudan", target.code, arguments | {"settings": target.config.fudan.delexicalized})
