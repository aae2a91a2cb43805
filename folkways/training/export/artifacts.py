"""Exports a stage's outputs, such as generated scenarios, as a file that other runs or programs read."""

import json
from collections.abc import Iterator
from pathlib import Path

from folkways.core.errors import ConfigError
from folkways.core.files.atomic import save_rows
from folkways.core.records import Row, Step, audit_trail
from folkways.simulations.recipe import ArtifactFormat
from folkways.store.reader import RunReader

_COUNTS = "SELECT status, count(*) FROM planned WHERE list_contains(?, stage) GROUP BY ALL"
_REJECTED = """
SELECT case_id, stage, assistant, cause, reason, data, steps FROM episodes LEFT JOIN cases ON hash = case_hash
WHERE list_contains(?, stage) AND status = 'rejected' ORDER BY case_id"""


def export_artifact(reader: RunReader, format: str, kind: ArtifactFormat, out: Path, overwrite: bool) -> Row:
    """Saves a run's artifact, with its rejections in a second file beside it. Returns the files and their counts.

    Args:
        format: The name of `kind`.
        out: A file with one of the format's suffixes, or else a folder.

    Raises:
        ConfigError: If the run has no such artifact yet, or `out` cannot be used.
    """
    stage, suffixes = kind.stage, kind.suffixes
    if stage not in reader.manifest.stages:
        raise ConfigError(f"{reader.folder} wrote no {format}. That takes a run with {kind.written_by}.")
    if out.suffix and out.suffix.lower() not in suffixes and not out.is_dir():
        raise ConfigError(f"--out {out}: give a folder, or a file that ends in {', '.join(suffixes)}.")
    # A row of a data set can be lost at any step on the way.
    funnel = reader.manifest.scorecard.funnel
    stages = list(funnel.steps) if funnel else [stage]
    counts: dict[str, int] = dict(reader.connection.execute(_COUNTS, [stages]).fetchall())
    path = out if out.suffix.lower() in suffixes else out / f"{format}{suffixes[0]}"
    # Its name starts with no table's, so that a pack in that folder passes over it.
    rejections = path.with_name(f"rejected-{path.stem}.jsonl")
    if not counts.get("done") and not counts.get("rejected"):
        raise ConfigError(f"{reader.folder} has no finished {stage} yet. The same run command goes on with it.")
    if path.exists() and not overwrite:
        raise ConfigError(f"{path} exists, and may have been edited or run. Choose another --out, or add --overwrite.")
    parameters = [stage, reader.manifest.judge] if "$2" in kind.query else [stage]
    saved = kind.save(path, (json.loads(row) for (row,) in reader.stream(kind.query, parameters)))
    rejected = save_rows(rejections, _rejections(reader, stages))
    # An earlier export must not pass for this one.
    for file, rows in ((path, saved), (rejections, rejected)):
        if not rows:
            file.unlink(missing_ok=True)
    return {
        "format": format,
        "file": str(path) if saved else None,
        "saved": saved,
        "rejections": str(rejections) if rejected else None,
        "rejected": rejected,
        "unfinished": counts.get("pending", 0) + counts.get("failed", 0),
    }


def _rejections(reader: RunReader, stages: list[str]) -> Iterator[Row]:
    for case_id, stage, model, cause, reason, case, steps_json in reader.stream(_REJECTED, [stages]):
        steps = [Step.model_validate(step) for step in json.loads(steps_json)]
        evidence = [item for step in steps for item in step.note.get("evidence", ())]
        row = {"id": case_id, "stage": stage, **({"model": model} if model else {}), "cause": cause, "reason": reason}
        yield row | {"case": json.loads(case or "null"), "evidence": evidence, "audit": audit_trail(steps)}
