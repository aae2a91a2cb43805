"""The one trainer: LoRA through peft and trl, with loss on the assistant's turns only, or on a raw text."""

import contextlib
import datetime
import logging
import math
import signal
import threading
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import datasets
import numpy as np
import peft
import torch
import transformers
import trl
from accelerate.utils import send_to_device

from folkways.core.errors import ConfigError, RunStopped
from folkways.core.text import count
from folkways.knowledge.training_examples import Example, PreferencePair
from folkways.models.providers.local.chat_template import ChatTemplate
from folkways.models.providers.local.loading import device_for, loading
from folkways.training.settings import TrainingConfig

log = logging.getLogger("folkways")

_NO_LOSS = -100
_LOG_SECONDS = 30
# Gemma 3's image encoder never runs here, and vLLM would not serve an adapter for it.
_NOT_TEXT = r".*(vision|multi_modal|audio).*"


class TrainingJob:
    """Tokenised training examples, ready to be trained on. Raises ConfigError before any weights are loaded.

    Attributes:
        lead_in: What the chat template needs before an answer, to close a block of reasoning.
    """

    def __init__(self, examples: Sequence[Example], settings: TrainingConfig) -> None:
        self._settings, self._device = settings, device_for(settings.device)
        has_bf16 = self._device.type == "cuda" and torch.cuda.is_bf16_supported()
        self._bf16 = has_bf16 if settings.bf16 is None else settings.bf16
        if self._bf16 and not has_bf16 and self._device.type != "cpu":
            raise ConfigError(f"The device {self._device} cannot train in bfloat16. Remove --set bf16.")
        with loading(settings.base, quiet=True):
            self._template = ChatTemplate(settings.base)
            config = transformers.AutoConfig.from_pretrained(settings.base).get_text_config()
        self.lead_in = self._template.lead_in
        self._is_dpo = isinstance(examples[0], PreferencePair)
        rows = [row for example in examples for row in _rows(self._template, example)]
        longest = min(settings.max_tokens, getattr(config, "max_position_embeddings", None) or settings.max_tokens)
        self._rows = [row for row in rows if _length(row) <= longest]
        self._too_long = len(rows) - len(self._rows)
        if not self._rows:
            raise ConfigError(f"No example fits in {longest:,} tokens. Raise max_tokens, or use a longer context.")
        if self._too_long:
            log.warning("Left out, and not cut: %s of over %s tokens.", count(self._too_long, "example"), longest)

    def train(self, checkpoints: Path, out: Path) -> dict[str, Any]:
        """Trains, from the last of `checkpoints` if there is one. Saves the adapter in `out`, and returns figures."""
        settings = self._settings
        progress = _ProgressCallback(settings.checkpoint_minutes * 60)
        transformers.set_seed(settings.seed)
        datasets.disable_progress_bars()
        model = self._load_model()
        lora = peft.LoraConfig(
            task_type="CAUSAL_LM",
            r=settings.rank,
            lora_alpha=settings.alpha or 2 * settings.rank,
            target_modules="all-linear",
            exclude_modules=_NOT_TEXT if hasattr(model.config, "vision_config") else None,
        )
        try:
            trainer = (_DPOTrainer if self._is_dpo else trl.SFTTrainer)(
                model=model,
                args=self._arguments(checkpoints),
                train_dataset=datasets.Dataset.from_list(self._rows),
                processing_class=self._template.tokenizer,
                peft_config=lora,
                callbacks=[progress],
            )
            # Over several GPUs, trl leaves its outputs on the last, and then divides them by a count on the first.
            trainer.model.register_forward_hook(lambda _, __, output: send_to_device(output, trainer.args.device))
            trainer.remove_callback(transformers.PrinterCallback)
            if latest := _latest_checkpoint(checkpoints):
                log.info("Resuming from %s.", latest)
            with progress.on_interrupt():
                trainer.train(resume_from_checkpoint=latest)
        except torch.OutOfMemoryError:
            raise RunStopped(
                "The GPU is out of memory. Try --set recompute=true or more GPUs; or, with a new --out, a lower "
                "micro_batch or max_tokens."
            ) from None
        if progress.interrupted:
            raise KeyboardInterrupt
        trainer.model.save_pretrained(out)
        losses = [entry["loss"] for entry in trainer.state.log_history if "loss" in entry]
        counts = {"examples": len(self._rows), "too_long": self._too_long, "steps": trainer.state.global_step}
        return counts | {"device": self._device.type, "losses": [round(loss, 4) for loss in losses]}

    def _load_model(self) -> Any:
        on_gpu = self._device.type == "cuda"
        dtype = torch.bfloat16 if on_gpu and self._bf16 else torch.float32
        device_map = "auto" if on_gpu else None
        base = self._settings.base
        with loading(base):
            model = transformers.AutoModelForCausalLM.from_pretrained(base, dtype=dtype, device_map=device_map)
        # Layers that were offloaded would learn nothing.
        if {"cpu", "disk"} & set(getattr(model, "hf_device_map", {}).values()):
            raise ConfigError(f"{base} does not fit in the visible GPUs. Give it more, or train a smaller model.")
        return model

    def _arguments(self, checkpoints: Path) -> Any:
        settings = self._settings
        micro = max(n for n in range(1, settings.micro_batch + 1) if settings.batch % n == 0)
        sft_only = {} if self._is_dpo else {"dataset_kwargs": {"skip_prepare_dataset": True}}
        arguments = (trl.DPOConfig if self._is_dpo else trl.SFTConfig)(
            output_dir=str(checkpoints),
            num_train_epochs=settings.epochs,
            learning_rate=settings.rate,
            warmup_steps=settings.warmup,
            per_device_train_batch_size=micro,
            gradient_accumulation_steps=settings.batch // micro,
            activation_checkpointing=settings.recompute,
            seed=settings.seed,
            use_cpu=self._device.type == "cpu",
            bf16=self._bf16,
            max_length=None,
            max_grad_norm=settings.clip,
            dataloader_pin_memory=False,
            save_strategy="no",
            save_total_limit=2,
            logging_steps=1,
            logging_nan_inf_filter=False,
            disable_tqdm=True,
            report_to="none",
            **sft_only,
        )
        # Otherwise a model that fits one of several GPUs is copied to each, and the batch grows unasked.
        arguments._n_gpu = min(arguments.n_gpu, 1)
        return arguments


class _DPOTrainer(trl.DPOTrainer):  # type: ignore[misc]
    def _prepare_dataset(self, dataset: Any, *_: Any) -> Any:
        """Skips trl's tokenising, since the rows already hold the tokens that the model meets in use."""
        return dataset


class _ProgressCallback(transformers.TrainerCallback):
    """Logs progress, saves a checkpoint now and then, and saves one more at Ctrl-C."""

    def __init__(self, save_seconds: float) -> None:
        self.interrupted = False
        self._save_seconds = save_seconds
        self._saved = time.monotonic()
        self._shown = -math.inf

    @contextlib.contextmanager
    def on_interrupt(self) -> Iterator[None]:
        """Within this, the first Ctrl-C or SIGTERM lets the step end and be saved."""

        def interrupt(*_: Any) -> None:
            if self.interrupted:
                raise KeyboardInterrupt
            self.interrupted = True
            log.info("Saving a checkpoint at the end of this step. Ctrl-C again stops at once.")

        signals = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
        handlers = {number: signal.signal(number, interrupt) for number in signals}
        try:
            yield
        finally:
            for number, handler in handlers.items():
                signal.signal(number, handler)

    def on_train_begin(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self._began, self._first_step = time.monotonic(), state.global_step

    def on_step_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self.interrupted &= state.global_step < state.max_steps
        control.should_training_stop |= self.interrupted
        if self.interrupted or time.monotonic() - self._saved >= self._save_seconds:
            control.should_save, self._saved = True, time.monotonic()

    def on_log(self, args: Any, state: Any, control: Any, logs: Any = None, **_: Any) -> None:
        now, step = time.monotonic(), state.global_step
        if "loss" in logs and not math.isfinite(logs["loss"]):
            raise ConfigError(f"The loss became {logs['loss']} at step {step}. Train anew with a lower rate.")
        if "loss" in logs and (now - self._shown > _LOG_SECONDS or step == state.max_steps):
            self._shown = now
            seconds_per_step = (now - self._began) / (step - self._first_step)
            left = datetime.timedelta(seconds=round(seconds_per_step * (state.max_steps - step)))
            log.info("step %s/%s, loss %.3f, %s left", step, state.max_steps, logs["loss"], left)


def _rows(template: ChatTemplate, example: Example) -> Iterator[dict[str, Any]]:
    """The tokenised rows of one example."""
    if isinstance(example, PreferencePair):
        prompt, chosen = template.tokenize_example((*example.prompt, example.chosen))
        _, rejected = template.tokenize_example((*example.prompt, example.rejected))
        yield {"prompt_ids": prompt, "chosen_ids": chosen, "rejected_ids": rejected}
    elif isinstance(example, str):
        yield _sft_row([], template.passage(example))
    else:
        # A row for each turn, since many templates write a turn differently once another follows it.
        for index, message in enumerate(example):
            if message.role == "assistant":
                yield _sft_row(*template.tokenize_example(example[: index + 1]))


def _sft_row(prompt: list[int], reply: list[int]) -> dict[str, Any]:
    """A row with loss on the reply alone. It has arrays, since lists of tokens would take many times the memory."""
    labels = [_NO_LOSS] * len(prompt) + reply
    return {"input_ids": np.array(prompt + reply, np.int32), "labels": np.array(labels, np.int32)}


def _length(row: dict[str, Any]) -> int:
    if "input_ids" in row:
        return len(row["input_ids"])
    return len(row["prompt_ids"]) + max(len(row["chosen_ids"]), len(row["rejected_ids"]))


def _latest_checkpoint(checkpoints: Path) -> str | None:
    """The last whole checkpoint. The state is written last, so one that a kill cut short has none."""
    whole = [path.parent for path in checkpoints.glob("checkpoint-*/trainer_state.json")]
    return str(max(whole, key=lambda path: int(path.name.rpartition("-")[2]))) if whole else None
