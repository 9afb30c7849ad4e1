"""Steps that train UDPipe, one component at a time, so that each can be shared and run beside the others."""

from pathlib import Path

from treegraft.formats.conllu import read_conllu
from treegraft.models.udpipe import training

Options = dict[str, int | float | str]


def train_tokenizer(output: Path, treebank: Path, options: Options) -> None:
    """Train a tokenizer and sentence splitter."""
    training.train_tokenizer(list(read_conllu(treebank)), output, options=options)


def train_tagger(output: Path, treebank: Path, options: Options) -> None:
    """Train a tagger of UPOS, features and lemmas."""
    training.train_tagger(list(read_conllu(treebank)), output, options=options)


def train_parser(
    output: Path, treebank: Path, options: Options, delexicalized: bool = False, vectors: Path | None = None
) -> None:
    """Train a parser on the tags that `treebank` has."""
    sentences = list(read_conllu(treebank))
    training.train_parser(sentences, output, options=options, delexicalized=delexicalized, vectors=vectors)
