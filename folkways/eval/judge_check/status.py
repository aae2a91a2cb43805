"""Where each judge of a run stands: whether it passed a check that still holds, and whom it may favour."""

import contextlib
import logging
import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path

from pydantic import ValidationError

from folkways.core.files.atomic import save_atomically
from folkways.core.hashing import digest
from folkways.core.records import ASSISTANT, CODE, JUDGE, Record, Row
from folkways.core.registry import RECIPES, SCORERS
from folkways.eval.stats.judge_accuracy import FAILED, INCONCLUSIVE, UNCHECKED, assess_accuracy, short_sources
from folkways.eval.stats.model_families import shared_family
from folkways.simulations.recipe.scorer import attachable_scorers
from folkways.store.manifest import Manifest

log = logging.getLogger("folkways")

# Within a run's folder. It is a run folder itself, with a lock of its own, so a check can go on beside the run.
CHECKS = "checks"


class JudgeCheckResult(Record):
    """A stored check. Its status is worked out from its counts whenever it is read."""

    judge: str
    role: str
    # By rubric. A key changes with the judge's identity, and with the rubric.
    graders: dict[str, str]
    # The run's, when it was checked.
    pack: str | None
    trials: int
    accuracy: tuple[Row, ...]

    @property
    def status(self) -> str:
        return str(assess_accuracy(self.accuracy)["status"])

    @property
    def weight(self) -> tuple[bool, int]:
        """A conclusive check counts for more than any other, and after that a larger one."""
        return self.status != INCONCLUSIVE, self.trials


def pack_of(manifest: Manifest) -> str | None:
    hashes: dict[str, str] = manifest.config.get("hashes", {})
    return hashes.get("pack")


def record(run: Path, result: JudgeCheckResult) -> JudgeCheckResult | None:
    """Stores the result, unless an earlier check of the same judge counts for more. That one is then returned."""
    path = _path(run, result.role, result.judge)
    with contextlib.suppress(OSError, LookupError, TypeError, ValidationError):
        old = JudgeCheckResult.model_validate_json(path.read_bytes())
        if (old.graders, old.pack) == (result.graders, result.pack) and old.weight > result.weight:
            return old
    with save_atomically(path) as draft:
        draft.write_text(result.model_dump_json(indent=2) + "\n", encoding="utf-8")
    return None


def how_to_settle(found: Row, command: Sequence[str]) -> str | None:
    """For an inconclusive check. `command` is the rest of `check judge`, without a limit."""
    if found["status"] != INCONCLUSIVE:
        return None
    # A limit that leaves all the shipped pairs in has cut no pack short either.
    is_limited = "shipped" in short_sources(found["accuracy"])
    step = "run the full check" if is_limited else "add uncontested taboos or practice norms to the pack, and run"
    return f"To settle it, {step}: {shlex.join(['folkways', 'check', 'judge', *command])}"


def judge_statuses(run: Path, manifest: Manifest, judges: Sequence[str]) -> list[Row]:
    models = {(g.judge, g.role) for g in manifest.graders if g.judge in judges and g.role != CODE}
    roles = sorted(models, key=lambda own: (judges.index(own[0]), own))
    return [
        {
            "judge": judge,
            "role": role,
            **_status(run, manifest, role, judge),
            "checkable": _is_checkable(manifest, role),
            "kin": list(same_family_assistants(manifest, role, judge)),
        }
        for judge, role in roles
    ]


def same_family_assistants(manifest: Manifest, role: str, judge: str) -> Iterator[Row]:
    for label in manifest.stages[manifest.scorecard.stage]["assistants"]:
        if shared := shared_family(manifest.member(role, judge).name, manifest.member(ASSISTANT, label).name):
            yield {"assistant": label, "relation": shared}


def warnings(standings: Sequence[Row]) -> Iterator[str]:
    for row in standings:
        if row["status"] == FAILED:
            yield f"The judge {row['judge']} failed its check ({row['faults'][0]}). Do not rely on its scores."
        elif row["weak_languages"]:
            languages = ", ".join(row["weak_languages"])
            yield f"The judge {row['judge']} failed a probe of its check in {languages}. Do not rely on it there."
        yield from same_family_warnings(row["judge"], row["kin"])


def same_family_warnings(judge: str, found: Sequence[Row]) -> Iterator[str]:
    for relation in dict.fromkeys(own["relation"] for own in found):
        labels = ", ".join(own["assistant"] for own in found if own["relation"] == relation)
        kin = f"is the same model as {labels}" if relation == "the same model" else f"shares {relation} with {labels}"
        yield (
            f"The judge {judge} {kin}, and a judge tends to favour its own family. "
            "For a second opinion: folkways judge RUN --with SPEC"
        )


def _is_checkable(manifest: Manifest, role: str) -> bool:
    if role in SCORERS:
        return attachable_scorers()[role].checkable
    return role == JUDGE and (manifest.has_judge_check or manifest.recipe in RECIPES)


def _path(run: Path, role: str, judge: str) -> Path:
    return run / CHECKS / f"result-{digest(role, judge)[:10]}.json"


def _status(run: Path, manifest: Manifest, role: str, judge: str) -> Row:
    nothing: Row = {"faults": [], "doubts": [], "weak_languages": [], "accuracy": []}
    unchecked = {"status": UNCHECKED, "lapsed": None, "settle": None} | nothing
    path = _path(run, role, judge)
    try:
        result = JudgeCheckResult.model_validate_json(path.read_bytes())
        found = assess_accuracy(result.accuracy)
    except (FileNotFoundError, NotADirectoryError):
        return unchecked
    except (OSError, LookupError, TypeError, ValidationError):
        log.warning("%s cannot be read, so its judge counts as unchecked. Run check judge again.", path)
        return unchecked
    if not set(result.graders.values()) <= {grader.key for grader in manifest.graders}:
        return unchecked | {"lapsed": "the judge or its rubric has changed"}
    if result.pack != pack_of(manifest):
        return unchecked | {"lapsed": "the pack has changed"}
    # A report may be passed on, so it names neither the endpoint nor the folder.
    command = ["SPEC", "--run", "RUN", *([] if role == JUDGE else ["--recipe", role])]
    about = {"trials": result.trials, "rubrics": list(result.graders), "settle": how_to_settle(found, command)}
    return unchecked | found | about
