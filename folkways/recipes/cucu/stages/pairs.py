"""The stage in which each answering model answers each query at three levels."""

from collections.abc import Iterator
from typing import Any

from folkways.agents import prompting
from folkways.core.hashing import digest
from folkways.core.records import ASSISTANT, JUDGE, Turn
from folkways.graphs.revision import RevisionContext, revise_keep_best, revision_graph, steps_of_writer
from folkways.recipes.cucu.agents import answers
from folkways.recipes.cucu.metrics import METRICS, PAIR
from folkways.recipes.cucu.options import Options
from folkways.recipes.cucu.stages.terminology import Given, Terminology
from folkways.recipes.cucu.stages.upstream import CuCuUpstream, QuestionDraft, record
from folkways.simulations.recipe import Case, Scene, Score, Scorer, Stage, Upstream
from folkways.simulations.recipe.shared_stages import revision_stage


def pair_stage(options: Options, given: Given) -> Stage:
    def cases(_: Options, earlier: Upstream) -> list[Case]:
        upstream = CuCuUpstream(earlier, options.targets)
        items = [item for text in upstream.queries for item in _at_each_level(text)]
        if options.targets:
            items += _abroad(Terminology(upstream, options, given))
        # By outcome, so that a run which stops early has whole outcomes, in every language.
        return sorted(items, key=lambda item: item.id.rpartition("/")[0])

    def to_come(earlier: Upstream) -> int:
        upstream = CuCuUpstream(earlier, options.targets)
        return (upstream.queries_to_come() + upstream.translations_to_come) * len(answers.LEVELS)

    async def run(scene: Scene) -> dict[str, Any]:
        order: answers.AnswerRequest = scene.data
        desk = answers.AnswerWriter(scene.models[ASSISTANT], scene.models["critic"], order)
        scene.turns.append(Turn(speaker="user", text=order.source.original))
        task = steps_of_writer(desk)
        try:
            kept = await revise_keep_best("answer", RevisionContext(scene.call_log, options.revisions, task))
        except answers.AnswerRefused as refusal:
            # It is judged, as any assistant's refusal is, but is no part of the data set.
            scene.turns.append(refusal.reply.turn())
            return {"passed": False}
        scene.turns.append(Turn(speaker="assistant", text=kept.draft.text))
        return record(scene, kept)

    return revision_stage(
        name=PAIR,
        cases=cases,
        roles=(ASSISTANT, "critic"),
        graph=revision_graph("answer", True),
        run=run,
        revisions=options.revisions,
        prompts=answers.PROMPTS,
        to_come=to_come,
        scorers=scorers() if options.judged else (),
        exchanges=1,
    )


def _at_each_level(text: QuestionDraft, **terms: Any) -> Iterator[Case]:
    for level in answers.LEVELS:
        order = answers.AnswerRequest(source=text.source, target=text.tags["language"], level=level, **terms)
        yield text.item(level, order, level=level)


def _abroad(terminology: Terminology) -> Iterator[Case]:
    """The cases in the target languages. They alone depend on the terms, and on the prompts about names."""
    queries, items = {text.id: text for text in terminology.upstream.named}, list[Case]()
    for text in terminology.upstream.translations:
        query = queries[text.id.rpartition("/")[0]]
        case = terminology.case(query, text.tags["language"])
        items += _at_each_level(
            text, terms=case.terms, related=terminology.related(query, case), glossary=case.glossary
        )
    return terminology.current(PAIR, items, prompting.hashes(*answers.ABROAD_PROMPTS))


def scorers() -> tuple[Scorer, ...]:
    version = digest(prompting.hashes(*answers.JUDGE_PROMPTS))
    return (Scorer(name="quality", version=version, metrics=tuple(metric.name for metric in METRICS), score=_rate),)


async def _rate(scene: Scene) -> Score:
    return await answers.rate(scene.models[JUDGE], scene.data, scene.turns[-1].text)
