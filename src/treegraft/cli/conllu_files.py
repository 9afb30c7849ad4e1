"""Subcommands that work on anyone's CoNLL-U files."""

import json
import math
from pathlib import Path

import click

from treegraft.cli.common import FILE, FILE_OR_STDIN, emit, output_option
from treegraft.errors import InputError
from treegraft.formats.conllu import format_conllu, read_conllu

_COLUMNS = ("tree", "lemma", "upos", "feats")


def _weights(text: str | None, files: int) -> list[float]:
    try:
        weights = [1.0] * files if text is None else [float(part) for part in text.split(",")]
    except ValueError:
        weights = []
    if len(weights) != files or not any(weights) or not all(0 <= weight < math.inf for weight in weights):
        raise InputError(f"--weights needs {files} numbers with commas between, none negative and not all 0")
    return weights


@click.command()
@click.argument("files", type=FILE, nargs=-1, required=True)
@click.option("--weights", help="One for each file, as in 0.75,0.55,0.4. [default: equal]")
@output_option
def combine(files: tuple[Path, ...], weights: str | None, output: Path | None) -> None:
    """Merge analyses of the same words: the best tree, and votes on the rest."""
    from treegraft.combine.votes import combine_streams

    by_column = dict.fromkeys(_COLUMNS, _weights(weights, len(files)))
    sentences = combine_streams([read_conllu(file) for file in files], by_column)
    emit((format_conllu([sentence]) for sentence in sentences), output, files)


@click.command()
@click.argument("gold", type=FILE)
@click.argument("system", type=FILE_OR_STDIN)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def evaluate(gold: Path, system: Path, as_json: bool) -> None:
    """Score SYSTEM against GOLD with the official metrics, as F1 in percent."""
    from treegraft.scoring.official import score

    scores = score(read_conllu(gold), read_conllu(system))
    table = "\n".join(f"{metric:<10}{value:7.2f}" for metric, value in scores.items())
    click.echo(json.dumps(scores) if as_json else table)


@click.command()
@click.argument("file", type=FILE_OR_STDIN)
def check(file: Path) -> None:
    """List the faults that would stop FILE from being trained on."""
    from treegraft.formats.checks import faults, unannotated

    sentences = list(read_conllu(file))
    if found := [fault for sentence in sentences for fault in faults(sentence)]:
        raise InputError("\n".join([f"{len(found)} to mend:", *found]))
    missing = ", ".join(
        f"{count} without {column}" for column, count in unannotated(sentences).items() if count
    )
    words = sum(len(sentence.words) for sentence in sentences)
    click.echo(
        f"No faults in {len(sentences)} sentences of {words} words" + (f" ({missing})" if missing else "")
    )


@click.command()
@click.argument("file", type=FILE_OR_STDIN)
@click.option("--gold", type=FILE, help="Mark the errors against this file, and count them by relation.")
@click.option("--first", type=click.IntRange(1), help="Draw only this many sentences.")
@output_option
def view(file: Path, gold: Path | None, first: int | None, output: Path | None) -> None:
    """Draw the trees of FILE on one self-contained HTML page."""
    from treegraft.reports.trees import tree_page

    page = tree_page(
        read_conllu(file), title=file.name, gold=read_conllu(gold) if gold else None, first=first
    )
    emit([page], output, [file, gold])


@click.command()
@click.argument("file", type=FILE_OR_STDIN)
@click.option("-n", "--count", type=click.IntRange(1), default=20, show_default=True)
@output_option
def suggest(file: Path, count: int, output: Path | None) -> None:
    """Pick the sentences most worth correcting, from the output of `parse --confidence`."""
    from treegraft.scoring.doubt import most_doubtful

    emit([format_conllu(most_doubtful(read_conllu(file), count))], output, [file])


COMMANDS = (combine, evaluate, check, view, suggest)
