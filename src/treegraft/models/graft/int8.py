"""Layers with int8 weights. They exist to be traced for onnxruntime, and compute nothing in torch."""

from typing import Any

import torch
from torch import Tensor, nn

# Without VNNI, x86 adds pairs of products in 16 bits, which weights of the full range would overflow.
_WEIGHT_RANGE = 63
_RANGE = 127


def _quantized(rows: Tensor, highest: int) -> tuple[Tensor, Tensor]:
    """Whole numbers up to `highest`, and a scale for each row."""
    scales = rows.abs().amax(-1, keepdim=True).clamp(min=1e-12) / highest
    return (rows / scales).round().to(torch.int8), scales


class _IntegerProduct(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, rows: Tensor, weights: Tensor, scales: Tensor) -> Tensor:
        return rows.new_zeros(len(rows), weights.shape[1])  # tracing needs only the shape

    @staticmethod
    def symbolic(graph: Any, rows: Any, weights: Any, scales: Any) -> Any:
        one = graph.op("Constant", value_t=torch.tensor(1.0))
        zero = graph.op("Constant", value_t=torch.tensor(_RANGE + 1, dtype=torch.uint8))
        whole = graph.op("QuantizeLinear", rows, one, zero)
        product = graph.op("com.microsoft::MatMulIntegerToFloat", whole, weights, one, scales, zero)
        return product.setType(rows.type().with_sizes([None, weights.type().sizes()[1]]))


class Int8Linear(nn.Module):
    """Each input row gets a scale of its own, so that no sentence affects the parse of another.

    A few of an encoder's channels are far larger than the rest, and would take all of the range. Their
    size in the `typical` input rows is moved into the weights (SmoothQuant; Xiao et al., 2023).
    """

    def __init__(self, linear: nn.Linear, typical: Tensor) -> None:
        super().__init__()
        weights = linear.weight.data
        sizes = typical.abs().amax(0)
        smoothing = (sizes.clamp(min=sizes.median()) / weights.abs().amax(0)).sqrt()
        values, scales = _quantized(weights * smoothing, _WEIGHT_RANGE)
        self.values, self.scales = nn.Buffer(values.T.contiguous()), nn.Buffer(scales[:, 0])
        self.shrink = nn.Buffer(1 / smoothing)
        self.bias = linear.bias

    def forward(self, rows: Tensor) -> Tensor:
        rows = rows * self.shrink
        scales = rows.abs().amax(-1, keepdim=True).clamp(min=1e-12) / _RANGE
        product: Tensor = _IntegerProduct.apply(rows / scales, self.values, self.scales)
        return product * scales + self.bias


class Int8Embedding(nn.Module):
    """Only the `kept` rows of `table`. Any other is read as the row `unknown`."""

    def __init__(self, table: Tensor, kept: list[int], unknown: int) -> None:
        super().__init__()
        self.values, self.scales = map(nn.Buffer, _quantized(table[kept], _RANGE))
        self.rows = nn.Buffer(torch.full((len(table),), kept.index(unknown), dtype=torch.int32))
        self.rows[kept] = torch.arange(len(kept), dtype=torch.int32)

    def forward(self, pieces: Tensor) -> Tensor:
        rows = self.rows.index_select(0, pieces).long()
        return self.values.index_select(0, rows).float() * self.scales.index_select(0, rows)
