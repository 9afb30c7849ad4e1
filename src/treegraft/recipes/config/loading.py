"""Merging config files over the defaults, and saying plainly what is wrong with them."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from treegraft.errors import InputError
from treegraft.formats.files import read_lines
from treegraft.project import PROJECT
from treegraft.recipes.config.schema import Config

DEFAULT_FILES = [PROJECT / "config" / name for name in ("config.yaml", "languages.yaml", "recipes.yaml")]


def read_yaml(path: Path) -> dict[str, Any]:
    try:
        content = yaml.load("\n".join(read_lines(path)), yaml.CSafeLoader) or {}
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{path}:{mark.line + 1}" if mark else path
        raise InputError(f"{place}: this is not valid YAML: {getattr(error, 'problem', error)}") from None
    if not isinstance(content, dict):
        raise InputError(f"{path}: a config file holds lines of `key: value`")
    return content


def merged(layers: Iterable[Mapping[str, Any]]) -> dict[str, Any]:
    """Later layers win. Mappings merge key by key, in the order of the earliest; all else is replaced."""
    result: dict[str, Any] = {}
    for layer in layers:
        for key, value in layer.items():
            if isinstance(value, Mapping) and isinstance(result.get(key), Mapping):
                value = merged([result[key], value])
            result[key] = value
    return result


def load_config(*overrides: Mapping[str, Any]) -> Config:
    defaults, own = merged(map(read_yaml, DEFAULT_FILES)), merged(overrides)
    if own.get("shipped_languages") is False:
        defaults |= {"languages": {}, "recipes": {}, "tables": {kind: [] for kind in defaults["tables"]}}
    try:
        return Config.model_validate(merged([defaults, own]))
    except ValidationError as error:
        # A value that fits no member of a union is reported once for each.
        by_value = {repr((fault["loc"][:3], fault["input"])): fault for fault in reversed(error.errors())}
        faults = [_explain(fault) for fault in reversed(by_value.values())]
        raise InputError("\n  ".join(["the config is not valid:", *faults])) from None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    return "".join(f"; did you mean `{match}`?" for match in get_close_matches(word, sorted(known), 1))


def _explain(fault: ErrorDetails) -> str:
    key = ".".join(str(part) for part in fault["loc"] if "[" not in str(part) and part != "str")
    value = fault["input"]
    if fault["type"] == "extra_forbidden":
        schema = Config.model_json_schema()
        known = {name for part in (schema, *schema["$defs"].values()) for name in part.get("properties", ())}
        word = str(fault["loc"][-1])
        return f"{key}: no such key here{did_you_mean(word, known - {word})}"
    if fault["type"] == "string_type" and isinstance(value, bool | int | float):
        return f'{key}: YAML read this as {value}; put it in quotes, as in "no" or "2.10"'
    if fault["type"] == "string_pattern_mismatch":
        return f"{key}: {value!r} may hold only letters, digits, _ and -"
    return f"{key}: {fault['msg'].removeprefix('Value error, ')}"
