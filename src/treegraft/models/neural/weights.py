"""A network on disk: one safetensors file with its settings as JSON in the header. Never a pickle."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file
from torch import Tensor

from treegraft.errors import InputError
from treegraft.formats.files import atomic_path


def save_weights(path: Path, tensors: Mapping[str, Tensor], settings: Mapping[str, Any]) -> None:
    plain = {name: tensor.detach().cpu().contiguous() for name, tensor in tensors.items()}
    with atomic_path(path) as scratch:
        save_file(plain, scratch, {"settings": json.dumps(settings, ensure_ascii=False)})


def load_weights(path: Path) -> tuple[dict[str, Tensor], dict[str, Any]]:
    try:
        with safe_open(path, "pt") as stored:
            names = stored.keys()
            return {name: stored.get_tensor(name) for name in names}, json.loads(stored.metadata()["settings"])
    except (SafetensorError, OSError, KeyError, TypeError, ValueError) as error:
        raise InputError(f"{path}: the model is missing or damaged ({error})") from None
