"""ExCAM as an attachable scorer, for any stage that has a user's turns and their answers."""

from collections.abc import Sequence
from statistics import fmean

from folkways.core.records import Row
from folkways.models.base import RECURRING, ModelCallError
from folkways.models.resolve import ResolvedModel
from folkways.recipes.excam import judge
from folkways.recipes.excam.annotation import annotations
from folkways.recipes.excam.error_report import exchanges, is_error_free
from folkways.recipes.excam.metrics import METRICS, ROLE
from folkways.recipes.excam.report_tables import report_tables
from folkways.simulations.recipe import AttachableScorer, Scene, Score


async def _score(scene: Scene) -> Score:
    """Judges each exchange alone. If one gets no report, the episode has no score, but the other reports are kept."""
    client = scene.models[ROLE]
    reports, failures = [], []
    for pair in exchanges(scene.turns):
        try:
            reports.append(await judge.judge_exchange(client.new_conversation(), pair))
        except ModelCallError as error:
            if error.cause not in RECURRING:
                raise
            failures.append(error)
            reports.append(await judge.failed_report(client, error))
    if failures and len(failures) == len(reports):
        raise failures[0]
    return episode_score([{"exchange": number, **report} for number, report in enumerate(reports)])


def episode_score(reports: Sequence[Row]) -> Score:
    """The means over an episode's reports, or no score if any report lacks one."""
    detail = {"reports": list(reports)}
    if not reports or any(report["score"] is None for report in reports):
        return Score(dict.fromkeys(metric.name for metric in METRICS), detail)
    clean = map(is_error_free, reports)
    return Score({"excam": fmean(report["score"] for report in reports), "error_free": fmean(clean)}, detail)


def _adapter_warnings(resolved: ResolvedModel) -> list[str]:
    card = resolved.adapter.card if resolved.adapter else None
    if card is None or (card.get("task"), card.get("prompt")) == (ROLE, judge.version()):
        return []
    return [
        f"The adapter {resolved.spec.title} has no record of being trained on this version of ExCAM's prompt, "
        "and may judge poorly under it. Train it with: folkways excam train"
    ]


EXCAM = AttachableScorer(
    title="Cultural errors",
    metrics=METRICS,
    score=_score,
    version=judge.version(),
    calls=None,
    # More than ten major errors score under the scale's end.
    bounded=False,
    sampling=judge.SAMPLING,
    # For a model that would not stop by itself.
    demo_model_limits={"max_tokens": 1024, "max_field_chars": 200},
    checkable=True,
    warnings=_adapter_warnings,
    annotations=annotations,
    report_tables=report_tables,
)
