"""Jobs that prepare a treebank for training."""

from treegraft.errors import InputError
from treegraft.recipes.plan.catalog import Catalog
from treegraft.recipes.plan.jobs import Job, Made

_MIX_SENTENCES = 200
_HELD_OUT_FOLDS = 10


def _training_files(catalog: Catalog, treebank: str, spare_test: bool) -> list[Made]:
    files = catalog.split(treebank, "train")
    if spare_test:
        files = _without(files, catalog.split(treebank, "test"))
    if not files:
        raise InputError(f"the treebank {treebank} has no training set")
    return files


def _without(files: list[Made], unwanted: list[Made]) -> list[Made]:
    identities = {file.identity for file in unwanted}
    return [file for file in files if file.identity not in identities]


def source_treebank(catalog: Catalog, treebank: str, words: int | None = None) -> Job:
    """The training set of a source, cut to `words`."""
    return Job("treebank", treebank, {"files": _training_files(catalog, treebank, False), "words": words})


def mixed_treebank(catalog: Catalog) -> Job:
    config = catalog.config
    files = [_training_files(catalog, treebank, False)[0] for treebank in config.baseline.mix]
    return Job(
        "treebank", "mix", {"files": files, "words": config.limits.source_words, "first": _MIX_SENTENCES}
    )


def train_and_held_out(
    catalog: Catalog, treebank: str, words: int | None = None, spare_test: bool = False
) -> tuple[Job, Job]:
    """The training set and the dev set; or, with no dev set to spare, nine tenths and one tenth of the first.

    With `spare_test`, a test file that stands in for the training set is left out, so that it can be scored.
    """
    files = _training_files(catalog, treebank, spare_test)
    train = Job("treebank", treebank, {"files": files, "words": words})
    if dev := _without(catalog.split(treebank, "dev"), files):
        return train, Job("treebank", f"{treebank}-dev", {"files": dev, "words": None})
    return fold(train, 0, _HELD_OUT_FOLDS)


def fold(treebank: Job, index: int, folds: int) -> tuple[Job, Job]:
    """`treebank` without one of its `folds`, and that fold."""
    arguments = {"treebank": treebank, "index": index, "folds": folds}
    return (
        Job("fold", f"{treebank.label}-not{index}", arguments | {"held_out": False}),
        Job("fold", f"{treebank.label}-fold{index}", arguments | {"held_out": True}),
    )


def stripped(treebank: Job, keep_tags: bool = False) -> Job:
    """The gold tokens of `treebank`, to be annotated anew."""
    return Job("strip", treebank.label, {"treebank": treebank, "keep_tags": keep_tags})
