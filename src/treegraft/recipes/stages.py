"""What the steps of a recipe do to sentences. The workflow and bundles both run this code."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from treegraft.combine.lexicon import correct
from treegraft.combine.votes import combine
from treegraft.errors import InputError, needs_neural_extra
from treegraft.formats.files import read_json
from treegraft.formats.lexicon import Analysis
from treegraft.formats.sentence import BLANK, Sentence, Word
from treegraft.formats.text import Tokenizer
from treegraft.formats.writing import Writing
from treegraft.transfer import respelling

MAX_SENTENCE_WORDS = 5_000
_CHUNK_WORDS = 3_000

Chunk = list[Sentence]
Annotator = Callable[..., None]  # changes its first chunk in place; further chunks are its other inputs


class Stage(BaseModel):
    kind: str
    files: dict[str, Path]
    options: dict[str, Any]

    def tokenizer(self) -> Tokenizer:
        return _TOKENIZERS[self.kind](**self.files, **self.options)

    def annotator(self, threads: int) -> Annotator:
        extra = {"threads": threads} if self.kind == "parse_graft" else {}
        return _ANNOTATORS[self.kind](**self.files, **self.options, **extra)


def chunks(sentences: Iterable[Sentence]) -> Iterator[Chunk]:
    """Runs of sentences: long enough to batch well, and short enough to stream."""
    chunk: Chunk = []
    words = 0
    for sentence in sentences:
        if len(sentence.words) > MAX_SENTENCE_WORDS:
            place = sentence.origin or f"the sentence that starts {' '.join(sentence.forms[:5])!r}"
            raise InputError(
                f"{place}: {len(sentence.words):,} words, and the limit is {MAX_SENTENCE_WORDS:,}"
            )
        chunk.append(sentence)
        words += len(sentence.words)
        if words >= _CHUNK_WORDS:
            yield chunk
            chunk, words = [], 0
    if chunk:
        yield chunk


def stored_lexicon(path: Path | None) -> dict[str, list[Analysis]]:
    """The output of the `lexicon` step."""
    stored = read_json(path) if path else {}
    return {form: [Analysis(*analysis) for analysis in analyses] for form, analyses in stored.items()}


# Each engine is imported when it is used, so that a system loads, and needs, only its own libraries.


def _tokenize(model: Path, letters: str, multiwords: bool) -> Tokenizer:
    from treegraft.models.udpipe import annotators

    return annotators.Tokenizer(model, writing=Writing(letters=letters), multiwords=multiwords)


def _segment(model: Path) -> Tokenizer:
    from treegraft.models.segmenter import Segmenter

    return Segmenter(read_json(model))


def _tag(model: Path) -> Annotator:
    from treegraft.models.udpipe.annotators import Tagger

    return Tagger(model).annotate


def _parse(model: Path) -> Annotator:
    from treegraft.models.udpipe.annotators import Parser

    return Parser(model).annotate


def _parse_fudan(model: Path) -> Annotator:
    with needs_neural_extra():
        from treegraft.models.fudan.parser import Parser

    return Parser(model).annotate


def _parse_graft(model: Path, threads: int) -> Annotator:
    from treegraft.models.graft.exported import ExportedParser

    return ExportedParser(model, threads).annotate


@dataclass(frozen=True)
class _EachWord:
    change: Callable[[Word], None]

    def __call__(self, chunk: Chunk) -> None:
        for sentence in chunk:
            for word in sentence.words:
                self.change(word)


def _rewrite(
    dictionary: dict[str, str], rules: list[tuple[str, str]], devowel: bool, known: Path | None = None
) -> Annotator:
    known_words = set(read_json(known) if known else ())
    respell = respelling.Respeller(dictionary, rules, known_words) if dictionary or rules else str

    def rewrite(word: Word) -> None:
        word.form = respelling.devowel(respell(word.form)) if devowel else respell(word.form)

    return _EachWord(rewrite)


def _restore() -> Annotator:
    def restore(chunk: Chunk, originals: Chunk) -> None:
        for sentence, original in zip(chunk, originals, strict=True):
            for word, form in zip(sentence.words, original.forms, strict=True):
                word.form = form

    return restore


def _combine(columns: list[str], weights: Sequence[float] | Path, reparse: bool) -> Annotator:
    if isinstance(weights, Path):
        weights = [member["weight"] for member in read_json(weights)["members"]]
    by_column = dict.fromkeys(columns, (0.0, *weights))  # the first input gives whatever is not voted on

    def vote(chunk: Chunk, *members: Chunk) -> None:
        chunk[:] = [
            combine(each, by_column, labels_on_arc=reparse) for each in zip(chunk, *members, strict=True)
        ]

    return vote


def _lemmatize(cut_suffix: str, model: Path | None = None) -> Annotator:
    if model:
        from treegraft.models.lemmatizer import Lemmatizer

        return Lemmatizer(read_json(model)).annotate
    return _EachWord(
        lambda word: setattr(word, "lemma", respelling.form_as_lemma(word.form, cut_suffix=cut_suffix))
    )


def _correct(lexicon: Path | None = None) -> Annotator:
    analyses = stored_lexicon(lexicon)

    def correct_all(chunk: Chunk) -> None:
        for sentence in chunk:
            correct(sentence, analyses)

    return correct_all


_TOKENIZERS: dict[str, Callable[..., Tokenizer]] = {"tokenize": _tokenize, "segment": _segment}
_ANNOTATORS: dict[str, Callable[..., Annotator]] = {
    "rewrite": _rewrite,
    "restore": _restore,
    "tag": _tag,
    "parse": _parse,
    "parse_fudan": _parse_fudan,
    "parse_graft": _parse_graft,
    "combine": _combine,
    "lemmatize": _lemmatize,
    "correct": _correct,
    "drop_features": lambda: _EachWord(lambda word: setattr(word, "feats", BLANK)),
}
