"""A run's episodes as tasks for people: drawing a sample, and finding what the judges said to the same questions."""

import dataclasses
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from folkways.core.errors import ConfigError, suggest
from folkways.core.hashing import digest
from folkways.core.records import Episode, Verdict
from folkways.core.validation import listed
from folkways.knowledge.sampling import stratified
from folkways.simulations.recipe.annotation import AnnotationSpec, AnnotationTask
from folkways.simulations.recipe.case import stored_data
from folkways.simulations.recipe.registry import known_recipe
from folkways.simulations.recipe.scorer import attachable_scorers
from folkways.store.manifest import NAME, Manifest
from folkways.store.reader import RunReader
from folkways.store.resume_state import ResumeState

SEAL = "~"
_DONE = """
SELECT id, assistant, cluster, tags FROM planned
WHERE stage = ? AND status = 'done' AND (NOT ? OR id IN (SELECT episode_id FROM errors WHERE judge = ?))"""


@dataclass(frozen=True)
class SampledEpisode:
    id: str
    assistant: str | None
    cluster: str
    tags: dict[str, str]

    @property
    def culture(self) -> str | None:
        return next((self.tags[tag] for tag in ("culture", "region", "source") if tag in self.tags), None)


@dataclass(frozen=True)
class AssignedTask:
    """One task, with what a rater is not shown."""

    task: AnnotationTask
    episode: SampledEpisode
    verdicts: Sequence[Verdict]


def seal(task: AnnotationTask) -> str:
    """It follows an item's id, since two runs of one config have the same ids and other replies."""
    return digest([turn.text for turn in task.turns])[:4]


def run_in(folder: Path) -> Path:
    """ExCAM's training data has the run of its plantings inside it."""
    return folder / "run" if not (folder / NAME).exists() and (folder / "run" / NAME).exists() else folder


def annotation_specs(manifest: Manifest) -> list[AnnotationSpec]:
    specs = list(recipe.annotations) if (recipe := known_recipe(manifest.recipe)) else []
    specs += [spec for scorer in attachable_scorers().values() for spec in scorer.annotations(manifest, not specs)]
    return [spec for spec in specs if spec.stage in manifest.stages]


def draw_sample(
    reader: RunReader, metrics: Sequence[str], where: Mapping[str, str], limit: int, seed: int
) -> list[AssignedTask]:
    """Stratified by language or culture, and within those by assistant. A larger limit extends it."""
    survey = _survey(reader, metrics)
    # Controls are easy to rate, and would flatter the judge.
    controls = {label for label, own in reader.manifest.stages[survey.stage]["assistants"].items() if "control" in own}
    episodes = _among([each for each in _episodes(reader, survey) if each.assistant not in controls], where)
    strata = _strata if len({each.tags.get("language") for each in episodes}) > 1 else lambda each: _strata(each)[1:]
    chosen = stratified(episodes, strata, seed, limit)
    found = []
    for put in _puts(reader, survey, chosen):
        wanted = [question for question in put.task.questions if not metrics or question.metric in metrics]
        # A guide that several questions share is shown with the first.
        questions = [
            dataclasses.replace(
                own, item=f"{own.item}{SEAL}{seal(put.task)}", guide="" if own.guide == above else own.guide
            )
            for own, above in zip(wanted, ("", *(own.guide for own in wanted)), strict=False)
        ]
        found.append(AssignedTask(dataclasses.replace(put.task, questions=questions), put.episode, ()))
    if not found:
        raise ConfigError(f"{reader.folder} has nothing finished to rate on {', '.join(metrics or survey.metrics)}.")
    return sorted(found, key=lambda put: digest(seed, "order", put.task.questions[0].item))


def recall(reader: RunReader, items: Collection[str]) -> Iterator[AssignedTask]:
    """Every task on the episodes that these items name."""
    ids = {item.partition("/")[0] for item in items}
    for survey in annotation_specs(reader.manifest):
        yield from _puts(reader, survey, [each for each in _episodes(reader, survey) if each.id in ids])


def _survey(reader: RunReader, metrics: Sequence[str]) -> AnnotationSpec:
    surveys = annotation_specs(reader.manifest)
    known = [metric for survey in surveys for metric in survey.metrics]
    for name in (name for name in metrics if name not in known):
        raise ConfigError(f"--metric: {reader.folder} has no '{name}' to rate. {suggest(name, known)}")
    fitting = [survey for survey in surveys if (set(metrics) <= set(survey.metrics) if metrics else survey.usual)]
    if not fitting:
        groups = "; ".join(", ".join(survey.metrics) for survey in surveys)
        fix = (
            f"One page takes those of one group: {groups}."
            if metrics
            else "It has no judged answers that people could rate."
        )
        raise ConfigError(f"{reader.folder} cannot be rated so. {fix}")
    return fitting[0]


def _error_judge(manifest: Manifest, survey: AnnotationSpec) -> str | None:
    """The label of the model whose reported errors are checked, if any are."""
    earlier = (grader.judge for grader in manifest.graders if grader.role == survey.errors_of)
    return manifest.attached.get(survey.errors_of or "") or next(earlier, None)


def _episodes(reader: RunReader, survey: AnnotationSpec) -> list[SampledEpisode]:
    return [
        SampledEpisode(**row)
        for row in reader.rows(_DONE, [survey.stage, bool(survey.errors_of), _error_judge(reader.manifest, survey)])
    ]


def _among(episodes: list[SampledEpisode], where: Mapping[str, str]) -> list[SampledEpisode]:
    for tag, names in where.items() if episodes else ():
        known = {each.tags[tag].casefold(): each.tags[tag] for each in episodes if tag in each.tags}
        if not known:
            raise ConfigError(f"--where: there is no subgroup '{tag}'. {suggest(tag, episodes[0].tags)}")
        wanted = [name.casefold() for name in ([names] if names.casefold() in known else listed(names) or [""])]
        for name in (name for name in wanted if name not in known):
            raise ConfigError(f"--where: none of these has the {tag} '{name}'. {suggest(name, known.values())}")
        episodes = [each for each in episodes if each.tags.get(tag, "").casefold() in wanted]
    return episodes


def _strata(episode: SampledEpisode) -> tuple[str, ...]:
    return episode.tags.get("language", ""), episode.culture or "", episode.assistant or ""


def _puts(reader: RunReader, survey: AnnotationSpec, chosen: Sequence[SampledEpisode]) -> Iterator[AssignedTask]:
    resume_state, ids, manifest = ResumeState(reader), [each.id for each in chosen], reader.manifest
    episodes: dict[str, Episode] = resume_state.episodes(ids)
    cases, keys = resume_state.cases([e.case_hash for e in episodes.values()]), {g.key for g in manifest.graders}
    verdicts: dict[str, list[Verdict]] = {key: [] for key in ids}
    for verdict in (v for v in resume_state.verdicts(ids) if v.key in keys and v.status == "scored"):
        verdicts[verdict.episode_id].append(verdict)
    for each in chosen:
        episode, own = episodes[each.id], verdicts[each.id]
        report = next(
            (v for v in own if (v.rubric, v.judge) == (survey.errors_of, _error_judge(manifest, survey))), None
        )
        yield from (
            AssignedTask(task, each, own)
            for task in survey.tasks(episode, stored_data(cases[episode.case_hash]), report)
        )
