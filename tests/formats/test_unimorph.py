import random
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import pytest

from treegraft.formats.unimorph import convert

TABLE = files("treegraft.formats").joinpath("unimorph.tsv").read_text(encoding="utf-8")
KEYS = [line.split("\t")[0] for line in TABLE.splitlines() if line and not line.startswith("#")]


@pytest.mark.parametrize(
    ("bundles", "upos", "feats"),
    [
        ("N;INS;SG N;INST;SG SG;INS;N N;INS(SG)", "NOUN", "Case=Ins|Number=Sing"),
        ("V;FIN;IMP;FIN;3;PL V;FIN;IMP;NOM(3,PL)", "VERB", "Mood=Imp|Number=Plur|Person=3|VerbForm=Fin"),
        ("V.PTCP.PST V;V.PTCP;PST V;NFIN;V.PTCP;PST", "VERB", "Tense=Past|VerbForm=Part"),
        ("V.CVB V;V.CONV V.CVB.GEN", "VERB", "VerbForm=Conv"),
        ("V;NFIN", "VERB", "VerbForm=Inf"),
        ("V;PST;NEG V:PST:NEG", "VERB", "Polarity=Neg|Tense=Past"),
        ("ADJ;INDF;INAN", "ADJ", "Animacy=Inan|Definite=Ind"),
        ("N;ESS N;LOC", "NOUN", "Case=Loc"),
        ("N;IN+ABL N;IN;ABL", "NOUN", "Case=Ela"),
        ("ADJ;SPRL;AB", "ADJ", "Degree=Abs"),
        ("N;DAT;PL;PSS1S N;DAT(PL;PSS(1,SG)) N;PSS(1;SG);DAT(PL)", "NOUN",
         "Case=Dat|Number=Plur|Number[psor]=Sing|Person[psor]=1"),
        ("V;ARGNO1P;ARGAC2S V;NO1P;AC2S V;NOM(1,PL);ACC(2,SG)", "VERB",
         "Number=Plur|Number[obj]=Sing|Person=1|Person[obj]=2"),
        ("PRO;ACC(1,SG)", "PRON", "Case=Acc|Number=Sing|Person=1"),
        ("PL", "_", "Number=Plur"),
    ],
)  # fmt: skip
def test_spellings_of_one_reading(bundles, upos, feats):
    for bundle in bundles.split():
        assert convert(bundle) == (((upos, feats),), ()), bundle


@pytest.mark.parametrize("bundle", ["N;NOM/ACC", "N;ACC;NOM", "N;NOM+ACC", "N;{NOM/ACC}"])
def test_conflicting_values_are_alternatives(bundle):
    assert convert(bundle).readings == (("NOUN", "Case=Acc"), ("NOUN", "Case=Nom"))


def test_several_parts_of_speech_are_alternatives():
    assert convert("N;ADJ").readings == (("ADJ", "_"), ("NOUN", "_"))


def test_unmapped_tags_are_named_and_not_guessed():
    assert convert("N;LGSPEC1;non{NOM};SUB") == ((("NOUN", "_"),), ("LGSPEC1", "SUB", "non{NOM}"))


def test_every_row_of_the_table_is_reachable():
    assert len(set(KEYS)) == len(KEYS)
    assert not [key for key in KEYS if convert(key).unmapped]


def test_any_bundle_gives_valid_ud_in_any_order(tmp_path):
    rng = random.Random(0)
    tags = [*KEYS, "PSS2SFORM", "PSS1PI", "ARGER3S", "DAT(3,PL,FEM)"]
    bundles = [[tag] for tag in tags] + [rng.sample(tags, 5) for _ in range(200)]
    sentences = []
    for bundle in bundles:
        conversion = convert(";".join(["N", *bundle]))
        assert conversion == convert(";".join([*reversed(bundle), "N"]))
        upos, feats = rng.choice(conversion.readings)
        word = f"1\tw\tw\t{upos}\t_\t{feats}\t0\troot\t_\t_"
        sentences.append(f"# sent_id = {len(sentences)}\n# text = w\n{word}\n\n")
    path = tmp_path / "all.conllu"
    path.write_text("".join(sentences))
    command = [Path(sys.executable).with_name("udvalidate"), "--lang", "ud", "--level", "2", path]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
