"""What went into an export, and the card that says so."""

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
_FORMS = {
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
    """It holds counts, and no rows."""

    reader: RunReader
    spec: ExportSpec
    format: str
    options: ExportOptions
    judge: str
    min_score: float
    # By role, the identity.
    branched_by: dict[str, Row] = field(default_factory=dict)
    rows: Counter[str] = field(default_factory=Counter)
    clusters: Counter[str] = field(default_factory=Counter)
    groups: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    characters: Counter[str] = field(default_factory=Counter)
    left_out: Counter[str] = field(default_factory=Counter)
    # What earlier stages rejected, by cause.
    earlier: Counter[str] = field(default_factory=Counter)
    # Rows of test-split scenarios; branches that failed.
    held_out: int = 0
    failed: int = 0
    _last: str | None = None

    @property
    def models(self) -> dict[str, str]:
        """By role, but for the assistants and the judge."""
        stages = self.reader.manifest.stages.values()
        return {role: own["label"] for stage in stages for role, own in stage["models"].items()}

    def add(self, sample: ScoredEpisode, split: str) -> None:
        self.rows[split] += 1
        self.clusters[split] += sample.cluster != self._last
        self._last = sample.cluster
        self.held_out += sample.tags.get("split") == "test"
        facts = sample.tags | {"assistant": sample.tags.get("answerer", sample.assistant or "")}
        self.groups.update((by, facts[by], split) for by in ("assistant", "language", "level") if by in facts)
        self.characters.update(chosen=len(sample.turns[-1].text), rejected=len(sample.output.get("rejected", "")))

    def standings(self) -> list[Row]:
        found = status.judge_statuses(self.reader.folder, self.reader.manifest, [self.judge])
        return [own for own in found if own["role"] == "judge"]

    def distrust(self) -> list[str]:
        return list(status.warnings([own | {"kin": []} for own in self.standings()]))


def named_in(path: Path, files: Sequence[str]) -> list[str]:
    """Those of `files` that belong to the export whose card this is, if it is one."""
    text = path.read_bytes() if path.is_file() else b""
    return [name for name in files if _TITLE.encode() in text and (name == CARD or name.encode() in text)]


def write_card(path: Path, contents: ExportStats, files: Mapping[str, str]) -> None:
    """The front matter lets datasets load the folder."""
    splits = [{"split": split, "path": name} for split, name in files.items()]
    front = {"tags": ["synthetic"], "configs": [{"config_name": "default", "data_files": splits}]}
    text = "\n\n".join(_paragraphs(contents, list(files)))
    path.write_text(f"---\n{yaml.safe_dump(front, sort_keys=False)}---\n\n{text}\n", encoding="utf-8", newline="\n")


def _paragraphs(contents: ExportStats, splits: Sequence[str]) -> Iterator[str]:
    manifest, options, unit = contents.reader.manifest, contents.options, contents.reader.manifest.scorecard.cluster
    yield _TITLE
    origin = f"a run of {manifest.recipe} ({_text(contents.reader.folder.resolve().name)})"
    yield f"From {origin}, made with Folkways {_text(manifest.versions.get('folkways', ''))}. {_FORMS[contents.format]}"
    yield "## What is model-written"
    origin = f" {_text(manifest.notes[0])}" if manifest.notes else ""
    yield (
        f"Both sides of every chat, unless a person wrote or edited the first message.{origin} The "
        "scores are a model's opinion. The terms of these models, and of any source of the run, may bind this data."
    )
    assistants = manifest.stages[contents.spec.stage]["assistants"]
    roles = [
        *contents.models.items(),
        *(("assistant", label) for label in assistants if ("assistant", label) in _kinds(contents)),
    ]
    named = [(role, label, manifest.member(role, label).name) for role, label in roles]
    named += [
        (f"judge ({own['status']})", contents.judge, manifest.member("judge", contents.judge).name)
        for own in contents.standings()
    ]
    named += [(f"{role}, in the branches", own["label"], own["name"]) for role, own in contents.branched_by.items()]
    yield _table(("Role", "Label", "Model"), named)
    yield "## Counts"
    counts = [
        ("Rows", *(contents.rows[s] for s in splits)),
        (f"{unit.title()}s", *(contents.clusters[s] for s in splits)),
    ]
    counts += [
        (f"Rows with the {by} {name}", *(contents.groups[by, name, s] for s in splits))
        for by, name in sorted(_kinds(contents))
    ]
    yield _table(("", *map(str.title, splits)), counts)
    held = " Scenarios that are marked as test are always there." * contents.spec.has_gold
    yield f"No {unit} is in both splits. Each goes to the test split with a chance of {options.test_share:g}.{held}"
    if contents.format == "dpo":
        chosen, rejected = (contents.characters[side] / contents.rows.total() for side in ("chosen", "rejected"))
        yield f"A chosen reply has {chosen:,.0f} characters on average, and a rejected one {rejected:,.0f}."
    yield "## Filters"
    yield _text(" ".join(_rules(contents)))
    removed = removals(contents.left_out, contents.earlier)
    yield _table(("Filter", "Meaning", "Removed"), removed) if removed else "Nothing was removed."
    yield f"`{LEFT_OUT}` lists what was left out. The search for hidden text finds copies, and not paraphrases."


def _kinds(contents: ExportStats) -> set[tuple[str, str]]:
    return {(by, name) for by, name, _ in contents.groups}


def _rules(contents: ExportStats) -> Iterator[str]:
    options, metrics = contents.options, ", ".join(contents.spec.metrics)
    if contents.format == "dpo":
        yield f"Dialogues were branched if they had a violation, or under {contents.min_score:g} for any of {metrics}."
    else:
        yield from ["Gold dialogues only."] * (contents.spec.has_gold and options.gold_only)
        yield f"Each of {metrics} is at least {contents.min_score:g}." if contents.min_score else "No score filters."
    yield from (f"The {name} is {' or '.join(values)}." for name, values in options.where.items())
    yield "No flagged episode is here, nor any that was found to quote a hidden note or to hold reasoning."
    if contents.spec.levels and not options.state_level:
        yield "A question has an answer at each level, and does not say which it wants."


def _table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    cells = ([f"{cell:,}" if isinstance(cell, int) else _text(str(cell)) for cell in row] for row in rows)
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *cells))


def _text(text: str) -> str:
    """So that a label cannot become markup."""
    return re.sub(r"[\\`*\[\]<>|&]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", " ".join(text.split()))
