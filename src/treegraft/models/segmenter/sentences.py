"""Finding sentence ends at final marks, and telling those from the dots of abbreviations and ordinals."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, pairwise
from typing import Any

import regex

from treegraft.formats.sentence import Token

_TERMINAL = r"[\p{Sentence_Terminal}…]"
_CLOSER = regex.compile(r"[\p{Pe}\p{Pf}]")
_QUOTE = regex.compile(r"\p{Quotation_Mark}+")
_CONTINUER = regex.compile(r"[,;:،、]$")
# Marks that also stand inside sentences, so that what follows them matters.
_AMBIGUOUS = regex.compile(r"[.…!?]+")
_FRESH_START = regex.compile(r"\p{Lu}\p{Ll}|[\p{Han}\p{Hiragana}\p{Katakana}]")
_DOTTED = regex.compile(r"(?:\p{L}\p{M}*){1,3}(?:\.(?:\p{L}\p{M}*){1,2})+")
_MAX_SHORT_WORD = 3
_MAX_ABBREVIATION = 7
_MAX_OPENERS = 3000
_LOOK_AHEAD = 4
_CACHED_FORMS = 100_000


class MarkedEnds:
    def __init__(self, model: Mapping[str, Any], marks: Sequence[str] | None) -> None:
        self._abbreviations = frozenset(model["abbreviations"])
        self._openers = frozenset(model["openers"])
        self._ordinals: bool = model["ordinals"]
        self._keeps_dot: dict[str, bool] = model["keeps_dot"]
        final = _TERMINAL if marks is None else "|".join(map(regex.escape, marks)) or "(?!)"
        self._is_final = lru_cache(_CACHED_FORMS)(regex.compile(rf"[^\p{{L}}\p{{N}}]*(?:{final})").fullmatch)

    def ends(self, tokens: Sequence[Token]) -> Iterator[int]:
        """Yield the number of tokens before each sentence end within `tokens`."""
        end = 0
        for mark, token in enumerate(tokens):
            if mark >= end and self._is_final(token.form):
                end = self._past_closers(tokens, mark + 1)
                if end < len(tokens) and self._is_end(tokens, mark, end):
                    yield end

    def join_dots(self, tokens: Sequence[Token]) -> list[Token]:
        """One sentence's `tokens`, with the dots of its abbreviations and ordinals joined to them."""
        joined = list(tokens)
        for dot in reversed(list(_inner_dots(tokens))):
            word = tokens[dot - 1].form
            shortened = len(word) <= _MAX_SHORT_WORD or self._is_abbreviation(word) or word[-1].isdigit()
            if shortened and self._keeps_dot[_kind(word)]:
                joined[dot - 1 : dot + 1] = [Token(word + ".", tokens[dot].space_after)]
        return joined

    def _past_closers(self, tokens: Sequence[Token], end: int) -> int:
        while end < len(tokens):
            form, space_after, _ = tokens[end]
            touching = not tokens[end - 1].space_after
            closes = _CLOSER.match(form) and (touching or space_after)
            if not (closes or self._is_final(form) or (touching and space_after and _QUOTE.match(form))):
                break
            end += 1
        return end

    def _is_end(self, tokens: Sequence[Token], mark: int, end: int) -> bool:
        if _CONTINUER.match(tokens[end].form):
            return False
        form = tokens[mark].form
        if not _AMBIGUOUS.fullmatch(form):
            return True
        following = next((t.form for t in tokens[end : end + _LOOK_AHEAD] if t.form[0].isalnum()), " ")
        word = tokens[mark - 1].form if mark and not tokens[mark - 1].space_after else ""
        if not (tokens[end - 1].space_after or _FRESH_START.match(tokens[end].form)):
            return False
        if form != "." or end > mark + 1:
            return not following[0].islower()
        if word.isdigit() and mark == 1:  # the number of a list item
            return False
        if self._is_abbreviation(word) or (self._ordinals and word.isdigit() and len(word) <= 2):
            return following in self._openers
        return not following[0].islower() or (len(word) > _MAX_SHORT_WORD and not word[-1].isdigit())

    def _is_abbreviation(self, word: str) -> bool:
        is_initial = len(word) == 1 and word.isupper()
        return is_initial or word.lower() in self._abbreviations or bool(_DOTTED.fullmatch(word))


def _inner_dots(tokens: Sequence[Token]) -> Iterator[int]:
    """The positions of the dots in a sentence that touch the word before them and are not its last mark."""
    last = next((i for i in reversed(range(len(tokens))) if tokens[i].form[0].isalnum()), 0)
    for index in range(1, last):
        if tokens[index].form == ".":
            word = tokens[index - 1]
            if not word.space_after and word.form[0].isalnum():
                yield index


def _kind(word: str) -> str:
    return "number" if word[-1].isdigit() else "word"


def train_marked_ends(sample: Sequence[Sequence[Token]], lines: Iterable[Sequence[str]]) -> dict[str, Any]:
    """Learn from the gold tokens of `sample`, and from `lines` of raw text with their dots cut off."""
    joined = [
        t.form[:-1] for tokens in sample for t in tokens[:-1] if regex.fullmatch(r"\w\S*(?<=\w)\.", t.form)
    ]
    apart = [tokens[dot - 1].form for tokens in sample for dot in _inner_dots(tokens)]
    apart = [word for word in apart if len(word) <= _MAX_SHORT_WORD or word.isdigit()]
    text = _DotCounts(chain(lines, ([token.form for token in tokens] for tokens in sample)))
    shown = {word.lower() for word in [*joined, *filter(text.is_dotted, apart)] if _kind(word) == "word"}
    balance = Counter(map(_kind, joined))
    balance.subtract(map(_kind, apart))
    return {
        "abbreviations": sorted(shown | text.abbreviations()),
        "openers": text.openers(),
        "ordinals": text.has_ordinals() or any(word.isdigit() for word in joined),
        # A kind that the sample does not show follows the other.
        "keeps_dot": {kind: (balance[kind] or balance.total()) >= 0 for kind in ("number", "word")},
    }


class _DotCounts:
    """How the words of raw text stand to dots and capitals (after Kiss and Strunk's Punkt)."""

    def __init__(self, lines: Iterable[Sequence[str]]) -> None:
        self._inside: Counter[str] = Counter()  # words as written, where no sentence can start
        self._undotted: Counter[str] = Counter()
        self._dotted: Counter[str] = Counter()
        self._followers: Counter[tuple[str, str]] = Counter()  # a word, and the token after its dot
        for forms in lines:
            self._inside.update(word for before, word in pairwise(forms) if before[0].isalnum())
            for word, mark, following in zip(forms, forms[1:], [*forms[2:], ""], strict=False):
                if mark == ".":
                    self._dotted[word.lower()] += 1
                    self._followers[word.lower(), following] += 1
                else:
                    self._undotted[word.lower()] += 1

    def is_dotted(self, word: str) -> bool:
        return self._dotted[word.lower()] > self._undotted[word.lower()]

    def openers(self) -> list[str]:
        """Capitalised forms of frequent words that have a capital only at the start of a sentence."""
        frequent = [word for word, _ in self._inside.most_common(_MAX_OPENERS) if word.islower()]
        return sorted(word.capitalize() for word in frequent if self._opens(word.capitalize()))

    def abbreviations(self) -> set[str]:
        """Short words that mostly have a dot, after which the sentence mostly seems to go on."""
        going_on: Counter[str] = Counter()
        for (word, following), count in self._followers.items():
            if word[0].isalpha() and len(word) <= _MAX_ABBREVIATION:
                going_on[word] += count * self._goes_on(following)
        return {
            word
            for word, count in going_on.items()
            if count >= max(2, len(word) - 2) and count > 0.6 * self._dotted[word] and self.is_dotted(word)
        }

    def has_ordinals(self) -> bool:
        """Whether the dot after a small number is often followed by a small letter."""
        small: Counter[bool] = Counter()
        for (word, following), count in self._followers.items():
            if word.isdigit() and len(word) <= 2 and following:
                small[following[0].islower()] += count
        return small[True] >= max(3, small.total() / 4)

    def _opens(self, word: str) -> bool:
        return self._inside[word.lower()] > 5 * self._inside[word]

    def _goes_on(self, following: str) -> bool:
        if following[:1].isupper():
            return not self._opens(following)
        return following[:1].islower() or following[:1].isdigit() or following == ","
