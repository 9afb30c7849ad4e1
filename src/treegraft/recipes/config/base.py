"""The types that every section of the config is made of."""

from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

# Names become folders and Snakemake wildcards, so they hold nothing that a shell or a path could act on.
NAME = r"[A-Za-z0-9][A-Za-z0-9_-]*"
Name = Annotated[str, Field(pattern=f"^{NAME}$", max_length=64)]
_UDPipeOptions = dict[Annotated[str, Field(pattern="^[a-z0-9_]+$")], int | float | str]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)


class UDPipeOptions(Section):
    """Training options by UDPipe's own names. Those left out have UDPipe's defaults."""

    tokenizer: _UDPipeOptions = {}
    tagger: _UDPipeOptions = {}
    parser: _UDPipeOptions = {}


class LocalFile(Section):
    """A file of your own, with the terms that models made from it inherit."""

    path: str
    licence: str = "not stated"
    credit: str = ""


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str | dict) else value


Reference = str | LocalFile  # a string is a resource of the catalog, or else a path
References = Annotated[list[Reference], BeforeValidator(_as_list)]
Corpus = Reference | tuple[Reference, Reference]  # one file with both sides, or the source's and the target's
Corpora = Annotated[list[Corpus], BeforeValidator(_as_list)]
