"""The settings of a safetensors file, read without torch."""

import json
from pathlib import Path
from typing import Any

from safetensors import SafetensorError, safe_open

from treegraft.errors import InputError


def read_settings(path: Path) -> dict[str, Any]:
    try:
        with safe_open(path, "numpy") as stored:
            settings: dict[str, Any] = json.loads(stored.metadata()["settings"])
    except (SafetensorError, OSError, KeyError, TypeError, ValueError) as error:
        raise InputError(f"{path}: the model is missing or damaged ({error})") from None
    return settings
