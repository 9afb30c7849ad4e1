import csv
import gzip
import hashlib
import random
import re
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from typing import NamedTuple

import pytest

from treegraft.errors import InputError
from treegraft.formats import download
from treegraft.formats.download import fetch
from treegraft.formats.vectors import read_vectors
from treegraft.recipes.plan.catalog import CATALOG

DATA = b"one\ntwo\nthree\n"
SHA256 = hashlib.sha256(DATA).hexdigest()
PAGE = b"\n<!DOCTYPE html>\n<html>Moved</html>"


class Reply(NamedTuple):
    body: bytes = DATA
    status: int = 200
    withheld: int = 0  # bytes that are announced and never sent


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        reply = self.server.replies[min(self.server.asked, len(self.server.replies) - 1)]
        self.server.asked += 1
        self.send_response(reply.status)
        self.send_header("Content-Length", str(len(reply.body) + reply.withheld))
        self.end_headers()
        self.wfile.write(reply.body)


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(download, "FIRST_PAUSE_SECONDS", 0)
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.replies, server.asked, server.url = [Reply()], 0, f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def output(tmp_path):
    return tmp_path / "downloads" / "file"


@pytest.mark.parametrize("failures", [[], [Reply(status=503)], [Reply(b"one", withheld=9), Reply(PAGE)]])
def test_download_survives_passing_failures(server, output, failures):
    server.replies = [*failures, Reply()]
    fetch(f"{server.url}/a.txt", output, sha256=SHA256)
    assert output.read_bytes() == DATA
    assert server.asked == len(server.replies)


@pytest.mark.parametrize(
    ("reply", "options", "message"),
    [
        (Reply(PAGE), {}, "HTML page"),
        (Reply(PAGE), {"head_lines": 1}, "HTML page"),
        (Reply(withheld=5), {}, "cut short"),
        (Reply(gzip.compress(DATA)[:-12]), {"head_lines": 9}, "cut short"),
        (Reply(gzip.compress(b"5 1\na 1\n")), {"head_lines": 3}, "cut short"),
        (Reply(b"other"), {"sha256": SHA256}, "checksum"),
        (Reply(b""), {}, "empty"),
        (Reply(status=500), {}, "500"),
        (Reply(status=404), {}, "404"),
    ],
)
def test_failures_name_the_address_and_leave_nothing(server, output, reply, options, message):
    server.replies = [reply]
    url = f"{server.url}/a.vec.gz"
    with pytest.raises(InputError, match=f"{re.escape(url)}.*{message}.*`mirror` option"):
        fetch(url, output, **options)
    assert not list(output.parent.iterdir())
    assert server.asked == (1 if reply.status == 404 else download.ATTEMPTS)


def test_head_stops_before_the_end_of_a_compressed_file(server, output):
    packed = gzip.compress(DATA + random.Random(0).randbytes(40_000))
    server.replies = [Reply(packed, withheld=10**9)]
    fetch(f"{server.url}/a.txt.gz", output, head_lines=2)
    assert output.read_bytes() == b"one\ntwo\n"


@pytest.mark.parametrize(("head_lines", "words"), [(3, ["a", "b"]), (100, ["a", "b", "c"])])
def test_head_of_vectors_is_a_whole_file(server, output, head_lines, words):
    server.replies = [Reply(b"3 2\na 1 2 \nb 3 4 \nc 5 6 \n")]
    fetch(f"{server.url}/wiki.xx.vec", output, head_lines=head_lines)
    assert read_vectors(output)[0] == words


def test_mirror_is_checked_and_replaces_the_network(server, output, tmp_path):
    url, copy = f"{server.url}/d/a%20b.txt", tmp_path / "127.0.0.1/d/a b.txt"
    with pytest.raises(InputError, match=f"not in the mirror.*{re.escape(str(copy))}"):
        fetch(url, output, mirror=tmp_path)
    copy.parent.mkdir(parents=True)
    copy.write_bytes(DATA)
    fetch(url, output, mirror=tmp_path, sha256=SHA256)
    copy.write_bytes(b"other")
    with pytest.raises(InputError, match="checksum"):
        fetch(url, output, mirror=tmp_path, sha256=SHA256)
    assert output.read_bytes() == DATA
    assert server.asked == 0


def test_catalog_is_well_formed():
    with CATALOG.open(encoding="utf-8") as stream:
        rows = list(csv.DictReader(stream, delimiter="\t"))
    assert len({row["url"] for row in rows}) == len(rows)
    assert [row["resource"] for row in rows].count("cs_pdt/train") == 4
    for row in rows:
        assert row["url"].startswith("https://") or (CATALOG.parent / row["url"]).is_file()
        assert row["licence"] and row["credit"]
        assert re.fullmatch("([0-9a-f]{64})?", row["sha256"]) and re.fullmatch("[0-9]*", row["head_lines"])
