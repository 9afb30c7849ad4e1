"""The config: its typed sections, and how files are merged into it."""
