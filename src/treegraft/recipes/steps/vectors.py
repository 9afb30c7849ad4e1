"""Steps that give a UDPipe parser its word vectors."""

from pathlib import Path

from treegraft.formats.vectors import read_vectors, write_vectors
from treegraft.models import embeddings
from treegraft.recipes.stages import Stage
from treegraft.recipes.steps.resources import target_lines


def train_vectors(
    output: Path, text: Path | None, parallel: list[Path], tokenizer: Stage, width: int, words: int
) -> None:
    """Train vectors on the language's raw text."""
    split = tokenizer.tokenizer().split_line
    vocabulary, matrix = embeddings.train_vectors(
        [split(line).forms for line in target_lines(text, parallel)], width=width
    )
    write_vectors(output, vocabulary[:words], matrix[:words])


def reduce_vectors(output: Path, vectors: Path, width: int, words: int) -> None:
    """Cut published vectors to the most frequent `words`, and to their `width` principal components."""
    vocabulary, matrix = read_vectors(vectors, words)
    write_vectors(output, vocabulary, embeddings.reduce_vectors(matrix, width))
