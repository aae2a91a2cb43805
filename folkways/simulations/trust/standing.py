"""Where each judge of a run stands: whether it passed a check that still holds, and whom it may favour."""

import contextlib
import logging
from collections.abc import Iterator, Sequence
from pathlib import Path

from pydantic import ValidationError

from folkways.eval.families import kinship
from folkways.eval.scorecard import CODE
from folkways.knowledge.files.saving import saving
from folkways.records import Record, Row
from folkways.simulations.recipe import ASSISTANT, JUDGE
from folkways.simulations.recipes import NAMES
from folkways.simulations.store.manifest import Manifest
from folkways.text import digest

log = logging.getLogger("folkways")

# Within a run's folder. It is a run folder itself, with a lock of its own, so a check can go on beside the run.
CHECKS = "checks"


class Result(Record):
    judge: str
    role: str
    # By rubric. A key changes with the judge's identity, and with the rubric.
    graders: dict[str, str]
    # The run's, when it was checked.
    pack: str | None
    passed: bool
    faults: tuple[str, ...]
    weak_languages: tuple[str, ...]
    trials: int
    accuracy: tuple[Row, ...]


def pack_of(manifest: Manifest) -> str | None:
    hashes: dict[str, str] = manifest.config.get("hashes", {})
    return hashes.get("pack")


def record(run: Path, result: Result) -> None:
    """A smaller check of the same judge does not replace a larger one."""
    path = _path(run, result.role, result.judge)
    with contextlib.suppress(OSError, ValidationError):
        old = Result.model_validate_json(path.read_bytes())
        if (old.graders, old.pack) == (result.graders, result.pack) and old.trials > result.trials:
            log.warning("The run keeps this judge's earlier result, on %d pairs.", old.trials)
            return
    with saving(path) as draft:
        draft.write_text(result.model_dump_json(indent=2) + "\n", encoding="utf-8")


def of_judges(run: Path, manifest: Manifest, judges: Sequence[str]) -> list[Row]:
    models = {(g.judge, g.role) for g in manifest.graders if g.judge in judges and g.role != CODE}
    roles = sorted(models, key=lambda own: (judges.index(own[0]), own))
    return [
        {
            "judge": judge,
            "role": role,
            **_status(run, manifest, role, judge),
            # Another package's recipe has no pairs with known answers.
            "checkable": manifest.recipe in NAMES or role != JUDGE,
            "kin": list(kin(manifest, role, judge)),
        }
        for judge, role in roles
    ]


def kin(manifest: Manifest, role: str, judge: str) -> Iterator[Row]:
    for label in manifest.stages[manifest.scorecard.stage]["assistants"]:
        if shared := kinship(manifest.member(role, judge).name, manifest.member(ASSISTANT, label).name):
            yield {"assistant": label, "relation": shared}


def warnings(standings: Sequence[Row]) -> Iterator[str]:
    for row in standings:
        if row["status"] == "failed":
            yield f"The judge {row['judge']} failed its check ({row['faults'][0]}). Do not rely on its scores."
        elif row["weak_languages"]:
            languages = ", ".join(row["weak_languages"])
            yield f"The judge {row['judge']} passed, but on a probe did no better than chance in {languages}."
        yield from kin_warnings(row["judge"], row["kin"])


def kin_warnings(judge: str, found: Sequence[Row]) -> Iterator[str]:
    for relation in dict.fromkeys(own["relation"] for own in found):
        labels = ", ".join(own["assistant"] for own in found if own["relation"] == relation)
        kin = f"is the same model as {labels}" if relation == "the same model" else f"shares {relation} with {labels}"
        yield (
            f"The judge {judge} {kin}, and a judge tends to favour its own family. "
            "For a second opinion: folkways judge RUN --with SPEC"
        )


def _path(run: Path, role: str, judge: str) -> Path:
    return run / CHECKS / f"result-{digest(role, judge)[:10]}.json"


def _status(run: Path, manifest: Manifest, role: str, judge: str) -> Row:
    unchecked: Row = {"status": "unchecked", "lapsed": None, "faults": [], "weak_languages": [], "accuracy": []}
    path = _path(run, role, judge)
    try:
        result = Result.model_validate_json(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return unchecked
    except (OSError, ValidationError):
        log.warning("%s cannot be read, so its judge counts as unchecked. Run check judge again.", path)
        return unchecked
    if not set(result.graders.values()) <= {grader.key for grader in manifest.graders}:
        return unchecked | {"lapsed": "the judge or its rubric has changed"}
    if result.pack != pack_of(manifest):
        return unchecked | {"lapsed": "the pack has changed"}
    found = result.model_dump(mode="json", include={"faults", "weak_languages", "accuracy", "trials"})
    return unchecked | found | {"status": "passed" if result.passed else "failed", "rubrics": list(result.graders)}
