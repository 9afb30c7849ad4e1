"""Steps that prepare treebanks."""

import logging
import random
from itertools import islice
from pathlib import Path
from typing import Literal

from treegraft.errors import InputError
from treegraft.formats import text
from treegraft.formats.checks import checked, unannotated
from treegraft.formats.conllu import read_conllu, take_spacing_from_text, write_conllu
from treegraft.formats.files import write_lines
from treegraft.formats.sampling import sample_words
from treegraft.formats.sentence import Sentence
from treegraft.recipes.config.language import MOST_SIMULATED_TREES

log = logging.getLogger(__name__)
_LEXICON_TAGS = ("NOUN", "VERB", "ADJ")  # all that UniMorph has


def read_treebank(files: list[Path], first: int | None = None) -> list[Sentence]:
    """The checked sentences of `files`, or the `first` of each."""
    sentences = []
    for file in files:
        found = list(checked(islice(read_conllu(file), first)))
        if not found:
            raise InputError(f"{file}: there is no sentence in it")
        sentences += found
    for sentence in sentences:
        take_spacing_from_text(sentence)
    return sentences


def treebank(output: Path, files: list[Path], words: int | None, first: int | None = None) -> None:
    """Check and join `files`, and draw at most `words` from them."""
    sentences = read_treebank(files, first)
    log.info("%d sentences; words that lack annotation: %s", len(sentences), unannotated(sentences))
    write_conllu(output, sample_words(sentences, words, random.Random(1)) if words else sentences)


def simulate(output: Path, files: list[Path], part: Literal["sample", "text", "lexicon"], trees: int) -> None:
    """Take from a treebank what a language without one might have."""
    sentences = read_treebank(files)
    random.Random(1).shuffle(sentences)
    unused = sentences[MOST_SIMULATED_TREES:]
    if part == "sample":
        write_conllu(output, sentences[:trees])
    elif part == "text":
        write_lines(output, (sentence.text for sentence in unused))
    else:
        words = (word for sentence in unused for word in sentence.words if word.upos in _LEXICON_TAGS)
        rows = {
            f"{word.form.lower()}\t{word.lemma}\t{word.upos}\t{word.feats}"
            for word in words
            if word.form.isalpha()
        }
        write_lines(output, ["form\tlemma\tupos\tfeats", *sorted(rows)])


def fold(output: Path, treebank: Path, index: int, folds: int, held_out: bool) -> None:
    """One of `folds` runs of sentences, or all the others."""
    sentences = list(read_conllu(treebank))
    chosen = (
        s for number, s in enumerate(sentences) if (number * folds // len(sentences) == index) == held_out
    )
    write_conllu(output, chosen)


def strip(output: Path, treebank: Path, keep_tags: bool) -> None:
    """Remove the trees and, unless `keep_tags`, all other annotation."""
    write_conllu(output, map(Sentence.unparsed if keep_tags else Sentence.bare, read_conllu(treebank)))


def running_text(output: Path, treebank: Path, joiner: str) -> None:
    """The raw text of a test set, as the shared task gave it."""
    write_lines(output, text.running_text(read_conllu(treebank), joiner))
