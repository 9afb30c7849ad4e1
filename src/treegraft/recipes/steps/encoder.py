"""Fetching the pretrained encoder. No other step needs `transformers` or its hub."""

from pathlib import Path

from treegraft.models.graft.pretrained import import_encoder


def download_encoder(output: Path, name: str, layers: int, files: list[Path]) -> None:
    """Keep the lowest `layers` of the encoder `name`, or of the one whose folder holds `files`."""
    import_encoder(str(files[0].parent) if files else name, layers, output)
