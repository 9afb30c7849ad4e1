"""Steps that train FudanParser."""

import logging
import shutil
from pathlib import Path

from treegraft.formats.conllu import read_conllu
from treegraft.formats.sentence import Sentence
from treegraft.models.fudan import training
from treegraft.models.fudan.parser import Parser
from treegraft.models.fudan.settings import FudanSettings
from treegraft.scoring.accuracy import accuracy

log = logging.getLogger(__name__)


def _read(path: Path | None) -> list[Sentence]:
    return list(read_conllu(path)) if path else []


def train(
    output: Path,
    treebanks: list[tuple[Path, Path]],
    settings: FudanSettings,
    checkpoint: Path,
    delexicalized: bool = False,
) -> None:
    """Train on one treebank, or jointly on two. Each comes with its held-out data."""
    data = [(_read(training_set), _read(held_out)) for training_set, held_out in treebanks]
    training.train(data, output, checkpoint, settings, delexicalized=delexicalized)


def choose(output: Path, parsers: dict[str, Path], sample: Path) -> None:
    """Keep the parser with the highest LAS on the sample."""
    gold = _read(sample)
    scores = {}
    for source, path in sorted(parsers.items()):
        parsed = [sentence.unparsed() for sentence in gold]
        Parser(path).annotate(parsed)
        scores[source] = accuracy(gold, parsed, "tree") or 0.0
        log.info("%s: LAS %.1f on the sample", source, 100 * scores[source])
    shutil.copyfile(parsers[max(scores, key=scores.__getitem__)], output)


def fine_tune(
    output: Path, parent: Path, language: int, train: Path, held_out: Path | None, settings: FudanSettings
) -> None:
    """Keep one language of `parent`, and train on that alone."""
    training.fine_tune(parent, language, _read(train), _read(held_out), output, settings)
