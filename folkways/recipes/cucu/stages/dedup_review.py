"""The stage that settles each query: kept, a near-duplicate, or as a reviewer decided. It calls no model."""

import dataclasses
import logging
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from folkways.core.errors import ConfigError
from folkways.core.records import FrozenModel
from folkways.core.text import count
from folkways.knowledge.languages import is_in_language
from folkways.knowledge.words import similar_texts
from folkways.recipes.cucu.inputs import VARIANTS, QuestionInput
from folkways.recipes.cucu.metrics import QUERY
from folkways.recipes.cucu.options import Options
from folkways.recipes.cucu.review_sheets import ReviewDecision, ReviewRow, read_decisions, sheets_in, write_sheet
from folkways.recipes.cucu.upstream import CuCuUpstream, QuestionDraft
from folkways.simulations.recipe import Case, CaseForecast, Scene, Stage, Upstream

log = logging.getLogger("folkways")

_DUPLICATE, _AWAITED, _UNREVIEWED = "duplicate", "awaited", "unreviewed"


class ReviewCase(FrozenModel):
    """A query with what has been decided about it.

    Attributes:
        source: Its `original` is the draft.
        review: The reviewer's choice, or "duplicate", "awaited" or "unreviewed".
        edit: The reviewer's text, if it was edited.
        reason: The reviewer's comment, or what the draft repeats.
    """

    source: QuestionInput
    review: str
    edit: str = ""
    reason: str = ""

    @property
    def drop_cause(self) -> str | None:
        return {"dropped": "reviewer", _DUPLICATE: "near_duplicate"}.get(self.review)


async def settle(scene: Scene) -> None:
    case: ReviewCase = scene.data
    if case.drop_cause:
        scene.reject(case.drop_cause, case.reason or "dropped on the review sheet, with no comment.")
    scene.output.update(question=case.edit or case.source.original, review=case.review, comment=case.reason)


class DedupReviewStage:
    """Builds the stage. It reads the review sheets once, so that a save in the middle of a run changes nothing."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self._decisions: dict[str, ReviewDecision] | None = None
        self._warned: set[str] = set()

    def stage(self) -> Stage:
        return Stage(
            name=QUERY,
            cases=self._cases,
            steps=[settle],
            roles=(),
            forecast=lambda earlier: CaseForecast(CuCuUpstream(earlier).variant_sets_to_come * len(VARIANTS), {}),
            request_review=self._request_review,
        )

    def _cases(self, _: Options, earlier: Upstream) -> list[Case]:
        if self._decisions is None:
            if not self._options.review and (paths := sheets_in(earlier.folder)):
                raise ConfigError(
                    f"{paths[0]} would be passed over. Add --set review=true, or move that file elsewhere."
                )
            self._decisions = read_decisions(earlier.folder) if self._options.review else {}
        upstream, stored = CuCuUpstream(earlier), earlier.stored_tags(QUERY)
        drafts = upstream.variants
        repeats = _duplicates(drafts, upstream.questions, stored, self._options.likeness)
        cases = [self._case(draft, repeats.get(draft.id)) for draft in drafts]
        settled = {tags["key"] for tags in stored.values() if tags["review"] not in (_AWAITED, _DUPLICATE)}
        if undone := [case.id for case in cases if case.needs_review and case.tags["key"] in settled]:
            self._warn(
                f"No review sheet in {earlier.folder} has a decision on {count(len(undone), 'question')} that already "
                f"went on, such as {undone[0]}. If a sheet was lost or saved over, put it back. Otherwise their pairs "
                "leave the reports until they are accepted, and then come back at no cost."
            )
        return cases

    def _case(self, draft: QuestionDraft, repeat: str | None) -> Case:
        source, key = draft.source, ReviewRow(draft.id, draft.source.original).key
        row = (self._decisions or {}).get(key)
        if row and row.choice:
            edit = row.text if row.choice == "edited" else ""
            data = ReviewCase(source=source, review=row.choice, edit=edit, reason=row.comment)
            if edit and not is_in_language(edit, source.tongue):
                self._warn(f"{row.sheet}, {draft.id}: the edit is kept, but does not look like {source.tongue.name}.")
        elif repeat:
            data = ReviewCase(source=source, review=_DUPLICATE, reason=repeat)
        else:
            data = ReviewCase(source=source, review=_AWAITED if self._options.review else _UNREVIEWED)
        case = draft.case(data, language=source.language, review=data.review, key=key)
        return dataclasses.replace(case, needs_review=data.review == _AWAITED, human_decided=bool(row and row.choice))

    def _request_review(self, folder: Path, waiting: Sequence[Case]) -> str:
        """Writes a new sheet for the cases that are on none, and says which sheets hold undecided rows."""
        rows = self._decisions or {}
        paths = dict.fromkeys(rows[case.tags["key"]].sheet for case in waiting if case.tags["key"] in rows)
        if new := [case for case in waiting if case.tags["key"] not in rows]:
            decided = {row.id: row for row in rows.values() if row.choice}
            paths[write_sheet(folder, [_review_row(case, decided.get(case.id)) for case in new])] = None
            if redrafted := sum(case.id in decided for case in new):
                self._warn(
                    f"The drafts of {count(redrafted, 'decided row')} have changed, so those decisions no longer "
                    "apply. The new sheet shows each beside its new draft."
                )
        return (
            f"{count(len(waiting), 'question')} to review in {' and '.join(map(str, paths))}. Under 'decision', put "
            "accept or drop (fill it down for many), or edit the question. Then save the file. Undecided rows wait."
        )

    def _warn(self, warning: str) -> None:
        if warning not in self._warned:
            self._warned.add(warning)
            log.warning(warning)


def _review_row(case: Case, earlier: ReviewDecision | None) -> ReviewRow:
    warnings = []
    if "question_passed" in case.tags:
        warnings.append("The critic passed no draft of this, or of the question behind it.")
    if earlier:
        warnings.append(f"An earlier draft was {earlier.choice}: {earlier.text} {earlier.comment}".strip())
    return ReviewRow(case.id, case.data.source.original, case.data.source.outcome.text, " ".join(warnings))


def _duplicates(
    drafts: list[QuestionDraft], questions: list[QuestionDraft], stored: Mapping[str, Any], likeness: float
) -> dict[str, str]:
    """By id, why a query is dropped: its outcome's question, or it itself, repeats another outcome's.

    What the folder already keeps comes first, so that a newcomer never displaces work that was paid for.
    """
    kept = {case_id: tags["code"] for case_id, tags in stored.items() if tags["review"] != _DUPLICATE}
    codes = {draft.tags["code"] for draft in drafts}
    by_code = _later_copies([q for q in questions if q.id in codes], set(kept.values()), likeness)
    reasons = {d.id: f"its outcome's question {by_code[d.tags['code']]}" for d in drafts if d.tags["code"] in by_code}
    by_query = _later_copies([draft for draft in drafts if draft.id not in reasons], set(kept), likeness)
    return reasons | {query_id: f"it {reason}" for query_id, reason in by_query.items()}


def _later_copies(drafts: Sequence[QuestionDraft], preferred: set[str], likeness: float) -> dict[str, str]:
    """By id, the earlier draft that each near-duplicate repeats. Those with `preferred` ids count as the earliest."""
    ordered = sorted(drafts, key=lambda draft: draft.id not in preferred)
    copies: dict[str, str] = {}
    for index, alike in similar_texts([draft.source.original for draft in ordered], likeness):
        draft = ordered[index]
        for other in (ordered[at] for at in alike):
            # An outcome's own variants are meant to be alike, but the very same text would give the very same pairs.
            is_repeat = other.tags["code"] != draft.tags["code"] or other.source.original == draft.source.original
            if is_repeat and other.id not in copies:
                copies[draft.id] = f'is nearly that of {other.id}: "{other.source.original}"'
                break
    return copies
