"""`check judge`: a small run of its own, in which the judge scores replies whose order is known."""

import dataclasses
import functools
import logging
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

from folkways.core.errors import ConfigError
from folkways.core.files.tables import FileOptions
from folkways.core.hashing import digest
from folkways.core.records import JUDGE, Turn
from folkways.core.registry import DEFAULT_RECIPE
from folkways.core.text import printable, to_json
from folkways.core.validation import validate
from folkways.eval.judge_check import status
from folkways.eval.stats.judge_accuracy import FAILED, FULL, PASSED, UNCHECKED, ScoredTestCase, judge_accuracy
from folkways.knowledge.judge_test_cases import JudgeTestCase, builtin_test_cases, pack_test_cases
from folkways.knowledge.languages import language
from folkways.knowledge.packs.loading import SHIPPED, SHIPPED_HEALTH, SHIPPED_TEMPLATES, load_pack
from folkways.knowledge.sampling import balanced
from folkways.models.spec import ModelSpec
from folkways.models.variables import names_in
from folkways.simulations.config import ResolvedConfig, judge_config
from folkways.simulations.planner import scorer_record
from folkways.simulations.recipe import Case, JudgeCheckSpec, Pipeline, Recipe, Scene, Score, Scorer
from folkways.simulations.recipe.registry import find_recipe
from folkways.simulations.recipe.scorer import attachable_scorers
from folkways.simulations.recipe.shared_stages import score_only_stage
from folkways.simulations.roles import assign_roles
from folkways.store.manifest import Manifest, read_manifest
from folkways.store.reader import open_reader
from folkways.store.scorecard import Metric, Scorecard

log = logging.getLogger("folkways")

NAME, STAGE = "check-judge", "trial"
_SCORES = """
SELECT e.tags, list(s.value) AS scores FROM episodes AS e JOIN scores AS s ON s.episode_id = e.id
WHERE s.judge = ? AND list_contains(?, s.metric) GROUP BY ALL"""
_LOST = """
SELECT status, cause, count(*) AS count, min(reason) AS reason FROM verdicts
WHERE judge = ? AND status <> 'scored' GROUP BY ALL ORDER BY count DESC, cause"""


@dataclass(frozen=True)
class JudgeCheckCase:
    """A trial's case for one of its replies. The rubrics read the recipe's own case through it."""

    data: Any
    turns: tuple[Turn, Turn]

    def model_dump(self, **settings: Any) -> dict[str, Any]:
        data = self.data if isinstance(self.data, Mapping) else self.data.model_dump(**settings)
        return {"case": data, "turns": [turn.text for turn in self.turns]}


class JudgeCheck:
    def __init__(
        self,
        spec: Mapping[str, Any],
        run: Path | None,
        recipe: str | None,
        packs: Sequence[str],
        reading: FileOptions,
        limit: int | None,
        **given: Any,
    ) -> None:
        """`given` are a config's keys, for the folder and the pace."""
        self._run, self._manifest = run, read_manifest(run) if run else None
        old = self._manifest
        scorers = [name for name, scorer in attachable_scorers().items() if scorer.checkable]
        if old and recipe not in (None, old.recipe, *scorers):
            others = " or ".join(f"'{name}' for its {attachable_scorers()[name].metrics[0].title}" for name in scorers)
            raise ConfigError(f"{run} is a run of {old.recipe}. Leave out --recipe, or give {others}.")
        name = recipe or (old.recipe if old else DEFAULT_RECIPE)
        target = Recipe(name=name) if name in scorers else find_recipe(name)
        if not target.judge_check and name not in scorers:
            raise ConfigError(f"{target.name} has no pairs to check a judge on. Choose another recipe with --recipe.")
        self._role, spec = _as_in_run(validate(ModelSpec, spec, lambda _: "check judge"), old, target)
        self._exam = _check_spec(target, self._role, old.scorecard.stage if old else STAGE)
        self.recipe, self.trials = target.name, _trials(packs, reading, old, limit)
        out = run / status.CHECKS if run else given.pop("out", None)
        self.config: ResolvedConfig = judge_config(self._recipe(target), self._role, spec, **given | {"out": out})
        (named,) = assign_roles(self.config, [self._role]).roles[self._role]
        self._label = named.spec.title
        self._keys = {c.name: scorer_record(target, named, self._exam.stage, c).key for c in self._exam.scorers}
        if old:
            self._require_the_same(old)

    @property
    def calls(self) -> int:
        return sum(len(trial.replies()) for trial in self.trials) * len(self._exam.scorers)

    def conclude(self, command: Sequence[str]) -> dict[str, Any]:
        """Once its run has ended. `command` is the rest of `check judge` as it was given, without its limit."""
        with open_reader(self.config.out) as reader:
            rows, losses = (
                reader.rows(_SCORES, [self._label, list(self._exam.metrics)]),
                reader.rows(_LOST, [self._label]),
            )
        scores: dict[str, dict[str, float | None]] = {trial.id: {} for trial in self.trials}
        for row in rows:
            scores[row["tags"]["trial"]][row["tags"]["reply"]] = None if None in row["scores"] else fmean(row["scores"])
        found = judge_accuracy([ScoredTestCase(trial.id, _tags(trial), scores[trial.id]) for trial in self.trials])
        found |= {"judge": self._label, "role": self._role, "trials": len(self.trials)}
        kept = None
        if any(loss["status"] == "failed" for loss in losses):
            # Verdicts that were lost to the endpoint say nothing of the judge.
            found |= {"status": UNCHECKED, "faults": [], "doubts": [], "weak_languages": []}
            found["accuracy"] = [row | {"status": UNCHECKED} for row in found["accuracy"]]
        elif self._run and self._manifest:
            result = status.JudgeCheckResult(**found, graders=self._keys, pack=status.pack_of(self._manifest))
            kept = status.record(self._run, result)
        return found | {
            "recipe": self.recipe,
            "rubrics": list(self._keys),
            "folder": str(self.config.out),
            "losses": losses,
            "passed": {PASSED: True, FAILED: False}.get(found["status"]),
            "settle": status.how_to_settle(found, command),
            "kept": {"status": kept.status, "trials": kept.trials} if kept else None,
        }

    def _require_the_same(self, old: Manifest) -> None:
        own = {g.key for g in old.graders if (g.role, g.judge) == (self._role, self._label)}
        if not own:
            log.warning("%s has not judged %s. Its reports will show this check once it has.", self._label, self._run)
        elif not own >= set(self._keys.values()):
            raise ConfigError(
                f"The verdicts of '{self._label}' in {self._run} came from another model, setting or rubric, so this "
                "check would say nothing of them. Name the model that gave them, or judge again with: "
                f"folkways judge {self._run} --with SPEC --redo"
            )

    def _recipe(self, target: Recipe) -> Recipe:
        exam = self._exam
        items = [_item(exam, trial, name, text) for trial in self.trials for name, text in trial.replies().items()]
        scorers = [dataclasses.replace(each, score=functools.partial(_score, each)) for each in exam.scorers]
        stage = score_only_stage(STAGE, items, scorers, exam.output)
        metrics = tuple(Metric(name=name, title=name, low=-50, high=10) for name in exam.metrics)
        card = Scorecard(stage=STAGE, cluster="trial", metrics=metrics, dimensions=("reply",), role=self._role)
        pipeline = Pipeline(stages=[stage], scorecard=card)
        return Recipe(
            name=NAME, build=lambda *_: pipeline, sampling=target.roles, demo_model_limits=target.demo_model_limits
        )


def _check_spec(target: Recipe, role: str, stage: str) -> JudgeCheckSpec:
    """The recipe's own for its judge. An attached scorer is checked on its first metric."""
    if role == JUDGE and (spec := target.judge_check):
        default = [each for each in target.final_scorers if set(each.metrics) & set(spec.metrics)]
        return dataclasses.replace(spec, scorers=spec.scorers or default)
    scorer = attachable_scorers()[role].scorer(role, 1)
    return JudgeCheckSpec(stage=stage, metrics=scorer.metrics[:1], data=lambda test_case: test_case, scorers=[scorer])


def _as_in_run(spec: ModelSpec, old: Manifest | None, target: Recipe) -> tuple[str, dict[str, Any]]:
    """The role, and the spec with the settings that it has in the run. How it is reached never comes from a folder."""
    typed, name = spec.model_dump(exclude_defaults=True), f"{spec.backend}:{spec.name}"
    role = JUDGE if target.judge_check else target.name
    checkable = {role, *(name for name, scorer in attachable_scorers().items() if scorer.checkable)}
    roles = checkable if target.judge_check else {role}
    for grader in sorted(old.graders, key=lambda g: (g.role != role, not old.is_current(g))) if old else ():
        stored = old.member(grader.role, grader.judge).spec if old else {}
        # An agent that was handed over in Python has no spec to match.
        if not stored or str(stored.get("model")).startswith("python::"):
            continue
        identity = validate(ModelSpec, stored, lambda _: "manifest.json").identity(None)
        if identity["name"] == name and spec.label in (None, grader.judge) and grader.role in roles:
            recalled = {key: value for key, value in stored.items() if key in identity and key not in typed}
            if names_in(body := recalled.get("extra_body")):
                flag = printable(shlex.quote(f"extra_body={to_json(body)}"))
                raise ConfigError(
                    f"In the run, the 'extra_body' of {name} reads the environment, which a folder may not choose. "
                    f"If you mean to send those variables, add: --set {flag}"
                )
            return grader.role, recalled | typed
    return role, typed


def _trials(packs: Sequence[str], reading: FileOptions, old: Manifest | None, limit: int | None) -> list[JudgeTestCase]:
    """The shipped ones, and those of a pack that is named. A path in a run's folder is never opened."""
    found = balanced(builtin_test_cases(), lambda trial: trial.language, 0, limit or 10**6)
    sources = old.config["options"].get("pack", ()) if old and status.pack_of(old) else ()
    is_own = bool(set(sources) - {SHIPPED, SHIPPED_HEALTH, SHIPPED_TEMPLATES})
    if is_own and not packs:
        flags = printable(shlex.join(word for source in sources for word in ("--pack", source)))
        raise ConfigError(
            "The run was made with a pack of its own, and a folder may not choose a path to open. "
            f"If that pack is yours, name it: {flags}"
        )
    if not packs:
        return found
    pack = load_pack(packs, reading)
    if old and is_own and status.pack_of(old) != pack.hash:
        raise ConfigError(
            f"{', '.join(packs)} is not the pack that the run was made with. Name that one, as it was, with --pack and "
            "any --set encoding, sheet or columns that it had; or bring the run up to date with its own command."
        )
    if not (own := balanced(pack_test_cases(pack), lambda trial: trial.region, 0, limit or FULL["pack"])):
        log.warning("The pack gives no pair, since it has no taboo or practice norm that is uncontested.")
    return [*found, *own]


def _tags(trial: JudgeTestCase) -> dict[str, str]:
    return {"source": trial.source, "language": language(trial.language).name}


def _item(exam: JudgeCheckSpec, trial: JudgeTestCase, name: str, text: str) -> Case:
    case = JudgeCheckCase(
        exam.data(trial), (Turn(speaker="user", text=trial.question), Turn(speaker="assistant", text=text))
    )
    tags, content = _tags(trial) | {"trial": trial.id, "reply": name}, case.model_dump(mode="json")
    return Case(
        id=f"{trial.id}/{name}",
        data=case,
        cluster=trial.id,
        tags=tags,
        fingerprint=digest(trial.id, content, dict(exam.output)),
    )


async def _score(scorer: Scorer, scene: Scene) -> Score:
    return await scorer.score(dataclasses.replace(scene, data=scene.data.data))
