import random
import sys
from pathlib import Path

import pytest

from treegraft.errors import InputError
from treegraft.formats.bitext import read_links, write_bitext
from treegraft.transfer.alignment import align
from treegraft.transfer.translation import translation_table

REFERENCE = Path(__file__).parents[2] / "resources/pack/reference"
DICTIONARY = {
    "bolgan emes": "s_k",
    "s_k": "a\u00a0b",
    "|||": "bar",
    "NULL": "UNKNOWN_WORD",
    **{f"s{number}": f"t{number}" for number in range(20)},
}


@pytest.fixture
def bitext(tmp_path):
    """Pairs that translate word for word, but with the first two words swapped."""
    rng = random.Random(1)
    sources = [rng.sample(list(DICTIONARY), rng.randint(3, 7)) for _ in range(200)]
    path = tmp_path / "mes données" / "pairs.txt"
    write_bitext(path, [(s, [DICTIONARY[word] for word in (s[1], s[0], *s[2:])]) for s in sources])
    return path


@pytest.fixture
def output(bitext):
    return bitext.parent / "out" / "links.txt"


def mock_aligner(folder, body):
    path = folder / "fast align"
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return str(path)


def test_awkward_words_come_through_alignment_and_translation(bitext, output):
    align(bitext, output)
    assert next(read_links(output))[:3] == [(0, 1), (1, 0), (2, 2)]
    assert DICTIONARY.items() <= translation_table(bitext, output).items()
    assert list(output.parent.iterdir()) == [output]


def test_links_do_not_depend_on_threads(bitext, output, monkeypatch):
    align(bitext, output, threads=1)
    first = output.read_bytes()
    monkeypatch.setenv("OMP_NUM_THREADS", "4")
    align(bitext, output, threads=4)
    assert output.read_bytes() == first


def test_overlong_pair_keeps_its_line(bitext, output):
    text = bitext.read_text(encoding="utf-8")
    bitext.write_text("s1 " * 2000 + "||| t1\n" + text, encoding="utf-8")
    align(bitext, output)
    links = list(read_links(output))
    assert (len(links), links[0]) == (201, [])
    assert links[1]


def test_no_pairs_is_an_error(bitext, output):
    write_bitext(bitext, [(["a"], [])])
    with pytest.raises(InputError, match="no sentence pairs"):
        align(bitext, output)


@pytest.mark.skipif(sys.platform == "win32", reason="the mock is a shell script")
class TestExternalProgram:
    @pytest.fixture(autouse=True)
    def one_pair(self, bitext):
        write_bitext(bitext, [(["a", "b", "c"], ["x", "y", "z"])])

    def test_both_directions_are_intersected(self, tmp_path, bitext, output):
        body = """
        [ "$1" = -i ] && [ -f "$2" ] && [ "$OMP_NUM_THREADS" = 1 ] || exit 1
        shift 2
        case "$*" in
            "-d -o -v") echo 2-0 1-1 0-2 ;;
            "-d -o -v -r") echo 0-2 1-2 2-0 ;;
            *) exit 1 ;;
        esac"""
        align(bitext, output, executable=mock_aligner(tmp_path, body))
        assert output.read_text() == "0-2 2-0\n"

    def test_directions_run_at_once(self, tmp_path, bitext, output):
        body = """
        touch "$2.started$6"
        for attempt in $(seq 200); do
            [ -f "$2.started" ] && [ -f "$2.started-r" ] && echo 0-0 && exit
            sleep 0.1
        done"""
        align(bitext, output, executable=mock_aligner(tmp_path, body))
        assert output.read_text() == "0-0\n"

    @pytest.mark.parametrize(
        ("body", "message"),
        [
            ("echo", "no words could be linked"),
            ("exit 0", "0 lines of links for 1 pairs"),
            ("echo out of memory >&2; exit 3", "exit status 3: out of memory"),
            ("echo usage", "expected links"),
        ],
    )
    def test_failure_leaves_no_output(self, tmp_path, bitext, output, body, message):
        with pytest.raises(InputError, match=message):
            align(bitext, output, executable=mock_aligner(tmp_path, body))
        assert not list(output.parent.iterdir())

    def test_missing_program_is_named(self, tmp_path, bitext, output):
        with pytest.raises(InputError, match="absent: no such program"):
            align(bitext, output, executable=str(tmp_path / "absent"))


@pytest.mark.skipif(not REFERENCE.is_dir(), reason="needs the data pack")
def test_links_are_those_of_the_original_fast_align(output):
    def all_links(path):
        return {(number, link) for number, links in enumerate(read_links(path)) for link in links}

    align(REFERENCE / "fr-br.tokens.txt", output)
    ours, original = all_links(output), all_links(REFERENCE / "fr-br.fast_align-intersection.txt")
    f1 = 200 * len(ours & original) / (len(ours) + len(original))
    print(f"link F1 {f1:.3f}: {len(ours)} links, {len(original)} in the original")
    assert f1 >= 99.5
