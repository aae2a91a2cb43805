"""Training data from a run: two splits, a list of what was left out, and a card."""

import contextlib
import logging
import shutil
import tempfile
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from folkways.core.errors import ConfigError
from folkways.core.records import Row
from folkways.core.registry import RECIPES
from folkways.core.validation import validate
from folkways.knowledge.sampling import stratified
from folkways.simulations.config import ResolvedConfig
from folkways.simulations.recipe import Stage
from folkways.simulations.recipe.export import ExportSpec, ScoredEpisode
from folkways.simulations.recipe.registry import find_recipe, known_recipe
from folkways.store.reader import RunReader, open_reader
from folkways.training.export import preferences
from folkways.training.export.dataset_card import CARD, LEFT_OUT, ExportStats, named_in, write_card
from folkways.training.export.episodes import scored_episodes
from folkways.training.export.filters import (
    FILTERS,
    ExportFilter,
    ExportOptions,
    has_markup,
    incomplete_in,
    meaning_of,
    split_of,
)
from folkways.training.export.rows import RowBuilder
from folkways.training.export.writers import as_csv, writing

log = logging.getLogger("folkways")

SUFFIXES = {"sft": ".jsonl", "dpo": ".jsonl", "parquet": ".parquet", "csv": ".csv"}
SPLITS = ("train", "test")
_FILES = (*(split + suffix for split in SPLITS for suffix in dict.fromkeys(SUFFIXES.values())), LEFT_OUT, CARD)
# Only a reviewer's or code's reason, since a critic's is reasoning, and can quote what is hidden.
_EARLIER = """
SELECT id, case_id, stage, cause, CASE WHEN cause IN ('reviewer', 'near_duplicate') THEN reason END
FROM episodes WHERE status = 'rejected' AND stage <> ? ORDER BY case_id"""
_SEE = "refused by a check of the run; folkways show RUN {} has its words"
Sifted = Iterator[tuple[ScoredEpisode, str | None]]


def export_dataset(
    reader: RunReader,
    format: str,
    out: Path,
    overwrite: bool,
    options: Mapping[str, Any],
    given: Mapping[str, Any],
    execute: Callable[[ResolvedConfig], object],
) -> Row:
    """`given` are a config's keys for the run that makes preference pairs, which `execute` runs."""
    spec, choosing = _spec(reader, format), validate(ExportOptions, options, lambda _: "--set")
    if choosing.state_level and not spec.levels:
        raise ConfigError("Option state_level: this run's answers have no level. Remove it.")
    earlier = _make_room(out, suffix := SUFFIXES[format], overwrite)
    sieve = ExportFilter(reader, spec, choosing, failures=format == "dpo")
    contents = ExportStats(reader, spec, format, choosing, sieve.judge, sieve.min_score)
    with _staged(out) as draft:
        with contextlib.ExitStack() as stack:
            drop = stack.enter_context(
                as_csv(draft / LEFT_OUT, ("episode", "case", "stage", "filter", "cause", "reason"))
            )
            for key, case, stage, cause, reason in reader.stream(_EARLIER, [spec.stage]):
                contents.earlier[cause] += 1
                drop(
                    {
                        "episode": key,
                        "case": case,
                        "stage": stage,
                        "filter": "rejected",
                        "cause": cause,
                        "reason": reason or _SEE.format(key),
                    }
                )
            rows = RowBuilder(contents)
            put = {
                split: stack.enter_context(writing(draft / (split + suffix), suffix, rows.columns)) for split in SPLITS
            }
            for sample, fault in (
                _branched(contents, sieve, spec.preferences, given, execute)
                if format == "dpo" and spec.preferences
                else sieve
            ):
                if fault:
                    contents.left_out[fault] += 1
                    about = {"episode": sample.tags.get("episode", sample.id), "case": sample.case_id}
                    drop(
                        about
                        | {"stage": spec.stage, "filter": fault, "cause": sample.cause, "reason": meaning_of(fault)}
                    )
                else:
                    put[split := split_of(sample, choosing.test_share)](rows.of(sample, split))
                    contents.add(sample, split)
        # datasets refuses a split with no rows.
        files = {split: split + suffix for split in SPLITS if contents.rows[split]}
        if files:
            write_card(draft / CARD, contents, files)
            for path in earlier:
                path.unlink(missing_ok=True)
            for name in (CARD, LEFT_OUT, *files.values()):
                (draft / name).replace(out / name)
    return _outcome(contents, out, files)


def _spec(reader: RunReader, format: str) -> ExportSpec:
    recipe = known_recipe(reader.manifest.recipe)
    if not recipe or not (spec := recipe.export):
        sources = " and ".join(name for name in RECIPES if find_recipe(name).export)
        raise ConfigError(
            f"{reader.folder} is a run of {reader.manifest.recipe}. Training data comes from {sources}, "
            "and from an installed recipe that has an 'export'."
        )
    if spec.stage not in reader.manifest.stages:
        raise ConfigError(f"{reader.folder} has no dialogues. Give its run command again, without dialogues=false.")
    if format == "dpo" and not spec.preferences:
        sources = " and ".join(name for name in RECIPES if (other := find_recipe(name).export) and other.preferences)
        raise ConfigError(f"Preference pairs come from the dialogues of {sources}. For this run, use --format sft.")
    return spec


def _branched(
    contents: ExportStats,
    sieve: ExportFilter,
    stage: Stage,
    given: Mapping[str, Any],
    execute: Callable[[ResolvedConfig], object],
) -> Sifted:
    with tempfile.TemporaryFile() as spool:
        items = []
        for sample, fault in sieve:
            if fault:
                yield sample, fault
            else:
                items.append(preferences.item_for(sample, spool))
        chosen = stratified(
            items, lambda item: (item.tags.get("region", ""), item.tags["answerer"]), 0, given.get("limit")
        )
        taken = {item.id for item in chosen}
        for item in (item for item in items if item.id not in taken):
            yield ScoredEpisode(item.tags["episode"], item.id, item.cluster_id, None, {}, "done"), "beyond_limit"
        if not chosen:
            return
        config = preferences.config_for(
            contents.reader, contents.spec, stage, chosen, sieve.judge, contents.options, given
        )
        execute(config)
    with open_reader(config.out, public=False) as reader:
        contents.branched_by = reader.manifest.stages[stage.name]["models"]
        incomplete = incomplete_in(reader)
        for sample in scored_episodes(reader, stage.name, []):
            if sample.status == "failed":
                contents.failed += 1
            if sample.status != "done":
                yield sample, sample.cause if sample.status == "rejected" else "unfinished"
            elif sample.id in incomplete:
                yield sample, "truncated"
            else:
                yield sample, "hidden_text" if has_markup(sample) else None


def _make_room(out: Path, suffix: str, overwrite: bool) -> list[Path]:
    """The files of the earlier export there, which must all go: its training rows may be this one's test rows."""
    if out.is_file() or (out.suffix.lower() in SUFFIXES.values() and not out.is_dir()):
        raise ConfigError(f"--out {out}: give a folder. It gets a file for each split, and a card.")
    earlier = [out / name for name in named_in(out / CARD, _FILES)]
    for path in (out / name for name in (*(split + suffix for split in SPLITS), LEFT_OUT, CARD)):
        if path.exists() and path not in earlier:
            raise ConfigError(f"{path} is not from an export, and would be replaced. Give --out a new folder.")
    if earlier and not overwrite:
        raise ConfigError(
            f"{out} holds an export, which may have been trained on. Choose another --out, or add --overwrite."
        )
    return earlier


@contextlib.contextmanager
def _staged(out: Path) -> Iterator[Path]:
    """An export that is stopped, or has no row, leaves the folder as it was."""
    is_new, draft = not out.exists(), None
    try:
        out.mkdir(parents=True, exist_ok=True)
        yield (draft := Path(tempfile.mkdtemp(prefix=".export-", dir=out)))
    except OSError as error:
        raise ConfigError(f"{out} cannot be written: {error.strerror}. Choose another --out.") from None
    finally:
        if draft:
            shutil.rmtree(draft, ignore_errors=True)
            if is_new and not any(out.iterdir()):
                out.rmdir()


def _outcome(contents: ExportStats, out: Path, files: Mapping[str, str]) -> Row:
    unit = contents.reader.manifest.scorecard.cluster
    warnings = []
    if files and "train" not in files:
        why = (
            "all of these scenarios are in the test split, as the starter set and generated ones are by default. To "
            "write some for training, run with --set scenarios=generate --set split=train"
            if contents.held_out == contents.rows["test"]
            else f"test_share took every {unit}. Lower it, or run more"
        )
        warnings.append(f"The training split is empty, since {why}.")
    if files and "test" not in files and contents.options.test_share:
        warnings.append(f"The test split is empty, since no {unit} fell into it. Raise test_share, or run more.")
    warnings += contents.distrust()
    for warning in warnings:
        log.warning(warning)
    return {
        "format": contents.format,
        "files": {split: str(out / name) for split, name in files.items()},
        "card": str(out / CARD) if files else None,
        "saved": contents.rows.total(),
        "rows": {split: contents.rows[split] for split in SPLITS},
        "left_out": {
            name: contents.left_out[name] for name in (*FILTERS, *contents.left_out) if contents.left_out[name]
        },
        "rejected_earlier": dict(contents.earlier),
        "failed": contents.failed,
        "warnings": warnings,
    }
