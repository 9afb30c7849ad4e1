"""Adapting the shared model to one language: first without its sample, then on it."""

import random
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor

from treegraft.formats.sampling import sample_words
from treegraft.formats.sentence import BLANK, Sentence
from treegraft.models.graft.encoder import Encoder, Example
from treegraft.models.graft.settings import AdaptationSettings, SampleSettings
from treegraft.models.graft.shared import train_on, trainable, treebank_examples
from treegraft.models.neural.batching import length_batches, padded
from treegraft.models.neural.training import Schedule, fit, mixed_precision, warm_up_then_decay

_PROJECTION_NOISE = 0.05
_MISSPELT = 0.08


def adapt(
    encoder: Encoder,
    projected: Sequence[Sentence],
    sources: Sequence[tuple[Sequence[Sentence], float]],
    settings: AdaptationSettings,
    checkpoint: Path,
) -> None:
    """One pass over the `projected` trees, mixed with a draw from each source by its share."""
    rng = random.Random(settings.seed)
    examples = [Example(sentence, noise=_PROJECTION_NOISE) for sentence in projected]
    for treebank, share in sources:
        examples += treebank_examples(
            sample_words(trainable(treebank), round(share * settings.source_words), rng)
        )
    encoder.network.spellings.requires_grad_()
    train_on(
        encoder, [examples], checkpoint, rng, settings.batch_words, settings.rate, _MISSPELT, settings.seed
    )


def learn_sample(
    encoder: Encoder, sample: Sequence[Sentence], settings: SampleSettings, checkpoint: Path
) -> None:
    """Several passes over the target's own trees. The frozen layers read each sentence only once."""
    examples = treebank_examples([sentence for sentence in sample if _is_annotated(sentence)])
    lengths = [len(example.sentence.words) for example in examples]
    epochs = max(1, min(settings.epochs, settings.most_words // max(1, sum(lengths))))
    rng = random.Random(settings.seed)
    batches = [batch for _ in range(epochs) for batch in length_batches(lengths, settings.batch_words, rng)]
    network, device = encoder.network, encoder.device
    network.spellings.requires_grad_()
    read: dict[int, tuple[Tensor, Tensor]] = {}

    def loss_of(batch: list[int]) -> Tensor:
        with mixed_precision(device):
            for index in set(batch) - read.keys():
                *frozen, spellings, _ = encoder.tensors(
                    encoder.splitter.batch([examples[index].sentence.forms])
                )
                read[index] = network.read_words(*frozen), spellings
            words, spellings = (
                torch.cat(parts) for parts in zip(*(read[index] for index in batch), strict=True)
            )
            rows = torch.arange(len(words)).split([lengths[index] + 1 for index in batch])
            slots = torch.from_numpy(padded([row.tolist() for row in rows])).to(device)
            scores = network.score(words, spellings, slots)
        return encoder.loss(scores, [examples[index] for index in batch]) / settings.batch_words

    schedule = Schedule(len(batches), warm_up_then_decay(len(batches)), settings.seed)
    fit(network, encoder.optimizer(settings.rate), batches, loss_of, schedule, checkpoint)


def _is_annotated(sentence: Sentence) -> bool:
    return any(word.upos != BLANK or word.head is not None for word in sentence.words)
