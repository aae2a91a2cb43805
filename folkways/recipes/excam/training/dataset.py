"""The files of a training set: two splits, and a card that says what is in them."""

import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean

from folkways.core.errors import ConfigError
from folkways.core.files.atomic import save_atomically
from folkways.core.records import Row
from folkways.core.text import to_json
from folkways.knowledge.benchmarks.registry import SOURCES
from folkways.recipes.excam.training.examples import TrainingQuestion

log = logging.getLogger("folkways")

_SPLITS = ("train", "test")
_KINDS = ("gold", "hard", "soft")


def refuse_to_overwrite(out: Path) -> None:
    """Raises ConfigError if the folder holds a file of an earlier build."""
    for path in (out / "README.md", out / "train.jsonl", out / "test.jsonl"):
        if path.exists():
            raise ConfigError(f"{path} exists, and may have been trained on. Choose another --out, or add --overwrite.")


def save(
    examples: Sequence[TrainingQuestion], planted: Mapping[str, Row], left_out: Counter[tuple[str, str]], out: Path
) -> Row:
    """Writes the splits and the card, and returns their counts. Raises ConfigError if there is no row.

    Args:
        examples: From `gather_questions`.
        planted: By example id, the soft negatives.
        left_out: By source and reason, the number of questions that were left out.
        out: The folder.
    """
    rows: dict[str, list[Row]] = {split: [] for split in _SPLITS}
    for example in examples:
        if pair := example.rows(planted.get(example.id)):
            rows[example.split] += pair
        else:
            left_out = left_out + Counter([(example.source, "no_negative")])
    if not any(rows.values()):
        raise ConfigError(
            "No question has a wrong answer to set beside its right one. Add --model SPEC to plant errors."
        )
    counts = Counter((row["source"], split, row["kind"]) for split in _SPLITS for row in rows[split])
    sources = [
        {
            "source": source,
            **{split: {kind: counts[source, split, kind] for kind in _KINDS} for split in _SPLITS},
            "output_alone": _output_alone(rows, source),
            "left_out": {why: number for (name, why), number in left_out.items() if name == source},
        }
        for source in sorted({example.source for example in examples})
    ]
    texts = {f"{split}.jsonl": "".join(to_json(row) + "\n" for row in rows[split]) for split in _SPLITS}
    texts["README.md"] = _card(sources, sorted({row["by"] for row in planted.values()}))
    for name, text in texts.items():
        with save_atomically(out / name) as draft:
            draft.write_text(text, encoding="utf-8", newline="\n")
    for split in _SPLITS:
        if not rows[split]:
            log.warning("%s.jsonl is empty. See which questions were left out.", split)
    return {"out": str(out), "sources": sources, **{split: len(rows[split]) for split in _SPLITS}}


def _output_alone(rows: Mapping[str, Sequence[Row]], source: str) -> float | None:
    """The scaled accuracy of looking a source's outputs up in the training rows, without reading the instructions."""
    train, test = ([row for row in rows[split] if row["source"] == source] for split in _SPLITS)
    blame: Counter[str] = Counter()
    for row in train:
        blame[row["output"]] += 1 if row["gold"] else -1
    return fmean(1 if (blame[row["output"]] > 0) == bool(row["gold"]) else -1 for row in test) if test else None


def _card(sources: Sequence[Row], authors: Sequence[str]) -> str:
    lines = [
        "# Training data for ExCAM",
        "",
        "Each question gives one error-free row and one with an error, in the same split. Gold rows and hard negatives",
        "are the sources' own answers and wrong options; code wrote their reports. Each source keeps its own licence.",
        *(f"Soft negatives and their reports are {by}." for by in authors),
        "",
        "| Source | Train (gold, hard, soft) | Test (gold, hard, soft) |",
        "|---|---|---|",
    ]
    for row in sources:
        cells = (SOURCES[row["source"]].credit, *(", ".join(map(str, row[split].values())) for split in _SPLITS))
        lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines) + "\n"
