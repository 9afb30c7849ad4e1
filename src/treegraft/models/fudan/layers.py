"""The network's building blocks: an embedding of names, a CNN over bags, and a BiLSTM with Bayesian dropout.

Each takes the words of a batch as [sentences, words + 1], with the root at position 0.
"""

from collections.abc import Sequence
from itertools import accumulate

import torch
from torch import Tensor, nn
from torch.nn import functional

from treegraft.models.neural.batching import padded


def drop_shared(values: Tensor, share: float, training: bool, *, along: int) -> Tensor:
    """Dropout with one mask for all positions `along` a dimension."""
    if not training:
        return values
    return values * functional.dropout(torch.ones_like(values.narrow(along, 0, 1)), share)


class NameEmbedding(nn.Module):
    """A vector for each of `names` and one for the root. Any other name is zeros, as if dropped."""

    UNKNOWN, ROOT = 0, 1

    def __init__(self, names: Sequence[str], width: int) -> None:
        super().__init__()
        self.numbers = {name: number for number, name in enumerate(names, self.ROOT + 1)}
        self.vectors = nn.Embedding(len(names) + 2, width, padding_idx=self.UNKNOWN)

    def forward(self, rows: Sequence[Sequence[str]]) -> Tensor:
        numbers = [[self.ROOT, *(self.numbers.get(name, self.UNKNOWN) for name in row)] for row in rows]
        return self.vectors(torch.from_numpy(padded(numbers, self.UNKNOWN)).to(self.vectors.weight.device))


class BagEncoder(nn.Module):
    """A CNN with max pooling over each word's bag of items, which runs once for each distinct bag.

    The bags are laid end to end, so a long one pads no other. Unknown items are left out, and an empty
    bag gives zeros.
    """

    EDGE = 0

    def __init__(self, items: Sequence[str], width: int, reach: int) -> None:
        """The convolution sees each item with `reach` neighbours on either side."""
        super().__init__()
        self.reach = reach
        self.numbers = {item: number for number, item in enumerate(items, self.EDGE + 1)}
        self.vectors = nn.Embedding(len(items) + 1, width)
        self.convolution = nn.Linear((2 * reach + 1) * width, width)

    def forward(self, rows: Sequence[Sequence[Sequence[str]]]) -> Tensor:
        """Encode `rows` [sentences][words][items], whose bags must be hashable."""
        distinct: dict[Sequence[str], int] = {(): 0}
        places = [[0, *(distinct.setdefault(bag, len(distinct)) for bag in row)] for row in rows]
        vectors = self._encode(
            [[self.numbers[item] for item in bag if item in self.numbers] for bag in distinct]
        )
        return functional.embedding(torch.from_numpy(padded(places, 0)).to(vectors.device), vectors)

    def _encode(self, bags: Sequence[list[int]]) -> Tensor:
        device = self.vectors.weight.device
        edge = [self.EDGE] * self.reach
        line = torch.tensor([number for bag in bags for number in edge + bag + edge], dtype=torch.long)
        centres = (line != self.EDGE).nonzero()
        windows = line[centres + torch.arange(-self.reach, self.reach + 1)]
        filtered = self.convolution(self.vectors(windows.to(device)).flatten(1))
        starts = torch.tensor([0, *accumulate(map(len, bags[:-1]))], device=device)
        return functional.embedding_bag(
            torch.arange(len(filtered), device=device), filtered, starts, mode="max"
        )


class _Direction(nn.Module):
    """One LSTM layer, from left to right."""

    def __init__(self, input_width: int, width: int, dropout: float) -> None:
        super().__init__()
        self.dropout = dropout
        self.input = nn.Parameter(nn.init.kaiming_uniform_(torch.empty(4 * width, input_width), a=1))
        self.recurrent = nn.Parameter(nn.init.xavier_uniform_(torch.empty(4 * width, width)))
        self.bias = nn.Parameter(torch.zeros(4 * width))

    def forward(self, inputs: Tensor) -> Tensor:
        # Dropping a column of the recurrent weights drops that unit of the state at every word. Unlike a
        # mask on the state, it leaves the whole recurrence to the fused kernel behind nn.LSTM.
        recurrent = drop_shared(self.recurrent, self.dropout, self.training, along=0)
        start = inputs.new_zeros(1, len(inputs), recurrent.shape[1])
        states, _, _ = torch.lstm(
            inputs, (start, start), (self.input, recurrent, self.bias, torch.zeros_like(self.bias)),
            has_biases=True, num_layers=1, dropout=0.0, train=self.training, bidirectional=False,
            batch_first=True,
        )  # fmt: skip
        return states


class BiLSTM(nn.Module):
    """A stacked BiLSTM with the dropout of Gal and Ghahramani (2016): the same mask at every word.

    Packed sequences miss the fast CPU kernel. So the leftward direction reads each sentence reversed in
    place: in both directions the padding comes last, where it reaches no word.
    """

    def __init__(
        self, input_width: int, width: int, layers: int, input_dropout: float, dropout: float
    ) -> None:
        super().__init__()
        input_widths = [input_width] + [2 * width] * (layers - 1)
        self.input_dropouts = [input_dropout] + [dropout] * (layers - 1)
        self.rightward = nn.ModuleList(_Direction(each, width, dropout) for each in input_widths)
        self.leftward = nn.ModuleList(_Direction(each, width, dropout) for each in input_widths)

    def forward(self, states: Tensor, present: Tensor) -> Tensor:
        """Read `states` [sentences, words, width]; `present` [sentences, words] is False on padding."""
        sentences, length = present.shape
        places = torch.arange(length, device=states.device)
        mirrored = torch.where(present, present.sum(1, keepdim=True) - 1 - places, places)
        mirrored += length * torch.arange(sentences, device=states.device).unsqueeze(1)

        def reverse(values: Tensor) -> Tensor:
            return values.flatten(0, 1).index_select(0, mirrored.flatten()).view(sentences, length, -1)

        for rightward, leftward, share in zip(
            self.rightward, self.leftward, self.input_dropouts, strict=True
        ):
            states = drop_shared(states, share, self.training, along=1)
            states = torch.cat([rightward(states), reverse(leftward(reverse(states)))], -1)
        return states
