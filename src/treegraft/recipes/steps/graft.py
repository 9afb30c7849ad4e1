"""Steps that train `graft`'s encoder: once for all languages, and then for one."""

import random
from itertools import islice
from pathlib import Path

from treegraft.formats.bitext import read_aligned
from treegraft.formats.conllu import read_conllu, write_conllu
from treegraft.formats.files import read_json, write_json
from treegraft.formats.sampling import sample_words
from treegraft.formats.sentence import Sentence, Word
from treegraft.formats.text import from_running_text
from treegraft.models.graft import adaptation
from treegraft.models.graft import shared as shared_model
from treegraft.models.graft.encoder import Encoder
from treegraft.models.graft.settings import AdaptationSettings, SampleSettings, SharedSettings
from treegraft.recipes.stages import Stage
from treegraft.recipes.steps.resources import draw, target_lines
from treegraft.transfer import closeness, projection

_MEASURED_WORDS = 1_000  # enough to tell languages apart
_MEASURED_LINES = 300
_MEASURED_SOURCE_SENTENCES = 600  # the same for all, since a larger source misses fewer trigrams


def train_shared(
    output: Path, encoder: Path, treebanks: list[Path], settings: SharedSettings, checkpoint: Path
) -> None:
    """Train the multilingual model on the source treebanks."""
    sources = (list(read_conllu(path)) for path in treebanks)
    shared_model.train_shared(encoder, sources, settings, checkpoint).save(output)


def project(output: Path, encoder: Path, shared: Path, corpora: list[tuple[Path, Path]], words: int) -> None:
    """Parse the source side of the most literal pairs, and carry the parses over."""
    pairs = projection.literal_pairs((pair for corpus in corpora for pair in read_aligned(*corpus)), words)
    parsed = [Sentence([Word(form) for form in source]) for (source, _), _ in pairs]
    Encoder.load(encoder, shared).annotate(parsed)
    carried = (
        projection.project(tree, target, links)
        for tree, ((_, target), links) in zip(parsed, pairs, strict=True)
    )
    write_conllu(output, carried)


def _measured_text(text: Path | None, parallel: list[Path], segmenter: Stage) -> list[Sentence]:
    """A draw from the target's raw text."""
    paragraphs = (part for line in draw(target_lines(text, parallel), _MEASURED_LINES) for part in (line, ""))
    sentences = list(from_running_text(paragraphs, segmenter.tokenizer()))
    return sample_words(shared_model.trainable(sentences) or sentences, _MEASURED_WORDS, random.Random(1))


def choose_glossary(
    output: Path,
    encoder: Path,
    shared: Path,
    glossary: Path,
    text: Path | None,
    parallel: list[Path],
    segmenter: Stage,
) -> None:
    """Keep as much of the glossary as helps the model to read the target's text."""
    sentences = _measured_text(text, parallel, segmenter)
    write_json(
        output, adaptation.best_glossary(Encoder.load(encoder, shared), read_json(glossary), sentences)
    )


def _grafted(encoder: Path, shared: Path, glossary: Path | None) -> Encoder:
    model = Encoder.load(encoder, shared)
    model.graft(read_json(glossary) if glossary else {})
    return model


def choose_sources(
    output: Path,
    encoder: Path,
    shared: Path,
    glossary: Path | None,
    text: Path | None,
    parallel: list[Path],
    sample: Path | None,
    segmenter: Stage,
    treebanks: dict[str, Path],
    keep: int,
) -> None:
    """Keep the sources whose sequences of tags are most like those of the target's text."""
    if sample:
        sentences = sample_words(
            [tree.bare() for tree in read_conllu(sample)], _MEASURED_WORDS, random.Random(1)
        )
    else:
        sentences = _measured_text(text, parallel, segmenter)
    _grafted(encoder, shared, glossary).annotate(sentences)
    target = closeness.tag_trigrams(sentences)
    divergences = {
        name: closeness.divergence(
            target, closeness.tag_trigrams(islice(read_conllu(path), _MEASURED_SOURCE_SENTENCES))
        )
        for name, path in treebanks.items()
    }
    shares = closeness.closest(divergences, keep)
    why = "its UPOS trigrams diverge from the target's by {:.2f} (KLcpos3); the median source's by {:.2f}"
    median = sorted(divergences.values())[len(divergences) // 2]
    write_json(
        output,
        [{"source": s, "weight": w, "why": why.format(divergences[s], median)} for s, w in shares.items()],
    )


def adapt(
    output: Path,
    encoder: Path,
    shared: Path,
    glossary: Path | None,
    projected: Path | None,
    treebanks: dict[str, Path],
    closest: Path,
    settings: AdaptationSettings,
    checkpoint: Path,
) -> None:
    """Train further on the projected trees and the closest sources."""
    model = _grafted(encoder, shared, glossary)
    sources = [(list(read_conllu(treebanks[row["source"]])), row["weight"]) for row in read_json(closest)]
    adaptation.adapt(model, list(read_conllu(projected)) if projected else [], sources, settings, checkpoint)
    model.save(output)


def learn_sample(
    output: Path, encoder: Path, parent: Path, sample: Path, settings: SampleSettings, checkpoint: Path
) -> None:
    """Train further on the target's own trees."""
    model = Encoder.load(encoder, parent)
    adaptation.learn_sample(model, list(read_conllu(sample)), settings, checkpoint)
    model.save(output)
