"""The stage that screens a user's questions for relevance to the norms, and names their topics."""

from typing import Any

from folkways.agents import prompting
from folkways.agents.schemas import keyed_schema, one_of, some_of
from folkways.core.hashing import digest
from folkways.models.base import UNPARSABLE
from folkways.recipes.ccbench.metrics import QUERY
from folkways.recipes.ccbench.setup import Setup
from folkways.simulations.recipe import Case, Scene, Stage


def query_stage(setup: Setup) -> Stage:
    """Gives each candidate question a topic, and the share of the norms that are relevant to it."""
    # All the pack's norms, so that the choice of queries is the same whichever cultures a run takes.
    texts = list(dict.fromkeys(norm.norm for norm in setup.pack.norms))
    norms = {f"n{number}": text for number, text in enumerate(texts, 1)}

    async def relevance(scene: Scene) -> None:
        question = scene.data
        # The model names a topic only if the question's file has not.
        topics = () if question.topic else tuple(setup.topics)
        fields = [("reason", str), ("usable", bool), ("irrelevant", some_of(tuple(norms)))]
        if topics:
            fields.append(("topic", one_of(topics)))
        method = prompting.system("ccbench/relevance_method", domain=setup.domain, norms=norms)
        task = prompting.user("ccbench/relevance", question=question, topics=topics)
        schema = keyed_schema("Relevance", tuple(fields))
        verdict: Any = await scene.models["critic"].generate_structured((method, task), schema)
        irrelevant = [text for code, text in norms.items() if code in verdict.irrelevant]
        scene.output.update(
            text=question.text,
            topic=verdict.topic if topics else question.topic or setup.domain,
            relevance=(len(norms) - len(irrelevant)) / len(norms) if verdict.usable else 0.0,
            reason=verdict.reason,
            irrelevant=irrelevant,
        )

    return Stage(
        name=QUERY,
        cases=lambda *_: [Case(id=question.id, data=question, prefix=QUERY) for question in setup.questions],
        steps=[relevance],
        rejects_on=UNPARSABLE,
        roles=("critic",),
        options={"domain": setup.domain, "norms": digest(texts, setup.topics)},
        prompts=prompting.hashes("ccbench/relevance_method", "ccbench/relevance"),
    )
