"""Fetching the resources of the catalog."""

from pathlib import Path

from treegraft.formats.download import fetch


def download(output: Path, url: str, sha256: str | None, head_lines: int | None, mirror: str | None) -> None:
    """Fetch one file: from its address, or from a mirror that is a server or a folder."""
    if mirror and "://" in mirror:
        url, mirror = f"{mirror.rstrip('/')}/{url.partition('://')[2]}", None
    fetch(url, output, sha256=sha256, mirror=Path(mirror) if mirror else None, head_lines=head_lines)
