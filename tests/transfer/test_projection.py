"""What graft takes from parallel and raw text: projected trees, a glossary, and the closest sources."""

from treegraft.formats.sentence import Sentence, Word
from treegraft.transfer.closeness import closest, divergence, tag_trigrams
from treegraft.transfer.glossary import glossary
from treegraft.transfer.projection import literal_pairs, project


def test_sure_arcs_follow_the_links_into_the_targets_word_order():
    source = Sentence(
        [
            Word("the", upos="DET", head=3, deprel="det", confidence=0.9),
            Word("black", upos="ADJ", head=3, deprel="amod", confidence=0.9),
            Word("dog", upos="NOUN", head=4, deprel="nsubj", confidence=0.3),
            Word("runs", upos="VERB", head=0, deprel="root", confidence=0.9),
        ]
    )
    words = project(source, ["red", "a", "ki", "du"], [(3, 0), (2, 2), (1, 3)]).words
    assert [(word.upos, word.head, word.deprel) for word in words] == [
        ("VERB", 0, "root"),
        ("_", None, "_"),
        ("NOUN", None, "_"),
        ("ADJ", 3, "amod"),
    ]


def test_the_most_literal_translations_are_chosen_once_each():
    every = [(n, n) for n in range(8)]
    literal, loose = (
        ((list("abcdefgh"), list("ABCDEFGH")), every),
        ((list("abcdefgh"), list("IJKLMNOP")), every[:3]),
    )
    copied = ((list("12345678"), list("12345678")), every)
    assert literal_pairs([copied, loose, literal, literal], words=16) == [literal, loose]


def test_a_glossary_needs_repeated_links_and_shows_how_often_a_word_has_none():
    aligned = [((["dog"], ["Ki", "a"]), [(0, 0)])] * 3 + [((["a", "cat"], ["ki", "kazh"]), [(1, 1)])]
    assert glossary(aligned) == {"ki": {"dog": 0.6}}


def test_the_source_with_the_same_word_order_is_closest():
    def trigrams(*orders):
        return tag_trigrams(Sentence([Word("w", upos=tag) for tag in order.split()]) for order in orders)

    target = trigrams("NOUN ADP VERB", "NOUN NOUN VERB")
    sources = {
        "final": trigrams(*["NOUN ADP VERB", "NOUN NOUN VERB"] * 9, "VERB"),
        "initial": trigrams(*["VERB ADP NOUN"] * 19),
    }
    shares = closest({name: divergence(target, source) for name, source in sources.items()}, keep=2)
    assert shares["final"] > 0.99
