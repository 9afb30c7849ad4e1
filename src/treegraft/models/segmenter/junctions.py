"""Where to cut around a mark that touches a word: `well-known`, `il-|belt`, `John|'s`, `do|n't`, `3,5`."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import regex

# A treatment lists its cuts as offsets from the mark. It is text so that it can be a key in JSON.
KEEP, BEFORE, AFTER, AROUND = "", "0", "1", "0 1"
Votes = dict[str, dict[str, int]]  # context -> treatment -> times seen

_APOSTROPHE, _HYPHEN = "'", "-"
_PLAIN_MARKS = str.maketrans("’‘‐‑", "''--")
_JOINS_LETTERS = regex.compile(r"[-'&@·״]")
_JOINS_DIGITS = regex.compile(r"[.,:/'٫٬]")
# Just under one, so that a single example overrules what a wider context suggests.
_BACK_OFF = 0.9
_MIN_CLITIC_COUNT = 5
_MIN_CLITIC_FREQUENCY = 0.0003
_MIN_CLITIC_HOSTS = 5
_MIN_HYPHENATED_SHARE = 0.02


class Junction(NamedTuple):
    """A mark and the words that touch it. One of them may be empty."""

    left: str
    mark: str
    right: str

    def plain(self) -> "Junction":
        return Junction(self.left.lower(), self.mark.translate(_PLAIN_MARKS), self.right.lower())


class Treatments:
    """Chooses a treatment by the narrowest contexts that have votes, and otherwise by UD's usual practice."""

    def __init__(self, votes: Votes, letters: str) -> None:
        self._votes = votes
        self._letters = letters.translate(_PLAIN_MARKS)

    def cuts(self, junction: Junction) -> list[int]:
        belief = {self._usual(junction): 1.0}
        for level in self.contexts(junction):
            counts: Counter[str] = Counter()
            for context in level:
                counts.update(self._votes.get(context, {}))
            total = counts.total() + _BACK_OFF
            belief = {
                treatment: (counts[treatment] + _BACK_OFF * belief.get(treatment, 0)) / total
                for treatment in [*belief, *counts]
            }
        return [int(offset) for offset in max(belief, key=belief.__getitem__).split()]

    def contexts(self, junction: Junction) -> list[list[str]]:
        """The contexts of `junction` in levels, from any use of its mark down to these very words."""
        left, mark, right = junction.plain()
        any_left, any_right = "*" * bool(left), "*" * bool(right)
        return [
            [f"{any_left} {mark} {any_right} {self._usual(junction)}"],
            [f"{_shape(junction.left)} {mark} {_shape(junction.right)}"],
            [f"{left} {mark} *", f"* {mark} {right}"] if left and right else [],
            [f"{left} {mark} {right}"],
        ]

    def _usual(self, junction: Junction) -> str:
        left, mark, right = junction.left, junction.plain().mark, junction.right
        if mark in self._letters:
            return KEEP
        if not left:
            return AFTER
        if not right:
            # A hyphen that ends a word stands for the rest of a compound: "pre- and postwar".
            return KEEP if mark == _HYPHEN and left.isalpha() else BEFORE
        if left[-1].isdigit() and right[0].isdigit():
            return KEEP if _JOINS_DIGITS.match(mark) else AROUND
        if mark == ":":  # before an ending, as in "EU:n"
            return KEEP if right.islower() and not left.islower() else AROUND
        if mark == ".":
            return KEEP if right[0].islower() or len(left) == len(right) == 1 else AROUND
        return KEEP if _JOINS_LETTERS.match(mark) else AROUND


def _shape(word: str) -> str:
    if not word:
        return ""
    return "<digits>" if word.isdigit() else "<capitals>" if word.isupper() else "<letters>"


def count_votes(examples: Iterable[tuple[Junction, str]], clitics: Iterable[Junction], letters: str) -> Votes:
    """Count the treatments that a sample shows, and add one vote for each of the raw text's `clitics`."""
    contexts = Treatments({}, letters).contexts
    votes: defaultdict[str, Counter[str]] = defaultdict(Counter)
    seen = set()
    for junction, treatment in examples:
        levels = contexts(junction)
        # Repeats of one word say nothing more about other words.
        for level in levels[-1:] if (junction, treatment) in seen else levels:
            for context in level:
                votes[context][treatment] += 1
        seen.add((junction, treatment))
    for left, mark, right in clitics:
        votes.setdefault(f"{left} {mark} {right}", Counter([AFTER if left and right else KEEP]))
    return {context: dict(counts) for context, counts in votes.items()}


def find_clitics(junctions: Mapping[Junction, int], alone: Mapping[str, int], letters: str) -> list[Junction]:
    """Frequent words of raw text that are hardly ever written without their apostrophe or hyphen.

    `alone` counts the lower-cased words that touch neither mark. A result's right side is `*` if the word
    leans on any word that follows (`l'`, `il-`); otherwise the mark is at the word's edge (`ta'`, `'s`).
    """
    hosts: defaultdict[Junction, Counter[str]] = defaultdict(Counter)
    for junction, count in junctions.items():
        left, mark, right = junction.plain()
        if mark == _APOSTROPHE or (mark == _HYPHEN and left.isalpha() and right):
            hosts[Junction(left, mark, "*" if left and right else right)][right] += count
    least = max(_MIN_CLITIC_COUNT, _MIN_CLITIC_FREQUENCY * sum(alone.values()))
    clitics = []
    for junction, counts in hosts.items():
        if counts.total() < least:
            continue
        bare = alone.get(junction.left or junction.right, 0)
        if junction.right == "*":
            # The letter of "c'hoar" is followed by scraps, and a clitic by words that also stand alone.
            is_letter = junction.mark in letters.translate(_PLAIN_MARKS)
            free = [count for host, count in counts.items() if host in alone or not is_letter]
            if len(free) >= _MIN_CLITIC_HOSTS and 2 * sum(free) > counts.total() + 2 * bare:
                clitics.append(junction)
        elif 10 * counts.total() > bare:  # Quotation marks never touch so many of a frequent word's uses.
            clitics.append(junction)
    # "e-" and "Saint-" pass those tests too. Where hyphens do mark clitics, they are all over the text.
    hyphenated = sum(hosts[clitic].total() for clitic in clitics if clitic.mark == _HYPHEN)
    uses_hyphens = hyphenated >= _MIN_HYPHENATED_SHARE * sum(alone.values())
    return sorted(clitic for clitic in clitics if clitic.mark != _HYPHEN or uses_hyphens)
