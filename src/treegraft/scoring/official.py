"""The metrics of the CoNLL 2018 shared task, computed by its own scorer."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from io import StringIO
from itertools import zip_longest
from typing import Any

from udtools import udeval

from treegraft.errors import InputError
from treegraft.formats.checks import head_faults, place, word_message
from treegraft.formats.conllu import format_conllu
from treegraft.formats.sentence import BLANK, Sentence

METRICS = ("Tokens", "Sentences", "Words", "UPOS", "UFeats", "Lemmas", "UAS", "LAS", "CLAS", "MLAS", "BLEX")

# The scorer's own form of a file. Its class is local to a function, and so has no name to import.
Loaded = Any


def score(gold: Iterable[Sentence], system: Iterable[Sentence]) -> dict[str, float]:
    """The F1 of each of `METRICS`, in percent. Tokens and sentences may differ, but not the text."""
    scores = udeval.evaluate(*load_pair(gold, system))
    return {metric: 100 * scores[metric].f1 for metric in METRICS}


def load_pair(gold: Iterable[Sentence], system: Iterable[Sentence]) -> tuple[Loaded, Loaded]:
    """Both sides as the scorer wants them, or an `InputError` that says where it would object."""
    gold, system = list(gold), list(system)
    expected, found = _load(gold), _load(system)
    if expected.characters != found.characters:
        pairs = enumerate(zip_longest(expected.characters, found.characters))
        offset = next(offset for offset, (ours, theirs) in pairs if ours != theirs)
        raise InputError(
            f"the texts differ: the gold {_describe(gold, expected, offset)}, but the system's "
            f"{_describe(system, found, offset)}; both must spell the same text, apart from spaces"
        )
    return expected, found


def _load(sentences: Sequence[Sentence]) -> Loaded:
    text = format_conllu(_basic_tree(sentence) for sentence in sentences)
    name = sentences[0].origin.rpartition(":")[0] if sentences else ""
    try:
        return udeval.load_conllu(StringIO(text), name, {})
    except RecursionError:
        raise InputError(f"{name}: a tree is too deep for the official scorer; split the sentence") from None


def _basic_tree(sentence: Sentence) -> Sentence:
    """A checked copy without the enhanced graph, which none of `METRICS` reads."""
    if found := head_faults(sentence):
        raise InputError("\n".join(found))
    basic = Sentence([word.copy() for word in sentence.words], multiwords=sentence.multiwords)
    for number, word in enumerate(basic.words, 1):
        if word.head is None:
            problem = f"{word.form!r} has no HEAD, and only fully parsed sentences can be scored"
            raise InputError(word_message(sentence, number, problem))
        word.deps = BLANK
    if any(unit.form.isspace() for unit in basic.written()):
        raise InputError(word_message(sentence, 1, "the sentence has a token that is only white space"))
    return basic


def _describe(sentences: Sequence[Sentence], loaded: Loaded, offset: int) -> str:
    """What stands at `offset` in the text without its spaces, and where."""
    if not sentences:
        return "text is empty"
    sentence = sentences[bisect_right(loaded.sentences, offset, key=lambda span: span.start) - 1]
    following = "".join(loaded.characters[offset : offset + 20])
    what = f"has {following!r} in" if following else "ends with"
    return f"text {what} the sentence at {place(sentence)}"
