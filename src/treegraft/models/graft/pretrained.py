"""Fetching a pretrained encoder, and renaming the layers that we use to `Network`'s names."""

from pathlib import Path

import torch
from transformers import AutoModel, AutoTokenizer

from treegraft.errors import InputError
from treegraft.models.graft.pieces import WINDOW
from treegraft.models.neural.weights import save_weights

_LAYER_NAMES = {
    "merge": "attention.output.dense",
    "merge_norm": "attention.output.LayerNorm",
    "widen": "intermediate.dense",
    "narrow": "output.dense",
    "narrow_norm": "output.LayerNorm",
}


def import_encoder(name: str, layers: int, output: Path) -> None:
    """Save the lowest `layers` of `name`, a Hugging Face model or a folder, with its tokenizer."""
    try:
        model = AutoModel.from_pretrained(name, use_safetensors=True, dtype=torch.float32)
        tokenizer = AutoTokenizer.from_pretrained(name).backend_tokenizer
    except (OSError, ValueError) as error:
        raise InputError(
            f"the encoder {name} cannot be loaded; `graft.encoder` may name a folder: {error}"
        ) from None
    config = model.config
    if config.model_type not in ("bert", "roberta", "xlm-roberta") or config.hidden_act != "gelu":
        raise InputError(f"the encoder {name} is a {config.model_type}; use a BERT, RoBERTa or XLM-RoBERTa")
    if config.num_hidden_layers < layers:
        raise InputError(
            f"the encoder {name} has {config.num_hidden_layers} layers, and {layers} are asked for"
        )
    theirs = model.state_dict()
    first = 0 if config.model_type == "bert" else config.pad_token_id + 1
    positions = theirs["embeddings.position_embeddings.weight"][first : first + WINDOW]
    ours = {
        "pieces.weight": theirs["embeddings.word_embeddings.weight"],
        "positions.weight": positions + theirs["embeddings.token_type_embeddings.weight"][0],
    }
    for kind in ("weight", "bias"):
        ours[f"input_norm.{kind}"] = theirs[f"embeddings.LayerNorm.{kind}"]
        for number in range(layers):
            layer = f"encoder.layer.{number}"
            parts = [theirs[f"{layer}.attention.self.{part}.{kind}"] for part in ("query", "key", "value")]
            ours[f"layers.{number}.attend.{kind}"] = torch.cat(parts)
            for our_name, their_name in _LAYER_NAMES.items():
                ours[f"layers.{number}.{our_name}.{kind}"] = theirs[f"{layer}.{their_name}.{kind}"]
    shape = {
        "pieces": config.vocab_size,
        "positions": len(positions),
        "width": config.hidden_size,
        "inner_width": config.intermediate_size,
        "heads": config.num_attention_heads,
        "epsilon": config.layer_norm_eps,
    }
    save_weights(output, ours, {"shape": shape, "layers": layers, "tokenizer": tokenizer.to_str()})
