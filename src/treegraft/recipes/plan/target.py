"""A target, a language or a treebank, and the jobs that prepare its own data."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from treegraft.errors import InputError
from treegraft.recipes.config.base import Corpus, References
from treegraft.recipes.config.language import Language
from treegraft.recipes.config.loading import did_you_mean
from treegraft.recipes.config.schema import Ablation, Config
from treegraft.recipes.plan.catalog import Catalog, language_of
from treegraft.recipes.plan.jobs import Job, Made
from treegraft.recipes.plan.treebanks import train_and_held_out


@dataclass(frozen=True)
class Target:
    catalog: Catalog
    code: str
    language: Language
    treebank: str | None = None  # for a target that is a treebank: the one that it trains on
    ablation: Ablation | None = None
    part_of_sample: Job | None = None  # while cross-validating

    @classmethod
    def named(cls, catalog: Catalog, code: str) -> Self:
        languages = catalog.config.languages
        for language_code, language in languages.items():
            if code == language_code or (language.test == [f"{code}/test"] and not language.simulate):
                return cls(catalog, language_code, language)
        if code not in catalog.treebanks:
            hint = did_you_mean(code, [*languages, *catalog.treebanks])
            raise InputError(
                f"`{code}` is neither a language of the config nor a treebank of the catalog{hint}"
            )
        gold: dict[str, Any] = {
            part: f"{code}/{part}" for part in ("test", "dev") if f"{code}/{part}" in catalog
        }
        return cls(
            catalog, code, Language(name=code, **gold), catalog.config.baseline.borrowed.get(code, code)
        )

    @property
    def config(self) -> Config:
        return self.catalog.config

    def with_sample(self, sample: Job) -> Self:
        return replace(self, part_of_sample=sample)

    def gold(self, split: str) -> Job:
        files = self.catalog.files(getattr(self.language, split))
        if not files:
            raise InputError(f"{self.code} has no {split} set; name one in `languages.{self.code}.{split}`")
        return Job("treebank", f"{self.code}-{split}", {"files": files, "words": None})

    @cached_property
    def sample(self) -> Job | None:
        if self.part_of_sample:
            return self.part_of_sample
        if self.treebank:
            return train_and_held_out(self.catalog, self.treebank, spare_test=True)[0]
        if self.language.simulate:
            trees = (self.ablation or self.language.simulate).trees
            return self._simulated("sample", ".conllu", trees)[0] if trees else None
        files = self.catalog.files(self.language.sample)
        if not files or (self.ablation and not self.ablation.trees):
            return None
        first = {"first": self.ablation.trees} if self.ablation else {}
        return Job("treebank", f"{self.code}-sample", {"files": files, "words": None, **first})

    @cached_property
    def text(self) -> Job | None:
        files = [*self.catalog.files(self.language.text), *self._simulated("text", ".txt")]
        if not files or not self._uses("text"):
            return None
        return self._without_test("text", self.code, {"files": files, "words": self.config.limits.text_words})

    @cached_property
    def word_counts(self) -> Job | None:
        """Counts of whole words, or failing those the ranking of the published vectors."""
        counts, vectors = self.catalog.files(self.language.word_counts), self.vector_files
        if not (counts or (vectors and not self.language.writing.spaces)) or not self._uses("text"):
            return None
        return Job("word_counts", self.code, {"counts": counts, "vectors": [] if counts else vectors})

    @property
    def vector_files(self) -> list[Made]:
        return self.catalog.files(self.language.vectors)

    def lexicon(self, references: References | None = None) -> Job | None:
        files = self.catalog.files(self.language.lexicon if references is None else references)
        files += self._simulated("lexicon", ".tsv")
        return Job("lexicon", self.code, {"files": files}) if files and self._uses("lexicon") else None

    def parallel(self, source: str, corpora: list[Corpus]) -> Job | None:
        files = self.catalog.corpora(corpora)
        if not files or not self._uses("parallel"):
            return None
        pairs = self.config.limits.parallel_pairs
        arguments = {"corpora": files, "source": source, "target": language_of(self.code), "pairs": pairs}
        return self._without_test("parallel", f"{source}-{self.code}", arguments)

    @cached_property
    def all_parallel(self) -> dict[str, Job]:
        jobs = {source: self.parallel(source, corpora) for source, corpora in self.language.parallel.items()}
        return {source: job for source, job in jobs.items() if job}

    def _uses(self, kind: str) -> bool:
        return not self.ablation or kind in self.ablation.resources

    def _without_test(self, step: str, label: str, arguments: dict[str, Any]) -> Job:
        gold = self.catalog.files([*self.language.test, *self.language.dev])
        return Job(step, label, arguments | {"avoid": gold}, unlearned=("avoid",))

    def _simulated(self, part: str, suffix: str, trees: int = 0) -> list[Job]:
        if not self.language.simulate:
            return []
        arguments = {
            "files": self.catalog.files(self.language.simulate.treebank),
            "part": part,
            "trees": trees,
        }
        return [Job("simulate", f"{self.code}-{part}", arguments, suffix)]
