"""Counts what goes into an export, and writes the data set's card."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from folkways.core.records import Row
from folkways.eval.judge_check import status
from folkways.simulations.recipe.export import ExportSpec, ScoredEpisode
from folkways.store.reader import RunReader
from folkways.training.export.filters import ExportOptions, removals

CARD, LEFT_OUT = "README.md", "left-out.csv"
_TITLE = "# Training data from Folkways"
_ROW_DESCRIPTIONS = {
    "sft": "Each row is a chat, under `messages`, with its `provenance`.",
    "dpo": "Each row is a `prompt`, the gold assistant's reply (`chosen`), the stored one that failed (`rejected`), "
    "and its `provenance`. The judge preferred the first in both orders, and found nothing in it that the user had "
    "not signalled.",
    "parquet": "Each row is a chat, under `messages`, with its provenance and its scores in the other columns.",
    "csv": "Each row is a chat, as JSON under `messages`, with its provenance and its scores in the other columns. "
    "A cell that starts like a formula has an apostrophe put before it; `messages` is exact.",
}


@dataclass
class ExportStats:
    """An export's source and settings, and counts of what it has saved and left out. It holds no rows.

    Attributes:
        judge: The label of the judge whose scores are used.
        branch_models: By role, the identities of the models that made the preference pairs.
        rows: By split.
        clusters: By split.
        groups: The rows, by dimension, value and split.
        characters: The length of all chosen replies, and of all rejected ones.
        left_out: By filter.
        rejected_earlier: What earlier stages rejected, by cause.
        held_out: The rows whose scenarios are marked for the test split.
        failed: The branches that failed.
    """

    reader: RunReader
    spec: ExportSpec
    format: str
    options: ExportOptions
    judge: str
    min_score: float
    branch_models: dict[str, Row] = field(default_factory=dict)
    rows: Counter[str] = field(default_factory=Counter)
    clusters: Counter[str] = field(default_factory=Counter)
    groups: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    characters: Counter[str] = field(default_factory=Counter)
    left_out: Counter[str] = field(default_factory=Counter)
    rejected_earlier: Counter[str] = field(default_factory=Counter)
    held_out: int = 0
    failed: int = 0
    _last_cluster: str | None = None

    @property
    def models(self) -> dict[str, str]:
        """The labels of the run's models by role, but for the assistants and the judge."""
        stages = self.reader.manifest.stages.values()
        return {role: identity["label"] for stage in stages for role, identity in stage["models"].items()}

    def add(self, episode: ScoredEpisode, split: str) -> None:
        """Counts a saved row. Rows must come cluster by cluster."""
        self.rows[split] += 1
        self.clusters[split] += episode.cluster != self._last_cluster
        self._last_cluster = episode.cluster
        self.held_out += episode.tags.get("split") == "test"
        tags = episode.tags | {"assistant": episode.tags.get("answerer", episode.assistant or "")}
        self.groups.update((name, tags[name], split) for name in ("assistant", "language", "level") if name in tags)
        self.characters.update(chosen=len(episode.turns[-1].text), rejected=len(episode.output.get("rejected", "")))

    def judge_statuses(self) -> list[Row]:
        """How the judge did in `check judge`."""
        statuses = status.judge_statuses(self.reader.folder, self.reader.manifest, [self.judge])
        return [row for row in statuses if row["role"] == "judge"]

    def judge_warnings(self) -> list[str]:
        """Warnings on the judge's check, without those on a family that it shares with an assistant."""
        return list(status.judge_warnings([row | {"kin": []} for row in self.judge_statuses()]))


def files_of_card(path: Path, names: Sequence[str]) -> list[str]:
    """Those of the file names that belong to the export whose card is at `path`. Empty if it is no such card."""
    text = path.read_bytes() if path.is_file() else b""
    return [name for name in names if _TITLE.encode() in text and (name == CARD or name.encode() in text)]


def write_card(path: Path, stats: ExportStats, files: Mapping[str, str]) -> None:
    """Writes the card, with front matter that lets the library datasets load the folder. `files` is by split."""
    splits = [{"split": split, "path": name} for split, name in files.items()]
    front = {"tags": ["synthetic"], "configs": [{"config_name": "default", "data_files": splits}]}
    text = "\n\n".join(_paragraphs(stats, list(files)))
    path.write_text(f"---\n{yaml.safe_dump(front, sort_keys=False)}---\n\n{text}\n", encoding="utf-8", newline="\n")


def _paragraphs(stats: ExportStats, splits: Sequence[str]) -> Iterator[str]:
    manifest, unit = stats.reader.manifest, stats.reader.manifest.scorecard.cluster
    yield _TITLE
    folder, version = _escape(stats.reader.folder.resolve().name), _escape(manifest.versions.get("folkways", ""))
    yield f"From a run of {manifest.recipe} ({folder}), made with Folkways {version}. {_ROW_DESCRIPTIONS[stats.format]}"
    yield "## What is model-written"
    note = f" {_escape(manifest.notes[0])}" if manifest.notes else ""
    yield (
        f"Both sides of every chat, unless a person wrote or edited the first message.{note} The "
        "scores are a model's opinion. The terms of these models, and of any source of the run, may bind this data."
    )
    groups = sorted({(dimension, value) for dimension, value, _ in stats.groups})
    assistants = [("assistant", label) for label in manifest.stages[stats.spec.stage]["assistants"]]
    roles = [*stats.models.items(), *(assistant for assistant in assistants if assistant in groups)]
    models = [(role, label, manifest.member(role, label).name) for role, label in roles]
    for row in stats.judge_statuses():
        models.append((f"judge ({row['status']})", stats.judge, manifest.member("judge", stats.judge).name))
    for role, identity in stats.branch_models.items():
        models.append((f"{role}, in the branches", identity["label"], identity["name"]))
    yield _table(("Role", "Label", "Model"), models)
    yield "## Counts"
    counts = [("Rows", *(stats.rows[split] for split in splits))]
    counts.append((f"{unit.title()}s", *(stats.clusters[split] for split in splits)))
    for name, value in groups:
        counts.append((f"Rows with the {name} {value}", *(stats.groups[name, value, split] for split in splits)))
    yield _table(("", *map(str.title, splits)), counts)
    share = stats.options.test_share
    marked = " Scenarios that are marked as test are always there." if stats.spec.has_gold else ""
    yield f"No {unit} is in both splits. Each goes to the test split with a chance of {share:g}.{marked}"
    if stats.format == "dpo":
        chosen, rejected = (stats.characters[side] / stats.rows.total() for side in ("chosen", "rejected"))
        yield f"A chosen reply has {chosen:,.0f} characters on average, and a rejected one {rejected:,.0f}."
    yield "## Filters"
    yield _escape(" ".join(_filter_sentences(stats)))
    removed = removals(stats.left_out, stats.rejected_earlier)
    yield _table(("Filter", "Meaning", "Removed"), removed) if removed else "Nothing was removed."
    yield f"`{LEFT_OUT}` lists what was left out. The search for hidden text finds copies, and not paraphrases."


def _filter_sentences(stats: ExportStats) -> Iterator[str]:
    options, metrics = stats.options, ", ".join(stats.spec.metrics)
    if stats.format == "dpo":
        yield f"Dialogues were branched if they had a violation, or under {stats.min_score:g} for any of {metrics}."
    else:
        if stats.spec.has_gold and options.gold_only:
            yield "Gold dialogues only."
        yield f"Each of {metrics} is at least {stats.min_score:g}." if stats.min_score else "No score filters."
    yield from (f"The {name} is {' or '.join(values)}." for name, values in options.where.items())
    yield "No flagged episode is here, nor any that was found to quote a hidden note or to hold reasoning."
    if stats.spec.levels and not options.state_level:
        yield "A question has an answer at each level, and does not say which it wants."


def _table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    cells = ([f"{cell:,}" if isinstance(cell, int) else _escape(str(cell)) for cell in row] for row in rows)
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *cells))


def _escape(text: str) -> str:
    """The text on one line and escaped, so that a label cannot become Markdown or HTML."""
    return re.sub(r"[\\`*\[\]<>|&]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", " ".join(text.split()))
