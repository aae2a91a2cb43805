"""What the earlier stages have delivered, and what they still may."""

import functools
from dataclasses import dataclass
from typing import Any

from folkways.graphs.revision import RevisionResult
from folkways.recipes.cucu.agents.inputs import QuestionInput
from folkways.recipes.cucu.agents.questions import TONES
from folkways.recipes.cucu.agents.variants import NAMED, VARIANTS
from folkways.recipes.cucu.metrics import GLOSSARY, PARAPHRASE, QUERY, QUESTION, TERMS, TRANSLATION, VARIANT
from folkways.recipes.cucu.phrases import spelling
from folkways.simulations.recipe import Case, CompletedCase, Scene, Upstream

ORIGINAL = "original"


@dataclass(frozen=True)
class QuestionDraft:
    """A question, at any step on its way to being answered."""

    id: str
    # Its `original` is the question.
    source: QuestionInput
    tags: dict[str, str]

    def item(self, name: str | None, case: object, **tags: str) -> Case:
        """A case that is made from this text."""
        return Case(
            id="/".join(filter(None, (self.id, name))),
            data=case,
            cluster=self.source.outcome.code,
            tags=self.tags | tags,
        )


def record(scene: Scene, kept: RevisionResult[Any]) -> dict[str, Any]:
    """How the loop ended, for the episode's output."""
    if kept.problems:
        scene.flags.add("unpassed")
    return {
        "passed": not kept.problems,
        "revisions": kept.revisions,
        "scores": dict(kept.scores),
        "problems": dict(kept.problems),
    }


def rendering_id(term: str, target: str) -> str:
    return f"{GLOSSARY}/{target}/{spelling(term)}"


def text_of(
    done: CompletedCase, source: QuestionInput, question: str, name: str | None = None, **tags: str
) -> QuestionDraft:
    """Whatever is made from a draft that never passed carries that mark."""
    mark = {} if done.output.get("passed", True) else {"question_passed": "no"}
    return QuestionDraft(
        "/".join(filter(None, (done.case.id, name))), source.asking(question), {**done.case.tags, **tags} | mark
    )


@dataclass(frozen=True)
class CuCuUpstream:
    earlier: Upstream
    targets: tuple[str, ...] = ()

    @functools.cached_property
    def questions(self) -> list[QuestionDraft]:
        return [text_of(done, done.case.data, done.output["question"]) for done in self.earlier.done(QUESTION)]

    @property
    def wordings(self) -> list[QuestionDraft]:
        """Each question, followed by its paraphrases."""
        found = {
            q.id: [QuestionDraft(f"{q.id}/{ORIGINAL}", q.source, q.tags | {"wording": ORIGINAL})]
            for q in self.questions
        }
        for done in self.earlier.done(PARAPHRASE):
            found[done.case.cluster_id].append(text_of(done, done.case.data, done.output["question"]))
        return [text for own in found.values() for text in own]

    @property
    def variants(self) -> list[QuestionDraft]:
        return [
            text_of(done, done.case.data, done.output[name], name, variant=name)
            for done in self.earlier.done(VARIANT)
            for name in VARIANTS
        ]

    @functools.cached_property
    def queries(self) -> list[QuestionDraft]:
        """In the curriculum's language."""
        return [text_of(done, done.case.data.source, done.output["question"]) for done in self.earlier.done(QUERY)]

    @property
    def named(self) -> list[QuestionDraft]:
        """The queries that are translated."""
        return [text for text in self.queries if text.tags["variant"] == NAMED]

    @property
    def translations(self) -> list[QuestionDraft]:
        found = self.earlier.done(TRANSLATION) if self.targets else ()
        return [text_of(done, done.case.data.source, done.output["question"]) for done in found]

    @property
    def questions_to_come(self) -> int:
        return len(self.earlier.pending(QUESTION))

    @property
    def wordings_to_come(self) -> int:
        return self.questions_to_come * (1 + len(TONES)) + len(self.earlier.pending(PARAPHRASE))

    @property
    def sets_to_come(self) -> int:
        return self.wordings_to_come + len(self.earlier.pending(VARIANT))

    def queries_to_come(self, variants: tuple[str, ...] = VARIANTS) -> int:
        known = sum(item.tags["variant"] in variants and not item.data.drop for item in self.earlier.pending(QUERY))
        return known + self.sets_to_come * len(variants)

    @property
    def translations_to_come(self) -> int:
        if not self.targets:
            return 0
        return len(self.earlier.pending(TRANSLATION)) + self.translations_unplanned

    @property
    def translations_unplanned(self) -> int:
        """Those that wait for their query, or for its terms."""
        waiting = sum(not self.has_terms(text, target) for text in self.named for target in self.targets)
        return waiting + self.queries_to_come((NAMED,)) * len(self.targets)

    @functools.cached_property
    def listed(self) -> dict[str, list[str]]:
        """By named query, its key terms."""
        return {done.case.id.removesuffix(f"/{TERMS}"): done.output["terms"] for done in self.earlier.done(TERMS)}

    def has_terms(self, query: QuestionDraft, target: str) -> bool:
        """Whether the query's terms have been listed, and rendered in that language."""
        renderings = (rendering_id(term, target) for term in self.listed.get(query.id, ()))
        return self._awaited_terms.isdisjoint((f"{query.id}/{TERMS}", *renderings))

    @functools.cached_property
    def _awaited_terms(self) -> set[str]:
        return {item.id for stage in (TERMS, GLOSSARY) for item in self.earlier.pending(stage)}
