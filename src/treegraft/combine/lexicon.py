"""Correcting a tagger's lemmas, tags and features from a lexicon (Rosa and Mareček 2018, section 2.2)."""

import unicodedata
from collections.abc import Mapping, Sequence
from functools import partial

from treegraft.formats.lexicon import Analysis
from treegraft.formats.sentence import BLANK, Sentence, Word, format_feats, parse_feats


def correct(sentence: Sentence, lexicon: Mapping[str, Sequence[Analysis]]) -> None:
    """Give each word that `lexicon` lists, letter for letter, the analysis closest to its present one."""
    for word in sentence.words:
        analyses = lexicon.get(unicodedata.normalize("NFC", word.form))
        if not analyses:
            continue
        # Sorting settles ties whatever the order of the lexicon's rows.
        lemma, upos, feats = max(sorted(analyses), key=partial(_agreement, word))
        if lemma != BLANK:
            word.lemma = lemma
        # Lexicons list auxiliaries and copulas as plain verbs.
        if upos != BLANK and word.upos != "AUX":
            word.upos = upos
        word.feats = format_feats(parse_feats(word.feats) | parse_feats(feats))


def _agreement(word: Word, analysis: Analysis) -> tuple[bool, bool, int, int, bool]:
    tagged = parse_feats(word.feats)
    same = [tagged[name] == value for name, value in parse_feats(analysis.feats).items() if name in tagged]
    return (
        analysis.upos == word.upos,
        (word.upos, analysis.upos) == ("AUX", "VERB"),
        same.count(True),
        -same.count(False),
        analysis.lemma == word.lemma,
    )
