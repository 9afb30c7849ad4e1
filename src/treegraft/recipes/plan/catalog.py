"""Finding the files behind a name: a download, its stand-ins, or the user's own."""

import csv
import hashlib
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from treegraft.errors import InputError
from treegraft.formats.files import read_lines
from treegraft.project import PROJECT
from treegraft.recipes.config.base import Corpus, LocalFile, Reference
from treegraft.recipes.config.loading import did_you_mean
from treegraft.recipes.config.schema import Config
from treegraft.recipes.plan.jobs import File, Job, Made, Resource

CATALOG = PROJECT / "resources" / "catalog.tsv"
_FORMAT_SUFFIXES = (".zip", ".gz", ".conllu", ".vec", ".csv")


def language_of(treebank: str) -> str:
    return treebank.partition("_")[0]


def treebank_of(language: str, treebanks: Iterable[str]) -> str | None:
    """The first of `treebanks` that is in `language`."""
    return next((name for name in treebanks if language_of(name) == language_of(language)), None)


class Catalog:
    def __init__(self, config: Config) -> None:
        self.config = config
        self.rows: dict[str, list[dict[str, str]]] = {}
        for row in csv.DictReader(read_lines(CATALOG), delimiter="\t", quoting=csv.QUOTE_NONE):
            self.rows.setdefault(row["resource"], []).append(row)
        self._fingerprints: dict[Path, str] = {}
        for name in config.stand_ins.keys() - self.rows.keys():
            raise InputError(f"stand_ins: the catalog has no `{name}`{did_you_mean(name, self.rows)}")

    def __contains__(self, name: str) -> bool:
        return name in self.rows or name in self.config.resources

    @property
    def treebanks(self) -> list[str]:
        names = [*self.rows, *self.config.resources]
        return list(dict.fromkeys(name.partition("/")[0] for name in names if "/" in name))

    def local_path(self, path: str) -> Path:
        return self.config.relative_to / Path(path).expanduser()

    def files(self, references: Iterable[Reference], stands_in_for: str = "") -> list[Made]:
        return [file for reference in references for file in self._files(reference, stands_in_for)]

    def split(self, treebank: str, part: str) -> list[Made]:
        """A treebank's "train", "dev" or "test" files; none if it has no such part."""
        if treebank not in self.treebanks:
            raise InputError(
                f"the catalog has no treebank `{treebank}`{did_you_mean(treebank, self.treebanks)}"
            )
        return self.files([f"{treebank}/{part}"]) if f"{treebank}/{part}" in self else []

    def corpora(self, corpora: Iterable[Corpus]) -> list[list[Made]]:
        """The one or two files of each parallel corpus."""
        found: list[list[Made]] = []
        for corpus in corpora:
            found += (
                [self.files(corpus)] if isinstance(corpus, tuple) else [[f] for f in self.files([corpus])]
            )
        return found

    def _files(self, reference: Reference, stands_in_for: str) -> list[Made]:
        if isinstance(reference, LocalFile):
            return [self._own_file(reference, stands_in_for)]
        # A stand-in is taken as it is, so that a resource can be among its own stand-ins.
        if reference in self.config.stand_ins and not stands_in_for:
            return self.files(self.config.stand_ins[reference], reference)
        if reference in self.config.resources:
            own = self.config.resources[reference]
            return [self._own_file(file, stands_in_for, reference) for file in own]
        if reference in self.rows:
            return [self._listed_file(row, stands_in_for) for row in self.rows[reference]]
        return [self._own_file(reference, stands_in_for)]

    def _listed_file(self, row: dict[str, str], stands_in_for: str) -> Made:
        name, url, terms = row["resource"], row["url"], (row["licence"], row["credit"], stands_in_for)
        if "://" not in url:
            bundled = CATALOG.parent / url
            return File(bundled, Resource(name, self.fingerprint(bundled), *terms))
        head_lines = int(row["head_lines"]) if row["head_lines"] else None
        suffix = PurePosixPath(url).suffix
        return Job(
            "download",
            name.replace("/", "-"),
            {"url": url, "sha256": row["sha256"] or None, "head_lines": head_lines},
            suffix if suffix in _FORMAT_SUFFIXES and not head_lines else ".txt",
            Resource(name, row["sha256"] or url, *terms),
        )

    def _own_file(self, file: Reference, stands_in_for: str, name: str = "") -> File:
        if isinstance(file, str):
            file = LocalFile(path=file)
        path = self.local_path(file.path)
        if not path.is_file():
            hint = did_you_mean(file.path, self.rows)
            raise InputError(f"{path}: no such file, and no such resource in the catalog{hint}")
        # Bundles are passed on, so they name the file but not where its owner keeps it.
        terms = (file.licence, file.credit, stands_in_for)
        return File(
            path, Resource(name or path.name, self.fingerprint(path), *terms, private=not stands_in_for)
        )

    def fingerprint(self, path: Path) -> str:
        if path not in self._fingerprints:
            with path.open("rb") as stream:
                self._fingerprints[path] = hashlib.file_digest(stream, "sha256").hexdigest()
        return self._fingerprints[path]
