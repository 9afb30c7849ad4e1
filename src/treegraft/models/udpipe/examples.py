"""Training examples that UDPipe accepts, from treebanks that it would refuse.

It needs complete annotation, and its tagger's dictionary stores sizes in single bytes.
"""

import logging
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from ufal import udpipe

from treegraft.formats.checks import checked, unannotated
from treegraft.formats.conllu import take_spacing_from_text
from treegraft.formats.sentence import BLANK, Sentence, Word
from treegraft.models.udpipe.native import native_sentence

# The hard limit on both is 255, but UDPipe adds guessed lemmas and forms to those that it is given.
MAX_WORD_BYTES = 120
MAX_FORMS_OF_LEMMA = 200

_log = logging.getLogger(__name__)


def tokenizer_examples(sentences: Sequence[Sentence]) -> Iterator[udpipe.Sentence]:
    for original in sentences:
        sentence = original.copy()
        take_spacing_from_text(sentence)
        native = udpipe.Sentence()
        native.setNewPar(
            any(line[1:].lstrip().startswith(("newpar", "newdoc")) for line in sentence.comments)
        )
        for word in sentence.words:
            native.addWord(word.form).misc = word.misc
        for token in sentence.multiwords:
            native.multiwordTokens.append(
                udpipe.MultiwordToken(token.first, token.last, token.form, token.misc)
            )
        yield native


def tagger_examples(sentences: Sequence[Sentence]) -> Iterator[udpipe.Sentence]:
    """Each run of words that have a UPOS, as a sentence."""
    runs = [
        [word.copy() for word in run]
        for sentence in sentences
        for is_tagged, run in groupby(sentence.words, lambda word: word.upos != BLANK)
        if is_tagged
    ]
    _report(unannotated(sentences)["upos"], "words without a UPOS, left out of the tagger's training")
    words = [word for run in runs for word in run]
    _shorten(words)
    if any(word.lemma != BLANK for word in words):
        _fill_lemmas(words)
        _limit_forms_of_lemmas(words)
    return map(native_sentence, runs)


def parser_examples(sentences: Sequence[Sentence]) -> Iterator[udpipe.Sentence]:
    """Each connected piece of a tree, as a sentence: an annotated phrase teaches as a whole tree does."""
    missing = unannotated(checked(sentences))
    _report(missing["head"], "words without a head; the parser trains on the annotated pieces of their trees")
    _report(missing["deprel"], "words without a label; those with a head get their UPOS's commonest label")
    labels: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for sentence in sentences:
        for word in sentence.words:
            if word.relation not in (BLANK, "root"):
                labels[word.upos][word.deprel] += 1
    for sentence in sentences:
        for piece in _connected_pieces(sentence.words):
            renumbered = {old: new for new, old in enumerate(piece, 1)}
            words = [sentence.words[number - 1] for number in piece]
            native = native_sentence(words)
            for number, word in enumerate(words, 1):
                if not word.head:
                    native.setHead(number, 0, "root")
                else:
                    label = word.deprel if word.deprel != BLANK else _commonest(labels[word.upos], "dep")
                    native.setHead(number, renumbered[word.head], label)
            yield native


def _connected_pieces(words: Sequence[Word]) -> list[list[int]]:
    """The numbers of the words that heads join together, leaving out the words that no arc touches."""
    pieces: defaultdict[int, list[int]] = defaultdict(list)
    for number in range(1, len(words) + 1):
        top = number
        while head := words[top - 1].head:
            top = head
        pieces[top].append(number)
    return [piece for top, piece in pieces.items() if len(piece) > 1 or words[top - 1].head == 0]


def _shorten(words: Sequence[Word]) -> None:
    """Cut overlong words down to their two ends, which are what the tagger looks at."""
    long = [word for word in words if max(len(word.form.encode()), len(word.lemma.encode())) > MAX_WORD_BYTES]
    kept = MAX_WORD_BYTES // 8  # Each end may have four bytes to a character.
    for word in long:
        if len(word.form) > 2 * kept:
            word.form = word.form[:kept] + word.form[-kept:]
        if word.lemma != BLANK:
            word.lemma = word.form
    _report(len(long), f"words of over {MAX_WORD_BYTES} bytes, shortened for the tagger's training")


def _fill_lemmas(words: Sequence[Word]) -> None:
    """Left blank, a missing lemma would teach the tagger to predict blanks."""
    seen: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for word in words:
        if word.lemma != BLANK:
            seen[word.form, word.upos][word.lemma] += 1
    missing = [word for word in words if word.lemma == BLANK]
    for word in missing:
        word.lemma = _commonest(seen[word.form, word.upos], word.form)
    _report(len(missing), "words without a lemma, given the one that their form has elsewhere, or the form")


def _limit_forms_of_lemmas(words: Sequence[Word]) -> None:
    """Make the rarest forms of an overfull lemma their own lemmas."""
    forms: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for word in words:
        forms[word.lemma][word.form] += 1
    surplus = {
        (lemma, form)
        for lemma, counts in forms.items()
        for form, _ in counts.most_common()[MAX_FORMS_OF_LEMMA:]
    }
    for word in words:
        if (word.lemma, word.form) in surplus:
            word.lemma = word.form
    _report(
        len(surplus), f"forms beyond the {MAX_FORMS_OF_LEMMA} commonest of their lemma, made their own lemmas"
    )


def _commonest(counts: Counter[str], default: str) -> str:
    return max(counts, key=counts.__getitem__, default=default)


def _report(count: int, what: str) -> None:
    if count:
        _log.warning("%s: %d", what, count)
