"""UniMorph's bundles of tags, of any version, as UD parts of speech and features.

The mapping itself is in `unimorph.tsv`. Where a bundle gives a feature several values (`NOM/ACC`,
`1;2;3`) or names several parts of speech, it stands for one reading of each.
"""

import re
from collections import defaultdict
from functools import cache
from importlib.resources import files
from itertools import product
from typing import NamedTuple

from treegraft.formats.sentence import BLANK, format_feats, parse_feats

_UPOS = "UPOS"
_TAG = re.compile(r"(?P<tag>non\{[^}]*\}|[^\s;,:/|(){}]+)(?P<opens>\()?|(?P<closes>\))")
# Version 3 packs into one tag (PSS1PI, ARGAC3S) what version 4 nests: PSS(1,PL,INCL), ACC(3,SG).
_PACKED = re.compile(r"\b(PSS|(?:ARG)?(?:NO|AC|AB|ER|DA|BE))([0-4])([SDP]?)(INFM|FORM|HUM|[MFIE]|)\b")
_UNPACKED = {"S": "SG", "D": "DU", "P": "PL", "M": "MASC", "F": "FEM", "I": "INCL", "E": "EXCL"}
_ARGUMENT_LAYERS = {"NO": "", "AC": "[obj]", "AB": "[abs]", "ER": "[erg]", "DA": "[dat]", "BE": "[ben]"}
_ARGUMENT_CASES = {"NOM", "ACC", "ABS", "ERG", "DAT", "BEN"}
_DECLINED = re.compile(r"\b(N|PROPN|ADJ|PRO|DET|ART|NUM|PTCP|MSDR)\b")


class Conversion(NamedTuple):
    readings: tuple[tuple[str, str], ...]  # (UPOS, FEATS), with "_" where the bundle does not say
    unmapped: tuple[str, ...]


@cache
def convert(bundle: str) -> Conversion:
    values: dict[str, set[str]] = defaultdict(set)
    unmapped: set[str] = set()
    for layer, tags in _layers(bundle).items():
        fitting = [key for key in _table() if key <= tags]
        unmapped |= tags.difference(*fitting)
        for key in fitting:
            if not any(key < other for other in fitting):
                for name, choices in _table()[key].items():
                    values[name if name == _UPOS else name + layer].update(choices.split(","))
    parts_of_speech = sorted(values.pop(_UPOS, {BLANK}))
    features = sorted(format_feats(dict(zip(values, c, strict=True))) for c in product(*values.values()))
    return Conversion(tuple(product(parts_of_speech, features)), tuple(sorted(unmapped)))


@cache
def _table() -> dict[frozenset[str], dict[str, str]]:
    text = files(__package__).joinpath("unimorph.tsv").read_text(encoding="utf-8")
    rows = (line.split("\t") for line in text.splitlines() if line and not line.startswith("#"))
    return {frozenset(tags.split(";")): parse_feats(meaning) for tags, meaning in rows}


def _layers(bundle: str) -> dict[str, set[str]]:
    """Sort the tags by what they describe: the word itself (""), its possessor or an argument."""
    layers: dict[str, set[str]] = defaultdict(set)
    nesting = [""]
    for match in _TAG.finditer(_PACKED.sub(_unpack, bundle)):
        tag = match["tag"]
        if match["closes"]:
            nesting = nesting[:-1] or [""]
        elif match["opens"] and (layer := _layer_opened_by(tag, bundle)) is not None:
            nesting.append(layer)
        else:
            whole = frozenset([tag]) in _table() or tag.startswith("non{")
            layers[nesting[-1]].update([tag] if whole else filter(None, re.split(r"[+.]", tag)))
            if match["opens"]:
                nesting.append(nesting[-1])
    return layers


def _unpack(packed: re.Match[str]) -> str:
    role, *parts = packed.groups()
    return f"{role.removeprefix('ARG')}({','.join(_UNPACKED.get(part, part) for part in parts)})"


def _layer_opened_by(tag: str, bundle: str) -> str | None:
    if tag == "PSS":
        return "[psor]"
    # DAT(PL) is a noun's own case and number, but on a verb it describes the indirect object.
    if tag in _ARGUMENT_CASES and not _DECLINED.search(bundle):
        return _ARGUMENT_LAYERS[tag[:2]]
    return _ARGUMENT_LAYERS.get(tag)
