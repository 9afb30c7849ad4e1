"""Steps that tokenize and align parallel text."""

from itertools import chain, islice
from pathlib import Path

from treegraft.formats.bitext import write_bitext
from treegraft.formats.files import read_lines, write_lines
from treegraft.recipes.stages import Stage
from treegraft.recipes.steps.resources import stored_pairs
from treegraft.transfer import alignment


def tokenize_parallel(
    output: Path, parallel: Path, source: Stage, target: Stage, shard: int, shards: int
) -> None:
    """Tokenize one of `shards` equal runs of the pairs."""
    split_source, split_target = source.tokenizer().split_line, target.tokenizer().split_line
    total = sum(1 for _ in read_lines(parallel))
    pairs = islice(stored_pairs(parallel), total * shard // shards, total * (shard + 1) // shards)
    write_bitext(output, ((split_source(left).forms, split_target(right).forms) for left, right in pairs))


def join_parallel(output: Path, shards: list[Path]) -> None:
    """Join the tokenized shards."""
    write_lines(output, chain.from_iterable(map(read_lines, shards)))


def align(output: Path, bitext: Path, executable: str | None, threads: int) -> None:
    """Align words in both directions, and keep the links on which the two agree."""
    alignment.align(bitext, output, executable=executable, threads=threads)
