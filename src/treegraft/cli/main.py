"""The `treegraft` command. Subcommands import what they need when they run, so `--help` is instant."""

import logging
import os
import sys
from typing import Any

import click

from treegraft.cli import building, conllu_files, jobs, parsing
from treegraft.errors import InputError


class _PlainErrors(click.Group):
    """A user's mistake, or a full disk, gets one message and no traceback."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            raise click.ClickException(str(error)) from None
        except BrokenPipeError:  # the reader has had enough, as `head` does
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return None
        except OSError as error:
            raise click.ClickException(
                f"{error.filename or 'cannot go on'}: {error.strerror or error}"
            ) from None


@click.group(cls=_PlainErrors, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="treegraft")
def main() -> None:
    """Universal Dependencies parsers for languages with little or no treebank."""
    logging.basicConfig(format="%(message)s")
    logging.getLogger("treegraft").setLevel(logging.INFO)


for command in (*building.COMMANDS, *parsing.COMMANDS, *conllu_files.COMMANDS, *jobs.COMMANDS):
    main.add_command(command)
