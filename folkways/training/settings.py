"""The settings of a training, and the presets."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from folkways.core.validation import Positive

# The values of --preset: what each paper gives for fine-tuning an assistant. The other settings are ours.
PRESETS: dict[str, dict[str, Any]] = {
    "cucu": {"epochs": 3, "batch": 16, "rate": 2e-4, "warmup": 0.03, "seed": 42, "clip": 0},
    "cultureconverse": {"rank": 32, "alpha": 64, "rate": 5e-6},
}
# Preference training drifts far from its base at the usual rate.
PREFERENCE_RATE = 5e-6


class TrainingConfig(BaseModel):
    """The settings of a LoRA training.

    Attributes:
        base: The Hub id or the folder of the model to adapt.
        rate: The peak learning rate.
        warmup: The share of the steps over which the rate rises.
        alpha: By default, twice the rank.
        clip: The cap on the gradient's norm; 0 is none.
        max_tokens: A longer example is left out.
        micro_batch: The examples in memory at once. A resume counts its place in these.
        recompute: Whether to use activation checkpointing.
        bf16: By default, on a GPU that has it. Only recent CPUs gain from it.
        device: With "cuda", the layers are spread over the GPUs of CUDA_VISIBLE_DEVICES.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    base: Annotated[str, Field(min_length=1)]
    epochs: Annotated[float, Field(gt=0, le=1000)] = 2
    rate: Annotated[float, Field(gt=0)] = 2e-4
    warmup: Annotated[float, Field(ge=0, lt=1)] = 0.03
    batch: Positive = 16
    rank: Annotated[int, Field(ge=1, le=512)] = 16
    alpha: Positive | None = None
    clip: Annotated[float, Field(ge=0)] = 1
    max_tokens: Positive = 4096
    seed: Annotated[int, Field(ge=0, lt=2**32)] = 0
    micro_batch: Positive = 4
    recompute: bool = False
    bf16: bool | None = None
    device: Literal["cpu", "cuda", "mps"] | None = None
    checkpoint_minutes: Annotated[float, Field(ge=0)] = 10

    @property
    def identity(self) -> dict[str, Any]:
        """The settings that a resume must match: all but those that change how the work is done, not what is learnt."""
        exclude = {"recompute", "bf16", "device", "checkpoint_minutes"}
        # Earlier cards have no "clip", and must still resume.
        return self.model_dump(exclude=exclude | {"clip"} if self.clip == 1 else exclude)
