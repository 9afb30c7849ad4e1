"""Our sentences and model files as UDPipe's own objects."""

from collections.abc import Iterable
from pathlib import Path

from ufal import udpipe

from treegraft.errors import InputError
from treegraft.formats.sentence import BLANK, Word

METHOD = "morphodita_parsito"
_SIGNATURE = bytes([len(METHOD)]) + METHOD.encode()


def native_sentence(words: Iterable[Word]) -> udpipe.Sentence:
    """The forms, lemmas, UPOS and features of `words`. XPOS means nothing across treebanks, and stays out."""
    sentence = udpipe.Sentence()
    for word in words:
        native = sentence.addWord(word.form)
        native.lemma = word.lemma
        if word.upos != BLANK:
            native.upostag = word.upos
        if word.feats != BLANK:
            native.feats = word.feats
    return sentence


def native_words(sentence: udpipe.Sentence) -> list[udpipe.Word]:
    """The words of `sentence` without its artificial root. They are valid for as long as it is unchanged."""
    # Indexing gives references, where iterating would copy every word.
    words = sentence.words
    return [words[number] for number in range(1, len(words))]


def load_model(path: Path, component: str) -> udpipe.Model:
    """The model at `path`, which must have the `component`: a tokenizer, a tagger or a parser."""
    try:
        with path.open("rb") as stream:
            signature = stream.read(len(_SIGNATURE))
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None
    # UDPipe aborts the whole process on some files of other kinds.
    model = udpipe.Model.load(str(path)) if signature == _SIGNATURE else None
    if model is None:
        raise InputError(f"{path}: the file is damaged, or is not a UDPipe model; delete it and train again")
    present = {
        "tokenizer": model.newTokenizer(model.DEFAULT) is not None,
        "tagger": model.tag(udpipe.Sentence(), model.DEFAULT),
        "parser": model.parse(udpipe.Sentence(), model.DEFAULT),
    }
    if not present[component]:
        raise InputError(f"{path}: this UDPipe model has no {component}")
    return model
