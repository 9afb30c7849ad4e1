"""The geometry of an arc diagram, in pixels: where each word and arc of a sentence goes."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

import regex

from treegraft.formats.sentence import Sentence

FORM_SIZE = 17
LABEL_SIZE = 12
LEVEL_HEIGHT = 26
MARGIN = 10
WORD_GAP = 18
CORNER = 7
LABEL_PADDING = 26  # leaves room for an arc's corners, and for its foot beside the head's centre
_ZERO_WIDTH = regex.compile(r"[\p{Mn}\p{Cf}]")
_WIDE = regex.compile(r"[\p{ea=W}\p{ea=F}\p{Lu}\p{Tamil}\p{Malayalam}\p{Myanmar}\p{Ethiopic}]")


class Arc(NamedTuple):
    path: str  # SVG path data, ending above the dependent
    label_x: int
    label_y: int


@dataclass
class Diagram:
    width: int
    base: int  # the height at which arcs end and words begin
    right_to_left: bool
    centres: list[int]
    arcs: dict[int, Arc]  # by the dependent's number


def text_width(text: str, size: int) -> int:
    """A generous estimate: the reader's fonts are unknown."""
    letters = _ZERO_WIDTH.sub("", text)
    per_letter = 0.62 if letters.isascii() else 0.72
    return round(size * (per_letter * len(letters) + 0.3 * len(_WIDE.findall(letters))))


def is_right_to_left(text: str) -> bool:
    """By most of the letters, since a sentence may well open with a foreign name."""
    classes = Counter(map(unicodedata.bidirectional, text))
    return classes["R"] + classes["AL"] > classes["L"]


def lay_out(sentence: Sentence, labels: Sequence[str], captions: Sequence[Sequence[str]]) -> Diagram:
    """Place the words, each with the label of its arc and the lines of small print beneath it."""
    count = len(sentence.words)
    heads = {
        number: word.head
        for number, word in enumerate(sentence.words, 1)
        if word.head is not None and word.head <= count and word.head != number
    }
    widths = [
        WORD_GAP
        + max(text_width(form, FORM_SIZE), *(text_width(line, LABEL_SIZE) for line in [*lines, "root"]))
        for form, lines in zip(sentence.forms, captions, strict=True)
    ]
    # steps[i] leads from word i to word i + 1; steps[0] comes from the margin.
    steps = [(left + right) // 2 for left, right in zip([0, *widths], [*widths, 0], strict=True)]
    spans = {number: slice(min(number, head), max(number, head)) for number, head in heads.items() if head}
    tallest = [0] * len(steps)
    levels = {}
    for number, span in sorted(spans.items(), key=lambda item: item[1].stop - item[1].start):
        steps[span.start] += max(
            0, text_width(labels[number - 1], LABEL_SIZE) + LABEL_PADDING - sum(steps[span])
        )
        levels[number] = max(tallest[span]) + 1
        tallest[span] = [levels[number]] * (span.stop - span.start)

    width = sum(steps) + 2 * MARGIN
    right_to_left = is_right_to_left(sentence.text)
    offsets = accumulate(steps[:count])
    centres = [width - MARGIN - offset if right_to_left else MARGIN + offset for offset in offsets]
    top = MARGIN + LABEL_SIZE
    base = top + (max(tallest) + 1) * LEVEL_HEIGHT if heads else MARGIN
    arcs = {}
    for number, head in heads.items():
        end = centres[number - 1]
        if head:
            arcs[number] = _bracket(centres[head - 1], end, base, levels[number])
        else:
            arcs[number] = Arc(f"M{end} {top}V{base - 5}", end, top - 5)
    return Diagram(width, base, right_to_left, centres, arcs)


def _bracket(head: int, end: int, base: int, level: int) -> Arc:
    sign = 1 if end > head else -1
    # Taller arcs leave nearer to the head's centre, so that the arcs of one head do not cross.
    start = head + sign * max(5, 17 - 3 * level)
    y, turn = base - level * LEVEL_HEIGHT, sign * CORNER
    path = (
        f"M{start} {base}V{y + CORNER}q0 {-CORNER} {turn} {-CORNER}"
        f"H{end - turn}q{turn} 0 {turn} {CORNER}V{base - 5}"
    )
    return Arc(path, (start + end) // 2, y - 5)
