"""One self-contained HTML page of dependency trees, with doubtful and wrong arcs marked."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from jinja2 import Environment, PackageLoader, StrictUndefined

from treegraft.formats.sentence import BLANK, CONFIDENCE, Sentence, Word, parse_feats
from treegraft.reports.diagram import FORM_SIZE, LABEL_SIZE, Diagram, lay_out
from treegraft.reports.mistakes import Fault, Mistake, compare

DOUBTFUL_BELOW = 0.7
_TEMPLATES = Environment(
    loader=PackageLoader("treegraft.reports", "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)


@dataclass
class MarkedWord:
    word: Word
    mistake: Mistake | None

    @property
    def confidence(self) -> float | None:
        try:
            return float(parse_feats(self.word.misc).get(CONFIDENCE, ""))
        except ValueError:  # MISC is free text, and other tools write such things as Confidence=high
            return None

    @property
    def doubtful(self) -> bool:
        return self.confidence is not None and self.confidence < DOUBTFUL_BELOW

    @property
    def label(self) -> str:
        """Marks repeat what colour shows, for those who cannot see it."""
        parts = [
            "×" * bool(self.mistake),
            self.word.deprel * (self.word.deprel != BLANK),
            "?" * self.doubtful,
        ]
        return " ".join(filter(None, parts))

    @property
    def captions(self) -> list[str]:
        """The tag and, under a mistake, the gold label and head."""
        lines = ["" if self.word.upos == BLANK else self.word.upos]
        if self.mistake and (gold := self.mistake.gold):
            lines += [gold.word.deprel, gold.head_form]
        elif self.mistake:
            lines += ["other", "tokens"]
        return lines


@dataclass
class Tree:
    sentence: Sentence
    words: list[MarkedWord]
    diagram: Diagram


def tree_page(
    sentences: Iterable[Sentence],
    *,
    title: str,
    gold: Iterable[Sentence] | None = None,
    first: int | None = None,
) -> str:
    """Draw what `sentences` have, or the `first` of them; errors are counted in all.

    `gold` has the same text, in tokens and sentences of its own.
    """
    parsed = list(sentences)
    comparison = None if gold is None else compare(parsed, list(gold))
    trees = [
        _tree(sentence, comparison.mistakes[index] if comparison else {})
        for index, sentence in enumerate(parsed[:first])
    ]
    return _TEMPLATES.get_template("page.html.jinja").render(
        title=title,
        trees=trees,
        comparison=comparison,
        faults=list(Fault),
        doubtful_below=DOUBTFUL_BELOW,
        form_size=FORM_SIZE,
        label_size=LABEL_SIZE,
    )


def _tree(sentence: Sentence, mistakes: Mapping[int, Mistake]) -> Tree:
    words = [MarkedWord(word, mistakes.get(number)) for number, word in enumerate(sentence.words, 1)]
    diagram = lay_out(sentence, [word.label for word in words], [word.captions for word in words])
    return Tree(sentence, words, diagram)
