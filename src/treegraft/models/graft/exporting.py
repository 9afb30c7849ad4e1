"""Exporting an `Encoder` for onnxruntime: int8 weights, and only the pieces that its language can use."""

import io
import json
import warnings
from collections.abc import Collection
from dataclasses import asdict
from pathlib import Path
from typing import Any

import onnx
import torch
from torch import Tensor, nn

from treegraft.models.graft.annotation import Morphology
from treegraft.models.graft.encoder import Encoder
from treegraft.models.graft.network import Scores
from treegraft.models.graft.pieces import Inputs

_BLOCK = 128  # weights, and at run time activations, that share one scale
_INT8_ARITHMETIC = 4  # onnxruntime's `accuracy_level`


def _quantized(weights: Tensor) -> tuple[Tensor, Tensor]:
    """Values from -127 to 127, and one scale for each run along the last dimension."""
    scales = weights.abs().amax(-1, keepdim=True).clamp(min=1e-12) / 127
    return (weights / scales).round(), scales


class _BlockProduct(torch.autograd.Function):
    """onnxruntime's MatMulNBits. It scales each row by itself, so no sentence affects another's parse."""

    @staticmethod
    def forward(ctx: Any, rows: Tensor, weights: Tensor, scales: Tensor, width: int, outputs: int) -> Tensor:
        return rows.new_zeros(len(rows), outputs)  # tracing needs only the shape

    @staticmethod
    def symbolic(graph: Any, rows: Any, weights: Any, scales: Any, width: int, outputs: int) -> Any:
        sizes = {"K_i": width, "N_i": outputs, "bits_i": 8, "block_size_i": _BLOCK}
        product = graph.op("com.microsoft::MatMulNBits", rows, weights, scales, accuracy_level_i=_INT8_ARITHMETIC, **sizes)
        return product.setType(rows.type().with_sizes([None, outputs]))


class _Int8Linear(nn.Module):
    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self.sizes = linear.in_features, linear.out_features
        blocks = nn.functional.pad(linear.weight.data, (0, -linear.in_features % _BLOCK)).unflatten(1, (-1, _BLOCK))
        values, scales = _quantized(blocks)
        self.values, self.scales = nn.Buffer((values + 128).to(torch.uint8)), nn.Buffer(scales.squeeze(-1))
        self.bias = linear.bias

    def forward(self, rows: Tensor) -> Tensor:
        product: Tensor = _BlockProduct.apply(rows, self.values, self.scales, *self.sizes)
        return product + self.bias


class _Int8Embedding(nn.Module):
    def __init__(self, table: Tensor, kept: list[int], unknown: int) -> None:
        super().__init__()
        values, scales = _quantized(table[kept])
        rows = torch.full((len(table),), kept.index(unknown), dtype=torch.int32)
        rows[kept] = torch.arange(len(kept), dtype=torch.int32)
        self.values, self.scales, self.rows = nn.Buffer(values.to(torch.int8)), nn.Buffer(scales), nn.Buffer(rows)

    def forward(self, pieces: Tensor) -> Tensor:
        rows = self.rows.index_select(0, pieces).long()
        return self.values.index_select(0, rows).float() * self.scales.index_select(0, rows)


def export(encoder: Encoder, morphology: Morphology, pieces: Collection[int], output: Path) -> None:
    """Write the model that `ExportedParser` runs, with only `pieces`. It uses `encoder` up."""
    network, splitter = encoder.network.cpu(), encoder.splitter
    kept = sorted({*pieces, *splitter.grafted.values(), splitter.start, splitter.end, splitter.unknown})
    network.set_submodule("pieces", _Int8Embedding(network.pieces.weight.data, kept, splitter.unknown))
    for name, module in list(network.layers.named_modules(prefix="layers")):
        if isinstance(module, nn.Linear):
            network.set_submodule(name, _Int8Linear(module))
    example = splitter.batch([["two", "unequal", "sentences"], ["suffice"]])
    ranks = dict(zip(Inputs._fields, (array.ndim for array in example), strict=True))
    graph = io.BytesIO()
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        torch.onnx.export(
            network,
            tuple(map(torch.from_numpy, example)),
            graph,  # type: ignore[arg-type]
            dynamo=False,  # tracing takes seconds, where the newer exporter takes minutes
            opset_version=20,
            custom_opsets={"com.microsoft": 1},
            input_names=Inputs._fields,
            output_names=Scores._fields,
            dynamic_axes={name: list(range(rank)) for name, rank in ranks.items()},
        )
    model = onnx.load_from_string(graph.getvalue())
    settings = {"grafted": splitter.grafted, "morphology": asdict(morphology)}
    onnx.helper.set_model_props(model, {"tokenizer": splitter.tokenizer.to_str(), "settings": json.dumps(settings)})
    output.write_bytes(model.SerializeToString())
