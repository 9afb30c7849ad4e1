"""Steps that read a language's other resources into one plain layout each."""

import heapq
import logging
import random
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from treegraft.errors import InputError
from treegraft.formats.conllu import read_conllu
from treegraft.formats.files import read_lines, write_json, write_lines
from treegraft.formats.lexicon import read_lexicon
from treegraft.formats.parallel import read_parallel
from treegraft.formats.vectors import read_vectors, read_word_counts
from treegraft.transfer.overlap import Overlap

log = logging.getLogger(__name__)
Item = TypeVar("Item")
_CHARACTERS_PER_WORD = 7  # so that a cap in words means something for text without spaces


def _overlap(avoid: list[Path]) -> Overlap:
    return Overlap(sentence.text for file in avoid for sentence in read_conllu(file))


def _unseen(items: Iterable[Item], overlaps: Callable[[Item], bool]) -> Iterator[Item]:
    dropped = 0
    for item in items:
        if overlaps(item):
            dropped += 1
        else:
            yield item
    log.info("Dropped %d lines that overlap the test set", dropped)


def draw(items: Iterable[Item], most: int | None) -> Iterable[Item]:
    """At most `most` random items, in their order, holding no more than those in memory."""
    if most is None:
        return items
    rng = random.Random(1)
    drawn = heapq.nsmallest(most, enumerate(items), key=lambda _: rng.random())
    return [item for _, item in sorted(drawn, key=lambda numbered: numbered[0])]


def text(output: Path, files: list[Path], words: int | None, avoid: list[Path]) -> None:
    """Join the start of each file, without the lines that overlap the test set."""
    overlap = _overlap(avoid)

    def start_of(file: Path) -> Iterator[str]:
        characters = 0
        for line in _unseen((" ".join(line.split()) for line in read_lines(file) if line.strip()), overlap):
            yield line
            characters += len(line)
            if words and characters >= _CHARACTERS_PER_WORD * words / len(files):
                return
        if not characters:
            raise InputError(f"{file}: there is no text in it, or none that is not in the test set")

    write_lines(output, (line for file in files for line in start_of(file)))


def parallel(
    output: Path, corpora: list[list[Path]], source: str, target: str, pairs: int | None, avoid: list[Path]
) -> None:
    """Join at most `pairs` from each corpus, without those that overlap the test set."""
    overlap = _overlap(avoid)
    drawn = (pair for corpus in corpora for pair in draw(read_parallel(corpus, source, target), pairs))
    write_lines(output, map("\t".join, _unseen(drawn, lambda pair: overlap(pair[1]))))


def stored_pairs(path: Path) -> Iterator[tuple[str, str]]:
    """The output of the `parallel` step."""
    return ((source, target) for source, _, target in (line.partition("\t") for line in read_lines(path)))


def target_lines(text: Path | None, parallel: list[Path]) -> Iterator[str]:
    """All of a language's raw text: its own, and its side of the parallel text."""
    yield from read_lines(text) if text else ()
    yield from (target for path in parallel for _, target in stored_pairs(path))


def lexicon(output: Path, files: list[Path]) -> None:
    """Map the lexicons to UD's tags and features."""
    write_json(output, dict(sorted(read_lexicon(files).items())))


def word_counts(output: Path, counts: list[Path], vectors: list[Path]) -> None:
    """Words with their counts, most frequent first. Vectors only rank words, so Zipf's law gives theirs."""
    total: dict[str, int] = {}
    for file in counts:
        for word, count in read_word_counts(file).items():
            total[word] = total.get(word, 0) + count
    for file in vectors:
        words, _ = read_vectors(file)
        total |= {word: 5 * len(words) // rank for rank, word in enumerate(words, 1)}
    write_json(output, dict(sorted(total.items(), key=lambda item: -item[1])))
