"""Training text for a tokenizer, made from a word list alone (Rosa and Mareček 2018, section 4.2).

Words are drawn independently, so all that a tokenizer can learn from the text is what words look like.
"""

import logging
import random
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate

import regex

from treegraft.errors import InputError
from treegraft.formats.sentence import Sentence, Token

logger = logging.getLogger(__name__)

SENTENCE_END_PROBABILITY = 0.05
# Digits, punctuation and the letters and accents that all scripts share belong to none.
_SCRIPT_LETTER = regex.compile(r"(?![\p{Script=Common}\p{Script=Inherited}])[\p{L}\p{M}]")
# Single words mix these, so they count as one script.
_HAN_OR_KANA = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}]")


def synthetic_sentences(ranked_words: Sequence[str], *, tokens: int, seed: int) -> Iterator[Sentence]:
    """Yield `tokens` words in all, each drawn with probability ∝ 1/√rank once foreign words are gone.

    No space stands inside a sentence, and one stands after it. Without that one, a tokenizer would
    meet its first space in real text, and have nothing at all to tell the end of a sentence by.
    """
    words = _native_words(ranked_words)
    cumulative = list(accumulate(rank**-0.5 for rank in range(1, len(words) + 1)))
    rng = random.Random(seed)
    sentence: list[Token] = []
    for number in range(1, tokens + 1):
        [word] = rng.choices(words, cum_weights=cumulative)
        is_last = rng.random() < SENTENCE_END_PROBABILITY or number == tokens
        sentence.append(Token(word, space_after=is_last))
        if is_last:
            yield Sentence.from_tokens(sentence)
            sentence = []


def _native_words(ranked_words: Sequence[str]) -> list[str]:
    """The words that have no letter of another script than the list's main one."""
    # One word with a space in it would teach the tokenizer to let tokens span spaces.
    scripts = {word: _scripts(word) for word in ranked_words if word.split() == [word]}
    # Rare foreign words can outnumber the native ones, so each weighs as Zipf's law says it occurs.
    shares: dict[str, float] = defaultdict(float)
    for rank, used in enumerate(scripts.values(), 1):
        if len(used) == 1:
            shares[min(used)] += 1 / rank
    if not shares:
        raise InputError("the word list has no words to make a tokenizer's training text from")
    main_script = max(shares, key=shares.__getitem__)
    words = [word for word, used in scripts.items() if used <= {main_script}]
    logger.info("Kept %d of %d words, in the script %s", len(words), len(ranked_words), main_script)
    return words


def _scripts(word: str) -> set[str]:
    return set(map(_script, _SCRIPT_LETTER.findall(unicodedata.normalize("NFKC", word))))


@cache
def _script(letter: str) -> str:
    """Python cannot look up a letter's script, but its name starts with it: THAI CHARACTER KO KAI."""
    return "CJK" if _HAN_OR_KANA.match(letter) else unicodedata.name(letter, "UNKNOWN").split()[0]
