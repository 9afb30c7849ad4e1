"""Cutting a chunk, the text between two spaces, into tokens."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

import regex

from treegraft.formats.sentence import Token
from treegraft.formats.writing import Writing
from treegraft.models.segmenter.junctions import Junction, Treatments, Votes
from treegraft.models.segmenter.unspaced import UNSPACED_LETTER, Dictionary

_ATTACHED = r"\p{M}\p{Cf}"  # combining marks, joiners and soft hyphens
_LETTER = r"\p{L}\p{N}\p{Word_Break=ALetter}_"
_ADDRESS = r"(?:https?://|www\.)[!-~]*[\w/]|[\w.+-]{1,64}@[a-z0-9-]+(?:\.[a-z0-9-]+)+"
# Emoticons, and signs such as "->" that stand between spaces.
_SIGN = r"^(?:[:;]-?[()DP]|[-+*/\\<=>|&^~!?]{2,3})$"
_RUN = r"&#?[a-z0-9]{2,4};|[!?]{2,}|(?P<repeated>[-.*=+~/<>`'#])(?P=repeated)+"


class WordCutter:
    """Finds atoms (words, addresses, marks), then rejoins or recuts them where a mark touches a word.

    A dot that ends a word is always cut off: only its sentence tells whether it belongs to the word.
    """

    def __init__(self, writing: Writing, votes: Votes, dictionary: Dictionary) -> None:
        self._treatments = Treatments(votes, writing.letters)
        self._dictionary = dictionary
        marks = sorted(writing.sentence_marks or (), key=len, reverse=True)
        patterns = [f"(?a:{_ADDRESS})", _SIGN, *(f"^{regex.escape(mark)}$" for mark in writing.pause_marks)]
        patterns += [regex.escape(mark) for mark in marks if len(mark) > 1]
        letter = _LETTER
        if not writing.spaces:
            # Where the dot ends no sentence it marks abbreviations, which the dictionary lists.
            dot = "." if writing.sentence_marks is not None and "." not in marks else ""
            inside = UNSPACED_LETTER + _ATTACHED + regex.escape(writing.letters + dot)
            patterns.append(f"(?P<unspaced>[{UNSPACED_LETTER}][{inside}]*)")
            letter = f"[{_LETTER}]--[{UNSPACED_LETTER}]"
        patterns += [rf"(?P<word>\p{{Cf}}*[{letter}][[{letter}]{_ATTACHED}]*)", _RUN, r"\X"]
        self._atom = regex.compile(f"(?:{'|'.join(patterns)})[{_ATTACHED}]*", regex.V1)
        self._spaces = writing.spaces

    def cut(self, chunk: str) -> list[str]:
        if self._spaces and chunk.isalpha():
            return [chunk]
        atoms = list(self._atom.finditer(chunk))
        cuts = {0, *(atom.end() for atom in atoms)}
        for atom in atoms:
            if not self._spaces and atom["unspaced"]:
                cuts.update(atom.start() + end for end in self._dictionary.word_ends(atom[0]))
        for position, junction in _junctions(atoms):
            cuts.difference_update(position + offset for offset in _inner_offsets(junction, (0, 1)))
            offsets = _inner_offsets(junction, self._treatments.cuts(junction))
            cuts.update(position + offset for offset in offsets)
        return [chunk[start:end] for start, end in pairwise(sorted(cuts))]

    def junctions(self, chunk: str) -> Iterator[tuple[int, Junction]]:
        """Yield the marks of `chunk` that touch a word, with their positions."""
        return _junctions(list(self._atom.finditer(chunk)))

    def examples(self, tokens: Sequence[Token]) -> Iterator[tuple[Junction, str]]:
        """Yield the junctions of a gold sentence, each with the treatment that it was given."""
        text, cuts = "", set()
        for token in tokens:
            text += token.form
            cuts.add(len(text))
            text += " " * token.space_after
        for chunk in regex.finditer(r"\S+", text):
            for position, junction in self.junctions(chunk[0]):
                offsets = _inner_offsets(junction, (-1, 0, 1))
                yield junction, " ".join(str(o) for o in offsets if chunk.start() + position + o in cuts)


def _junctions(atoms: Sequence[regex.Match[str]]) -> Iterator[tuple[int, Junction]]:
    words = ["", *(atom["word"] or "" for atom in atoms), ""]
    for left, atom, right in zip(words, atoms, words[2:], strict=False):
        is_mark = len(atom[0]) == 1 and not atom[0].isalnum()
        if is_mark and (right or (left and atom[0] != ".")):
            yield atom.start(), Junction(left, atom[0], right)


def _inner_offsets(junction: Junction, offsets: Iterable[int]) -> list[int]:
    """Those of `offsets` that lie within the junction, and part no combining mark from its letter."""
    left, _, right = junction
    allowed = {-1: len(left) > 1 and left[-2:].isalpha(), 0: bool(left), 1: bool(right)}
    return [offset for offset in offsets if allowed[offset]]
