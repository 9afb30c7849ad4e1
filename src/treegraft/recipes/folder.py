"""A working folder for the installed workflow."""

import shutil
from pathlib import Path

from treegraft.project import PROJECT

_COPIED = (
    "config/compact.yaml",
    "config/pack.yaml",
    "config/README.md",
    "profiles/default/config.yaml",
    "workflow/profiles/slurm/config.yaml",
)
_WRITTEN = {
    "Snakefile": (
        "from treegraft.project import PROJECT\n\n"
        'configfile: "config/config.yaml"\n\n'
        'include: PROJECT / "workflow" / "Snakefile"\n'
    ),
    "config/config.yaml": "# Your settings, over the defaults. See README.md.\nsystem: cuni\n",
}


def set_up(folder: Path) -> None:
    """Add the files that `folder` lacks."""
    for name in (*_COPIED, *_WRITTEN):
        path = folder / name
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            if name in _WRITTEN:
                path.write_text(_WRITTEN[name], encoding="utf-8")
            else:
                shutil.copyfile(PROJECT / name, path)
