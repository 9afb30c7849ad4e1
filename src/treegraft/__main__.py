"""`python -m treegraft`, which is how the workflow calls its steps."""

from treegraft.cli.main import main

main(prog_name="treegraft")
