"""Jobs that compute the weights of a combination."""

from treegraft.errors import InputError
from treegraft.recipes.config.recipe import MIX, SAMPLE, Combine, Parse, Recipe, Tag
from treegraft.recipes.plan.catalog import language_of
from treegraft.recipes.plan.jobs import Job
from treegraft.recipes.plan.target import Target
from treegraft.recipes.plan.treebanks import stripped, train_and_held_out
from treegraft.recipes.plan.udpipe import UDPipePlanner


def computed_weights(planner: UDPipePlanner, recipe: Recipe, step: Combine) -> Job:
    """Each member's accuracy on the sample; or without one, on held-out data of its own source."""
    target = planner.target
    members, optional = [], []
    for name in step.weights:
        member = recipe[name]
        if not isinstance(member, Tag | Parse) or member.model.trainer != "udpipe":
            raise InputError(
                f"weights can be computed for UDPipe's taggers and parsers, but not for `{name}`"
            )
        gold, predicted = _trial(planner, member)
        if member.model.delexicalized:
            optional.append(member.model.data)
        members.append(
            {
                "name": name,
                "source": member.model.data,
                "gold": gold,
                "predicted": predicted,
                "leads": step.target_leads and member.model.data == SAMPLE,
                "optional": member.model.delexicalized,
            }
        )
    arguments = {
        "members": members,
        "column": step.columns[0],
        "keep": step.keep,
        "typology": _typology(target, optional) if step.keep else None,
        "measured_on": "the sample" if target.sample else "held-out source data",
    }
    return Job("weigh", f"{target.code}-{step.columns[0]}", arguments)


def _trial(planner: UDPipePlanner, member: Tag | Parse) -> tuple[Job, Job]:
    target, model = planner.target, member.model
    data = None
    if target.sample:
        gold = target.sample
    elif model.data == MIX:
        gold = planner.transformed(model)
    else:
        data, held_out = train_and_held_out(target.catalog, model.data, target.config.limits.source_words)
        gold = planner.transformed(model, held_out)
    if isinstance(member, Tag):
        return gold, planner.tagger(model, data).on(stripped(gold))
    return gold, planner.parser(model, data).on(stripped(gold, keep_tags=True))


def _typology(target: Target, treebanks: list[str]) -> Job | None:
    if target.sample or not target.language.wals:
        return None
    codes = target.config.selection.wals_codes
    sources = {treebank: codes.get(language_of(treebank), "") for treebank in treebanks}
    (languages,), (values,) = target.catalog.files(["wals-languages"]), target.catalog.files(["wals-values"])
    arguments = {"languages": languages, "values": values, "target": target.language.wals, "sources": sources}
    return Job("typology", target.code, arguments)
