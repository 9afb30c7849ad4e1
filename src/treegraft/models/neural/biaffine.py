"""The biaffine scorer of arcs and labels (Dozat and Manning, 2017), and its loss."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from treegraft.formats.sentence import RELATIONS, Sentence
from treegraft.models.neural.batching import PADDING, padded

IMPOSSIBLE = -1e4
_LABELS = {label: number for number, label in enumerate(RELATIONS)}


class TreeScores(NamedTuple):
    """Position 0 of each sentence is the root.

    The labels of an arc score `label_queries[dependent] @ label_keys[head]`. That product waits until
    the heads are known, which saves scoring every label of every pair of words.
    """

    arcs: Tensor  # [sentences, dependents, heads]
    label_queries: Tensor  # [sentences, dependents, labels, label width + 1]
    label_keys: Tensor  # [sentences, heads, label width + 1]


class TreeScorer(nn.Module):
    def __init__(self, width: int, arc_width: int, label_width: int, dropout: float) -> None:
        super().__init__()
        self.widths = [arc_width, arc_width, label_width, label_width]
        self.roles = nn.Sequential(nn.Linear(width, sum(self.widths)), nn.LeakyReLU(0.1), nn.Dropout(dropout))
        self.arc = nn.Linear(arc_width, arc_width)
        self.label = nn.Linear(label_width, len(RELATIONS) * (label_width + 1))
        for parameter in (*self.arc.parameters(), *self.label.parameters()):
            nn.init.zeros_(parameter)

    def forward(self, states: Tensor, present: Tensor) -> TreeScores:
        """Score `states` [sentences, words, width]; `present` [sentences, words] is False on padding."""
        arc_dependent, arc_head, label_dependent, label_head = self.roles(states).split(self.widths, -1)
        arcs = self.arc(arc_dependent) @ arc_head.transpose(1, 2)
        return TreeScores(
            arcs.masked_fill(~present.unsqueeze(1), IMPOSSIBLE),
            self.label(label_dependent).reshape(*states.shape[:2], len(RELATIONS), self.widths[-1] + 1),
            torch.cat([label_head, torch.ones_like(label_head[..., :1])], -1),
        )


def known_loss(scores: Tensor, answers: Tensor) -> Tensor:
    """Summed cross-entropy of `scores` [..., classes] where `answers` [...] is not PADDING."""
    return functional.cross_entropy(
        scores.flatten(0, -2).float(), answers.flatten(), ignore_index=PADDING, reduction="sum"
    )


def tree_loss(scores: TreeScores, sentences: Sequence[Sentence]) -> Tensor:
    """The summed loss on the heads and labels that `sentences` have; they may be partly annotated."""
    head_rows, label_rows = [], []
    for sentence in sentences:
        head_rows.append([PADDING, *(PADDING if word.head is None else word.head for word in sentence.words)])
        label_rows.append([PADDING, *(_LABELS.get(word.relation, PADDING) for word in sentence.words)])
    heads = torch.from_numpy(padded(head_rows)).to(scores.arcs.device)
    answers = torch.from_numpy(padded(label_rows)).to(heads.device).masked_fill(heads == PADDING, PADDING)
    keys = scores.label_keys.take_along_dim(heads.clamp(min=0).unsqueeze(-1), 1)
    label_scores = (scores.label_queries * keys.unsqueeze(2)).sum(-1)
    return known_loss(scores.arcs, heads) + known_loss(label_scores, answers)
