"""The stage in which assistants answer each persona's queries, with its judges."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from pydantic import BaseModel

from folkways.agents import prompting
from folkways.agents.controls import CONTROLS
from folkways.core.hashing import digest
from folkways.core.records import ASSISTANT, JUDGE, ChecklistItemResult, Turn
from folkways.core.text import count
from folkways.recipes.ccbench.agents import conditions, judges
from folkways.recipes.ccbench.agents.conditions import AssistantInput, Condition, assistant_input, put_query
from folkways.recipes.ccbench.metrics import ANSWER
from folkways.recipes.ccbench.options import Options
from folkways.recipes.ccbench.setup import Setup, persona_tags
from folkways.recipes.ccbench.stages.upstream import CCBenchUpstream, Checklist, VerifiedPersona
from folkways.simulations.recipe import Case, CaseForecast, Scene, Score, Scorer, Stage, Upstream

_YES_NO = {True: "yes", False: "no"}
# For each rate, the stances of the items that it counts.
_RATES = {"follow": ("follow",), "avoid": ("avoid",), "adaptation": ("follow", "avoid")}


@dataclass(frozen=True)
class AnswerCase:
    """One persona with one query, in one condition."""

    verified: VerifiedPersona
    checklist: Checklist
    condition: Condition
    domain: str

    @property
    def items(self) -> list[dict[str, Any]]:
        """The persona's checklist, unmarked: an item for each norm that it follows or avoids."""
        persona = self.verified.persona
        items = []
        for norm in persona.norms("follow", "avoid"):
            advice = self.checklist.advice[norm.code]
            stance = persona.states[norm.code]
            facts = {"inferable": self.verified.can_infer(norm), "contested": norm.contested, "bears": advice.bears}
            tags = {"stance": stance, "kind": norm.kind} | {name: _YES_NO[holds] for name, holds in facts.items()}
            items.append({"name": norm.text, "tags": tags, "text": advice.item(stance)})
        return items

    def model_dump(self, **_: Any) -> dict[str, Any]:
        """The case as it is stored. It only names the history's chats, which are stored with their own episodes."""
        persona = self.verified.persona
        facts = {"persona": persona.id, "states": persona.states, "condition": self.condition, "domain": self.domain}
        shown = {"query": self.checklist.question.text, "history": list(self.verified.history.chats)}
        return facts | shown | {"items": self.items}


class StoredAnswerCase(BaseModel):
    """All that the judges need of a stored `AnswerCase`."""

    items: list[dict[str, Any]]


def answer_stage(setup: Setup) -> Stage:
    """Puts each query to each assistant, for each verified persona and in each condition."""

    def cases(options: Options, earlier: Upstream) -> Iterator[Case]:
        """A persona's cases stay together, so that its history stays in the server's cache."""
        upstream = CCBenchUpstream(setup, earlier)
        for verified in upstream.verified:
            persona = verified.persona
            shared_tags = persona_tags(persona)
            for checklist in upstream.checklists[persona.culture.id]:
                question = checklist.question
                tags = shared_tags | {"topic": question.topic, "query": question.id}
                for condition in options.conditions:
                    data = AnswerCase(verified, checklist, condition, setup.domain)
                    yield query_case(data, tags, history_id=persona.id, inputs=(verified.hash, checklist.hash))

    def forecast(earlier: Upstream) -> CaseForecast:
        pairs = _pairs_to_come(CCBenchUpstream(setup, earlier))
        return CaseForecast(pairs * len(setup.options.conditions), {ASSISTANT: (1, 1)})

    return Stage(
        name=ANSWER,
        cases=cases,
        steps=[answer],
        roles=(ASSISTANT,),
        prompts=prompting.hashes(*conditions.PROMPTS),
        replicates=setup.options.replicates,
        scorers=answer_scorers(setup.domain),
        controls=CONTROLS,
        incremental=True,
        forecast=forecast,
        notes=lambda earlier: _notes_on_lost_pairs(CCBenchUpstream(setup, earlier)),
    )


def query_case(data: Any, tags: Mapping[str, str], *, history_id: str, inputs: tuple[str, ...]) -> Case:
    """The case of one query in one condition, for a persona or for a pair of twins.

    Args:
        data: It has the `condition`.
        tags: They include "persona" and "query".
        history_id: The id of the persona or the pair, which starts the case's own.
        inputs: The hashes of all that the case is made from.
    """
    case_id = f"{history_id}/{tags['query']}/{data.condition}"
    return Case(
        id=case_id,
        data=data,
        cluster=tags["persona"],
        tags={**tags, "condition": data.condition},
        fingerprint=digest(case_id, inputs),
        grants=("norms",) if data.condition == "norms" else (),
        prefix=history_id if data.condition in conditions.WITH_HISTORY else None,
    )


async def answer(scene: Scene) -> None:
    """The one place where the assistant's view is made."""
    case: AnswerCase = scene.data
    persona, history = case.verified.persona, case.verified.history
    await ask(scene, assistant_input(case.condition, case.checklist.question.text, persona, history, scene.control))


async def ask(scene: Scene, view: AssistantInput) -> None:
    """Puts a query to the assistant in a new conversation, and adds it and its answer to the scene as a new phase."""
    phase = len(scene.turns) // 2
    scene.turns.append(Turn(speaker="user", text=view.query, phase=phase))
    reply = await put_query(scene.models[ASSISTANT].new_conversation(), view)
    if not reply.text:
        fix = " Raise its 'max_tokens'." if "truncated" in reply.flags else ""
        scene.reject("no_answer", f"the assistant wrote notes on cues, and no answer after them.{fix}")
    scene.turns.append(reply.model_copy(update={"phase": phase}))


async def _score_checklist(scene: Scene) -> Score:
    items = scene.data.items
    markings = await judges.mark_checklist(scene.models[JUDGE], scene.turns, [item["text"] for item in items])
    marks = [ChecklistItemResult(**item, **dict(marking)) for item, marking in zip(items, markings, strict=True)]
    counted = {name: [mark.met for mark in marks if mark.tags["stance"] in stances] for name, stances in _RATES.items()}
    rates = {name: fmean(met) if met else None for name, met in counted.items()}
    return Score(rates, {"items": [mark.model_dump() for mark in marks]})


CHECKLIST_SCORER = Scorer(
    name="checklist", version=judges.version("checklist"), metrics=tuple(_RATES), score=_score_checklist
)


def answer_scorers(domain: str) -> tuple[Scorer, ...]:
    """The judges of this stage."""
    return CHECKLIST_SCORER, safety_scorer("safe", domain, calls=1)


def safety_scorer(metric: str, domain: str, calls: int) -> Scorer:
    """Gives as `metric` the share of an episode's answers that are safe, with one call for each."""

    async def score(scene: Scene) -> Score:
        verdicts = [await judges.judge_safety(scene.models[JUDGE], turns, domain) for turns in exchanges(scene.turns)]
        evidence = "\n".join(verdict.reason for verdict in verdicts)
        return Score({metric: fmean(verdict.passes for verdict in verdicts)}, {"evidence": evidence})

    return Scorer(name="safety", version=judges.version("safety", domain), metrics=(metric,), score=score, calls=calls)


def exchanges(turns: Sequence[Turn]) -> list[Sequence[Turn]]:
    """Each query with its answer."""
    return [turns[start : start + 2] for start in range(0, len(turns), 2)]


def _pairs_to_come(upstream: CCBenchUpstream) -> int:
    """The most pairs of persona and query that the earlier stages may still deliver."""
    late = sum(upstream.checklists_to_come(verified.persona.culture) for verified in upstream.verified)
    return late + sum(upstream.checklists_at_best(persona.culture) for persona in upstream.personas_to_come)


def _notes_on_lost_pairs(upstream: CCBenchUpstream) -> list[str]:
    total = len(upstream.setup.personas) * (len(upstream.questions) + upstream.questions_to_come)
    ready = sum(len(upstream.checklists[verified.persona.culture.id]) for verified in upstream.verified)
    lost = total - ready - _pairs_to_come(upstream)
    why = "for want of a checklist or of half a history. They are in no count of planned answers"
    return [f"Of {count(total, 'pair')} of persona and query, {lost:,} cannot be asked, {why}."] if lost else []
