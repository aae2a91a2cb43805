"""Runs or resumes a training in its folder, which holds its card, its checkpoints, and at last the adapter."""

import contextlib
import importlib.util
import json
import shutil
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import filelock

from folkways.core.errors import ConfigError, RunStopped
from folkways.core.files.atomic import atomic_write
from folkways.core.hashing import digest
from folkways.core.records import Row
from folkways.core.text import user_path
from folkways.knowledge.contamination import TextFingerprints
from folkways.knowledge.training_examples import Example, PreferencePair
from folkways.models.lora_adapters import CARD, CONFIG, QUESTIONS
from folkways.training.settings import TrainingConfig

_CHECKPOINTS = "checkpoints"


def train(
    examples: Sequence[Example], settings: TrainingConfig, out: Path, task: Row, questions: Iterable[str] = ()
) -> Row:
    """Trains a LoRA adapter in `out`, and returns its card. The same call again resumes.

    Args:
        task: Keys for the card that say what is taught. A resume must match them.
        questions: Their fingerprints are saved, for a later check on overlap with a test.

    Raises:
        ConfigError: For a missing library, unusable settings or examples, or a folder that holds something else.
        RunStopped: If the folder cannot be written, or the GPU runs out of memory.
    """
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
    card = task | {"data": digest(list(map(_hashes, examples))), "settings": settings.identity}
    with _lock_folder(out) as old_card:
        # A training that has learnt nothing yet, as after running out of memory, may start afresh.
        if (out / CONFIG).exists() or any((out / _CHECKPOINTS).glob("checkpoint-*")):
            _require_same_training(out, old_card, card)
            if old_card and "lead_in" not in old_card:
                _require_no_lead_in(out, examples, settings)
        if (out / CONFIG).exists():
            return old_card
        from folkways.training.lora import TrainingJob

        job = TrainingJob(examples, settings)
        card["lead_in"] = job.lead_in
        draft = out / _CHECKPOINTS / "final"
        try:
            _write_card(out, card)
            if questions:
                TextFingerprints.of(questions).save(out / QUESTIONS)
            card["result"] = job.train(out / _CHECKPOINTS, draft)
            _write_card(out, card)
            # The adapter's config marks it as finished, so that moves in last.
            for path in sorted(draft.glob("adapter_*"), key=lambda path: path.name == CONFIG):
                path.replace(out / path.name)
        except OSError as error:
            raise RunStopped(f"{out} cannot be written: {error.strerror}.") from None
        shutil.rmtree(out / _CHECKPOINTS, ignore_errors=True)
    return card


def _require_same_training(out: Path, old_card: Row, new_card: Row) -> None:
    old, new = (card.get("settings", {}) | card for card in (old_card, new_card))
    keys = [key for key in new | old if key not in ("settings", "result", "lead_in") and new.get(key) != old.get(key)]
    if keys:
        raise ConfigError(
            f"{out} holds a training that differs in: {', '.join(keys)}. Undo that, or choose another --out."
        )


def _require_no_lead_in(out: Path, examples: Sequence[Example], settings: TrainingConfig) -> None:
    """A training whose card has no "lead_in" taught its answers with none, which is wrong for a model that reasons."""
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
def _lock_folder(out: Path) -> Iterator[Row]:
    """Makes and locks the folder. Gives the card that it holds, which is empty for a new one."""
    try:
        old_card = dict(json.loads((out / CARD).read_bytes())) if (out / CARD).exists() else {}
        if not old_card and out.exists() and any(not path.name.startswith(".") for path in out.iterdir()):
            raise ConfigError(f"{out} holds other files. Give --out a new or empty folder.")
        out.mkdir(parents=True, exist_ok=True)
        lock = filelock.FileLock(out / ".lock", blocking=False).acquire()
    except filelock.Timeout:
        raise ConfigError(f"{out} is in use by a running training. Wait for it, or choose another --out.") from None
    except (OSError, TypeError, ValueError) as error:
        raise ConfigError(f"{out} cannot be used: {error}. Choose another --out.") from None
    with lock:
        yield old_card


def _write_card(out: Path, card: Row) -> None:
    with atomic_write(out / CARD) as draft:
        draft.write_text(json.dumps(card, indent=2) + "\n", encoding="utf-8")
