"""A language's writing conventions: only what a speaker could state."""

from pydantic import BaseModel, ConfigDict, field_validator

_APOSTROPHES = "'’ʼ"


class Writing(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)

    letters: str = ""
    """Marks that are letters inside a word. One apostrophe stands for all of its shapes."""
    sentence_marks: tuple[str, ...] | None = None
    """The marks that end a sentence; `[]` if none does. By default, Unicode's."""
    pause_marks: tuple[str, ...] = ()
    """Signs that divide a sentence as a comma does, such as those for pauses in a transcript."""
    spaces: bool = True
    """Whether spaces stand between words."""
    inflection: bool = True
    """Whether words inflect. If not, no features are predicted."""

    @field_validator("letters")
    @classmethod
    def _with_every_apostrophe(cls, letters: str) -> str:
        marks = set(letters)
        return "".join(sorted(marks if marks.isdisjoint(_APOSTROPHES) else marks.union(_APOSTROPHES)))

    @field_validator("sentence_marks", "pause_marks")
    @classmethod
    def _are_tokens(cls, marks: tuple[str, ...] | None) -> tuple[str, ...] | None:
        if any(mark.split() != [mark] for mark in marks or ()):
            raise ValueError("a mark cannot be empty or hold a space")
        return marks

    def usual_marks(self) -> dict[str, str]:
        """The language's own marks, each with the one that most treebanks would have in its place."""
        final = {mark: mark[0] if mark[0] in "?!" else "." for mark in self.sentence_marks or ()}
        return dict.fromkeys(self.pause_marks, ",") | final
