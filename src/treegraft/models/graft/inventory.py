"""Which features a language uses, as far as its sample, lexicon and closest sources tell."""

from collections import Counter
from collections.abc import Iterable, Sequence

from treegraft.formats.sentence import Sentence, Word, parse_feats
from treegraft.models.graft.features import ABSENT, FEATURES, Inventory

_TELLING_WORDS = 5  # of one part of speech; fewer do not show what the sample's annotators would mark
_REGULAR_SHARE = 0.05


def _marked(words: Iterable[Word]) -> dict[str, set[str]]:
    """For each part of speech with enough words, the features that are not rare on it."""
    totals: Counter[str] = Counter()
    counts: Counter[tuple[str, str]] = Counter()
    for word in words:
        totals[word.upos] += 1
        counts.update((word.upos, name) for name in parse_feats(word.feats))
    return {
        upos: {name for name in FEATURES if counts[upos, name] >= _REGULAR_SHARE * total}
        for upos, total in totals.items()
        if total >= _TELLING_WORDS
    }


def feature_inventory(
    sample: Sequence[Sentence], lexicon: Sequence[Word], sources: Sequence[tuple[Sequence[Sentence], float]]
) -> Inventory:
    """The sample decides where it can. Elsewhere a feature needs the lexicon, or half of the sources."""
    own = [word for sentence in sample for word in sentence.words]
    if len(own) > 10 * _TELLING_WORDS and not any(parse_feats(word.feats) for word in own):
        sources = []  # its annotators mark no features, so none should be guessed
    borrowed = [
        ([word for sentence in treebank for word in sentence.words], share) for treebank, share in sources
    ]
    votes: dict[tuple[str, str], float] = {}
    for words, share in [*borrowed, (lexicon, 1.0)]:
        for upos, names in _marked(words).items():
            for name in names:
                votes[upos, name] = votes.get((upos, name), 0) + share
    decided = _marked(own)
    used = {(upos, name) for (upos, name), share in votes.items() if share >= 0.5 and upos not in decided}
    used |= {(word.upos, name) for word in own for name in parse_feats(word.feats)}

    seen = {pair for words in (own, lexicon) for word in words for pair in parse_feats(word.feats).items()}
    seen |= {pair for words, _ in borrowed for word in words for pair in parse_feats(word.feats).items()}
    inventory: Inventory = {}
    for upos, name in sorted(used):
        if name in FEATURES:
            inventory.setdefault(upos, {})[name] = [
                v for v in FEATURES[name] if v == ABSENT or (name, v) in seen
            ]
    return inventory
