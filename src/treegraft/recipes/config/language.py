"""A language is data: its resources, and its writing conventions."""

from pydantic import Field

from treegraft.formats.writing import Writing
from treegraft.recipes.config.base import Corpora, Name, References, Section

MOST_SIMULATED_TREES = 50


class Simulation(Section):
    """Treats a language that has a treebank as one that has not, for choosing methods."""

    treebank: References
    """Gives the sample, and from its other sentences the raw text and a lexicon."""
    trees: int = Field(0, ge=0, le=MOST_SIMULATED_TREES)
    """The size of the sample."""


class Language(Section):
    name: str = ""
    """For tables and pages."""
    wals: str | None = None
    """The ISO 639-3 code under which WALS files the language, or `wals:` and WALS's own code."""
    writing: Writing = Writing()
    sample: References = []
    """CoNLL-U to learn from. It may be partly annotated."""
    parallel: dict[Name, Corpora] = {}
    """Parallel corpora, by the code of their other language."""
    text: References = []
    """Raw text, with a paragraph or a sentence on each line."""
    lexicon: References = []
    """UniMorph files, or word lists of form, lemma and part of speech."""
    vectors: References = []
    """Published word vectors. Without them, vectors are trained on `text`."""
    word_counts: References = []
    """Lines of a word, a tab and its count. They help most where no spaces stand between words."""
    test: References = []
    """Gold CoNLL-U to score on."""
    dev: References = []
    """Gold CoNLL-U for `dev.conllu`."""
    estimate: bool = False
    """Cross-validate on the sample, and put the result in bundles."""
    simulate: Simulation | None = None
