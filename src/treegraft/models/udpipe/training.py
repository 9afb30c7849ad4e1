"""Training UDPipe's tokenizer, tagger and parser. The same data and options give the same bytes."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from ufal import udpipe

from treegraft.errors import InputError
from treegraft.formats.files import atomic_path
from treegraft.formats.sentence import Sentence
from treegraft.formats.vectors import read_vectors, write_vectors
from treegraft.models.udpipe.examples import parser_examples, tagger_examples, tokenizer_examples
from treegraft.models.udpipe.native import METHOD
from treegraft.models.udpipe.options import Options, option_string

# UDPipe's words, spelling included, for a text that is shorter than one training window.
_TOO_LITTLE_TEXT = "Not enought training data"

_log = logging.getLogger(__name__)


def train_tokenizer(sentences: Sequence[Sentence], output: Path, *, options: Options) -> None:
    """Learn token and sentence boundaries, and multiword tokens. Too little text gets a rule-based model."""
    settings = option_string("tokenizer", options)
    examples = list(tokenizer_examples(sentences))
    try:
        _train("tokenizer", examples, settings, output)
    except InputError as error:
        if _TOO_LITTLE_TEXT not in str(error):
            raise
        _log.warning("too little text to train a tokenizer on; using UDPipe's generic, rule-based one")
        _train("tokenizer", examples, "model=generic", output)


def train_tagger(sentences: Sequence[Sentence], output: Path, *, options: Options) -> None:
    """Learn UPOS, features and lemmas from the words that have a UPOS."""
    settings = option_string("tagger", options)
    examples = list(tagger_examples(sentences))
    if not examples:
        raise InputError(f"{_source(sentences)}: no word has a UPOS, so no tagger can be trained")
    _train("tagger", examples, settings, output)


def train_parser(
    sentences: Sequence[Sentence],
    output: Path,
    *,
    options: Options,
    delexicalized: bool = False,
    vectors: Path | None = None,
) -> None:
    """Learn trees from the tags that `sentences` carry, whether gold or predicted.

    A `delexicalized` parser sees only UPOS. Any other starts its form embeddings from `vectors`, if given:
    a file in word2vec's text format, whose width they take.
    """
    examples = list(parser_examples(sentences))
    if not any(word.head for sentence in sentences for word in sentence.words):
        raise InputError(
            f"{_source(sentences)}: no word has another as its head, so no parser can be trained"
        )
    if delexicalized:
        options = {**options, "embedding_form": 0, "embedding_lemma": 0, "embedding_feats": 0}
    settings = option_string("parser", options)
    if delexicalized or vectors is None:
        _train("parser", examples, settings, output)
        return
    with _vector_settings(vectors, sentences) as vector_settings:
        _train("parser", examples, f"{settings};{vector_settings}", output)


@contextmanager
def _vector_settings(vectors: Path, sentences: Sequence[Sentence]) -> Iterator[str]:
    """The options that make UDPipe read `vectors`, valid within the block."""
    words, matrix = read_vectors(vectors)
    known = set(words)
    forms = [form for sentence in sentences for form in sentence.forms]
    covered = sum(form in known or form.lower() in known for form in forms)
    _log.info("%s: the vectors cover %.1f%% of the training words", vectors, 100 * covered / len(forms))
    with TemporaryDirectory() as folder:
        copy = Path(folder, "vectors.vec")
        write_vectors(copy, words, matrix)
        # UDPipe cuts paths at spaces and semicolons, which even the temporary folder's name may have.
        # It would also mix wider vectors down at random, so the embeddings take the file's width.
        with copy.open("rb") as stream:
            yield f"embedding_form={matrix.shape[1]};embedding_form_file=/dev/fd/{stream.fileno()}"


def _train(component: str, examples: Iterable[udpipe.Sentence], settings: str, output: Path) -> None:
    training = udpipe.Sentences()
    for example in examples:
        training.append(example)
    each = [
        settings if name == component else udpipe.Trainer.NONE for name in ("tokenizer", "tagger", "parser")
    ]
    error = udpipe.ProcessingError()
    model = udpipe.Trainer.train(METHOD, training, udpipe.Sentences(), *each, error)
    if error.occurred():
        raise InputError(f"{output}: UDPipe cannot train the {component}: {error.message}")
    with atomic_path(output) as scratch:
        scratch.write_bytes(model)


def _source(sentences: Sequence[Sentence]) -> str:
    return (sentences[0].origin.rpartition(":")[0] if sentences else "") or "the training data"
