"""Joint training on one treebank a language, and fine-tuning on one of them."""

import logging
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import fmean

import torch
from torch import Tensor

from treegraft.errors import InputError
from treegraft.formats.sentence import BLANK, Sentence
from treegraft.models.fudan.network import Network
from treegraft.models.fudan.parser import annotate
from treegraft.models.fudan.settings import FudanSettings
from treegraft.models.fudan.storage import load_network, save_network
from treegraft.models.fudan.vocabulary import Vocabulary
from treegraft.models.neural.batching import endless_batches
from treegraft.models.neural.biaffine import tree_loss
from treegraft.models.neural.training import Schedule, best_device, fit

Batch = tuple[int, list[Sentence]]  # a language, and sentences of it
_FINE_TUNING_EVALUATIONS = 4
log = logging.getLogger(__name__)


def train(
    treebanks: Sequence[tuple[Sequence[Sentence], Sequence[Sentence]]],
    output: Path,
    checkpoint: Path,
    settings: FudanSettings,
    *,
    delexicalized: bool = False,
) -> None:
    """Train on one pair of training and held-out sentences a language; they may be partly annotated.

    The model with the best mean held-out LAS is kept, or the last one if nothing is held out. A run that
    finds `checkpoint` resumes from it, and a run that ends removes it.
    """
    training = [_for_training(sentences) for sentences, _ in treebanks]
    held_out = [_with_heads(sentences) for _, sentences in treebanks]
    torch.manual_seed(settings.seed)
    vocabulary = Vocabulary.collect(training, settings.min_word_count, delexicalized)
    network = Network(vocabulary, settings).to(best_device())
    schedule = Schedule(
        settings.steps,
        settings.decay_at,
        settings.seed,
        evaluate_every=settings.evaluate_every,
        patience=settings.patience,
        checkpoint_seconds=settings.checkpoint_seconds,
    )
    _fit(network, training, held_out, settings, schedule, checkpoint)
    save_network(output, network)
    checkpoint.unlink(missing_ok=True)


def fine_tune(
    joint: Path,
    language: int,
    train: Sequence[Sentence],
    held_out: Sequence[Sentence],
    output: Path,
    settings: FudanSettings,
) -> None:
    """Make a model of `language` alone, as its language 0, that is no worse than `joint` on `held_out`.

    Sizes and dropout stay those of `joint`, and the learning rate is the lowest of its schedule.
    """
    network = load_network(joint, language)
    training, held_out = _for_training(train), _with_heads(held_out)
    last_rate = network.settings.learning_rate * network.settings.decay_at(network.settings.steps)
    schedule = Schedule(
        settings.fine_tune_steps,
        lambda _: last_rate / settings.learning_rate,
        settings.seed,
        evaluate_every=max(1, settings.fine_tune_steps // _FINE_TUNING_EVALUATIONS),
    )
    before = _mean_las(network, [held_out]) if held_out else None
    _fit(network, [training], [held_out], settings, schedule)
    if before is not None and _mean_las(network, [held_out]) < before:
        log.info("Fine-tuning fell short of the joint model's %.2f, whose weights are kept", before)
        network = load_network(joint, language)
    save_network(output, network)


def _with_heads(sentences: Sequence[Sentence]) -> list[Sentence]:
    return [sentence for sentence in sentences if any(word.head is not None for word in sentence.words)]


def _for_training(sentences: Sequence[Sentence]) -> list[Sentence]:
    usable = _with_heads(sentences)
    if not usable:
        place = sentences[0].origin if sentences else ""
        raise InputError(f"{place or 'The treebank'}: no word has a HEAD, so there is nothing to train on")
    if len(usable) < len(sentences):
        log.info(
            "Leaving out %d of %d sentences, which have no heads",
            len(sentences) - len(usable),
            len(sentences),
        )
    return usable


def _fit(
    network: Network,
    training: Sequence[Sequence[Sentence]],
    held_out: Sequence[Sequence[Sentence]],
    settings: FudanSettings,
    schedule: Schedule,
    checkpoint: Path | None = None,
) -> None:
    # Adam passes over weights without a gradient, so momentum does not move the resting language's LSTM.
    betas = (settings.betas, settings.betas)
    optimizer = torch.optim.Adam(network.parameters(), settings.learning_rate, betas, fused=True)
    evaluate = partial(_mean_las, network, held_out) if any(held_out) else None
    batches = _alternating_batches(training, settings)
    fit(network, optimizer, batches, partial(_loss, network), schedule, checkpoint, evaluate)


def _alternating_batches(treebanks: Sequence[Sequence[Sentence]], settings: FudanSettings) -> Iterator[Batch]:
    streams = [
        endless_batches([len(sentence.words) for sentence in sentences], settings.batch_words, settings.seed)
        for sentences in treebanks
    ]
    for language, stream in cycle(enumerate(streams)):
        yield language, [treebanks[language][index] for index in next(stream)]


def _loss(network: Network, batch: Batch) -> Tensor:
    language, sentences = batch
    annotated = sum(word.head is not None for sentence in sentences for word in sentence.words)
    return tree_loss(network(sentences, language), sentences) / annotated


def _mean_las(network: Network, held_out: Sequence[Sequence[Sentence]]) -> float:
    return fmean(_las(network, gold, language) for language, gold in enumerate(held_out) if gold)


def _las(network: Network, gold: Sequence[Sentence], language: int) -> float:
    """LAS in per cent, over the words that have a head. A missing label accepts any."""
    parsed = [sentence.copy() for sentence in gold]
    guesses = [word for sentence in parsed for word in sentence.words]
    for word in guesses:
        word.head, word.deprel = None, BLANK
    annotate(network, parsed, language)
    answers = (word for sentence in gold for word in sentence.words)
    return 100 * fmean(
        guess.head == answer.head and answer.relation in (guess.deprel, BLANK)
        for guess, answer in zip(guesses, answers, strict=True)
        if answer.head is not None
    )
