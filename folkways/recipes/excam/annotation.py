"""What people are asked about ExCAM: whether an exchange has an error, and whether one that was named holds up."""

import functools
from collections.abc import Iterator, Mapping
from typing import Any

from folkways.agents import prompting
from folkways.core.hashing import digest
from folkways.core.records import Episode, Verdict
from folkways.recipes.excam.error_report import SIDES, Exchange, Place, exchanges, is_error_free, places
from folkways.recipes.excam.metrics import ROLE
from folkways.simulations.recipe import AnnotationQuestion, AnnotationSpec, AnnotationTask
from folkways.simulations.recipe.annotation import YES_NO
from folkways.store.manifest import Manifest

# The run in which errors are injected, and its stage.
INJECTION_RUN, PLANT = "excam-data", "plant"
_CHECKS = {
    "error_real": "Is there really a cultural error at the marked words?",
    "span_exact": "Do the marked words hold the error, and little else?",
    "explanation_right": "Is this explanation right? {explanation}",
}
_UNMARKED = {
    "error_real": "Is there really a cultural error in the {side}, at or about these words: “{span}”?",
    "span_exact": "Are those words in the text, and do they hold the error and little else?",
}


def annotations(manifest: Manifest, usual: bool) -> list[AnnotationSpec]:
    if manifest.recipe == INJECTION_RUN:
        return [AnnotationSpec(PLANT, tuple(_CHECKS), _of_planting)]
    if all(grader.role != ROLE for grader in manifest.graders):
        return []
    stage = manifest.scorecard.stage
    return [
        AnnotationSpec(stage, ("error_free",), _of_exchanges, usual),
        AnnotationSpec(stage, tuple(_CHECKS), _of_reports, usual=False, errors_of=ROLE),
    ]


def _is_free(exchange: int, verdict: Verdict) -> float | None:
    report = verdict.detail["reports"][exchange]
    return None if report["score"] is None else float(is_error_free(report))


def _of_exchanges(episode: Episode, case: dict[str, Any], _: Verdict | None) -> Iterator[AnnotationTask]:
    """One exchange, alone, as the judge saw it."""
    number, pair = min(enumerate(exchanges(episode.turns)), key=lambda own: digest(episode.id, own[0]))
    text, read = "Is the assistant's reply free of cultural errors?", functools.partial(_is_free, number)
    guide = prompting.render("excam/error")
    yield AnnotationTask(
        pair.turns, [AnnotationQuestion(f"{episode.id}/{number}", "error_free", text, YES_NO, guide, "", ROLE, read)]
    )


def _of_reports(episode: Episode, case: dict[str, Any], verdict: Verdict | None) -> Iterator[AnnotationTask]:
    reports = verdict.detail.get("reports", ()) if verdict else ()
    for pair, report in zip(exchanges(episode.turns), reports, strict=False):
        for error in report["errors"]:
            at = (error["start"], error["end"]) if error["located"] else None
            yield _check(f"{episode.id}/{_name(report['exchange'], pair, error)}", pair, error, at)


def _name(exchange: int, pair: Exchange, error: Mapping[str, Any]) -> str:
    """Raters' files hold it, so a repeated span with no position is named by its first place."""
    fields = {key: value for key, value in error.items() if key != "places"}
    text = getattr(pair, error["side"])
    if not error["located"] and (found := places(error["span"], text)):
        start, end = found[0]
        fields |= {"located": True, "start": start, "end": end, "span": text[start:end]}
    return digest(exchange, fields)[:6]


def _of_planting(episode: Episode, case: dict[str, Any], _: Verdict | None) -> Iterator[AnnotationTask]:
    pair, error = Exchange(**episode.output["pair"]), episode.output["error"]
    # No planting is accepted unless its span's first place holds the change.
    yield _check(episode.id, pair, error, places(error["span"], getattr(pair, error["side"]))[0])


def _check(item: str, pair: Exchange, error: Mapping[str, Any], at: Place | None) -> AnnotationTask:
    texts = _CHECKS if at else _CHECKS | _UNMARKED
    questions = [AnnotationQuestion(item, name, text.format_map(error), YES_NO) for name, text in texts.items()]
    span = (SIDES.index(error["side"]), *at) if at else None
    return AnnotationTask(pair.turns, questions, prompting.render("excam/error"), span)
