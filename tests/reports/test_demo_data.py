import runpy
from pathlib import Path

from treegraft.formats.conllu import read_conllu

DEMO = Path(__file__).parents[2] / "resources" / "demo"


def test_the_committed_files_are_what_the_generator_writes(tmp_path):
    runpy.run_path(str(DEMO / "generate.py"))["write_demo"](tmp_path)
    for path in tmp_path.iterdir():
        assert path.read_bytes() == (DEMO / path.name).read_bytes()


def test_no_test_sentence_occurs_in_another_file():
    others = "".join(
        (DEMO / name).read_text("utf-8") for name in ("sample.conllu", "parallel.tsv", "text.txt")
    )
    assert not [sentence.text for sentence in read_conllu(DEMO / "test.conllu") if sentence.text in others]
