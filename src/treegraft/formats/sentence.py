"""The data model: a sentence of words, as CoNLL-U describes it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Self

BLANK = "_"
NO_SPACE = "SpaceAfter=No"
CONFIDENCE = "Confidence"  # the key in MISC
UPOS_TAGS = (
    "ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM",
    "PART", "PRON", "PROPN", "PUNCT", "SCONJ", "SYM", "VERB", "X",
)  # fmt: skip
RELATIONS = (
    "acl", "advcl", "advmod", "amod", "appos", "aux", "case", "cc", "ccomp", "clf", "compound", "conj", "cop",
    "csubj", "dep", "det", "discourse", "dislocated", "expl", "fixed", "flat", "goeswith", "iobj", "list",
    "mark", "nmod", "nsubj", "nummod", "obj", "obl", "orphan", "parataxis", "punct", "reparandum", "root",
    "vocative", "xcomp",
)  # fmt: skip


@dataclass(slots=True)
class Word:
    """A syntactic word. `head` counts words from 1; 0 is the root, and None is not annotated."""

    form: str
    lemma: str = BLANK
    upos: str = BLANK
    xpos: str = BLANK
    feats: str = BLANK
    head: int | None = None
    deprel: str = BLANK
    deps: str = BLANK
    misc: str = BLANK
    # How likely the attachment is to be right, where a parser can tell. It is not a column.
    confidence: float | None = field(default=None, compare=False)

    @property
    def relation(self) -> str:
        """The label without its language-specific subtype."""
        return self.deprel.partition(":")[0]

    def copy(self) -> "Word":
        return Word(
            self.form, self.lemma, self.upos, self.xpos, self.feats,
            self.head, self.deprel, self.deps, self.misc, self.confidence,
        )  # fmt: skip


@dataclass(slots=True)
class Multiword:
    """One written token that stands for the words `first` to `last`, counted from 1."""

    first: int
    last: int
    form: str
    feats: str = BLANK
    misc: str = BLANK


class Token(NamedTuple):
    """A written token. `words` are its parts if it is a multiword token, and empty otherwise."""

    form: str
    space_after: bool = True
    words: tuple[str, ...] = ()


@dataclass(slots=True)
class Sentence:
    words: list[Word]
    comments: list[str] = field(default_factory=list)  # whole lines, with their "#"
    multiwords: list[Multiword] = field(default_factory=list)
    empty_nodes: list[tuple[int, str]] = field(default_factory=list)  # (the word before, the whole line)
    origin: str = field(default="", compare=False)  # "file:line", for messages

    @classmethod
    def from_tokens(cls, tokens: Iterable[Token]) -> Self:
        sentence = cls([])
        for form, space_after, parts in tokens:
            misc = BLANK if space_after else NO_SPACE
            if parts:
                first = len(sentence.words) + 1
                sentence.multiwords.append(Multiword(first, first + len(parts) - 1, form, misc=misc))
                sentence.words.extend(Word(part) for part in parts)
            else:
                sentence.words.append(Word(form, misc=misc))
        return sentence

    @property
    def forms(self) -> list[str]:
        return [word.form for word in self.words]

    def written(self) -> Iterator[Word | Multiword]:
        """Yield what stands in the text: multiword tokens, and the words outside them."""
        starting = {multiword.first: multiword for multiword in self.multiwords}
        covered = 0
        for number, word in enumerate(self.words, 1):
            if number in starting:
                covered = starting[number].last
                yield starting[number]
            elif number > covered:
                yield word

    def tokens(self) -> list[Token]:
        return [
            Token(
                unit.form,
                NO_SPACE not in unit.misc.split("|"),
                tuple(self.forms[unit.first - 1 : unit.last]) if isinstance(unit, Multiword) else (),
            )
            for unit in self.written()
        ]

    @property
    def text(self) -> str:
        """The sentence as its tokens spell it."""
        return "".join(token.form + " " * token.space_after for token in self.tokens()).removesuffix(" ")

    def comment(self, key: str) -> str | None:
        """The value of `# key = value`; empty for a bare `# key`, and None if there is neither."""
        for line in self.comments:
            name, _, value = line[1:].partition("=")
            if name.strip() == key:
                return value.strip()
        return None

    def copy(self) -> "Sentence":
        multiwords = [Multiword(m.first, m.last, m.form, m.feats, m.misc) for m in self.multiwords]
        words = [word.copy() for word in self.words]
        return Sentence(words, self.comments.copy(), multiwords, self.empty_nodes.copy(), self.origin)

    def bare(self) -> "Sentence":
        """A copy with its tokens, comments and MISC, and no annotation."""
        sentence = self.copy()
        sentence.words = [Word(word.form, misc=word.misc) for word in self.words]
        sentence.empty_nodes = []
        return sentence

    def unparsed(self) -> "Sentence":
        """A copy with its tags and lemmas, and no tree."""
        sentence = self.copy()
        for word in sentence.words:
            word.head, word.deprel, word.deps = None, BLANK, BLANK
        return sentence


def parse_feats(column: str) -> dict[str, str]:
    """Read a FEATS or MISC column."""
    if column == BLANK:
        return {}
    return {name: value for name, _, value in (pair.partition("=") for pair in column.split("|"))}


def format_feats(features: Mapping[str, str]) -> str:
    """Write a FEATS column, in the order that the validator demands."""
    return "|".join(sorted((f"{name}={value}" for name, value in features.items()), key=str.lower)) or BLANK


def with_misc(column: str, key: str, value: str) -> str:
    """A MISC column with `key` set, and all else in it as it was."""
    others = [item for item in column.split("|") if item != BLANK and item.partition("=")[0] != key]
    return "|".join([*others, f"{key}={value}"])
