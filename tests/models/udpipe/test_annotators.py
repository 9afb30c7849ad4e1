import random
from itertools import pairwise

import pytest
from small_trees import heads_of, is_labelled_tree, parsed, random_tree, read, row
from toy_treebank import PARSER, TAGGER, TOKENIZER, toy_treebank

from treegraft.errors import InputError
from treegraft.formats.sentence import Sentence, Token, Word
from treegraft.formats.writing import Writing
from treegraft.models.udpipe.annotators import Parser, Tagger, Tokenizer
from treegraft.models.udpipe.training import train_parser, train_tagger, train_tokenizer

LOADERS = {"tokenizer": lambda path: Tokenizer(path, writing=Writing()), "tagger": Tagger, "parser": Parser}


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    folder = tmp_path_factory.mktemp("models") / "my modèls"
    train_tokenizer(toy_treebank(), folder / "tokenizer", options=TOKENIZER)
    train_tokenizer(toy_treebank(), folder / "spaces", options=TOKENIZER | {"allow_spaces": True})
    train_tokenizer(toy_treebank(), folder / "generic", options={"model": "generic"})
    train_tagger(toy_treebank(), folder / "tagger", options=TAGGER)
    train_parser(toy_treebank(), folder / "parser", options=PARSER)
    return folder


def test_running_text_becomes_bare_sentences(models):
    tokenizer = Tokenizer(models / "tokenizer", writing=Writing())
    tokens = [Token("Cats"), Token("peer"), Token("du", words=("de", "le")), Token("roof", False), Token(".")]
    text = " Cats peer\ndu  roof. Cats peer du roof."
    assert tokenizer.split(text) == [Sentence.from_tokens(tokens)] * 2
    assert tokenizer.split_line(text) == Sentence.from_tokens(tokens * 2)
    assert tokenizer.split("") == tokenizer.split(" \t\u00a0\u2028") == []


def test_a_borrowed_tokenizer_can_keep_multiword_tokens_whole(models):
    tokenizer = Tokenizer(models / "generic", writing=Writing(), multiwords=False)
    assert tokenizer.split_line("ki du") == Sentence([Word("ki"), Word("du")])


@pytest.mark.parametrize(
    ("letters", "text", "forms"),
    [
        ("", "c'hoar", ["c", "'", "hoar"]),
        ("'", "c'hoar c’hoar marc'hc'h", ["c'hoar", "c’hoar", "marc'hc'h"]),
        ("'", "'ki' 1'a", ["'", "ki", "'", "1", "'", "a"]),
        ("'", "e\u0301'a du'a", ["e\u0301'a", "du'a"]),
        ("^-]", "a^b-c]d+e", ["a^b-c]d", "+", "e"]),
    ],
)
def test_marks_that_are_letters_stay_inside_words(models, letters, text, forms):
    assert Tokenizer(models / "generic", writing=Writing(letters=letters)).split_line(text).forms == forms


@pytest.mark.parametrize("model", ["tokenizer", "spaces", "generic"])
def test_tokens_always_spell_the_input(models, model):
    tokenizer = Tokenizer(models / model, writing=Writing(letters="'."))
    pieces = [
        *" \t\n\r\x0b\x1c\x85\u00a0\u2028\u3000\u200b\ufeff\x01\u0301.'#_ก😀İß1",
        "du",
        "DU",
        "roof",
        "Cats",
    ]
    rng = random.Random(0)
    for _ in range(300):
        text = "".join(rng.choices(pieces, k=rng.randrange(40)))
        sentences = tokenizer.split(text)
        tokens = [token for sentence in sentences for token in sentence.tokens()]
        assert "".join(t.form + " " * t.space_after for t in tokens) == "".join(f"{w} " for w in text.split())
        assert all(form and form == " ".join(form.split()) for s in sentences for form in s.forms)
        for before, after in pairwise(tokens):
            assert before.space_after or not (before.form[-1].isalpha() and after.form[0] == "\u0301")
        assert not tokens or tokenizer.split_line(text).tokens() == tokens


def test_nul_is_refused_rather_than_ending_the_text(models):
    with pytest.raises(InputError, match="NUL"):
        LOADERS["tokenizer"](models / "generic").split("a\0b")


def test_the_tagger_fills_only_blanks_and_sorts_features(models):
    sentence = toy_treebank()[0].bare()
    sentence.words[1] = Word("sing", "given", "X", "xpos", "Foreign=Yes")
    Tagger(models / "tagger").annotate([sentence])
    assert sentence.words[:3] == [
        Word("Cats", "cat", "NOUN", feats="Case=Nom|Number=Plur"),
        Word("sing", "given", "X", "xpos", "Foreign=Yes"),
        Word("de", "de", "ADP"),
    ]


def test_odd_words_come_through_unchanged(models):
    forms = ["bolgan emes", "s_k", "s", "_", "#", "ก" * 90, "~", "\u0640"]
    sentence = Sentence([Word(form) for form in forms])
    Tagger(models / "tagger").annotate([sentence])
    Parser(models / "parser").annotate([sentence])
    assert sentence.forms == forms
    assert all(word.lemma and word.upos.isalpha() for word in sentence.words)
    assert is_labelled_tree(sentence)


def test_the_parser_learns_its_treebank_and_a_true_hint_changes_nothing(models):
    sentences = toy_treebank()
    for index, sentence in enumerate(sentences):
        for word in sentence.words[index % 3 :]:
            word.head, word.deprel = None, "_"
    Parser(models / "parser").annotate(sentences)
    assert sentences == toy_treebank()


def test_given_heads_and_labels_are_kept_in_one_valid_tree(models):
    parser, rng = Parser(models / "parser"), random.Random(0)
    for _ in range(300):
        given = parsed(random_tree(rng.randint(1, 9), rng))
        share = rng.choice([0, 0.3, 0.8])
        for word in given.words:
            word.head = word.head if rng.random() < share else None
            word.deprel = word.deprel if rng.random() < share else "_"
        sentence = given.copy()
        parser.annotate([sentence])
        assert is_labelled_tree(sentence)
        for before, after in zip(given.words, sentence.words, strict=True):
            assert before.head in (None, after.head)
            assert before.deprel in ("_", after.deprel)


def test_contradictory_heads_name_the_sentence(models):
    with pytest.raises(InputError, match=r"f\.conllu:2: a cycle.*sentence s1"):
        Parser(models / "parser").annotate(
            read("# sent_id = s1", row(1, "a", 2), row(2, "b", 1), row(3, "c"))
        )


def test_a_very_long_sentence_loses_no_word(models):
    sentence = LOADERS["tokenizer"](models / "generic").split_line("Cats sing du roof " * 160)
    Tagger(models / "tagger").annotate([sentence])
    Parser(models / "parser").annotate([sentence])
    assert len(heads_of(sentence)) == 800
    assert is_labelled_tree(sentence)


@pytest.mark.parametrize("component", LOADERS)
def test_a_bad_model_file_is_named(models, tmp_path, component):
    load, path, good = LOADERS[component], tmp_path / "bad.udpipe", (models / component).read_bytes()
    with pytest.raises(InputError, match=r"bad\.udpipe: cannot be read"):
        load(path)
    middle = len(good) // 2
    for data in (b"", b"\xff<html>", good[:middle], good[:-1], good[:middle] + bytes(8) + good[middle + 8 :]):
        path.write_bytes(data)
        with pytest.raises(InputError, match=r"bad\.udpipe: the file is damaged"):
            load(path)
    for other in LOADERS.keys() - {component}:
        with pytest.raises(InputError, match=f"{other}: this UDPipe model has no {component}"):
            load(models / other)
