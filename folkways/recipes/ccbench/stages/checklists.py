"""The stages that screen a user's questions, and write each chosen one's checklist."""

import math
from typing import Any

from folkways.agents import prompting
from folkways.core.hashing import digest
from folkways.core.text import count
from folkways.graphs.revision import RevisionContext, revise, revision_graph, steps_of_writer
from folkways.models.base import UNPARSABLE
from folkways.recipes.ccbench.agents import checklist_writer
from folkways.recipes.ccbench.agents.relevance import PROMPTS, screen_query
from folkways.recipes.ccbench.options import Options
from folkways.recipes.ccbench.setup import Setup
from folkways.recipes.ccbench.stages.upstream import CHECKLIST, QUERY, CCBenchUpstream
from folkways.simulations.recipe import Case, Scene, Stage, Upstream
from folkways.simulations.recipe.shared_stages import revision_stage


def query_stage(setup: Setup) -> Stage:
    # All the pack's norms, so that the choice of queries is the same whichever cultures a run takes.
    norms = list(dict.fromkeys(norm.norm for norm in setup.pack.norms))

    async def relevance(scene: Scene) -> None:
        scene.output.update(await screen_query(scene.models["critic"], setup.domain, norms, setup.topics, scene.data))

    return Stage(
        name=QUERY,
        cases=lambda _, earlier: [Case(id=q.id, data=q, prefix=QUERY) for q in setup.questions],
        steps=[relevance],
        rejects_on=UNPARSABLE,
        roles=("critic",),
        options={"domain": setup.domain, "norms": digest(norms, setup.topics)},
        prompts=prompting.hashes(*PROMPTS),
    )


def checklist_stage(setup: Setup) -> Stage:
    revisions = setup.options.revisions

    def cases(_: Options, earlier: Upstream) -> list[Case]:
        questions = CCBenchUpstream(setup, earlier).questions
        return [
            Case(
                id=f"{culture.id}/{question.id}",
                data=checklist_writer.ChecklistRequest(domain=setup.domain, norms=culture.norms, question=question),
                cluster=culture.id,
                tags={"culture": culture.name, "topic": question.topic, "query": question.id},
            )
            for culture in setup.cultures
            for question in questions
        ]

    async def run(scene: Scene) -> dict[str, Any]:
        desk = checklist_writer.ChecklistWriter(scene.models["author"], scene.models["critic"])
        task = steps_of_writer(desk, scene.data)
        draft = await revise(CHECKLIST, RevisionContext(scene.call_log, revisions, task))
        return {"query": scene.data.question.text, "checklist": draft.model_dump()}

    def to_come(earlier: Upstream) -> int:
        return CCBenchUpstream(setup, earlier).questions_to_come * len(setup.cultures)

    def notes(earlier: Upstream) -> list[str]:
        return _choice(CCBenchUpstream(setup, earlier))

    return revision_stage(
        name=CHECKLIST,
        cases=cases,
        graph=revision_graph(CHECKLIST),
        run=run,
        revisions=revisions,
        prompts=checklist_writer.PROMPTS,
        to_come=to_come,
        notes=notes,
    )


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
