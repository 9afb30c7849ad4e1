"""What the target's words mean, as far as word alignment can tell."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

Glossary = dict[str, dict[str, float]]  # headword -> its translations, with their shares of its uses
Pair = tuple[Sequence[str], Sequence[str]]
Links = Sequence[tuple[int, int]]

_MOST_WORDS = 20_000
_MOST_TRANSLATIONS = 4
_FEWEST_LINKS = 2
_STEADY_SHARE = 0.5


def headword(form: str) -> str:
    """`form` as a glossary lists it, however it was typed."""
    return unicodedata.normalize("NFC", form).lower().replace("’", "'")


def glossary(aligned: Iterable[tuple[Pair, Links]]) -> Glossary:
    """The commonest translations of the commonest words. Shares sum to under 1 for a word often unlinked."""
    uses: Counter[str] = Counter()
    linked: dict[str, Counter[str]] = {}
    for (source, target), links in aligned:
        words = [headword(form) for form in target]
        uses.update(words)
        for source_place, target_place in links:
            linked.setdefault(words[target_place], Counter())[source[source_place]] += 1
    found: Glossary = {}
    for word, count in uses.most_common(_MOST_WORDS):
        common = linked.get(word, Counter()).most_common(_MOST_TRANSLATIONS)
        shares = {form: round(links / (count + 1), 3) for form, links in common if links >= _FEWEST_LINKS}
        if shares and any(map(str.isalpha, word)):
            found[word] = shares
    return found


def steady_entries(entries: Glossary) -> Glossary:
    """The words that mostly have one and the same translation."""
    return {word: shares for word, shares in entries.items() if max(shares.values()) >= _STEADY_SHARE}
