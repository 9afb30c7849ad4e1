"""A made-up treebank that UDPipe learns in a moment, and options to match."""

from itertools import product

from small_trees import read, row

TOKENIZER = {"epochs": 1, "dimension": 16, "segment_size": 10}
TAGGER = {"iterations": 3}
PARSER = {"iterations": 5, "hidden_layer": 20, "embedding_form": 8, "batch_size": 1, "l2": 0}


def toy_treebank():
    """Sentences such as `Cats sing du moon.`, spaced only by their text; `du` is `de le`."""
    lines = []
    for subject, verb, place in product(["Cats", "Dogs", "Owls"], ["sing", "peer"], ["moon", "roof", "barn"]):
        lines += [
            f"# text = {subject} {verb} du {place}.",
            row(
                1, subject, 2, "nsubj", lemma=subject[:-1].lower(), upos="NOUN", feats="Number=Plur|Case=Nom"
            ),
            row(2, verb, 0, "root", lemma=verb, upos="VERB"),
            row("3-4", "du"),
            row(3, "de", 5, "case", lemma="de", upos="ADP"),
            row(4, "le", 5, "det", lemma="le", upos="DET"),
            row(5, place, 2, "obl", lemma=place, upos="NOUN", feats="Number=Sing"),
            row(6, ".", 2, "punct", lemma=".", upos="PUNCT"),
            "",
        ]
    return read(*lines)
