"""The scores that each system's tables are made of."""

from collections.abc import Iterator

from treegraft.recipes.plan.catalog import Catalog
from treegraft.recipes.plan.systems import partners
from treegraft.recipes.plan.target import Target

Wanted = tuple[str, str, str]  # target, system, file
_SCORES, _DEV_SCORES, _GOLD_TOKEN_SCORES = "scores.json", "dev-scores.json", "gold-token-scores.json"


def table_scores(catalog: Catalog, system: str) -> list[Wanted]:
    return list(dict.fromkeys({"cuni": _cuni, "fudan": _fudan, "graft": _graft}[system](catalog)))


def _cuni(catalog: Catalog) -> Iterator[Wanted]:
    tables, recipes = catalog.config.tables, catalog.config.recipes
    for target in (*tables.languages, *tables.treebanks):
        yield target, "baseline", _SCORES
        yield target, "cuni", _SCORES
    for code in tables.languages:
        yield from (
            (code, name, _SCORES) for name in recipes if name.startswith("cuni-") and code in recipes[name]
        )
        if Target.named(catalog, code).sample:
            yield code, "cuni-auto-weights", _SCORES


def _fudan(catalog: Catalog) -> Iterator[Wanted]:
    tables = catalog.config.tables
    for code in (*tables.languages, *tables.treebanks):
        target = Target.named(catalog, code)
        yield code, "baseline", _SCORES
        yield code, "fudan", _SCORES
        # A dev set that stands in for the training set cannot be scored.
        if target.language.dev and f"{code}/train" not in catalog.config.stand_ins:
            yield code, "baseline", _DEV_SCORES
            yield code, "fudan", _DEV_SCORES
        if target.treebank == code and (others := partners(target)):
            for system in ("fudan-mono", *(f"fudan-with-{partner}" for partner in others)):
                yield code, system, _SCORES
                yield code, system, _GOLD_TOKEN_SCORES


def _graft(catalog: Catalog) -> Iterator[Wanted]:
    config = catalog.config
    for code in config.tables.languages:
        yield from ((code, system, _SCORES) for system in ("baseline", "cuni", "fudan", "graft"))
        yield code, "graft", _GOLD_TOKEN_SCORES
    yield from ((code, system, _SCORES) for code in config.tables.tuning for system in config.graft.ablations)
