"""The one exception that users are meant to see."""

from collections.abc import Iterator
from contextlib import contextmanager

NEURAL_MODULES = ("torch", "transformers", "onnx")
NEURAL_ADVICE = (
    "this needs the neural extra: run `make neural`, or `pip install '.[neural]'`, in a clone of treegraft"
)


class InputError(Exception):
    """A mistake that the user can mend. The message says where, what and, if it can, how."""


@contextmanager
def needs_neural_extra() -> Iterator[None]:
    """Turn a failed import of torch and its kin into advice."""
    try:
        yield
    except ModuleNotFoundError as error:
        if error.name not in NEURAL_MODULES:
            raise
        raise InputError(f"{error.name} is not installed; {NEURAL_ADVICE}") from None
