"""The stages that screen a user's questions, and write each chosen one's checklist."""

import functools
import math
from typing import Any

from folkways.agents import prompting
from folkways.core.hashing import digest
from folkways.core.text import count
from folkways.graphs.nodes import for_good
from folkways.graphs.revision import RevisionContext, revise, revision_graph, steps_of_writer
from folkways.graphs.sequence import run_sequence, sequence_graph
from folkways.recipes.ccbench.agents import checklist_writer, relevance
from folkways.recipes.ccbench.setup import Setup
from folkways.recipes.ccbench.stages.upstream import CHECKLIST, QUERY, CCBenchUpstream
from folkways.simulations.recipe.stages import revision_stage
from folkways.simulations.recipe.types import Item, Scene, Stage, Upstream


def query_stage(setup: Setup) -> Stage:
    # All the pack's norms, so that the choice of queries is the same whichever cultures a run takes.
    norms = list(dict.fromkeys(norm.norm for norm in setup.pack.norms))

    async def play(scene: Scene) -> dict[str, Any]:
        sift = functools.partial(
            relevance.screen_query, scene.models["critic"], setup.domain, norms, setup.topics, scene.case
        )
        with for_good():
            return dict(await run_sequence(scene.call_log, relevance=sift))

    return Stage(
        name=QUERY,
        cases=lambda earlier: [Item(q.id, q, q.id, prefix=QUERY) for q in setup.questions],
        graph=sequence_graph("relevance"),
        play=play,
        roles=("critic",),
        calls=lambda question: {"critic": (1, 1)},
        options={"domain": setup.domain, "norms": digest(norms, setup.topics)},
        prompts=prompting.hashes(*relevance.PROMPTS),
    )


def checklist_stage(setup: Setup) -> Stage:
    revisions = setup.options.revisions

    def cases(earlier: Upstream) -> list[Item]:
        questions = CCBenchUpstream(setup, earlier).questions
        return [
            Item(
                f"{culture.id}/{question.id}",
                checklist_writer.ChecklistRequest(domain=setup.domain, norms=culture.norms, question=question),
                culture.id,
                {"culture": culture.name, "topic": question.topic, "query": question.id},
            )
            for culture in setup.cultures
            for question in questions
        ]

    async def play(scene: Scene) -> dict[str, Any]:
        desk = checklist_writer.ChecklistWriter(scene.models["author"], scene.models["critic"])
        task = steps_of_writer(desk, scene.case)
        draft = await revise(CHECKLIST, RevisionContext(scene.call_log, revisions, task))
        return {"query": scene.case.question.text, "checklist": draft.model_dump()}

    def to_come(earlier: Upstream) -> int:
        return CCBenchUpstream(setup, earlier).questions_to_come * len(setup.cultures)

    def notes(earlier: Upstream) -> list[str]:
        return _choice(CCBenchUpstream(setup, earlier))

    graph = revision_graph(CHECKLIST)
    return revision_stage(CHECKLIST, graph, cases, play, revisions, checklist_writer.PROMPTS, to_come, notes=notes)


def _choice(upstream: CCBenchUpstream) -> list[str]:
    options = upstream.setup.options
    if not upstream.setup.sifts or upstream.screened is None:
        return []
    chosen, shares = upstream.questions, sorted((row["relevance"] for row in upstream.screened), reverse=True)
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
