"""Trainable tokenizers, taggers, lemmatizers and parsers."""
