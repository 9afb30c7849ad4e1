"""Fetching a file from its address or from a mirror, so that only a whole and right file is kept."""

import gzip
import hashlib
import logging
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from http import HTTPStatus
from io import BufferedReader
from itertools import islice
from pathlib import Path
from urllib.parse import unquote, urlsplit

import requests
import urllib3
from tenacity import Retrying, before_sleep_log, retry_if_exception_type, stop_after_attempt, wait_exponential
from tqdm import tqdm

from treegraft.errors import InputError
from treegraft.formats.files import atomic_path

logger = logging.getLogger(__name__)

ATTEMPTS = 4
FIRST_PAUSE_SECONDS = 1.0
TIMEOUT_SECONDS = 60
_CHUNK_BYTES = 2**16
_WEB_PAGE = re.compile(rb"(\xef\xbb\xbf)?\s*(<[?!].*?)?<(!doctype html|html|head|body)\b", re.I | re.S)
_VECTORS_HEADER = re.compile(rb"([0-9]+) ([0-9]+)\s*")


class _FetchError(Exception):
    """The file did not arrive."""


class _TransientError(_FetchError):
    """The file did not arrive, but may on another attempt."""


def fetch(
    url: str,
    output: Path,
    *,
    sha256: str | None = None,
    mirror: Path | None = None,
    head_lines: int | None = None,
) -> None:
    """Save `url` as `output`, taking it from `mirror/<host>/<path>` and not the network if that is given.

    With `head_lines`, only that many lines are fetched, and saved as plain text. `sha256` is always
    the checksum of what is saved.
    """
    address = urlsplit(url)
    place = Path(address.hostname or "", unquote(address.path).lstrip("/"))

    def attempt() -> None:
        source = _mirrored(mirror / place) if mirror else _requested(url)
        with atomic_path(output) as scratch, source as (stream, size):
            if _WEB_PAGE.match(stream.peek(_CHUNK_BYTES)):
                raise _TransientError("it is an HTML page, not the data")
            if head_lines:
                _save(_head(stream, place.name, head_lines), scratch, sha256, place.name, None)
            else:
                _save(iter(partial(stream.read, _CHUNK_BYTES), b""), scratch, sha256, place.name, size)

    retrying = Retrying(
        retry=retry_if_exception_type(_TransientError),
        stop=stop_after_attempt(1 if mirror else ATTEMPTS),
        wait=wait_exponential(FIRST_PAUSE_SECONDS),
        before_sleep=before_sleep_log(logger, logging.WARNING),
        reraise=True,
    )
    try:
        retrying(attempt)
    except _FetchError as error:
        fix = (
            f"Put the right file at {mirror / place}, or drop the `mirror` option"
            if mirror
            else f"Try again, or save the file as DIR/{place} and set the `mirror` option to DIR"
        )
        raise InputError(f"{url}: cannot be fetched: {error}. {fix}") from None


@contextmanager
def _mirrored(path: Path) -> Iterator[tuple[BufferedReader, int | None]]:
    if not path.is_file():
        raise _FetchError("it is not in the mirror")
    with path.open("rb") as stream:
        yield stream, path.stat().st_size


@contextmanager
def _requested(url: str) -> Iterator[tuple[BufferedReader, int | None]]:
    # The checksum and the length are those of the file itself, so ask for it with no further encoding.
    headers = {"Accept-Encoding": "identity"}
    try:
        with requests.get(url, headers=headers, stream=True, timeout=TIMEOUT_SECONDS) as response:
            status = response.status_code
            if status != HTTPStatus.OK:
                busy = status >= 500 or status in (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)
                raise (_TransientError if busy else _FetchError)(f"the server answered {status}")
            response.raw.auto_close = False
            response.raw.enforce_content_length = True
            yield BufferedReader(response.raw), response.raw.length_remaining
    except requests.RequestException as error:
        raise _TransientError(f"the request failed ({error})") from None
    except urllib3.exceptions.HTTPError as error:
        raise _TransientError(f"it was cut short ({error})") from None


def _head(stream: BufferedReader, name: str, count: int) -> Iterator[bytes]:
    lines = islice(gzip.GzipFile(fileobj=stream) if name.endswith(".gz") else stream, count)
    try:
        yield from _with_true_header(lines, count) if name.removesuffix(".gz").endswith(".vec") else lines
    except (EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise _TransientError(f"it was cut short or is damaged ({error})") from None


def _with_true_header(lines: Iterator[bytes], count: int) -> Iterator[bytes]:
    """Make the first of at most `count` lines of word vectors state how many rows follow."""
    first = next(lines, b"")
    header = _VECTORS_HEADER.fullmatch(first)
    missing = min(int(header[1]), count - 1) if header else 0
    yield b"%d %s\n" % (missing, header[2]) if header else first
    for line in lines:
        missing -= 1
        yield line
    if missing > 0:
        raise _TransientError(f"it was cut short ({missing} vectors are missing)")


def _save(chunks: Iterable[bytes], path: Path, sha256: str | None, label: str, size: int | None) -> None:
    digest = hashlib.sha256()
    # disable=None draws the bar on a terminal only, and keeps it out of log files.
    with (
        path.open("wb") as saved,
        tqdm(desc=label, total=size, unit="B", unit_scale=True, disable=None) as bar,
    ):
        for chunk in chunks:
            digest.update(chunk)
            bar.update(saved.write(chunk))
    if not path.stat().st_size:
        raise _TransientError("it is empty")
    if sha256 and digest.hexdigest() != sha256.lower():
        raise _TransientError(f"its SHA-256 checksum is {digest.hexdigest()}, expected {sha256}")
