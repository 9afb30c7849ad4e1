"""Edits that turn a form into its lemma, and how likely each is for a word with a given ending."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from difflib import SequenceMatcher
from typing import NamedTuple

_MAX_ENDING = 6
_MIN_STEM = 2
_MAX_EDITS = 30  # kept for each ending


class Edit(NamedTuple):
    old_prefix: str = ""
    new_prefix: str = ""
    old_suffix: str = ""
    new_suffix: str = ""

    @classmethod
    def between(cls, form: str, lemma: str) -> "Edit | None":
        """The edit around the stem that the two share, or None if the form is suppletive."""
        if form.startswith(lemma):
            return cls(old_suffix=form[len(lemma) :])
        in_form, in_lemma, size = SequenceMatcher(None, form, lemma, autojunk=False).find_longest_match()
        if size < _MIN_STEM:
            return None
        return cls(form[:in_form], lemma[:in_lemma], form[in_form + size :], lemma[in_lemma + size :])

    def apply(self, form: str) -> str | None:
        start, end = len(self.old_prefix), len(form) - len(self.old_suffix)
        if end - start < _MIN_STEM or not (
            form.startswith(self.old_prefix) and form.endswith(self.old_suffix)
        ):
            return None
        return self.new_prefix + form[start:end] + self.new_suffix


class EditModel:
    """Counts edits by word class and ending, and interpolates from short endings to long (Witten-Bell)."""

    def __init__(self, examples: Iterable[tuple[str, str, str]]) -> None:
        """Learn from triples of form, lemma and word class."""
        self._counts: defaultdict[tuple[str, str], Counter[Edit]] = defaultdict(Counter)
        self._commonest: dict[tuple[str, str], list[tuple[Edit, int]]] = {}
        for form, lemma, word_class in examples:
            if (edit := Edit.between(form, lemma)) is not None:
                for ending in _endings(form):
                    if len(ending) >= min(len(edit.old_suffix), _MAX_ENDING):
                        self._counts[word_class, ending][edit] += 1

    def lemmas(self, form: str, word_class: str) -> dict[str, float]:
        """The lemmas that the edits give for `form`, with probabilities whose sum grows with the evidence."""
        chances: dict[str, float] = {}
        for ending in _endings(form):
            key = (word_class, ending)
            if key not in self._counts:
                continue
            if key not in self._commonest:
                self._commonest[key] = self._counts[key].most_common(_MAX_EDITS)
            found = [(lemma, count) for edit, count in self._commonest[key] if (lemma := edit.apply(form))]
            total = sum(count for _, count in found) + len(found) + 1
            chances = {lemma: chance * (len(found) + 1) / total for lemma, chance in chances.items()}
            for lemma, count in found:
                chances[lemma] = chances.get(lemma, 0) + count / total
        return chances


def _endings(form: str) -> list[str]:
    return [form[len(form) - size :] for size in range(min(len(form), _MAX_ENDING) + 1)]
