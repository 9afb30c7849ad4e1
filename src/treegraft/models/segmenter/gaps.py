"""Finding sentence ends where no mark shows them: which of the spaces end a sentence?

A logistic regression judges each space by the words around it, and the cuts are chosen together so that
the sentences have likely lengths.
"""

import math
import random
import statistics
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import accumulate, chain
from typing import Any

import regex

from treegraft.formats.sentence import Token

_MAX_SENTENCES = 6000
_MIN_SENTENCES = 20
_STRING_LENGTH = 4
_PENALTY = 2.0
_MAX_SPACES = 60  # in one sentence
_CUT_BONUS = 1.7  # offsets the cost that the length prior puts on every sentence
_LENGTH_WEIGHT = 1.5
_UNTRAINED: dict[str, Any] = {"weights": {"bias": -1.5}, "log_length": math.log(20), "spread": 0.5}
_BRACKET = regex.compile(r"[\p{Ps}\p{Pe}\p{Pi}\p{Pf}]")
_BRACKET_REACH = 12
_SHAPES = regex.compile(r"(?P<digit>\p{N})|(?P<cased>\p{Cased})|(?P<letter>\p{L})")


class UnmarkedEnds:
    def __init__(self, model: Mapping[str, Any]) -> None:
        self._weights: dict[str, float] = model["weights"]
        self._log_length: float = model["log_length"]
        self._spread: float = model["spread"]

    def ends(self, tokens: Sequence[Token]) -> list[int]:
        """The number of tokens before each sentence end within `tokens`."""
        odds = {gap: sum(self._weights.get(name, 0) for name in names) for gap, names in _gaps(tokens)}
        places = [0, *odds, len(tokens)]
        best = {0: (0.0, 0)}  # the score up to each place, and the cut before it
        for number, end in enumerate(places[1:], 1):
            starts = places[max(0, number - _MAX_SPACES) : number]
            score, start = max((best[start][0] + self._length_score(end - start), start) for start in starts)
            best[end] = (score + odds.get(end, 0) + _CUT_BONUS, start)
        cuts = [len(tokens)]
        while cuts[-1]:
            cuts.append(best[cuts[-1]][1])
        return cuts[-2:0:-1]

    def _length_score(self, length: int) -> float:
        return -_LENGTH_WEIGHT * ((math.log(length) - self._log_length) / self._spread) ** 2 / 2


def _gaps(tokens: Sequence[Token]) -> Iterator[tuple[int, list[str]]]:
    """Yield the number of tokens before each space, with the space's features."""
    places = [0, *(number for number, token in enumerate(tokens[:-1], 1) if token.space_after), len(tokens)]
    forms = [token.form for token in tokens]
    for start, gap, end in zip(places, places[1:], places[2:], strict=False):
        before, after = forms[start:gap][::-1], forms[gap:end]
        names = ["bias", f"{_shape(before[0])} {_shape(after[0])}"]
        brackets = _BRACKET.findall("".join(forms[max(0, gap - _BRACKET_REACH) : gap]))
        names += [f"last bracket {bracket}" for bracket in brackets[-1:]]
        for side, phrase, beyond in (("<", before, forms[start - 1]), (">", after, forms[end % len(forms)])):
            size = len(phrase).bit_length()
            names += [
                f"{side}1 {phrase[0]}",
                f"{side}12 {' '.join(phrase[:2])} ",
                f"{side}size {size} {_shape(phrase[0])}",
                f"{side}size {size} beyond {_shape(beyond)}",
                f"{side}far {phrase[-1]}",
                *(f"{side}near {form}" for form in phrase[1:3]),
                *(f"{side}in {form}" for form in phrase[1:10]),
            ]
        yield gap, names


def _shape(form: str) -> str:
    match = _SHAPES.match(form)
    return str(match.lastgroup) if match else form[0]


def train_unmarked_ends(lines: Sequence[str], tokenize: Callable[[str], list[Token]]) -> dict[str, Any]:
    """Learn from `lines`, one sentence each, joined into running text."""
    chosen = [tokens for line in _most_varied(lines) if (tokens := tokenize(line))]
    if len(chosen) < _MIN_SENTENCES:
        return dict(_UNTRAINED)
    random.Random(0).shuffle(chosen)
    ends = set(accumulate(map(len, chosen)))
    gaps = dict(_gaps([token for tokens in chosen for token in tokens]))
    lengths = [math.log(len(tokens)) for tokens in chosen]
    return {
        "weights": _fit(list(gaps.values()), [gap in ends for gap in gaps]),
        "log_length": statistics.fmean(lengths),
        "spread": max(0.3, statistics.stdev(lengths)),
    }


def _most_varied(lines: Sequence[str]) -> list[str]:
    """The lines richest in rare strings, so that a large, repetitive corpus does not drown the others."""

    def strings(line: str) -> list[str]:
        return [line[start : start + _STRING_LENGTH] for start in range(0, len(line), 2)]

    counts = Counter(chain.from_iterable(map(strings, lines)))

    def novelty(line: str) -> float:
        return sum(1 / counts[string] for string in strings(line))

    return sorted(lines, key=novelty, reverse=True)[:_MAX_SENTENCES]


def _fit(examples: Sequence[list[str]], labels: Sequence[bool]) -> dict[str, float]:
    """The weights of a logistic regression with a squared penalty."""
    # Only training needs these, and they are slow to import.
    import numpy as np
    from scipy import optimize, sparse, special

    counts = Counter(name for names in examples for name in names)
    columns = {name: column for column, name in enumerate(name for name in counts if counts[name] > 1)}
    rows = [[columns[name] for name in names if name in columns] for names in examples]
    indices = [column for row in rows for column in row]
    matrix = sparse.csr_array((np.ones(len(indices)), indices, [0, *accumulate(map(len, rows))]))
    targets = np.array(labels, dtype=float)

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = matrix @ weights
        value = np.logaddexp(0, odds).sum() - odds @ targets + _PENALTY * weights @ weights / 2
        return value, matrix.T @ (special.expit(odds) - targets) + _PENALTY * weights

    fit = optimize.minimize(
        loss, np.zeros(len(columns)), jac=True, method="L-BFGS-B", options={"maxiter": 80}
    )
    return {name: weight for name, weight in zip(columns, fit.x.round(2).tolist(), strict=True) if weight}
