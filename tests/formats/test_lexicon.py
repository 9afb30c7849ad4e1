import random
from pathlib import Path

import pytest

from treegraft.errors import InputError
from treegraft.formats.lexicon import Analysis, read_lexicon

PACK = Path(__file__).parents[2] / "resources/pack"
WORDS = "cats,cat,NOUN\nran,run,VERB\nruns,run,VERB\n"
EXPECTED = {
    "cats": [Analysis("cat", "NOUN", "_")],
    "ran": [Analysis("run", "VERB", "_")],
    "runs": [Analysis("run", "VERB", "_")],
}


@pytest.fixture
def read(tmp_path):
    def read_texts(*texts):
        paths = [tmp_path / f"words{number}" for number in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_bytes(text.encode())
        return read_lexicon(paths)

    return read_texts


@pytest.mark.parametrize("seed", range(5))
def test_unimorph_in_any_row_order(read, seed):
    rows = [
        "cat\tcats\tN;INS;PL",
        "cat\tcats\tN;INST;PL",
        "cat\tcats\tN;GEN;SG",
        "",
        'go\t"will go\tV;FUT',
        "",
    ]
    random.Random(seed).shuffle(rows)
    assert list(read("\n".join(rows)).items()) == [
        ('"will go', [("go", "VERB", "Tense=Fut")]),
        ("cats", [("cat", "NOUN", "Case=Gen|Number=Sing"), ("cat", "NOUN", "Case=Ins|Number=Plur")]),
    ]


def test_unmapped_tags_are_counted(read, caplog):
    lexicon = read("a\tab\tN;PL;LGSPEC1\na\tac\tN;LGSPEC1\n", WORDS + "zap,zap,ideophone\n")
    assert "LGSPEC1 (2)" in caplog.text
    assert "ideophone (1)" in caplog.text
    assert lexicon["zap"] == [("zap", "_", "_")]
    assert {"ab", "cats"} < lexicon.keys()


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize(
    "text",
    [
        WORDS,
        "\ufeffForm,Lemma,Part of speech\r\n" + WORDS.replace("\n", ",,\r\n"),
        "My words,,\n,,\n" + WORDS + ",,\n\n",
        "My words\nSaved on,Monday\nword,lemma,POS\n" + WORDS,
        "pos,gloss,lemma,form\nnoun,pets,cat,cats\nVerb,,run,ran\nv.,,run,runs\n",
        '"cats", "cat","n. pl."\n ran ,run,V\nruns,run,verb (intransitive)\n',
    ],
)
def test_word_lists_as_spreadsheets_save_them(read, text, delimiter):
    assert read(text.replace(",", delimiter)) == EXPECTED


def test_what_a_list_leaves_out_is_blank(read):
    assert read("form,lemma,pos\na,,adj\nb,c,\n") == {"a": [("_", "ADJ", "_")], "b": [("c", "_", "_")]}
    assert read("fast,adj/adv\n") == {"fast": [("_", "ADJ", "_"), ("_", "ADV", "_")]}


def test_names_of_two_words(read):
    assert read("Ys,Ys,Proper noun\n") == {"Ys": [("Ys", "PROPN", "_")]}


@pytest.mark.parametrize("features", ["Number=Plur|Case=Nom", "Case=Nom, Number=Plur", "NOM;PL"])
def test_features_column(read, features):
    assert read(f'cats,cat,noun,"{features}"\n') == {"cats": [("cat", "NOUN", "Case=Nom|Number=Plur")]}


def test_accents_are_composed(read):
    assert read("e\u0301s,e\u0301,noun\n") == {"és": [("é", "NOUN", "_")]}


def test_semicolons_in_tags_do_not_split_a_comma_separated_file(read):
    text = "cat,cats,N;PL\nrun,runs,V;PRS;3;SG\n"
    assert read(text) == read(text.replace(",", "\t"))


def test_a_header_settles_the_order(read):
    assert read("form\tlemma\ttags\ncats\tcat\tN;PL\n") == read("cat\tcats\tN;PL\n")


def test_homographs_do_not_look_like_lemmas(read):
    assert len(read("saw\tsee\tV\nsaw\tsaw\tN\n")["saw"]) == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("ran\trun\tV;PST\nruns\trun\tV;PRS\n", "first column looks like the form"),
        ("run\tran\tV\nrun\truns\tV\n", "first column looks like the lemma"),
        ("a\tb\tnoun\nc\td\tverb\ne\tf\tN;PL\n", ":3: .* unclear whether"),
        ("mot;lemme;nature\n" + WORDS.replace(",", ";"), ":1: 'nature' is not a known part of speech"),
        ("teach\tteacher\tV:N\t-er\n", ":1: 'V:N' is not"),
        ("cats,cat\n", "'cat' is not"),
        ("mot,lemma,pos\n" + WORDS, "no column is headed 'form'"),
        ("word,form,pos\n" + WORDS, "two columns could be the form"),
        ("cats,cat,noun,small pets\n", ":1: 'small pets': expected features"),
        ("cats,cat,noun,number=plural\n", ":1: 'number=plural': expected features"),
        (WORDS + '"a,b,noun\n', ":4: .*close the quotation"),
        ("form,lemma,pos\n", "no word"),
        ("cats\ndogs\n", "no row"),
        ("", "no row"),
    ],
)
def test_unclear_files_get_a_message(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)


@pytest.mark.skipif(not PACK.exists(), reason="needs the data pack")
@pytest.mark.parametrize("language", ["bre", "kaz"])
def test_real_unimorph_3_and_4_agree(language):
    folder = PACK / "mirror/raw.githubusercontent.com/unimorph" / language
    [flat], [nested] = folder.glob(f"*/{language}"), folder.glob(f"*/{language}.args")
    assert read_lexicon([flat]) == read_lexicon([nested])
