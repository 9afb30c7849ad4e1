"""Parts of speech as people write them in word lists: UPOS tags, names and dictionary abbreviations."""

import re

from treegraft.formats.sentence import UPOS_TAGS

_NAMES = {
    "ADJ": "adjective, a",
    "ADP": "adposition, preposition, postposition, prep, postp",
    "ADV": "adverb",
    "AUX": "auxiliary, copula, cop, modal",
    "CCONJ": "conjunction, conj, coordinating conjunction, coordinator",
    "DET": "determiner, article, art, definite article, indefinite article",
    "INTJ": "interjection, interj, exclamation",
    "NOUN": "n, nm, nf, common noun, substantive, subst",
    "NUM": "numeral, number",
    "PART": "particle, ptcl",
    "PRON": "pronoun, pro, personal pronoun, possessive pronoun, relative pronoun, demonstrative pronoun",
    "PROPN": "proper noun, proper name, name, prop n, n prop, nprop",
    "PUNCT": "punctuation",
    "SCONJ": "subordinating conjunction, subordinator, complementizer",
    "SYM": "symbol",
    "VERB": "v, vb, vt, vi, transitive verb, intransitive verb",
    "X": "other",
}
_TAGS = {name: tag for tag in UPOS_TAGS for name in (tag.lower(), *_NAMES[tag].split(", "))}


def upos_tags(cell: str) -> list[str]:
    """The tags that `cell` names: none if it is not understood, and several for `noun/verb`."""
    tags = []
    for name in re.split(r"[,;/]", cell.lower()):
        words = re.findall(r"[^\s._()-]+", name)
        # What follows the name, as in "n. fem." or "verb (intransitive)", does not change the tag.
        if tag := _TAGS.get(" ".join(words[:2])) or _TAGS.get(" ".join(words[:1])):
            tags.append(tag)
    return tags
