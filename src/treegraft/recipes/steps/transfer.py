"""Steps that make a source treebank look like the target language."""

from collections import Counter
from pathlib import Path

from treegraft.formats.bitext import read_aligned
from treegraft.formats.conllu import read_conllu, write_conllu
from treegraft.formats.files import read_json, read_lines, write_json
from treegraft.formats.sentence import Sentence
from treegraft.transfer import glossary as glossaries
from treegraft.transfer import monotrans, respelling, translation
from treegraft.transfer.synthetic import synthetic_sentences


def translation_table(output: Path, bitext: Path, links: Path) -> None:
    """For each source word, the target word that it is most often linked to."""
    write_json(output, translation.translation_table(bitext, links))


def glossary(output: Path, corpora: list[tuple[Path, Path]]) -> None:
    """For each common target word, the source words that it is linked to."""
    write_json(output, glossaries.glossary(pair for corpus in corpora for pair in read_aligned(*corpus)))


def monotrans_table(output: Path, treebank: Path, rules: list[tuple[str, str]], text: Path) -> None:
    """For each word of `treebank`, as `rules` respell it, the most similar word of `text`."""
    forms = Counter(
        respelling.substitute(form, rules) for sentence in read_conllu(treebank) for form in sentence.forms
    )
    write_json(output, monotrans.monotrans_table(forms, respelling.word_counts(read_lines(text))))


def known_words(output: Path, text: list[Path]) -> None:
    """The words that are common in the start of `text`."""
    write_json(output, sorted(respelling.known_words(line for file in text for line in read_lines(file))))


def translate(output: Path, treebank: Path, table: Path) -> None:
    """Translate forms and lemmas word by word."""
    translations = read_json(table)
    write_conllu(
        output, (translation.translate(sentence, translations) for sentence in read_conllu(treebank))
    )


def respell(
    output: Path, treebank: Path, rules: tuple[tuple[str, str], ...] = (), devowel: bool = False
) -> None:
    """Edit the forms by `rules`, and remove their vowels."""

    def respelt(sentence: Sentence) -> Sentence:
        for word in sentence.words:
            form = respelling.substitute(word.form, rules)
            word.form = respelling.devowel(form) if devowel else form
        return Sentence(sentence.words)

    write_conllu(output, map(respelt, read_conllu(treebank)))


def synthesize(output: Path, counts: Path, tokens: int, words: int | None) -> None:
    """Random sentences of known words, from which a tokenizer can learn where words end."""
    write_conllu(output, synthetic_sentences(list(read_json(counts))[:words], tokens=tokens, seed=1))
