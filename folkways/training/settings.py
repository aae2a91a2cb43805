"""What a training is set by, and the presets."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from folkways.core.validation import Positive

# What each paper gives for fine-tuning an assistant. The other settings are ours.
PAPERS: dict[str, dict[str, Any]] = {
    "cucu": {"epochs": 3, "batch": 16, "rate": 2e-4, "warmup": 0.03, "seed": 42, "clip": 0},
    "cultureconverse": {"rank": 32, "alpha": 64, "rate": 5e-6},
}
# Preference training drifts far from its base at the usual rate.
PREFERENCE_RATE = 5e-6


class TrainingConfig(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    base: Annotated[str, Field(min_length=1)]
    epochs: Annotated[float, Field(gt=0, le=1000)] = 2
    rate: Annotated[float, Field(gt=0)] = 2e-4
    warmup: Annotated[float, Field(ge=0, lt=1)] = 0.03
    batch: Positive = 16
    rank: Annotated[int, Field(ge=1, le=512)] = 16
    # Twice the rank by default.
    alpha: Positive | None = None
    # Of the gradient's norm; 0 is none.
    clip: Annotated[float, Field(ge=0)] = 1
    max_tokens: Positive = 4096
    seed: Annotated[int, Field(ge=0, lt=2**32)] = 0
    # Examples in memory at once. A resume counts its place in these.
    micro_batch: Positive = 4
    # These change how the work is done, and not what is learnt, so a resumed training may differ in them.
    recompute: bool = False
    # By default on a GPU that has it. Only recent CPUs gain from it.
    bf16: bool | None = None
    # Its layers are spread over the GPUs of CUDA_VISIBLE_DEVICES.
    device: Literal["cpu", "cuda", "mps"] | None = None
    checkpoint_minutes: Annotated[float, Field(ge=0)] = 10

    @property
    def identity(self) -> dict[str, Any]:
        # Earlier cards have no "clip", and must still resume.
        return self.model_dump(
            exclude={"recompute", "bf16", "device", "checkpoint_minutes", *["clip"] * (self.clip == 1)}
        )
