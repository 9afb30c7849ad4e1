"""A language's writing conventions: only what a speaker could state."""

from pydantic import BaseModel, ConfigDict, Field


class Writing(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    letters: str = Field("", description="Marks that are letters inside a word, such as the apostrophe.")
    sentence_marks: tuple[str, ...] | None = Field(
        None, description="The marks that end a sentence; [] if none does. By default, Unicode's."
    )
    spaces: bool = Field(True, description="Whether spaces stand between words.")
    inflection: bool = Field(True, description="Whether words inflect. If not, no features are predicted.")
