"""Parsing tagged sentences with a FudanParser model."""

from collections.abc import Sequence
from pathlib import Path

import torch

from treegraft.formats.sentence import Sentence
from treegraft.models.fudan.network import Network
from treegraft.models.fudan.storage import load_network
from treegraft.models.neural.batching import length_batches
from treegraft.models.neural.decoding import attach

_BATCH_WORDS = 2000


@torch.no_grad()
def annotate(network: Network, sentences: Sequence[Sentence], language: int = 0) -> None:
    for batch in length_batches([len(sentence.words) for sentence in sentences], _BATCH_WORDS):
        chosen = [sentences[index] for index in batch]
        arcs, label_queries, label_keys = (part.cpu().numpy() for part in network(chosen, language))
        for row, sentence in enumerate(chosen):
            attach(sentence, arcs[row], label_queries[row], label_keys[row])


class Parser:
    def __init__(self, path: Path, *, language: int = 0) -> None:
        """`language` is the place of its treebank among those that the model was trained on."""
        self._network = load_network(path, language)

    def annotate(self, sentences: Sequence[Sentence]) -> None:
        """Give each word, in place, the head and the label that it lacks."""
        annotate(self._network, sentences)
