"""Which attachments differ from a gold file whose tokens and sentences may be cut differently.

Words are paired by the characters that they cover. The official scorer gives only totals, and refuses
partly annotated files, so it cannot tell a page which arcs to mark.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum
from itertools import zip_longest
from typing import NamedTuple

from treegraft.errors import InputError
from treegraft.formats.sentence import BLANK, Sentence, Word


class Place(NamedTuple):
    """Where a word is in the text, not counting white space."""

    start: int
    end: int
    part: tuple[str, int] | None = None  # in a contraction: the form, and how often it came before


ROOT = Place(-1, -1)


class Attachment(NamedTuple):
    word: Word
    head_place: Place | None
    head_form: str


class Fault(Enum):
    HEAD = "wrong head"
    LABEL = "wrong label"
    TOKEN = "tokenized differently"


class Mistake(NamedTuple):
    fault: Fault
    gold: Attachment | None = None


@dataclass
class RelationErrors:
    """What became of the gold words that have one relation."""

    words: int = 0
    faults: Counter[Fault] = field(default_factory=Counter)
    mistaken_for: Counter[str] = field(default_factory=Counter)


@dataclass
class Comparison:
    mistakes: list[dict[int, Mistake]]  # for each of the system's sentences, by word number
    relations: dict[str, RelationErrors]  # most errors first


def compare(system: Sequence[Sentence], gold: Sequence[Sentence]) -> Comparison:
    """Judge `system` as LAS does, leaving out what `gold` does not annotate."""
    _require_same_text(system, gold)
    expected = {place: arc for sentence in _attachments(gold) for place, arc in sentence.items()}
    relations: defaultdict[str, RelationErrors] = defaultdict(RelationErrors)
    mistakes: list[dict[int, Mistake]] = []
    for sentence in _attachments(system):
        mistakes.append({})
        for number, (place, found) in enumerate(sentence.items(), 1):
            wanted = expected.pop(place, None)
            if wanted is None:
                mistakes[-1][number] = Mistake(Fault.TOKEN)
            elif wanted.head_place is not None:
                errors = relations[wanted.word.relation]
                errors.words += 1
                mislabelled = wanted.word.relation not in (BLANK, found.word.relation)
                if mislabelled and found.word.relation != BLANK:
                    errors.mistaken_for[found.word.relation] += 1
                if mislabelled or found.head_place != wanted.head_place:
                    fault = Fault.LABEL if found.head_place == wanted.head_place else Fault.HEAD
                    errors.faults[fault] += 1
                    mistakes[-1][number] = Mistake(fault, wanted)
    for unpaired in expected.values():
        if unpaired.head_place is not None:
            relations[unpaired.word.relation].words += 1
            relations[unpaired.word.relation].faults[Fault.TOKEN] += 1
    ranked = sorted(relations.items(), key=lambda item: (-item[1].faults.total(), item[0]))
    return Comparison(mistakes, dict(ranked))


def _squeezed(form: str) -> str:
    return "".join(form.split())


def _places(sentence: Sentence, start: int) -> Iterator[Place]:
    for token in sentence.tokens():
        written = _squeezed(token.form)
        parts = [_squeezed(part) for part in token.words] or [written]
        if "".join(parts) == written:
            for part in parts:
                yield Place(start, start + len(part))
                start += len(part)
        else:
            parts = [part.lower() for part in parts]
            for index, part in enumerate(parts):
                yield Place(start, start + len(written), (part, parts[:index].count(part)))
            start += len(written)


def _attachments(sentences: Sequence[Sentence]) -> Iterator[dict[Place, Attachment]]:
    start = 0
    for sentence in sentences:
        places = list(_places(sentence, start))
        start += len(_squeezed(sentence.text))
        heads: dict[int | None, tuple[Place | None, str]] = {0: (ROOT, "")}
        heads.update(enumerate(zip(places, sentence.forms, strict=True), 1))
        yield {
            place: Attachment(word, *heads.get(word.head, (None, "")))
            for place, word in zip(places, sentence.words, strict=True)
        }


def _require_same_text(system: Sequence[Sentence], gold: Sequence[Sentence]) -> None:
    texts = ["".join(_squeezed(sentence.text) for sentence in side) for side in (system, gold)]
    if texts[0] != texts[1]:
        offset = next(index for index, (ours, theirs) in enumerate(zip_longest(*texts)) if ours != theirs)
        raise InputError(
            f"the gold file must hold the same text as the parsed one, but the parse {_at(system, offset)}"
            f" where the gold file {_at(gold, offset)}"
        )


def _at(sentences: Sequence[Sentence], offset: int) -> str:
    for sentence in sentences:
        text = _squeezed(sentence.text)
        if offset < len(text):
            return f"has {text[offset : offset + 20]!r} ({sentence.origin})"
        offset -= len(text)
    return "ends"
