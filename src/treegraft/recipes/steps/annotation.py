"""The steps of a recipe, as jobs from files to a file."""

from collections.abc import Iterator
from pathlib import Path

from treegraft.formats.conllu import read_conllu, write_conllu
from treegraft.formats.files import read_lines
from treegraft.formats.sentence import Sentence
from treegraft.formats.text import from_running_text, identified
from treegraft.recipes.stages import Stage, chunks


def tokenize(output: Path, stage: Stage, inputs: tuple[Path]) -> None:
    """Split running text into sentences and words."""
    write_conllu(output, identified(from_running_text(read_lines(inputs[0]), stage.tokenizer())))


def annotate(output: Path, stage: Stage, inputs: list[Path], threads: int) -> None:
    """Apply one step of a recipe to CoNLL-U."""
    annotator = stage.annotator(threads)

    def annotated() -> Iterator[Sentence]:
        for first, *others in zip(*(chunks(read_conllu(path)) for path in inputs), strict=True):
            annotator(first, *others)
            yield from first

    write_conllu(output, annotated())
