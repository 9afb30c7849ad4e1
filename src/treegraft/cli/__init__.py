"""The `treegraft` command."""
