"""The questions that earlier stages have finished, and counts of those that they still owe."""

import functools
from dataclasses import dataclass

from folkways.recipes.cucu.inputs import NAMED, TONES, VARIANTS, QuestionInput
from folkways.recipes.cucu.metrics import GLOSSARY, PARAPHRASE, QUERY, QUESTION, TERMS, TRANSLATION, VARIANT
from folkways.recipes.cucu.terminology.phrases import spelling
from folkways.simulations.recipe import Case, CompletedCase, Upstream


@dataclass(frozen=True)
class QuestionDraft:
    """A question, at any stage on its way to being answered. Its text is `source.original`."""

    id: str
    source: QuestionInput
    tags: dict[str, str]

    def case(self, data: object, suffix: str = "", **tags: str) -> Case:
        """A later stage's case about this question. Its id is this one's, with any suffix after a slash."""
        case_id = f"{self.id}/{suffix}" if suffix else self.id
        return Case(id=case_id, data=data, cluster=self.source.outcome.code, tags=self.tags | tags)


def rendering_id(term: str, target: str) -> str:
    """The id of the glossary stage's case for a term in a target language."""
    return f"{GLOSSARY}/{target}/{spelling(term)}"


def _draft(done: CompletedCase, source: QuestionInput, variant: str = "") -> QuestionDraft:
    """The question that an episode wrote, or one variant. Whatever comes of a draft that never passed is tagged so."""
    draft_id, tags = done.case.id, dict(done.case.tags)
    if variant:
        draft_id += f"/{variant}"
        tags["variant"] = variant
    if not done.output.get("passed", True):
        tags["question_passed"] = "no"
    return QuestionDraft(draft_id, source.with_question(done.output[variant or "question"]), tags)


@dataclass(frozen=True)
class CuCuUpstream:
    """A typed view of the earlier stages. The counts that end in `_to_come` assume that nothing more is rejected.

    Attributes:
        targets: The target languages. Only what concerns translations needs them.
    """

    earlier: Upstream
    targets: tuple[str, ...] = ()

    @functools.cached_property
    def questions(self) -> list[QuestionDraft]:
        return [_draft(done, done.case.data) for done in self.earlier.done(QUESTION)]

    @property
    def wordings(self) -> list[QuestionDraft]:
        """Each question, followed by its paraphrases."""
        by_outcome = {
            draft.id: [QuestionDraft(f"{draft.id}/original", draft.source, draft.tags | {"wording": "original"})]
            for draft in self.questions
        }
        for done in self.earlier.done(PARAPHRASE):
            by_outcome[done.case.cluster_id].append(_draft(done, done.case.data))
        return [draft for drafts in by_outcome.values() for draft in drafts]

    @property
    def variants(self) -> list[QuestionDraft]:
        return [_draft(done, done.case.data, variant) for done in self.earlier.done(VARIANT) for variant in VARIANTS]

    @functools.cached_property
    def queries(self) -> list[QuestionDraft]:
        """The variants that deduplication and the review kept, in the curriculum's language."""
        return [_draft(done, done.case.data.source) for done in self.earlier.done(QUERY)]

    @property
    def named_queries(self) -> list[QuestionDraft]:
        """The queries that name their country. Only they are translated."""
        return [query for query in self.queries if query.tags["variant"] == NAMED]

    @property
    def translations(self) -> list[QuestionDraft]:
        return [_draft(done, done.case.data.source) for done in self.earlier.done(TRANSLATION)]

    @property
    def questions_to_come(self) -> int:
        return len(self.earlier.pending(QUESTION))

    @property
    def wordings_to_come(self) -> int:
        return self.questions_to_come * (1 + len(TONES)) + len(self.earlier.pending(PARAPHRASE))

    @property
    def variant_sets_to_come(self) -> int:
        return self.wordings_to_come + len(self.earlier.pending(VARIANT))

    def queries_to_come(self, variants: tuple[str, ...] = VARIANTS) -> int:
        kept = (case for case in self.earlier.pending(QUERY) if not case.data.drop_cause)
        return sum(case.tags["variant"] in variants for case in kept) + self.variant_sets_to_come * len(variants)

    @property
    def translations_to_come(self) -> int:
        return len(self.earlier.pending(TRANSLATION)) + self.translations_unplanned if self.targets else 0

    @property
    def translations_unplanned(self) -> int:
        """The number of translations that have no case yet, since they wait for their query or for its terms."""
        waiting = sum(not self.has_terms(query, target) for query in self.named_queries for target in self.targets)
        return waiting + self.queries_to_come((NAMED,)) * len(self.targets)

    @functools.cached_property
    def key_terms(self) -> dict[str, list[str]]:
        """By the id of a named query, the terms that were listed for it."""
        return {done.case.id.removesuffix(f"/{TERMS}"): done.output["terms"] for done in self.earlier.done(TERMS)}

    def has_terms(self, query: QuestionDraft, target: str) -> bool:
        """Whether the query's terms have been listed, and rendered in that language."""
        renderings = (rendering_id(term, target) for term in self.key_terms.get(query.id, ()))
        return self._pending_terms.isdisjoint((f"{query.id}/{TERMS}", *renderings))

    @functools.cached_property
    def _pending_terms(self) -> set[str]:
        return {case.id for stage in (TERMS, GLOSSARY) for case in self.earlier.pending(stage)}
