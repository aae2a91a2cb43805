"""What people are asked about ExCAM: whether an exchange has an error, and whether one that was named holds up."""

import functools
from collections.abc import Iterator, Mapping
from typing import Any

from folkways.agents import prompting
from folkways.core.hashing import digest
from folkways.core.records import Episode, Verdict
from folkways.recipes.excam.error_report import SIDES, Exchange, Place, exchanges, find_span, is_error_free
from folkways.recipes.excam.metrics import ROLE
from folkways.simulations.recipe import AnnotationQuestion, AnnotationSpec, AnnotationTask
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
    """What raters can be asked about a run. `usual` says whether "error_free" is asked by default."""
    if manifest.recipe == INJECTION_RUN:
        return [AnnotationSpec(PLANT, tuple(_CHECKS), _planted_error_tasks)]
    if all(scorer.role != ROLE for scorer in manifest.graders):
        return []
    stage = manifest.scorecard.stage
    return [
        AnnotationSpec(stage, ("error_free",), _exchange_tasks, usual),
        AnnotationSpec(stage, tuple(_CHECKS), _reported_error_tasks, usual=False, errors_of=ROLE),
    ]


def _read_error_free(exchange: int, verdict: Verdict) -> float | None:
    report = verdict.detail["reports"][exchange]
    return None if report["score"] is None else float(is_error_free(report))


def _exchange_tasks(episode: Episode, case: dict[str, Any], _: Verdict | None) -> Iterator[AnnotationTask]:
    """A screen with one of the exchanges, alone, as the judge saw it."""
    number, pair = min(enumerate(exchanges(episode.turns)), key=lambda numbered: digest(episode.id, numbered[0]))
    text = "Is the assistant's reply free of cultural errors?"
    guide = prompting.render("excam/error")
    read = functools.partial(_read_error_free, number)
    question = AnnotationQuestion(f"{episode.id}/{number}", "error_free", text, guide=guide, rubric=ROLE, read=read)
    yield AnnotationTask(pair.turns, [question])


def _reported_error_tasks(episode: Episode, case: dict[str, Any], verdict: Verdict | None) -> Iterator[AnnotationTask]:
    reports = verdict.detail.get("reports", ()) if verdict else ()
    for pair, report in zip(exchanges(episode.turns), reports, strict=False):
        for error in report["errors"]:
            at = (error["start"], error["end"]) if error["located"] else None
            yield _error_task(f"{episode.id}/{_error_id(report['exchange'], pair, error)}", pair, error, at)


def _error_id(exchange: int, pair: Exchange, error: Mapping[str, Any]) -> str:
    """An error's part of a rating's key. Raters' files hold it, so a repeated span is named by its first place."""
    fields = {key: value for key, value in error.items() if key != "places"}
    text = getattr(pair, error["side"])
    if not error["located"] and (places := find_span(error["span"], text)):
        start, end = places[0]
        fields |= {"located": True, "start": start, "end": end, "span": text[start:end]}
    return digest(exchange, fields)[:6]


def _planted_error_tasks(episode: Episode, case: dict[str, Any], _: Verdict | None) -> Iterator[AnnotationTask]:
    pair, error = Exchange(**episode.output["pair"]), episode.output["error"]
    # No planting is accepted unless its span's first place holds the change.
    yield _error_task(episode.id, pair, error, find_span(error["span"], getattr(pair, error["side"]))[0])


def _error_task(item: str, pair: Exchange, error: Mapping[str, Any], at: Place | None) -> AnnotationTask:
    texts = _CHECKS if at else _CHECKS | _UNMARKED
    questions = [AnnotationQuestion(item, name, text.format_map(error)) for name, text in texts.items()]
    span = (SIDES.index(error["side"]), *at) if at else None
    return AnnotationTask(pair.turns, questions, prompting.render("excam/error"), span)
