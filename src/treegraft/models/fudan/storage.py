"""A FudanParser model on disk: its weights, with its settings and vocabulary in the file's header."""

from pathlib import Path

from pydantic import BaseModel, ValidationError

from treegraft.errors import InputError
from treegraft.models.fudan.network import Network
from treegraft.models.fudan.settings import FudanSettings
from treegraft.models.fudan.vocabulary import Vocabulary
from treegraft.models.neural.training import best_device
from treegraft.models.neural.weights import load_weights, save_weights


class _Header(BaseModel):
    settings: FudanSettings
    vocabulary: Vocabulary


def save_network(path: Path, network: Network) -> None:
    header = _Header(settings=network.settings, vocabulary=network.vocabulary)
    save_weights(path, network.state_dict(), header.model_dump())


def load_network(path: Path, language: int) -> Network:
    """The part of a model that serves `language`, ready to parse. A delexicalized model serves any."""
    tensors, stored = load_weights(path)
    try:
        header = _Header.model_validate(stored)
        network = Network(header.vocabulary, header.settings)
        network.load_state_dict(tensors)
    except (ValidationError, RuntimeError):
        raise InputError(f"{path}: this is not a FudanParser model, or it is damaged") from None
    if network.lexical and language not in range(len(network.lexical)):
        last = len(network.lexical) - 1
        raise InputError(f"{path}: the model has no language {language}; they count from 0 to {last}")
    network.keep_only(language)
    return network.to(best_device()).eval()
