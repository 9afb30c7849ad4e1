"""Parsing with an exported `graft` model, on onnxruntime and without torch."""

import json
from collections.abc import Sequence
from pathlib import Path

import onnxruntime

from treegraft.errors import InputError
from treegraft.formats.sentence import Sentence
from treegraft.models.graft.annotation import Knowledge, annotate
from treegraft.models.graft.pieces import Splitter
from treegraft.models.neural.decoding import Floats

# Adaptation leaves the model too sure of itself. This changes its confidence, and never its tree.
_TEMPERATURE = 1.35


class ExportedParser:
    def __init__(self, path: Path, threads: int) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.log_severity_level = 3
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        try:
            self._session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
            stored = self._session.get_modelmeta().custom_metadata_map
            settings = json.loads(stored["settings"])
            self._splitter = Splitter(stored["tokenizer"])
        except Exception as error:  # onnxruntime's errors have no common class
            raise InputError(f"{path}: the model is missing or damaged ({error})") from None
        self._splitter.graft(settings["grafted"])
        self._knowledge = Knowledge(**settings["knowledge"])

    def annotate(self, sentences: Sequence[Sentence]) -> None:
        def score(batch: list[int]) -> list[Floats]:
            inputs = self._splitter.batch([self._knowledge.readable(sentences[index]) for index in batch])
            arcs, *others = self._session.run(None, inputs._asdict())
            return [arcs / _TEMPERATURE, *others]

        annotate(sentences, score, self._knowledge)
