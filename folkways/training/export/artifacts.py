"""Saving what a run wrote, as files that other runs or programs read."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from folkways.core.errors import ConfigError
from folkways.core.files.atomic import save_rows
from folkways.core.records import Row, Step, audit_trail
from folkways.core.text import to_json
from folkways.knowledge.packs import writing
from folkways.knowledge.packs.schema import TABLES, written_templates
from folkways.knowledge.words import folded
from folkways.store.reader import RunReader

_LISTS = (".jsonl", ".json", ".yaml", ".yml")
_DONE = "SELECT output FROM episodes WHERE stage = ? AND status = 'done' ORDER BY case_id"
# Tags come from the plan, since a reviewer can accept a question after it was answered.
_PAIRS = """
SELECT to_json({
    id: p.id, code: p.tags['code'], subject: p.tags['subject'], grade: p.tags['grade'], wording: p.tags['wording'],
    variant: p.tags['variant'], language: p.tags['language'], level: p.tags['level'], model: p.assistant,
    question: turns[1].text, answer: turns[2].text, review: p.tags['review'],
    question_passed: p.tags['question_passed'] IS NULL, answer_passed: (output ->> 'passed')::BOOLEAN,
    revisions: (output ->> 'revisions')::INT, right_language: v.scores['right_language']::BOOLEAN,
    cultural_fit: v.scores['cultural_fit']::INT, language_use: v.scores['language_use']::INT
})
FROM planned AS p JOIN stored.latest_episodes AS e USING (id)
LEFT JOIN (FROM verdicts WHERE judge = $2 AND rubric = 'quality') AS v ON v.episode_id = p.id
WHERE p.stage = $1 AND p.status = 'done' AND NOT refused ORDER BY p.case_id, p.assistant"""


@dataclass(frozen=True)
class ArtifactFormat:
    # The stage that writes it, and the option that runs that stage.
    stage: str
    option: str
    # The first is the default.
    suffixes: tuple[str, ...]
    # Takes the stage's outputs, and gives how many it saved.
    save: Callable[[Path, Iterable[Row]], int]
    noun: str
    # What to do with the file.
    use: str
    # Takes the stage's name, and for pairs the judge's label. It gives each row as JSON.
    query: str = _DONE


def _save_templates(path: Path, outputs: Iterable[Row]) -> int:
    return save_rows(path, written_templates(outputs))


def _save_pack(path: Path, outputs: Iterable[Row]) -> int:
    tables: dict[str, dict[str, Row]] = {}
    for name, row in ((name, row) for output in outputs for name, rows in output.items() for row in rows):
        # Two profiles of one region can come up with the same value, which a pack refuses.
        key = folded(f"{row['region']}/{row['value']}") if name == "values" else to_json(row)
        tables.setdefault(name, {}).setdefault(key, row)
    if tables:
        writing.write_draft(path, {name: list(tables[name].values()) for name in TABLES if name in tables})
    return sum(map(len, tables.values()))


FORMATS = {
    "scenarios": ArtifactFormat(
        "scenario", "--set scenarios=generate", _LISTS, save_rows, "scenario", "Run them with --set scenarios={}"
    ),
    "templates": ArtifactFormat(
        "template",
        "--set scenarios=generate --set new_templates=DOMAIN",
        _LISTS,
        _save_templates,
        "template",
        "Put that file in a pack's folder.",
    ),
    "pack": ArtifactFormat(
        "pack",
        "the recipe ccbench and --set profile=FILE",
        writing.SUFFIXES,
        _save_pack,
        "row",
        "Review it, and then: folkways run ccbench --set pack={} --model SPEC --out NEW_FOLDER",
    ),
    "pairs": ArtifactFormat(
        "pair", "the recipe cucu", _LISTS, save_rows, "pair", "For training, use --format sft.", _PAIRS
    ),
}
_COUNTS = "SELECT status, count(*) FROM planned WHERE list_contains(?, stage) GROUP BY ALL"
_REJECTED = """
SELECT case_id, stage, assistant, cause, reason, data, steps FROM episodes LEFT JOIN cases ON hash = case_hash
WHERE list_contains(?, stage) AND status = 'rejected' ORDER BY case_id"""


def export_artifact(reader: RunReader, format: str, out: Path, overwrite: bool) -> Row:
    """`out` is a file with one of the suffixes, or else a folder. Rejections go into a second file beside it."""
    kind, judge = FORMATS[format], reader.manifest.judge
    stage, suffixes = kind.stage, kind.suffixes
    if stage not in reader.manifest.stages:
        raise ConfigError(f"{reader.folder} wrote no {format}. That takes a run with {kind.option}.")
    if out.suffix and out.suffix.lower() not in suffixes and not out.is_dir():
        raise ConfigError(f"--out {out}: give a folder, or a file that ends in {', '.join(suffixes)}.")
    # A row of a data set can be lost at any step on the way.
    stages = list(funnel.steps) if (funnel := reader.manifest.scorecard.funnel) else [stage]
    counts: dict[str, int] = dict(reader.connection.execute(_COUNTS, [stages]).fetchall())
    path = out if out.suffix.lower() in suffixes else out / f"{format}{suffixes[0]}"
    # Its name starts with no table's, so that a pack in that folder passes over it.
    rejections = path.with_name(f"rejected-{path.stem}.jsonl")
    if not counts.get("done") and not counts.get("rejected"):
        raise ConfigError(f"{reader.folder} has no finished {stage} yet. The same run command goes on with it.")
    if path.exists() and not overwrite:
        raise ConfigError(f"{path} exists, and may have been edited or run. Choose another --out, or add --overwrite.")
    saved = kind.save(
        path,
        (
            json.loads(output)
            for (output,) in reader.stream(kind.query, [stage, *([judge] if format == "pairs" else [])])
        ),
    )
    rejected = save_rows(rejections, (_rejection(*row) for row in reader.stream(_REJECTED, [stages])))
    # An earlier export must not pass for this one.
    for stale in (file for file, rows in ((path, saved), (rejections, rejected)) if not rows):
        stale.unlink(missing_ok=True)
    return {
        "format": format,
        "file": str(path) if saved else None,
        "saved": saved,
        "rejections": str(rejections) if rejected else None,
        "rejected": rejected,
        "unfinished": counts.get("pending", 0) + counts.get("failed", 0),
    }


def _rejection(
    case_id: str, stage: str, model: str | None, cause: str, reason: str, case: str | None, steps: str
) -> Row:
    path = [Step.model_validate(step) for step in json.loads(steps)]
    evidence = [item for step in path for item in step.note.get("evidence", ())]
    facts = {"id": case_id, "stage": stage, **({"model": model} if model else {}), "cause": cause, "reason": reason}
    return facts | {"case": json.loads(case or "null"), "evidence": evidence, "audit": audit_trail(path)}
