"""Weighted votes among annotations of the same words: a spanning tree for heads, majorities for the rest.

Ties go to the heavier member, and then to the earlier one.
"""

import math
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

import numpy as np

from treegraft.combine.tree import best_tree
from treegraft.errors import InputError
from treegraft.formats.checks import check_same_words, find_cycles, head_faults, in_step
from treegraft.formats.sentence import BLANK, Sentence, Word

COLUMNS = ("tree", "lemma", "upos", "feats")
# Weights become whole numbers of this many digits, so that 0.1 + 0.2 ties with 0.3.
_DIGITS = 6

_Choice = TypeVar("_Choice", bound=Hashable)
# The index and weight of each member that votes on a column, in the order that wins ties.
_Voters = list[tuple[int, int]]


def combine(
    members: Sequence[Sentence], weights: Mapping[str, Sequence[float]], *, labels_on_arc: bool = False
) -> Sentence:
    """A copy of the first member, with the columns that `weights` names decided by vote.

    `weights` maps any of `COLUMNS` to one weight a member; 0 leaves the member out. A blank lemma, UPOS,
    head or label abstains. With `labels_on_arc`, only the members that have an arc vote on its label.
    """
    voters = _voters(weights, len(members))
    check_same_words(members)
    return _vote(members, voters, labels_on_arc)


def combine_streams(
    streams: Sequence[Iterable[Sentence]],
    weights: Mapping[str, Sequence[float]],
    *,
    labels_on_arc: bool = False,
) -> Iterator[Sentence]:
    """`combine` for each sentence of `streams`, which are the members."""
    voters = _voters(weights, len(streams))
    return (_vote(members, voters, labels_on_arc) for members in in_step(streams))


def _voters(weights: Mapping[str, Sequence[float]], members: int) -> dict[str, _Voters]:
    voters = {}
    for column, given in weights.items():
        if column not in COLUMNS:
            raise InputError(f"cannot vote on {column!r}; the columns are {', '.join(COLUMNS)}")
        if len(given) != members:
            raise InputError(f"{len(given)} {column} weights for {members} members; give one for each")
        if not any(given) or not all(0 <= weight < math.inf for weight in given):
            raise InputError(f"the {column} weights are {list(given)}; they must be 0 or more, and not all 0")
        digits = _DIGITS - 1 - math.floor(math.log10(max(given)))
        ranked = sorted(enumerate(given), key=lambda member: -member[1])
        voters[column] = [(index, max(1, round(weight * 10**digits))) for index, weight in ranked if weight]
    return voters


def _vote(members: Sequence[Sentence], voters: Mapping[str, _Voters], labels_on_arc: bool) -> Sentence:
    result = members[0].copy()
    for column, ranked in voters.items():
        weights = [weight for _, weight in ranked]
        rows = list(zip(*(members[index].words for index, _ in ranked), strict=True))
        if column == "tree":
            heads = _vote_on_heads([members[index] for index, _ in ranked], weights)
            for word, row, head in zip(result.words, rows, heads, strict=True):
                backing = [weight * (other.head == head) for other, weight in zip(row, weights, strict=True)]
                word.head = head
                word.confidence = sum(backing) / sum(weights)
                on_arc = _vote_on_label(row, backing) if labels_on_arc else None
                word.deprel = (on_arc or _vote_on_label(row, weights) or "dep") if head else "root"
        else:
            # Blank FEATS is an opinion: that the word has no features.
            abstention = None if column == "feats" else BLANK
            for word, row in zip(result.words, rows, strict=True):
                tally = _tally([getattr(other, column) for other in row], weights, abstention)
                setattr(word, column, _winner(tally) or BLANK)
    return result


def _tally(choices: Sequence[_Choice], weights: Sequence[int], abstention: object) -> dict[_Choice, int]:
    """The weight behind each choice, in the order of the first member to make it."""
    tally: dict[_Choice, int] = {}
    for choice, weight in zip(choices, weights, strict=True):
        if weight and choice != abstention:
            tally[choice] = tally.get(choice, 0) + weight
    return tally


def _winner(tally: Mapping[_Choice, int]) -> _Choice | None:
    return max(tally, key=tally.__getitem__, default=None)


def _vote_on_label(row: Sequence[Word], weights: Sequence[int]) -> str | None:
    """The label for a word that is not the root."""
    return _winner(
        _tally([BLANK if word.relation == "root" else word.deprel for word in row], weights, BLANK)
    )


def _vote_on_heads(members: Sequence[Sentence], weights: Sequence[int]) -> list[int]:
    size = len(members[0].words) + 1
    columns = [[word.head for word in member.words] for member in members]
    for member, column in zip(members, columns, strict=True):
        if any(head and not 0 < head < size for head in column):
            raise InputError("\n".join(head_faults(member)))
    rows = list(zip(*columns, strict=True))
    tallies = [_tally(row, weights, None) for row in rows]

    winners = [head for tally in tallies if (head := _winner(tally)) is not None]
    if len(winners) == len(rows) and winners.count(0) == 1 and not find_cycles(winners):
        return winners

    # Fractions of one unit of weight break ties: by the rank of an arc's first backer, then by its length.
    rank_step = 1 / (size * len(members))
    positions = np.arange(size)
    scores = np.abs(positions[:, None] - positions) * (-rank_step / size**2)
    for number, (row, tally) in enumerate(zip(rows, tallies, strict=True), 1):
        for choice, weight in tally.items():
            scores[number, choice] = weight + (len(members) - row.index(choice)) * rank_step
    return best_tree(scores)
