"""A training's folder: its card, its checkpoints, and at last the adapter."""

import contextlib
import importlib.util
import json
import shutil
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import filelock

from folkways.core.errors import ConfigError, RunStopped
from folkways.core.files.atomic import atomic_write
from folkways.core.hashing import digest
from folkways.core.text import user_path
from folkways.knowledge.contamination import TextFingerprints
from folkways.knowledge.training_examples import Example, PreferencePair
from folkways.models.lora_adapters import CARD, CONFIG, QUESTIONS
from folkways.training.settings import TrainingConfig

CHECKPOINTS = "checkpoints"


def train(
    examples: Sequence[Example],
    settings: TrainingConfig,
    out: Path,
    about: dict[str, Any],
    questions: Iterable[str] = (),
) -> dict[str, Any]:
    """Gives the card. The same call again resumes. `questions` are for a later check on overlap with a test."""
    if missing := [name for name in ("torch", "transformers", "peft", "trl") if not importlib.util.find_spec(name)]:
        raise ConfigError(
            f"Training needs the 'train' extra ({', '.join(missing)} not installed). Install Folkways again with it, "
            "as in pip install '.[train]' in its folder."
        )
    # The adapter names its base, and must find it from any working folder.
    if (base := user_path(settings.base)).is_dir():
        if (base / CONFIG).exists():
            raise ConfigError(f"{base} is itself an adapter. Train from the base model that its {CONFIG} names.")
        settings = settings.model_copy(update={"base": str(base.resolve())})
    card = about | {"data": digest(list(map(_hashes, examples))), "settings": settings.identity}
    with _claimed(out, card) as earlier:
        if earlier and "lead_in" not in earlier and _has_learnt(out):
            _refuse_if_it_thinks(out, examples, settings)
        if (out / CONFIG).exists():
            return earlier
        from folkways.training.lora import TrainingJob

        lessons = TrainingJob(examples, settings)
        card["lead_in"] = lessons.lead_in
        try:
            _write(out, card)
            if questions:
                TextFingerprints.of(questions).save(out / QUESTIONS)
            with _staged(out) as draft:
                card["result"] = lessons.train(out / CHECKPOINTS, draft)
                _write(out, card)
        except OSError as error:
            raise RunStopped(f"{out} cannot be written: {error.strerror}.") from None
        shutil.rmtree(out / CHECKPOINTS, ignore_errors=True)
    return card


def _has_learnt(out: Path) -> bool:
    return (out / CONFIG).exists() or any((out / CHECKPOINTS).glob("checkpoint-*"))


def _refuse_if_it_thinks(out: Path, examples: Sequence[Example], settings: TrainingConfig) -> None:
    """A training whose card has no "lead_in" taught its answers with none."""
    from folkways.training.lora import TrainingJob

    if not isinstance(examples[0], str) and TrainingJob(examples, settings).lead_in:
        raise ConfigError(
            f"{out} holds a training by an earlier release, which taught {settings.base} to answer without closing "
            "its block of reasoning. Train again, with another --out."
        )


def _hashes(example: Example) -> list[str]:
    if isinstance(example, str):
        return [digest(example)]
    chat = (*example.prompt, example.chosen, example.rejected) if isinstance(example, PreferencePair) else example
    return [message.hash for message in chat]


@contextlib.contextmanager
def _claimed(out: Path, card: dict[str, Any]) -> Iterator[dict[str, Any]]:
    try:
        earlier = dict(json.loads((out / CARD).read_bytes())) if (out / CARD).exists() else {}
        if not earlier and out.exists() and any(not path.name.startswith(".") for path in out.iterdir()):
            raise ConfigError(f"{out} holds other files. Give --out a new or empty folder.")
        out.mkdir(parents=True, exist_ok=True)
        lock = filelock.FileLock(out / ".lock", blocking=False)
        lock.acquire()
    except filelock.Timeout:
        raise ConfigError(f"{out} is in use by a running training. Wait for it, or choose another --out.") from None
    except (OSError, TypeError, ValueError) as error:
        raise ConfigError(f"{out} cannot be used: {error}. Choose another --out.") from None
    try:
        then, now = (own.get("settings", {}) | own for own in (earlier, card))
        differs = [
            key for key in now | then if key not in ("settings", "result", "lead_in") and now.get(key) != then.get(key)
        ]
        # A training that has learnt nothing yet, as after running out of memory, may start afresh.
        if differs and _has_learnt(out):
            raise ConfigError(
                f"{out} holds a training that differs in: {', '.join(differs)}. Undo that, or choose another --out."
            )
        yield earlier
    finally:
        lock.release()


@contextlib.contextmanager
def _staged(out: Path) -> Iterator[Path]:
    """The adapter's config marks it as finished, so that moves in last."""
    draft = out / CHECKPOINTS / "final"
    yield draft
    for path in sorted(draft.glob("adapter_*"), key=lambda path: path.name == CONFIG):
        path.replace(out / path.name)


def _write(out: Path, card: dict[str, Any]) -> None:
    with atomic_write(out / CARD) as draft:
        draft.write_text(json.dumps(card, indent=2) + "\n", encoding="utf-8")
