"""Cutting raw text into sentences, tokens and words, for any language, from whatever it has.

`training.train_segmenter` makes the model, and `segmenter.Segmenter` applies it.
"""

from treegraft.models.segmenter.segmenter import Segmenter
from treegraft.models.segmenter.training import train_segmenter

__all__ = ["Segmenter", "train_segmenter"]
