"""A network on disk: one safetensors file with its settings as JSON in the header. Never a pickle."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from safetensors.torch import load_file, save_file
from torch import Tensor

from treegraft.formats.files import atomic_path
from treegraft.models.neural.header import read_settings


def save_weights(path: Path, tensors: Mapping[str, Tensor], settings: Mapping[str, Any]) -> None:
    plain = {name: tensor.detach().cpu().contiguous() for name, tensor in tensors.items()}
    with atomic_path(path) as scratch:
        save_file(plain, scratch, {"settings": json.dumps(settings, ensure_ascii=False)})


def load_weights(path: Path) -> tuple[dict[str, Tensor], dict[str, Any]]:
    settings = read_settings(path)
    return load_file(path), settings
