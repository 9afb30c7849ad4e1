"""Applying UDPipe's models: text to tokens, tokens to tags, and tags to trees."""

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

import regex
from ufal import udpipe

from treegraft.combine.tree import nearest_tree
from treegraft.errors import InputError
from treegraft.formats.checks import checked
from treegraft.formats.sentence import BLANK, Sentence, Token, Word, format_feats, parse_feats
from treegraft.formats.writing import Writing
from treegraft.models.udpipe.native import load_model, native_sentence, native_words

# Keyboards and editors swap these freely, so naming one as a letter names them all.
# Beam search takes time that grows with the square of a sentence's length; greedy search does not.
_MAX_BEAM_WORDS = 500


class Tokenizer:
    """Splits text into sentences and tokens that spell it exactly, apart from the kind of white space.

    `multiwords=False` keeps tokens such as French `du` whole, for a model borrowed from another language.
    """

    def __init__(self, path: Path, *, writing: Writing, multiwords: bool = True) -> None:
        self._model = load_model(path, "tokenizer")
        self._multiwords = multiwords
        self._inside_word = _inside_word_pattern(writing.letters)

    def split(self, paragraph: str) -> list[Sentence]:
        """The sentences of running text."""
        return [Sentence.from_tokens(tokens) for tokens in self._sentences(paragraph)]

    def split_line(self, line: str) -> Sentence:
        """All of `line`, which is not blank, as one sentence."""
        return Sentence.from_tokens(chain.from_iterable(self._sentences(line)))

    def _sentences(self, text: str) -> Iterator[list[Token]]:
        """UDPipe's sentences, less the boundaries that it put inside words."""
        if "\0" in text:
            raise InputError("the text has a NUL character, so it is not plain text")
        # UDPipe knows fewer kinds of white space than Python, and would leave the others in forms.
        text = " ".join(text.split())
        tokens: list[Token] = []
        end = 0
        is_word_open = False
        for pieces in self._proposals(text):
            for form, parts in pieces:
                end = text.index(form, end) + len(form)
                if is_word_open:
                    form, parts = tokens.pop().form + form, ()
                space_after = end == len(text) or text[end] == " "
                tokens.append(Token(form, space_after, parts))
                is_word_open = not space_after and self._inside_word.match(text, end) is not None
            if not is_word_open:
                yield tokens
                tokens = []

    def _proposals(self, text: str) -> Iterator[list[tuple[str, tuple[str, ...]]]]:
        """For each of UDPipe's sentences, the form of each token, and its words if it has several."""
        reader = self._model.newTokenizer(udpipe.Model.TOKENIZER_NORMALIZED_SPACES)
        reader.setText(text)
        sentence = udpipe.Sentence()
        while reader.nextSentence(sentence):
            pieces: list[tuple[str, tuple[str, ...]]] = [(word.form, ()) for word in native_words(sentence)]
            multiwords = sentence.multiwordTokens
            for index in reversed(range(len(multiwords))):
                token = multiwords[index]
                span = slice(token.idFirst - 1, token.idLast)
                parts = tuple(form for form, _ in pieces[span]) if self._multiwords else ()
                # Old treebanks have multiword tokens with spaces, which UD has since ruled out.
                spaced = " " in token.form
                pieces[span] = (
                    [(form, ()) for form in token.form.split()] if spaced else [(token.form, parts)]
                )
            yield pieces


def _inside_word_pattern(letters: str) -> regex.Pattern[str]:
    """Matches before a letter's accent, and on both sides of any of `letters` between two letters."""
    letter = r"[\p{L}\p{M}]"
    places = [rf"(?<={letter})(?=\p{{M}})"]
    if letters:
        mark = f"[{regex.escape(letters)}]"
        places += [rf"(?<={letter})(?={mark}\p{{L}})", rf"(?<={letter}{mark})(?=\p{{L}})"]
    return regex.compile("|".join(places))


class Tagger:
    def __init__(self, path: Path) -> None:
        self._model = load_model(path, "tagger")

    def annotate(self, sentences: Sequence[Sentence]) -> None:
        """Fill each blank LEMMA, UPOS and FEATS. A model that saw no lemmas leaves them blank."""
        for sentence in sentences:
            native = native_sentence(sentence.words)
            self._model.tag(native, udpipe.Model.DEFAULT)
            for word, tagged in zip(sentence.words, native_words(native), strict=True):
                if word.lemma == BLANK:
                    word.lemma = tagged.lemma.strip() or word.form
                if word.upos == BLANK:
                    word.upos = tagged.upostag
                if word.feats == BLANK and (feats := tagged.feats):
                    word.feats = format_feats(parse_feats(feats))


class Parser:
    def __init__(self, path: Path) -> None:
        self._model = load_model(path, "parser")

    def annotate(self, sentences: Sequence[Sentence]) -> None:
        """Fill each blank HEAD and DEPREL, so that with the given ones they make one tree."""
        for sentence in sentences:
            words = sentence.words
            heads, labels = self._predict(words)
            if any(word.head is not None or word.deprel != BLANK for word in words):
                heads = nearest_tree(heads, next(checked([sentence])).words)
            for word, head, label in zip(words, heads, labels, strict=True):
                word.head = head
                if word.deprel == BLANK:
                    word.deprel = "root" if head == 0 else "dep" if label == "root" else label

    def _predict(self, words: Sequence[Word]) -> tuple[list[int], list[str]]:
        native = native_sentence(words)
        self._model.parse(native, "beam_search=0" if len(words) > _MAX_BEAM_WORDS else udpipe.Model.DEFAULT)
        parsed = native_words(native)
        return [word.head for word in parsed], [word.deprel for word in parsed]
