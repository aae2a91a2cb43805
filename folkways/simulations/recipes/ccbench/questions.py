"""The stages that screen a user's questions, and write each chosen one's checklist."""

import functools
import math
from typing import Any

from folkways.agents import prompting
from folkways.agents.ccbench import checklists, relevance
from folkways.graphs.revision import Errand, revise, revision_graph, task_at
from folkways.graphs.sequence import perform, sequence_graph
from folkways.graphs.tracing import for_good
from folkways.simulations.recipe import Earlier, Item, Scene, Stage
from folkways.simulations.recipes.ccbench.study import Study
from folkways.simulations.recipes.ccbench.supply import CHECKLIST, QUERY, Supply
from folkways.simulations.stages import revising
from folkways.text import count, digest


def query_stage(study: Study) -> Stage:
    # All the pack's norms, so that the choice of queries is the same whichever cultures a run takes.
    norms = list(dict.fromkeys(norm.norm for norm in study.pack.norms))

    async def play(scene: Scene) -> dict[str, Any]:
        sift = functools.partial(relevance.sift, scene.voices["critic"], study.domain, norms, study.topics, scene.case)
        with for_good():
            return dict(await perform(scene.tape, relevance=sift))

    return Stage(
        name=QUERY,
        cases=lambda earlier: [Item(q.id, q, q.id, prefix=QUERY) for q in study.questions],
        graph=sequence_graph("relevance"),
        play=play,
        roles=("critic",),
        calls=lambda question: {"critic": (1, 1)},
        options={"domain": study.domain, "norms": digest(norms, study.topics)},
        prompts=prompting.hashes(*relevance.PROMPTS),
    )


def checklist_stage(study: Study) -> Stage:
    revisions = study.options.revisions

    def cases(earlier: Earlier) -> list[Item]:
        questions = Supply(study, earlier).questions
        return [
            Item(
                f"{culture.id}/{question.id}",
                checklists.Order(domain=study.domain, norms=culture.norms, question=question),
                culture.id,
                {"culture": culture.name, "topic": question.topic, "query": question.id},
            )
            for culture in study.cultures
            for question in questions
        ]

    async def play(scene: Scene) -> dict[str, Any]:
        desk = checklists.Checklister(scene.voices["author"], scene.voices["critic"])
        task = task_at(desk, scene.case)
        draft = await revise(CHECKLIST, Errand(scene.tape, revisions, task))
        return {"query": scene.case.question.text, "checklist": draft.model_dump()}

    def to_come(earlier: Earlier) -> int:
        return Supply(study, earlier).questions_to_come * len(study.cultures)

    def notes(earlier: Earlier) -> list[str]:
        return _choice(Supply(study, earlier))

    graph = revision_graph(CHECKLIST)
    return revising(CHECKLIST, graph, cases, play, revisions, checklists.PROMPTS, to_come, notes=notes)


def _choice(supply: Supply) -> list[str]:
    options = supply.study.options
    if not supply.study.sifts or supply.screened is None:
        return []
    chosen, shares = supply.questions, sorted((row["relevance"] for row in supply.screened), reverse=True)
    topics = count(len({question.topic for question in chosen}), "topic")
    note = f"Queries: {len(chosen):,} chosen, over {topics}, from {count(len(shares), 'question')} of yours."
    usable = [share for share in shares[: options.query_count] if share]
    if len(chosen) < len(usable):
        bar = max(math.ceil(100 * usable[-1]) - 1, 0) / 100
        note += (
            f" The rest are relevant to {options.min_relevance:.0%} of the norms or fewer. "
            f"With --set min_relevance={bar:g} there would be {len(usable):,}, and none is screened again."
        )
    return [note]
