"""Running the real command and the real workflow in a folder of a test's own."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import yaml

from treegraft.recipes.folder import set_up

ROOT = Path(__file__).parents[1]
DEMO = ROOT / "resources" / "demo"
QUICK_UDPIPE = {
    "tokenizer": {"epochs": 1, "dimension": 16},
    "tagger": {"iterations": 3},
    "parser": {"iterations": 3, "hidden_layer": 32, "structured_interval": 0},
}


def run(program, *arguments, cwd=None, stdin=None, env=None):
    command = [Path(sys.executable).with_name(program), *map(str, arguments)]
    environment = os.environ | (env or {})
    return subprocess.run(
        command, cwd=cwd, input=stdin, env=environment, capture_output=True, encoding="utf-8"
    )


def assert_valid(path):
    result = run("udvalidate", "--lang", "ud", "--level", "2", path)
    assert "PASSED" in result.stderr + result.stdout, result.stderr + result.stdout


class Workspace:
    def __init__(self, folder):
        self.folder = folder
        set_up(folder)

    def __truediv__(self, name):
        return self.folder / name

    def configure(self, **settings):
        path = self / "config/config.yaml"
        path.write_text(yaml.safe_dump(yaml.safe_load(path.read_text()) | settings, sort_keys=False))

    def copy(self, folder):
        shutil.copytree(self.folder, folder, symlinks=True)
        return Workspace(folder)

    def snakemake(self, *arguments, env=None):
        return run("snakemake", *arguments, "--cores", "2", cwd=self.folder, env=env)

    def make(self, *arguments, env=None):
        result = self.snakemake(*arguments, env=env)
        assert result.returncode == 0, result.stderr[-3000:]
        return result

    def would_run(self, *arguments, env=None):
        """The steps, and the rules that are no steps, that a run would execute."""
        output = self.make(*arguments, "--dry-run", env=env).stdout
        jobs = re.findall(r"^(?:local)?rule (\w+):\n(?:    .*\n)*?    wildcards: (.*)", output, re.MULTILINE)
        return sorted(
            step[1] if (step := re.search(r"step=(\w+)", wildcards)) else rule for rule, wildcards in jobs
        )

    def json(self, name):
        return json.loads((self / name).read_text(encoding="utf-8"))
