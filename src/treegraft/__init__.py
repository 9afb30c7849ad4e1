"""Universal Dependencies parsers for languages with little or no treebank."""

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from treegraft.errors import InputError

if TYPE_CHECKING:
    from treegraft.recipes.parser import Parser

__all__ = ["InputError", "load"]


def load(path: str | PathLike[str], *, threads: int | None = None) -> "Parser":
    """Load a `.treegraft` bundle. By default it parses with all cores."""
    # Imported here, so that importing the package, as every command does, costs nothing.
    from treegraft.recipes.parser import Parser

    return Parser(Path(path), threads)
