"""From the encoder's scores to tags, features and trees. Exported models share it, so it has no torch."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from treegraft.formats.sentence import BLANK, UPOS_TAGS, Sentence, Word, format_feats, parse_feats
from treegraft.models.graft.features import FEATURES, Inventory
from treegraft.models.neural.batching import length_batches
from treegraft.models.neural.decoding import Floats, attach

_BATCH_WORDS = 600
_OPEN_CLASSES = ("ADJ", "ADV", "NOUN", "PROPN", "VERB", "X")
_LEXICON_BONUS = 2.0  # in log odds
_FEATURE_ROWS = {name: row for row, name in enumerate(FEATURES)}


@dataclass(frozen=True)
class Knowledge:
    """What is known of the target beside the network."""

    inventory: Inventory = field(default_factory=dict)
    lexicon: Mapping[str, Sequence[Sequence[str]]] = field(
        default_factory=dict
    )  # form -> (UPOS, FEATS) pairs
    usual_marks: Mapping[str, str] = field(default_factory=dict)

    def readable(self, sentence: Sentence) -> list[str]:
        """The forms as the network should read them."""
        return [self.usual_marks.get(word.form, word.form) for word in sentence.words]

    def tag(self, word: Word, tags: Floats, features: Floats) -> None:
        """Fill what `word` lacks. The lexicon sways the choice, since it is rarely complete."""
        listed = self.lexicon.get(word.form) or self.lexicon.get(word.form.lower(), ())
        if word.upos == BLANK:
            word.upos = UPOS_TAGS[tags.argmax()]
            # Lexicons leave out function words, so their silence says nothing against those.
            if listed and word.upos in _OPEN_CLASSES and (word.upos != "PROPN" or word.form in self.lexicon):
                known = {upos for upos, _ in listed}
                word.upos = UPOS_TAGS[
                    (tags + [_LEXICON_BONUS * (tag in known) for tag in UPOS_TAGS]).argmax()
                ]
        if word.feats == BLANK and word.upos in self.inventory:
            analyses = [parse_feats(feats) for upos, feats in listed if upos == word.upos]
            word.feats = self._features(self.inventory[word.upos], features.tolist(), analyses)

    def _features(
        self, used: Mapping[str, Sequence[str]], scores: list[list[float]], analyses: list[dict[str, str]]
    ) -> str:
        odds = {
            name: {value: scores[_FEATURE_ROWS[name]][FEATURES[name].index(value)] for value in values}
            for name, values in used.items()
        }
        likeliest = {name: max(values, key=values.__getitem__) for name, values in odds.items()}
        candidates = [
            likeliest | {name: value for name, value in analysis.items() if value in odds.get(name, ())}
            for analysis in analyses
        ]
        best = max(
            candidates, key=lambda chosen: sum(odds[name][chosen[name]] for name in odds), default=likeliest
        )
        return format_feats({name: value for name, value in best.items() if value})


def annotate(
    sentences: Sequence[Sentence], score: Callable[[list[int]], Sequence[Floats]], knowledge: Knowledge
) -> None:
    """Fill the tags, features, heads and labels that `sentences` lack.

    `score` gives the `network.Scores` of the sentences with the given indices.
    """
    for batch in length_batches([len(sentence.words) for sentence in sentences], _BATCH_WORDS):
        scores = score(batch)
        for index, arcs, queries, keys, tags, features in zip(batch, *scores, strict=True):
            attach(sentences[index], arcs, queries, keys)
            for number, word in enumerate(sentences[index].words, 1):
                knowledge.tag(word, tags[number], features[number])
