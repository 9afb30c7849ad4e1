"""Speed against peers, as ratios from one run on one thread. docs/results.md has the figures."""

import subprocess
import sys
import time
from collections.abc import Callable
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

import click

import treegraft
from treegraft.formats.conllu import parse_conllu, write_conllu
from treegraft.formats.files import read_lines, write_lines
from treegraft.formats.sentence import Sentence

BIN = Path(sys.executable).parent
PEER_ENCODER = "FacebookAI/xlm-roberta-base"
_BATCH_SENTENCES = 32


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def command(program: str, *arguments: object) -> float:
    """The seconds that one run takes."""
    words = [BIN / program, *map(str, arguments)]
    return seconds(lambda: subprocess.run(words, stdout=subprocess.DEVNULL, check=True))


def report(name: str, figure: str) -> None:
    click.echo(f"| {name} | {figure} |")


def first_words(path: Path, words: int) -> list[str]:
    """The start of a text, which is repeated if it is too short."""
    lines = []
    for line in cycle(read_lines(path)):
        if words <= 0:
            break
        lines.append(line)
        words -= len(line.split())
    return lines


def encoder_seconds(sentences: list[Sentence]) -> float:
    """The bare forward pass of the whole encoder, in float32 and in batches sorted by length."""
    import torch
    from transformers import AutoModel, AutoTokenizer

    torch.set_num_threads(1)
    tokenizer, model = AutoTokenizer.from_pretrained(PEER_ENCODER), AutoModel.from_pretrained(PEER_ENCODER)
    rows = sorted(tokenizer([sentence.text for sentence in sentences], truncation=True)["input_ids"], key=len)
    batches = [
        tokenizer.pad({"input_ids": rows[start : start + _BATCH_SENTENCES]}, return_tensors="pt")
        for start in range(0, len(rows), _BATCH_SENTENCES)
    ]
    with torch.inference_mode():
        return seconds(lambda: [model(**batch) and None for batch in batches])


def time_bundle(bundle: Path, lines: list[str], folder: Path) -> list[Sentence]:
    parser = treegraft.load(bundle, threads=1)
    name = f"`{parser.about['system']}`"
    output: list[str] = []
    taken = seconds(lambda: output.append(parser.parse("\n".join(lines))))
    sentences = list(parse_conllu(output[0].split("\n")))
    words = sum(len(sentence.words) for sentence in sentences)
    report(f"{name}, Python, {words:,} words", f"{words / taken:,.0f} words/s")
    write_lines(folder / "one.txt", [sentences[0].text])
    start_up = command("treegraft", "parse", bundle, folder / "one.txt", "--threads", 1)
    size = bundle.stat().st_size / 1e6
    report(f"{name}, command, one sentence", f"{start_up:.1f} s; bundle {size:,.0f} MB")
    if parser.about["system"] == "graft":
        report(
            f"{name} against the forward pass of its encoder", f"{encoder_seconds(sentences) / taken:.1f}×"
        )
    return sentences


def time_combine(sentences: list[Sentence], words: int, folder: Path) -> None:
    repeats = words // sum(len(sentence.words) for sentence in sentences) + 1
    parsed = folder / "parsed.conllu"
    write_conllu(parsed, sentences * repeats)
    reading = "import conllu, sys\nfor f in sys.argv[1:]:\n  for _ in conllu.parse_incr(open(f)): pass"
    peer = command("python", "-c", reading, *[parsed] * 3)
    taken = command("treegraft", "combine", *[parsed] * 3)
    figure = f"{taken:.1f} s; {taken / peer:.2f} of the time that `conllu` takes to read them"
    report(f"`treegraft combine`, three files of {words:,} words", figure)


@click.command()
@click.option("--text", type=click.Path(exists=True, path_type=Path), required=True, help="Raw text.")
@click.option("--words", default=10_000, show_default=True, help="How much of it to parse.")
@click.argument("bundles", type=click.Path(exists=True, path_type=Path), nargs=-1, required=True)
def main(text: Path, words: int, bundles: tuple[Path, ...]) -> None:
    """Time BUNDLES on a text in their language, and the commands that need no model."""
    report("What", "Measured")
    report("---", "---")
    report("`treegraft --help`", f"{command('treegraft', '--help'):.2f} s")
    dry_run = command("snakemake", "all", "--dry-run", "--quiet", "all")
    report("Dry run of the nine languages, full scale", f"{dry_run:.1f} s")
    with TemporaryDirectory() as folder:
        parses = [time_bundle(bundle, first_words(text, words), Path(folder)) for bundle in bundles]
        time_combine(parses[0], 100_000, Path(folder))


if __name__ == "__main__":
    main()
