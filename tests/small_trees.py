"""Small sentences and trees for tests."""

from functools import cache
from itertools import product

from treegraft.formats.conllu import parse_conllu
from treegraft.formats.sentence import Sentence, Token, Word


def row(key, form, head="_", deprel="_", *, lemma="_", upos="_", xpos="_", feats="_", deps="_", misc="_"):
    return "\t".join(map(str, (key, form, lemma, upos, xpos, feats, head, deprel, deps, misc)))


def read(*lines, name="f.conllu"):
    return list(parse_conllu(lines, name))


def is_tree(heads):
    """Whether `heads` has one root, which every word reaches."""
    reached = {0}
    for _ in heads:
        reached |= {number for number, head in enumerate(heads, 1) if head in reached}
    return list(heads).count(0) == 1 and len(reached) == len(heads) + 1


def is_labelled_tree(sentence):
    labels_fit = all((w.head == 0) == (w.deprel == "root") and w.deprel != "_" for w in sentence.words)
    return labels_fit and is_tree(heads_of(sentence))


@cache
def all_trees(size):
    return [list(heads) for heads in product(range(size + 1), repeat=size) if is_tree(heads)]


def random_tree(size, rng):
    order = rng.sample(range(1, size + 1), size)
    heads = [0] * size
    for index, number in enumerate(order[1:], 1):
        heads[number - 1] = rng.choice(order[:index])
    return heads


def parsed(heads, labels=None):
    labels = labels or ["_" if head is None else "obj" if head else "root" for head in heads]
    arcs = enumerate(zip(heads, labels, strict=True), 1)
    return Sentence([Word(f"w{number}", head=head, deprel=label) for number, (head, label) in arcs])


def heads_of(sentence):
    return [word.head for word in sentence.words]


def random_analysis(text, rng):
    """Random sentences, tokens, multiword tokens, tags and trees that spell `text`."""
    sentences = []
    while text:
        tokens = []
        while text and (not tokens or rng.random() < 0.8):
            length = rng.choice([1, 1, 1, 2])
            form, text = text[:length], text[length:]
            tokens.append(Token(form, words=(form, "b") if rng.random() < 0.15 else ()))
        sentence = Sentence.from_tokens(tokens)
        for number, word in enumerate(sentence.words, 1):
            word.head = rng.choice([number - 1, number - 1, number // 2])
            word.deprel = rng.choice(["obj", "obj:lvc", "obj", "det"]) if word.head else "root"
            word.lemma = rng.choice([word.form, "_"])
            word.upos = rng.choice(["NOUN", "NOUN", "DET"])
            word.feats = rng.choice(["_", "_", "Case=Nom", "Typo=Yes"])
        sentences.append(sentence)
    return sentences
