"""Subcommands that use a bundle."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

import treegraft
from treegraft.cli.common import FILE, FILE_OR_STDIN, emit, output_option
from treegraft.formats.conllu import format_conllu
from treegraft.formats.files import STANDARD_INPUT, read_lines

if TYPE_CHECKING:
    from treegraft.recipes.parser import InputKind


@click.command()
@click.argument("model", type=FILE)
@click.argument("file", type=FILE_OR_STDIN, default="-")
@click.option(
    "--input",
    "kind",
    type=click.Choice(["text", "lines", "tokens", "conllu"]),
    help="Running text, a sentence a line, tokens between spaces, or CoNLL-U. [default: conllu for a .conllu "
    "file, otherwise text]",
)
@click.option("--confidence", is_flag=True, help="Put the probability of each word's head in MISC.")
@click.option("--reannotate", is_flag=True, help="Replace the annotation that CoNLL-U input has.")
@click.option("--threads", type=click.IntRange(1), help="[default: all cores]")
@output_option
def parse(
    model: Path,
    file: Path,
    kind: "InputKind | None",
    confidence: bool,
    reannotate: bool,
    threads: int | None,
    output: Path | None,
) -> None:
    """Annotate FILE, or standard input, and write CoNLL-U."""
    sentences = treegraft.load(model, threads=threads).stream(
        read_lines(file),
        kind or ("conllu" if ".conllu" in map(str.lower, file.suffixes) else "text"),
        confidence=confidence,
        reannotate=reannotate,
        name="standard input" if file == STANDARD_INPUT else str(file),
    )
    emit((format_conllu([sentence]) for sentence in sentences), output, [model, file])


@click.command()
@click.argument("model", type=FILE)
def info(model: Path) -> None:
    """Show a bundle's sources, accuracy and licences."""
    from treegraft.recipes.bundle import read_manifest
    from treegraft.reports.summary import licences, summary

    about = read_manifest(model).about
    emit([summary(about), "\n", licences(about)], None, [])


COMMANDS = (parse, info)
