import pytest

from treegraft.errors import InputError
from treegraft.formats.sentence import Multiword, Sentence, Word
from treegraft.transfer.translation import translate, translation_table


@pytest.fixture
def table_of(tmp_path):
    def build(pairs, links=None):
        (tmp_path / "pairs").write_text("".join(f"{pair}\n" for pair in pairs))
        (tmp_path / "links").write_text("0-0\n" * len(pairs) if links is None else links)
        return translation_table(tmp_path / "pairs", tmp_path / "links")

    return build


def test_links_count_as_written_and_lower_cased(table_of):
    assert table_of(["Le ||| Ar"] * 3 + ["le ||| an"]) == {"Le": "Ar", "le": "ar"}


@pytest.mark.parametrize(
    ("targets", "winner"),
    [(["chat", "kazh", "kazh"], "kazh"), (["bisig", "chas"], "chas"), (["zo", "ki"], "ki")],
)
def test_count_decides_then_similarity_then_the_alphabet(table_of, targets, winner):
    pairs = [f"chat ||| {target}" for target in targets]
    assert table_of(pairs) == table_of(pairs[::-1]) == {"chat": winner}


@pytest.mark.parametrize(
    ("links", "message"),
    [
        ("\n\n", "no links"),
        ("0-0\n", "links ends after line 1"),
        ("0-0\n" * 3, "pairs ends after line 2"),
        ("0-0\n0-1\n", "links:2: a link reaches past"),
    ],
)
def test_links_that_do_not_fit_are_an_error(table_of, links, message):
    with pytest.raises(InputError, match=message):
        table_of(["a ||| x", "b ||| y"], links)


def test_lookup_is_as_written_then_lower_cased_else_the_word_stays():
    sentence = Sentence([Word("Le", "le"), Word("CHAT", "chat"), Word("Tom")])
    words = translate(sentence, {"Le": "Ar", "le": "an", "chat": "kazh", "_": "x"}).words
    assert [(word.form, word.lemma) for word in words] == [("Ar", "an"), ("kazh", "kazh"), ("Tom", "_")]


def test_the_tree_stays_and_the_source_spelling_goes():
    sentence = Sentence(
        [Word("de", head=2, deprel="case", deps="1.1:case"), Word("le", upos="DET", head=0, deprel="root")],
        ["# sent_id = 1", "# text = du", "# text_en = of the"],
        [Multiword(1, 2, "du")],
        [(1, "1.1\tx\t_\t_\t_\t_\t_\t_\t2:dep\t_")],
    )
    before = sentence.copy()
    assert translate(sentence, {"de": "eus"}) == Sentence(
        [Word("eus", head=2, deprel="case"), Word("le", upos="DET", head=0, deprel="root")],
        ["# sent_id = 1", "# text_en = of the"],
    )
    assert sentence == before
