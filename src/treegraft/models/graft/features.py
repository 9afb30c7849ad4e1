"""The universal features that the encoder predicts, one classifier each."""

from collections import Counter
from collections.abc import Iterable

from treegraft.formats.sentence import Sentence, parse_feats

_VALUES = {
    "Abbr": "Yes",
    "Animacy": "Anim Hum Inan Nhum",
    "Aspect": "Hab Imp Iter Perf Prog Prosp",
    "Case": "Abe Abl Abs Acc Add Ade All Ben Cau Cmp Com Dat Del Dis Ela Equ Erg Ess Gen Ill Ine Ins Lat Loc"
    " Nom Par Per Sub Sup Tem Ter Tra Voc",
    "Definite": "Com Cons Def Ind Spec",
    "Degree": "Abs Cmp Equ Pos Sup",
    "Evident": "Fh Nfh",
    "Foreign": "Yes",
    "Gender": "Com Fem Masc Neut Fem,Masc Fem,Neut Masc,Neut",
    "Mood": "Adm Cnd Des Imp Ind Jus Nec Opt Pot Prp Qot Sub",
    "NumType": "Card Dist Frac Mult Ord Range Sets",
    "Number": "Coll Count Dual Grpa Grpl Inv Pauc Plur Ptan Sing Tri Plur,Sing",
    "Person": "0 1 2 3 4",
    "Polarity": "Neg Pos",
    "Polite": "Elev Form Humb Infm",
    "Poss": "Yes",
    "PronType": "Art Dem Emp Exc Ind Int Neg Prs Rcp Rel Tot Int,Rel",
    "Reflex": "Yes",
    "Tense": "Fut Imp Past Pqp Pres",
    "VerbForm": "Conv Fin Gdv Ger Inf Part Sup Vnoun",
    "Voice": "Act Antip Cau Dir Inv Mid Pass Rcp",
}
ABSENT = ""
FEATURES = {name: (ABSENT, *values.split()) for name, values in _VALUES.items()}
MOST_VALUES = max(map(len, FEATURES.values()))

Inventory = dict[
    str, dict[str, list[str]]
]  # UPOS -> feature -> the values that it may take, ABSENT among them


def features_in_use(sentences: Iterable[Sentence]) -> Counter[tuple[str, str, str]]:
    """How often each (UPOS, feature, value) occurs."""
    return Counter(
        (word.upos, name, value)
        for sentence in sentences
        for word in sentence.words
        for name, value in parse_feats(word.feats).items()
    )
