"""Training the one multilingual model that all targets share."""

import random
from collections.abc import Iterable, Sequence
from pathlib import Path

import torch
from torch import Tensor

from treegraft.formats.sampling import sample_words
from treegraft.formats.sentence import Sentence
from treegraft.models.graft.encoder import Encoder, Example
from treegraft.models.graft.features import features_in_use
from treegraft.models.neural.batching import length_batches
from treegraft.models.neural.training import Schedule, fit, warm_up_then_decay

LONGEST_TRAINING_SENTENCE = 100


def treebank_examples(sentences: Sequence[Sentence]) -> list[Example]:
    annotated = {(upos, name) for upos, name, _ in features_in_use(sentences)}
    return [Example(sentence, annotated) for sentence in sentences]


def misspell(forms: Sequence[str], share: float, rng: random.Random) -> list[str]:
    """Change a letter in `share` of the words. A related, unseen language looks like that to the encoder."""
    letters = [letter for form in forms for letter in form.lower() if letter.isalpha()]
    changed = list(forms)
    for index, form in enumerate(forms):
        if len(form) > 1 and form.isalpha() and rng.random() < share:
            place = rng.randrange(1, len(form) + 1)
            letter = rng.choice(letters)
            changed[index] = form[:place] + letter + form[place + rng.randrange(2) :]
    return changed


def train_shared(
    pretrained: Path,
    treebanks: Iterable[Sequence[Sentence]],
    output: Path,
    checkpoint: Path,
    *,
    word_layers: int,
    words_per_source: int,
    epochs: int,
    batch_words: int,
    rate: float,
    misspelt: float,
    seed: int,
) -> None:
    """Train for `epochs`, each on a new draw of at most `words_per_source` from every treebank."""
    rng = random.Random(seed)
    draws: list[list[Example]] = [[] for _ in range(epochs)]
    for treebank in treebanks:
        usable = [sentence for sentence in treebank if len(sentence.words) <= LONGEST_TRAINING_SENTENCE]
        for draw in draws:
            draw += treebank_examples(sample_words(usable, words_per_source, rng))
    batches = [
        [draw[index] for index in batch]
        for draw in draws
        for batch in length_batches([len(example.sentence.words) for example in draw], batch_words, rng)
    ]
    torch.manual_seed(seed)
    encoder = Encoder(pretrained, word_layers)

    def loss_of(numbered: tuple[int, list[Example]]) -> Tensor:
        step, examples = numbered
        noise = random.Random(f"{seed}/{step}")
        scores = encoder.scores([misspell(example.sentence.forms, misspelt, noise) for example in examples])
        return encoder.loss(scores, examples) / batch_words

    schedule = Schedule(len(batches), warm_up_then_decay(len(batches)), seed)
    fit(encoder.network, encoder.optimizer(rate), enumerate(batches), loss_of, schedule, checkpoint)
    encoder.save(output)
