"""Word vectors: training them where none are published, and narrowing the published ones."""

import json
import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from tempfile import TemporaryFile
from typing import IO

import numpy as np
from numpy.typing import NDArray

from treegraft.errors import InputError

logger = logging.getLogger(__name__)

# In a text shorter than this, dropping the words seen once would leave next to nothing.
SMALL_TEXT_WORDS = 10_000
# gensim silently ignores the rest of a longer sentence.
LONGEST_SENTENCE = 10_000


def train_vectors(
    sentences: Iterable[Sequence[str]], *, width: int = 50, epochs: int = 5, seed: int = 1
) -> tuple[list[str], NDArray[np.float32]]:
    """Train skip-gram vectors. Return the words, most frequent first, and a row for each."""
    from gensim.models import Word2Vec  # It takes seconds to import, and `reduce_vectors` does without.

    with TemporaryFile() as file:
        corpus = _SpooledCorpus(sentences, file)
        size = corpus.counts.total()
        min_count = 1 if size < SMALL_TEXT_WORDS else 2
        words = [word for word, count in corpus.counts.most_common() if count >= min_count]
        if not words:
            raise InputError("the text is empty or repeats no word, so no word vectors can be trained on it")
        # A second worker would make the order of updates, and so the vectors, differ between runs.
        model = Word2Vec(
            corpus, vector_size=width, sg=1, min_count=min_count, epochs=epochs, seed=seed, workers=1
        )
    logger.info("Trained vectors for %d words on %d words of text", len(words), size)
    return words, model.wv[words]


class _SpooledCorpus:
    """Sentences kept in `file`, to be read once an epoch without ever filling the memory."""

    def __init__(self, sentences: Iterable[Sequence[str]], file: IO[bytes]) -> None:
        self.counts: Counter[str] = Counter()
        self._file = file
        for sentence in sentences:
            self.counts.update(sentence)
            for start in range(0, len(sentence), LONGEST_SENTENCE):
                file.write(json.dumps(sentence[start : start + LONGEST_SENTENCE]).encode() + b"\n")

    def __iter__(self) -> Iterator[list[str]]:
        self._file.seek(0)
        return map(json.loads, self._file)


def reduce_vectors(matrix: NDArray[np.float32], width: int) -> NDArray[np.float32]:
    """Project the rows on their first `width` principal components, unless they are that narrow already."""
    if matrix.shape[1] <= width:
        return matrix
    centred = matrix - matrix.mean(axis=0, dtype=np.float64)
    _, ascending = np.linalg.eigh(centred.T @ centred)
    components = ascending[:, ::-1][:, :width]
    # An eigenvector's sign is arbitrary, and differs between builds of LAPACK.
    signs = np.sign(components[np.abs(components).argmax(axis=0), np.arange(width)])
    return (centred @ (components * signs)).astype(np.float32)
