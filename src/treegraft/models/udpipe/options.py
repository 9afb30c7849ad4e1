"""UDPipe's training options. It ignores the names that it does not know, so they are checked here."""

import re
from collections.abc import Mapping

from treegraft.errors import InputError

Options = Mapping[str, str | int | float]

_NAMES = {
    "tokenizer": (
        "allow_spaces", "batch_size", "dimension", "dropout", "epochs", "initialization_range",
        "learning_rate", "learning_rate_final", "model", "segment_size", "tokenize_url",
    ),
    "tagger": (
        "dictionary_max_form_analyses", "dictionary_suffix_len", "guesser_enrich_dictionary",
        "guesser_prefix_min_count", "guesser_prefixes_max", "guesser_suffix_len", "guesser_suffix_rules",
        "iterations", "models", "order", "provide_feats", "provide_lemma", "prune_features", "templates",
        "use_feats", "use_lemma",
    ),
    "parser": (
        "batch_size", "embedding_deprel", "embedding_feats", "embedding_form", "embedding_form_mincount",
        "embedding_lemma", "embedding_lemma_mincount", "embedding_upostag", "hidden_layer", "iterations",
        "l2", "learning_rate", "learning_rate_final", "structured_interval", "transition_oracle",
        "transition_system",
    ),
}  # fmt: skip
_PLAIN_VALUE = re.compile(r"[\w.+-]+")
# A tagger has up to four models, and `iterations_2` sets an option for the second alone.
_MODEL_NUMBER = re.compile(r"_[1-4]$")


def option_string(component: str, options: Options) -> str:
    """`options` as UDPipe takes them for its `component`: the tokenizer, the tagger or the parser."""
    names = _NAMES[component]
    items = []
    for name, value in options.items():
        if (_MODEL_NUMBER.sub("", name) if component == "tagger" else name) not in names:
            raise InputError(f"UDPipe's {component} has no option {name!r}; it has {', '.join(names)}")
        text = str(int(value) if isinstance(value, bool) else value)
        if not _PLAIN_VALUE.fullmatch(text):
            raise InputError(f"the {component}'s option {name} is {value!r}, expected a number or one word")
        items.append(f"{name}={text}")
    return ";".join(items)
