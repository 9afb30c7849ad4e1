import logging
import random
import string
import tempfile

import pytest
from small_trees import heads_of, is_labelled_tree, parsed, read, row
from toy_treebank import PARSER, TAGGER, TOKENIZER, toy_treebank

from treegraft.errors import InputError
from treegraft.formats.sentence import Sentence, Word
from treegraft.formats.writing import Writing
from treegraft.models.udpipe.annotators import Parser, Tagger, Tokenizer
from treegraft.models.udpipe.examples import parser_examples
from treegraft.models.udpipe.native import native_words
from treegraft.models.udpipe.training import train_parser, train_tagger, train_tokenizer

TRAINERS = [(train_tokenizer, TOKENIZER), (train_tagger, TAGGER), (train_parser, PARSER)]
TWO_WORDS = read(row(1, "Owls", 2, "nsubj", upos="NOUN"), row(2, "sing", 0, "root", upos="VERB"))


@pytest.fixture
def model(tmp_path):
    return tmp_path / "model"


def tagged(model, *forms):
    sentence = Sentence([Word(form) for form in forms])
    Tagger(model).annotate([sentence])
    return sentence


@pytest.mark.parametrize(("train", "options"), TRAINERS)
def test_training_is_deterministic_and_ignores_xpos_and_empty_nodes(tmp_path, train, options):
    plain, noisy = toy_treebank(), toy_treebank()
    for index, sentence in enumerate(noisy):
        sentence.empty_nodes.append((1, row("1.1", "gap", upos="VERB")))
        for number, word in enumerate(sentence.words):
            word.xpos = f"id {index} {number}"
    train(plain, tmp_path / "one", options=options)
    train(noisy, tmp_path / "two", options=options)
    assert (tmp_path / "one").read_bytes() == (tmp_path / "two").read_bytes()
    assert plain == toy_treebank()


def test_two_words_with_no_lemmas_are_enough(tmp_path, caplog):
    for train, _ in TRAINERS:
        train(TWO_WORDS, tmp_path / train.__name__, options={})
    assert "generic" in caplog.text
    sentences = Tokenizer(tmp_path / "train_tokenizer", writing=Writing()).split("Owls sing, too.")
    Tagger(tmp_path / "train_tagger").annotate(sentences)
    Parser(tmp_path / "train_parser").annotate(sentences)
    [sentence] = sentences
    assert sentence.forms == ["Owls", "sing", ",", "too", "."]
    assert {word.lemma for word in sentence.words} == {"_"}
    assert is_labelled_tree(sentence)


def test_spaces_are_learnt_in_forms_but_never_put_in_a_multiword_token(model):
    sentences = read(
        row("1-2", "war ar"),
        row(1, "war", 3, "case", lemma="war", upos="ADP"),
        row(2, "an", 3, "det", lemma="an", upos="DET"),
        row(3, "bolgan emes", 0, "root", lemma="bol emes", upos="VERB"),
    )
    train_tokenizer(sentences * 5, model, options=TOKENIZER)
    (sentence,) = Tokenizer(model, writing=Writing()).split("war ar bolgan emes")
    assert (sentence.forms, sentence.multiwords) == (["war", "ar", "bolgan emes"], [])
    train_tagger(sentences, model, options=TAGGER)
    assert tagged(model, "bolgan emes").words[0].lemma == "bol emes"
    train_parser(sentences, model, options=PARSER)


def test_hundreds_of_long_forms_may_share_a_lemma(model, caplog):
    rng = random.Random(0)
    forms = ["".join(rng.choices(string.ascii_lowercase, k=20)) for _ in range(300)]
    train_tagger([Sentence([Word(form, "--", "X")]) for form in forms], model, options=TAGGER)
    assert "made their own lemmas: 100" in caplog.text
    assert tagged(model, forms[0]).words[0].lemma == "--"


def test_forms_and_lemmas_may_be_very_long(model):
    words = [Word("ก" * 90, "ก" * 90, "NOUN"), Word("ข" * 90, "_", "VERB"), Word("ค", "😀" * 90, "SYM")]
    train_tagger([Sentence(words)], model, options=TAGGER)
    assert tagged(model, "ก" * 90).words == words[:1]


def test_a_partly_tagged_sample_is_used_and_the_rest_reported(model, caplog):
    sentences = toy_treebank()
    for index, sentence in enumerate(sentences):
        sentence.words[index % 6].upos = "_"
        sentence.words[4].lemma = "_"
    train_tagger(sentences, model, options=TAGGER)
    assert "without a UPOS, left out of the tagger's training: 18" in caplog.text
    words = tagged(model, "Owls", "peer", "de", "le", "Spoon", ".").words
    assert [word.upos for word in words] == ["NOUN", "VERB", "ADP", "DET", "NOUN", "PUNCT"]
    assert [word.lemma.lower() for word in words] == ["owl", "peer", "de", "le", "spoon", "."]


def test_the_annotated_pieces_of_a_tree_are_trained_on(model, caplog):
    sentence = parsed([2, 0, None, 5, None, 2], ["obj", "_", "_", "_", "obl", "obj"])
    pieces = [
        [(word.form, word.head, word.deprel) for word in native_words(piece)]
        for piece in parser_examples([sentence])
    ]
    assert pieces == [
        [("w1", 2, "obj"), ("w2", 0, "root"), ("w6", 2, "obj")],
        [("w4", 2, "obj"), ("w5", 0, "root")],
    ]
    assert "pieces of their trees: 2" in caplog.text
    train_parser([sentence], model, options=PARSER)


@pytest.mark.parametrize("train", [train_tagger, train_parser])
def test_a_sample_with_nothing_to_learn_is_named(model, train):
    with pytest.raises(InputError, match=r"f\.conllu: no word has"):
        train(read(row(1, "a"), row(2, "b")), model, options={})


def test_a_faulty_tree_is_named_before_training(model):
    with pytest.raises(InputError, match=r"f\.conllu:1: a cycle"):
        train_parser(read(row(1, "a", 2), row(2, "b", 1)), model, options={})


def test_a_delexicalized_parser_needs_only_upos(model):
    train_parser(toy_treebank(), model, options=PARSER, delexicalized=True)
    gold = toy_treebank()[0]
    sentence = Sentence([Word("x", upos=word.upos) for word in gold.words])
    Parser(model).annotate([sentence])
    assert heads_of(sentence) == heads_of(gold)


def test_vectors_are_read_from_any_path(tmp_path, model, caplog, capfd, monkeypatch):
    folder = tmp_path / "my vectors; é"
    folder.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    (folder / "v.vec").write_text("2 3\r\nowls 1 0 0 \r\nbloaz\u00a0- 0 1 0 \r\n", encoding="utf-8")
    with caplog.at_level(logging.INFO):
        train_parser(TWO_WORDS, model, options=PARSER, vectors=folder / "v.vec")
    assert "cover 50.0%" in caplog.text
    assert "'form' embedding with 2,2 words" in capfd.readouterr().err


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"epoch": 1}, "no option 'epoch'"),
        ({"dimension": 7}, "dimension"),
        ({"epochs": "1 or 2"}, "epochs is"),
    ],
)
def test_bad_options_are_refused_and_leave_no_model(model, options, message):
    with pytest.raises(InputError, match=message):
        train_tokenizer(toy_treebank(), model, options=options)
    assert not model.exists()
