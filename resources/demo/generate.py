"""Write the demo's data: two invented languages, `src` and `demo`, that say the same things.

A small grammar draws a tree of meanings. Each language then puts that tree into its own words and order,
which gives gold trees and translations at once. Run this file to write the data beside it again.
"""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice, product
from pathlib import Path

from treegraft.formats.conllu import write_conllu
from treegraft.formats.files import write_lines
from treegraft.formats.sentence import NO_SPACE, Multiword, Sentence, Word, format_feats

SEED = 2018
OPEN_CLASSES = {"NOUN": 70, "VERB": 32, "ADJ": 24, "ADV": 8, "PROPN": 10}  # stems in each
PREPOSITIONS = ("of", "to", "in", "with", "from")
FUNCTION_WORDS = (*PREPOSITIONS, "the", "a", "and", "or", "not", "that", "who", "it", "they", "be")
NUMBERS = ("Sing", "Plur")
CONTRACTED = ["to", "the"]
UNIMORPH = {"NOUN": "N", "VERB": "V", "ADJ": "ADJ", "Sing": "SG", "Plur": "PL", "Pres": "PRS", "Past": "PST"}
LEXICON_COVERAGE = 0.6


@dataclass(eq=False)
class Node:
    """A word of no language yet. Dependents on the same side of it keep the order of `children`."""

    meaning: str
    upos: str
    relation: str
    features: dict[str, str] = field(default_factory=dict)
    children: list["Node"] = field(default_factory=list)


@dataclass
class Grammar:
    rng: random.Random

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def word(self, upos: str, relation: str, **features: str) -> Node:
        ranks = range(1, OPEN_CLASSES[upos] + 1)
        [rank] = self.rng.choices(ranks, [1 / rank for rank in ranks])  # Zipf's law
        return Node(f"{upos}{rank}", upos, relation, features)

    def noun_phrase(self, relation: str, depth: int) -> Node:
        number = self.rng.choices(NUMBERS, (2, 1))[0]
        if relation in ("nsubj", "obj") and self.chance(0.15):
            return Node("it" if number == "Sing" else "they", "PRON", relation, {"Number": number})
        if self.chance(0.12):
            return self.word("PROPN", relation, Number="Sing")
        noun = self.word("NOUN", relation, Number=number)
        if self.chance(0.5):
            noun.children.append(Node("the", "DET", "det"))
        elif number == "Sing" and self.chance(0.5):
            noun.children.append(Node("a", "DET", "det"))
        if self.chance(0.25):
            noun.children.append(self.word("ADJ", "amod", Number=number))
        if depth and self.chance(0.2):
            noun.children.append(self.prepositional_phrase("nmod", depth - 1))
        elif depth and self.chance(0.1):
            relative = Node("who", "PRON", "nsubj", {"PronType": "Rel"})
            noun.children.append(self.clause("acl", relative, number, depth - 1))
        elif depth and self.chance(0.1):
            noun.children.append(self.conjunct(self.noun_phrase("conj", depth - 1)))
        return noun

    def prepositional_phrase(self, relation: str, depth: int) -> Node:
        # Most prepositions attach to both nouns and verbs, so no parser can get every one right.
        weights = (6, 1, 2, 2, 1) if relation == "nmod" else (0, 8, 2, 2, 1)
        phrase = self.noun_phrase(relation, depth)
        phrase.children.insert(0, Node(self.rng.choices(PREPOSITIONS, weights)[0], "ADP", "case"))
        return phrase

    def conjunct(self, phrase: Node) -> Node:
        phrase.children.insert(0, Node("and" if self.chance(0.8) else "or", "CCONJ", "cc"))
        return phrase

    def clause(self, relation: str, subject: Node, number: str, depth: int) -> Node:
        finite = {"Number": number, "Tense": self.rng.choice(("Pres", "Past"))}
        if self.chance(0.1):
            adjective = self.word("ADJ", relation, Number=number)
            adjective.children = [subject, Node("be", "AUX", "cop", finite)]
            return adjective
        verb = self.word("VERB", relation, **finite)
        verb.children.append(subject)
        if self.chance(0.12):
            verb.children.append(Node("not", "PART", "advmod", {"Polarity": "Neg"}))
        if self.chance(0.15):
            verb.children.append(self.word("ADV", "advmod"))
        if depth and self.chance(0.12):
            complement = self.full_clause("ccomp", depth - 1)
            complement.children.insert(0, Node("that", "SCONJ", "mark"))
            verb.children.append(complement)
            return verb
        if self.chance(0.55):
            verb.children.append(self.noun_phrase("obj", depth))
        if self.chance(0.35):
            verb.children.append(self.prepositional_phrase("obl", depth))
        return verb

    def full_clause(self, relation: str, depth: int) -> Node:
        subject = self.noun_phrase("nsubj", depth)
        coordinated = any(child.relation == "conj" for child in subject.children)
        return self.clause(relation, subject, "Plur" if coordinated else subject.features["Number"], depth)

    def sentence(self) -> Node:
        root = self.full_clause("root", depth=1)
        if self.chance(0.1):
            second = self.conjunct(self.full_clause("conj", depth=0))
            second.children.insert(0, Node(",", "PUNCT", "punct"))
            root.children.append(second)
        root.children.append(Node(self.rng.choices(".?!", (8, 1, 1))[0], "PUNCT", "punct"))
        return root


@dataclass
class Language:
    stems: dict[str, str]  # by meaning
    endings: dict[str, str]  # by feature value
    before_head: set[str]  # relations, or relation:UPOS
    contraction: str = ""  # how CONTRACTED is written, if as one token

    def inflect(self, node: Node) -> str:
        features = () if node.upos == "PRON" else ("Tense", "Number")
        endings = (self.endings.get(node.features.get(name, ""), "") for name in features)
        return self.stems.get(node.meaning, node.meaning) + "".join(endings)

    def precedes_head(self, node: Node) -> bool:
        return node.meaning == "," or bool({node.relation, f"{node.relation}:{node.upos}"} & self.before_head)

    def in_order(self, node: Node) -> list[Node]:
        sides: dict[bool, list[Node]] = {True: [], False: []}
        for child in node.children:
            sides[self.precedes_head(child)] += self.in_order(child)
        return [*sides[True], node, *sides[False]]

    def say(self, root: Node) -> Sentence:
        nodes = self.in_order(root)
        heads = {child: number for number, node in enumerate(nodes, 1) for child in node.children}
        sentence = Sentence([])
        for number, node in enumerate(nodes, 1):
            lemma, feats = self.stems.get(node.meaning, node.meaning), format_feats(node.features)
            head = heads.get(node, 0)
            if node.upos == "PUNCT":
                sentence.words[-1].misc = NO_SPACE
            sentence.words.append(Word(self.inflect(node), lemma, node.upos, "_", feats, head, node.relation))
            if self.contraction and [pair.meaning for pair in nodes[number - 1 : number + 1]] == CONTRACTED:
                sentence.multiwords.append(Multiword(number, number + 1, self.contraction))
        sentence.words[0].form = sentence.words[0].form.capitalize()
        return sentence


def invent_stems(rng: random.Random, onsets: str, vowels: str) -> dict[str, str]:
    """Function words get one syllable and content words two or three. No two are alike."""
    syllables = [onset + vowel for onset, vowel in product(onsets.split(), vowels)]
    stems = dict(zip(FUNCTION_WORDS, rng.sample(syllables, len(FUNCTION_WORDS)), strict=True))
    for upos, size in OPEN_CLASSES.items():
        for rank in range(1, size + 1):
            while (stem := "".join(rng.sample(syllables, rng.choice((2, 2, 2, 3))))) in stems.values():
                pass
            stems[f"{upos}{rank}"] = stem.capitalize() if upos == "PROPN" else stem
    return stems


def distinct_trees(grammar: Grammar, language: Language) -> Iterator[Node]:
    """Yield trees whose texts all differ, so that no file shares a sentence with the test set."""
    seen = set()
    while True:
        tree = grammar.sentence()
        if (text := language.say(tree).text) not in seen:
            seen.add(text)
            yield tree


def treebank(language: Language, trees: Iterator[Node], name: str) -> Iterator[Sentence]:
    for number, sentence in enumerate(map(language.say, trees), 1):
        sentence.comments = [f"# sent_id = {name}-{number}", f"# text = {sentence.text}"]
        yield sentence


def lexicon(language: Language, rng: random.Random) -> Iterator[str]:
    """Whole paradigms of some of the stems: lemma, form and UniMorph tags."""
    numbers = [{"Number": number} for number in NUMBERS]
    tensed = [{"Tense": tense, **number} for tense, number in product(("Pres", "Past"), numbers)]
    for upos, paradigm in {"NOUN": numbers, "VERB": tensed, "ADJ": numbers}.items():
        size = OPEN_CLASSES[upos]
        for rank, features in product(rng.sample(range(1, size + 1), int(size * LEXICON_COVERAGE)), paradigm):
            node = Node(f"{upos}{rank}", upos, "dep", features)
            tags = ";".join(UNIMORPH[value] for value in (upos, *features.values()))
            yield f"{language.stems[node.meaning]}\t{language.inflect(node)}\t{tags}"


def write_demo(folder: Path) -> None:
    rng = random.Random(SEED)
    always_before = {"nsubj", "det", "case", "cc", "mark", "cop"}
    source = Language(
        invent_stems(rng, "b d f g h s z w", "aeio"),
        {"Plur": "s", "Past": "r"},
        always_before | {"amod", "advmod"},
    )
    target = Language(
        invent_stems(rng, "k l m n p r t v", "aiuä"),
        {"Plur": "n", "Pres": "si", "Past": "jo"},
        always_before | {"obj:PRON", "advmod:PART"},
    )
    target.contraction = target.stems["to"] + target.stems["the"][0]
    trees = distinct_trees(Grammar(rng), target)
    write_conllu(folder / "source.conllu", treebank(source, islice(trees, 250), "source"))
    write_conllu(folder / "sample.conllu", treebank(target, islice(trees, 20), "sample"))
    write_conllu(folder / "test.conllu", treebank(target, islice(trees, 60), "test"))
    pairs = (f"{source.say(tree).text}\t{target.say(tree).text}" for tree in islice(trees, 700))
    write_lines(folder / "parallel.tsv", pairs)
    paragraphs = (" ".join(target.say(tree).text for tree in islice(trees, 5)) for _ in range(240))
    write_lines(folder / "text.txt", paragraphs)
    write_lines(folder / "lexicon.tsv", sorted(lexicon(target, rng)))


if __name__ == "__main__":
    write_demo(Path(__file__).parent)
