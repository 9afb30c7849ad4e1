"""FudanParser's hyper-parameters. The defaults are the paper's, and Dozat et al.'s (2017) that it follows."""

from pydantic import BaseModel, ConfigDict, Field


class FudanSettings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    input_width: int = Field(
        default=100, ge=1, description="The width of each input: word, characters, features and UPOS."
    )
    lstm_width: int = Field(default=400, ge=1, description="Hidden units in each direction of each LSTM.")
    lstm_layers: int = Field(default=3, ge=1, description="Layers in each LSTM.")
    arc_width: int = Field(default=500, ge=1, description="The width of the layer that scores arcs.")
    label_width: int = Field(default=100, ge=1, description="The width of the layer that scores labels.")
    min_word_count: int = Field(
        default=2, ge=1, description="How often a word must occur to get an embedding of its own."
    )

    dropout: float = Field(
        default=0.33, ge=0, lt=1, description="Dropout on the LSTMs' inputs and states, and in the scorer."
    )
    word_dropout: float = Field(
        default=0.33, ge=0, lt=1, description="The chance that each of a word's inputs is dropped whole."
    )
    delexicalized_dropout: float = Field(
        default=0.5, ge=0, lt=1, description="Replaces `dropout` on the input of a delexicalized parser."
    )

    steps: int = Field(default=30_000, ge=1, description="The most batches to train on, of all languages.")
    fine_tune_steps: int = Field(default=100, ge=0, description="Batches of fine-tuning on one language.")
    batch_words: int = Field(default=5000, ge=1, description="Words in a batch, padding included.")
    learning_rate: float = Field(default=0.002, gt=0, le=1, description="Adam's first learning rate.")
    betas: float = Field(default=0.9, ge=0, lt=1, description="Both of Adam's betas.")
    decay: float = Field(
        default=0.75, gt=0, le=1, description="The factor by which the rate falls over `decay_steps`."
    )
    decay_steps: int = Field(
        default=5000, ge=1, description="The steps over which the rate falls by `decay`."
    )
    evaluate_every: int = Field(default=500, ge=1, description="Steps between scores on held-out data.")
    patience: int = Field(default=10, ge=1, description="Scores without a gain, before training stops.")
    checkpoint_seconds: float = Field(default=120, ge=0, description="Seconds between checkpoints.")
    seed: int = Field(default=1, ge=0, lt=2**32, description="Seeds the weights, the batches and dropout.")

    def decay_at(self, step: int) -> float:
        """The share of `learning_rate` that is left at `step`."""
        return float(self.decay ** (step / self.decay_steps))
