"""The stage that settles each query: kept, a near-duplicate, or as a reviewer decided. It calls no model."""

import dataclasses
import logging
from collections.abc import Mapping, Sequence
from pathlib import Path

from folkways.core.errors import ConfigError
from folkways.core.records import FrozenModel
from folkways.core.text import count
from folkways.knowledge.languages import is_in
from folkways.knowledge.words import similar_texts
from folkways.recipes.cucu import review_sheets
from folkways.recipes.cucu.agents.inputs import QuestionInput
from folkways.recipes.cucu.agents.variants import VARIANTS
from folkways.recipes.cucu.metrics import QUERY
from folkways.recipes.cucu.options import Options
from folkways.recipes.cucu.stages.upstream import CuCuUpstream, QuestionDraft
from folkways.simulations.recipe import Case, CaseForecast, Scene, Stage, Upstream

log = logging.getLogger("folkways")

_DUPLICATE, _AWAITED, _UNREVIEWED = "duplicate", "awaited", "unreviewed"


class ReviewCase(FrozenModel):
    # Its `original` is the draft.
    source: QuestionInput
    review: str
    # The reviewer's.
    edit: str = ""
    # The reviewer's comment, or what the draft repeats.
    reason: str = ""

    @property
    def drop(self) -> str | None:
        return {"dropped": "reviewer", _DUPLICATE: "near_duplicate"}.get(self.review)


class DedupReviewStage:
    def __init__(self, options: Options) -> None:
        self._options = options
        self._rows: dict[str, review_sheets.ReviewDecision] | None = None
        self._warned: set[str] = set()

    def stage(self) -> Stage:
        return Stage(
            name=QUERY,
            cases=self._cases,
            steps=[settle],
            roles=(),
            forecast=lambda earlier: CaseForecast(CuCuUpstream(earlier).sets_to_come * len(VARIANTS), {}),
            request_review=self._consult,
        )

    def _cases(self, _: Options, earlier: Upstream) -> list[Case]:
        # Read once, so that a save in the middle of a run changes nothing under it.
        if self._rows is None:
            self._rows = self._read(earlier.folder)
        upstream, before = CuCuUpstream(earlier), earlier.stored_tags(QUERY)
        texts = upstream.variants
        repeats = _repeats(texts, upstream.questions, before, self._options.likeness)
        items = [self._item(text, repeats.get(text.id)) for text in texts]
        settled = {tags["key"] for tags in before.values() if tags["review"] not in (_AWAITED, _DUPLICATE)}
        if undone := [item.id for item in items if item.needs_review and item.tags["key"] in settled]:
            self._warn(
                f"No review sheet in {earlier.folder} has a decision on {count(len(undone), 'question')} that already "
                f"went on, such as {undone[0]}. If a sheet was lost or saved over, put it back. Otherwise their pairs "
                "leave the reports until they are accepted, and then come back at no cost."
            )
        return items

    def _read(self, folder: Path) -> dict[str, review_sheets.ReviewDecision]:
        if self._options.review:
            return review_sheets.read_decisions(folder)
        for path in review_sheets.sheets_in(folder):
            raise ConfigError(f"{path} would be passed over. Add --set review=true, or move that file elsewhere.")
        return {}

    def _item(self, text: QuestionDraft, repeat: str | None) -> Case:
        key = review_sheets.ReviewRow(text.id, text.source.original).key
        row = (self._rows or {}).get(key)
        if row and row.choice:
            edit = row.text if row.choice == "edited" else ""
            case = ReviewCase(source=text.source, review=row.choice, edit=edit, reason=row.comment)
            if edit and not is_in(edit, text.source.tongue):
                self._warn(
                    f"{row.sheet}, {text.id}: the edit is kept, but does not look like {text.source.tongue.name}."
                )
        elif repeat:
            case = ReviewCase(source=text.source, review=_DUPLICATE, reason=repeat)
        else:
            case = ReviewCase(source=text.source, review=_AWAITED if self._options.review else _UNREVIEWED)
        item = text.item(None, case, language=text.source.language, review=case.review, key=key)
        return dataclasses.replace(item, needs_review=case.review == _AWAITED, human_decided=bool(row and row.choice))

    def _consult(self, folder: Path, held: Sequence[Case]) -> str:
        rows = self._rows or {}
        paths = dict.fromkeys(rows[item.tags["key"]].sheet for item in held if item.tags["key"] in rows)
        if new := [item for item in held if item.tags["key"] not in rows]:
            old = {row.id: row for row in rows.values() if row.choice}
            paths[review_sheets.write_sheet(folder, [_entry(item, old.get(item.id)) for item in new])] = None
            if redrafted := sum(item.id in old for item in new):
                self._warn(
                    f"The drafts of {count(redrafted, 'decided row')} have changed, so those decisions no longer "
                    "apply. The new sheet shows each beside its new draft."
                )
        return (
            f"{count(len(held), 'question')} to review in {' and '.join(map(str, paths))}. Under 'decision', put "
            "accept or drop (fill it down for many), or edit the question. Then save the file. Undecided rows wait."
        )

    def _warn(self, warning: str) -> None:
        if warning not in self._warned:
            self._warned.add(warning)
            log.warning(warning)


def _entry(item: Case, old: review_sheets.ReviewDecision | None) -> review_sheets.ReviewRow:
    warnings = (
        "question_passed" in item.tags and "The critic passed no draft of this, or of the question behind it.",
        old and f"An earlier draft was {old.choice}: {old.text} {old.comment}".strip(),
    )
    source: QuestionInput = item.data.source
    return review_sheets.ReviewRow(
        item.id, source.original, source.outcome.text, " ".join(w for w in warnings if isinstance(w, str))
    )


def _repeats(
    texts: Sequence[QuestionDraft],
    questions: Sequence[QuestionDraft],
    before: Mapping[str, Mapping[str, str]],
    likeness: float,
) -> dict[str, str]:
    """By id, why a query is dropped: its outcome's question, or it itself, repeats another outcome's.

    What the folder already keeps comes first, so that a newcomer never displaces work that was paid for.
    """
    kept = {name for name, tags in before.items() if tags["review"] != _DUPLICATE}
    codes, present = {before[name]["code"] for name in kept}, {text.tags["code"] for text in texts}
    wholly = _later_copies([q for q in questions if q.id in present], codes, likeness)
    rest = [text for text in texts if text.tags["code"] not in wholly]
    found = {
        text.id: f"its outcome's question {wholly[code]}" for text in texts if (code := text.tags["code"]) in wholly
    }
    return found | {name: f"it {why}" for name, why in _later_copies(rest, kept, likeness).items()}


def _later_copies(texts: Sequence[QuestionDraft], first: set[str], likeness: float) -> dict[str, str]:
    ordered, found = sorted(texts, key=lambda text: text.id not in first), dict[str, str]()
    for index, alike in similar_texts([text.source.original for text in ordered], likeness):
        text = ordered[index]
        # An outcome's own variants are meant to be alike, but the very same text would give the very same pairs.
        others = (
            other
            for other in (ordered[at] for at in alike)
            if other.tags["code"] != text.tags["code"] or other.source.original == text.source.original
        )
        if other := next((other for other in others if other.id not in found), None):
            found[text.id] = f'is nearly that of {other.id}: "{other.source.original}"'
    return found


async def settle(scene: Scene) -> None:
    case: ReviewCase = scene.data
    if case.drop:
        scene.reject(case.drop, case.reason or "dropped on the review sheet, with no comment.")
    scene.output.update(question=case.edit or case.source.original, review=case.review, comment=case.reason)
