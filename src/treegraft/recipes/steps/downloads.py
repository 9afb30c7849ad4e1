"""Fetching the resources of the catalog."""

from pathlib import Path

from treegraft.formats.download import fetch


def download(output: Path, url: str, sha256: str | None, head_lines: int | None, mirror: Path | None) -> None:
    """Fetch one file, or take it from the mirror."""
    fetch(url, output, sha256=sha256, mirror=mirror, head_lines=head_lines)
