"""Guessing the lemma of an unknown form.

Edits learned from the sample and the lexicon propose lemmas, as do the shorter words of the raw text, and a
linear model that is the same for all languages picks one.
"""

import math
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from treegraft.formats.sentence import parse_feats
from treegraft.models.lemmatizer.edits import EditModel

_MAX_LEXICON_EXAMPLES = 30_000
_MIN_STEM = 3
_MAX_SUFFIX = 8
_FLOOR = 0.002  # the chance of a lemma that no edit gives
UNCHANGING = frozenset({"PUNCT", "SYM", "X"})
_INFLECTING = frozenset({"ADJ", "AUX", "NOUN", "PROPN", "VERB"})
_WORD_CLASSES = {"AUX": "VERB", "PROPN": "NOUN", "DET": "PRON"}
_ANY_CLASS = "*"
# The values that a dictionary's headword has, if it has the feature at all.
_CITATION_VALUES = {"Case": ("Nom", "Abs"), "Number": ("Sing",), "VerbForm": ("Inf",), "Degree": ("Pos",)}
# Fitted by conditional logistic regression, on treebanks cut down to a sample, a lexicon and raw text.
_WEIGHTS = {
    "sample": 0.06,
    "lexicon": 0.35,
    "any class": 0.37,
    "twice": 0.29,
    "lemma of class": 2.69,
    "lemma": 0.51,
    "last letter": 0.14,
    "last letters": 0.29,
    "paradigm": 0.17,
    "unchanged": 3.58,
    "unchanged closed class": 1.81,
    "unchanged name": 1.41,
    "unchanged verb": -1.1,
    "unchanged citation form": 0.46,
    "unchanged inflected form": -0.94,
    "unchanged length": -1.6,
    "in text": 2.19,
    "commoner than form": 0.45,
    "suffix": 0.11,
    "ending in text": 0.11,
}


class Entry(NamedTuple):
    lemma: str
    upos: str
    feats: str


class Guesser:
    """Proposes lemmas for unknown lower-cased forms, and weighs the evidence for each."""

    def __init__(
        self, sample: Mapping[str, list[Entry]], lexicon: Mapping[str, list[Entry]], counts: Mapping[str, int]
    ) -> None:
        self._counts = counts
        in_sample, in_lexicon = _examples(sample), _examples(lexicon)
        self._lemmas = {(lemma, word_class) for _, lemma, word_class in in_sample + in_lexicon}
        self._lemma_forms = {lemma for lemma, _ in self._lemmas}
        self._classes = {word_class for _, word_class in self._lemmas}
        # A lexicon is mostly rare forms. Those that the raw text attests say more about running text.
        attested = [example for example in in_lexicon if example[0] in counts]
        self._edits = {
            "sample": EditModel(in_sample),
            "lexicon": EditModel(in_lexicon[:: 1 + len(in_lexicon) // _MAX_LEXICON_EXAMPLES] + attested),
            "any class": EditModel((form, lemma, _ANY_CLASS) for form, lemma, _ in in_sample + attested),
        }
        self._lemma_endings = Counter(
            (word_class, ending)
            for lemma, word_class in self._lemmas
            for ending in ("", lemma[-1:], lemma[-2:])
        )
        self._text_endings = Counter(word[-3:] for word in counts)
        self._suffixes: Counter[str] = Counter()  # how many words of the text take each suffix
        self._paradigms: Counter[str] = Counter()  # how many suffixes each word takes
        for word in counts:
            for stem in self._stems(word):
                self._suffixes[word[len(stem) :]] += 1
                self._paradigms[stem] += 1

    def guess(self, form: str, upos: str, feats: str) -> str:
        evidence = self.evidence(form, upos, feats)
        return max(evidence, key=lambda lemma: sum(_WEIGHTS[name] * x for name, x in evidence[lemma].items()))

    def evidence(self, form: str, upos: str, feats: str) -> dict[str, dict[str, float]]:
        """The candidate lemmas of `form`, each with its features."""
        word_class = class_of(upos)
        chances = {
            source: edits.lemmas(form, _ANY_CLASS if source == "any class" else word_class)
            for source, edits in self._edits.items()
        }
        # Suffixes stack, and a sample shows few of their combinations.
        chances["twice"] = {}
        for middle, first in chances["any class"].items():
            for lemma, second in self._edits["sample"].lemmas(middle, word_class).items():
                chances["twice"][lemma] = chances["twice"].get(lemma, 0) + first * second
        stems = self._stems(form)
        evidence = {}
        for lemma in dict.fromkeys([form, *stems, *(lemma for found in chances.values() for lemma in found)]):
            features = {name: math.log1p(found.get(lemma, 0) / _FLOOR) for name, found in chances.items()}
            features |= self._lemma_features(lemma, word_class)
            if lemma == form:
                features |= _unchanged_features(form, upos, feats)
            else:
                ratio = (self._counts.get(lemma, 0) + 1) / (self._counts.get(form, 0) + 1)
                features["in text"] = lemma in self._counts
                features["commoner than form"] = max(-3, min(3, math.log(ratio)))
            if lemma in stems:
                features["suffix"] = math.log((self._suffixes[form[len(lemma) :]] + 0.1) / len(self._counts))
            evidence[lemma] = features
        return evidence

    def _lemma_features(self, lemma: str, word_class: str) -> dict[str, float]:
        known = self._lemma_endings[word_class, ""] + 1
        return {
            "lemma of class": (lemma, word_class) in self._lemmas,
            "lemma": lemma in self._lemma_forms,
            "last letter": math.log((self._lemma_endings[word_class, lemma[-1:]] + 0.5) / known + 0.01),
            "last letters": math.log((self._lemma_endings[word_class, lemma[-2:]] + 0.5) / known + 0.01),
            "ending in text": math.log1p(min(self._text_endings[lemma[-3:]], 20)),
            "paradigm": math.log1p(min(self._paradigms[lemma], 20)),
        }

    def _stems(self, word: str) -> list[str]:
        """The words of the text that `word` extends by a suffix."""
        ends = range(max(_MIN_STEM, len(word) - _MAX_SUFFIX), len(word))
        return [word[:end] for end in ends if word[:end] in self._counts]


def _unchanged_features(form: str, upos: str, feats: str) -> dict[str, float]:
    """What speaks for or against a form being its own lemma."""
    features = parse_feats(feats)
    cited = [features[name] in values for name, values in _CITATION_VALUES.items() if name in features]
    return {
        "unchanged": 1,
        "unchanged closed class": upos not in _INFLECTING and upos not in ("PRON", "DET"),
        "unchanged name": upos == "PROPN",
        "unchanged verb": class_of(upos) == "VERB",
        "unchanged citation form": bool(cited) and all(cited),
        "unchanged inflected form": not all(cited),
        "unchanged length": math.log(len(form)),
    }


def _examples(entries: Mapping[str, list[Entry]]) -> list[tuple[str, str, str]]:
    """The distinct triples of form, lower-cased lemma and word class."""
    triples = {(form, e.lemma.lower(), class_of(e.upos)) for form, found in entries.items() for e in found}
    return sorted(triple for triple in triples if triple[2] not in UNCHANGING and " " not in triple[0])


def class_of(upos: str) -> str:
    return _WORD_CLASSES.get(upos, upos)
