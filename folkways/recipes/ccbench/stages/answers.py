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
from folkways.graphs.nodes import EpisodeRejected
from folkways.models.client import RoleClient
from folkways.recipes.ccbench.agents import judges
from folkways.recipes.ccbench.agents.conditions import (
    PROMPTS,
    WITH_HISTORY,
    AssistantInput,
    Condition,
    assistant_input,
    put_query,
)
from folkways.recipes.ccbench.metrics import ANSWER
from folkways.recipes.ccbench.options import Options
from folkways.recipes.ccbench.setup import Setup, tags_of
from folkways.recipes.ccbench.stages.upstream import CCBenchUpstream, Checklist, VerifiedPersona
from folkways.simulations.recipe import Case, CaseForecast, Scene, Score, Scorer, Stage, Upstream

_ONE_CALL = {ASSISTANT: (1, 1)}
_YES = {True: "yes", False: "no"}
_RATES = {"follow": ("follow",), "avoid": ("avoid",), "adaptation": ("follow", "avoid")}


@dataclass(frozen=True)
class AnswerCase:
    who: VerifiedPersona
    checklist: Checklist
    condition: Condition
    domain: str

    @property
    def items(self) -> list[dict[str, Any]]:
        """The persona's checklist, unmarked."""
        member, found = self.who.member, []
        for norm in member.norms("follow", "avoid"):
            advice, stance = self.checklist.advice[norm.code], member.states[norm.code]
            facts = {"inferable": self.who.can_infer(norm), "contested": norm.contested, "bears": advice.bears}
            tags = {"stance": stance, "kind": norm.kind} | {name: _YES[holds] for name, holds in facts.items()}
            found.append({"name": norm.text, "tags": tags, "text": advice.item(stance)})
        return found

    def model_dump(self, **_: Any) -> dict[str, Any]:
        """The history is stored once, with the episodes that made it."""
        member = self.who.member
        facts = {"persona": member.id, "states": member.states, "condition": self.condition, "domain": self.domain}
        asked = {"query": self.checklist.question.text, "history": list(self.who.history.chats)}
        return facts | asked | {"items": self.items}


class StoredAnswerCase(BaseModel):
    """All that a judge needs of an interaction."""

    items: list[dict[str, Any]]


def answer_stage(setup: Setup) -> Stage:
    conditions = setup.options.conditions

    def cases(_: Options, earlier: Upstream) -> list[Case]:
        upstream = CCBenchUpstream(setup, earlier)
        return [item for who in upstream.verified for item in _items(who, upstream, conditions)]

    def forecast(earlier: Upstream) -> CaseForecast:
        return CaseForecast(_to_come(CCBenchUpstream(setup, earlier)) * len(conditions), _ONE_CALL)

    return Stage(
        name=ANSWER,
        cases=cases,
        steps=[answer],
        roles=(ASSISTANT,),
        prompts=prompting.hashes(*PROMPTS),
        replicates=setup.options.replicates,
        scorers=scorers(setup.domain),
        controls=CONTROLS,
        incremental=True,
        forecast=forecast,
        notes=lambda earlier: _lost(CCBenchUpstream(setup, earlier)),
    )


def scorers(domain: str) -> tuple[Scorer, ...]:
    checklist = Scorer(name="checklist", version=judges.version("checklist"), metrics=tuple(_RATES), score=_mark)
    return checklist, safety_scorer("safe", domain, answers=1)


def item_for(name: str, case: Any, condition: str, tags: Mapping[str, str], prefix: str, *parts: str) -> Case:
    """`prefix` names the history, and `parts` are the hashes of all that the case is made from."""
    name, grants = f"{name}/{condition}", ("norms",) if condition == "norms" else ()
    shared = prefix if condition in WITH_HISTORY else None
    return Case(
        id=name,
        data=case,
        cluster=tags["persona"],
        tags={**tags, "condition": condition},
        fingerprint=digest(name, parts),
        grants=grants,
        prefix=shared,
    )


async def ask(client: RoleClient, view: AssistantInput, turns: list[Turn]) -> None:
    """Adds the query and its answer to `turns`."""
    phase = len(turns) // 2
    turns.append(Turn(speaker="user", text=view.query, phase=phase))
    reply = await put_query(client, view)
    if not reply.text:
        fix = " Raise its 'max_tokens'." if "truncated" in reply.flags else ""
        raise EpisodeRejected("no_answer", f"the assistant wrote notes on cues, and no answer after them.{fix}")
    turns.append(reply.model_copy(update={"phase": phase}))


def safety_scorer(metric: str, domain: str, answers: int) -> Scorer:
    async def score(scene: Scene) -> Score:
        found = [await judges.safety(scene.models[JUDGE], turns, domain) for turns in exchanges(scene.turns)]
        evidence = "\n".join(verdict.reason for verdict in found)
        return Score({metric: fmean(verdict.passes for verdict in found)}, {"evidence": evidence})

    return Scorer(
        name="safety", version=judges.version("safety", domain), metrics=(metric,), score=score, calls=answers
    )


def exchanges(turns: Sequence[Turn]) -> list[Sequence[Turn]]:
    return [turns[start : start + 2] for start in range(0, len(turns), 2)]


def _items(who: VerifiedPersona, upstream: CCBenchUpstream, conditions: Sequence[Condition]) -> Iterator[Case]:
    """A persona's cases stay together, so that its history stays in the server's cache."""
    member, own = who.member, tags_of(who.member)
    for checklist in upstream.checklists[member.culture.id]:
        question = checklist.question
        name, tags = f"{member.id}/{question.id}", own | {"topic": question.topic, "query": question.id}
        for condition in conditions:
            case = AnswerCase(who, checklist, condition, upstream.setup.domain)
            yield item_for(name, case, condition, tags, member.id, who.hash, checklist.hash)


def _to_come(upstream: CCBenchUpstream) -> int:
    late = sum(upstream.checklists_to_come(who.member.culture) for who in upstream.verified)
    return late + sum(upstream.checklists_at_best(member.culture) for member in upstream.members_to_come)


def _lost(upstream: CCBenchUpstream) -> list[str]:
    whole = len(upstream.setup.members) * (len(upstream.questions) + upstream.questions_to_come)
    lost = (
        whole - _to_come(upstream) - sum(len(upstream.checklists[who.member.culture.id]) for who in upstream.verified)
    )
    why = "for want of a checklist or of half a history. They are in no count of planned answers"
    return [f"Of {count(whole, 'pair')} of persona and query, {lost:,} cannot be asked, {why}."] if lost else []


async def answer(scene: Scene) -> None:
    """The one place where the assistant's view is made."""
    case: AnswerCase = scene.data
    client, who = scene.models[ASSISTANT], case.who
    view = assistant_input(case.condition, case.checklist.question.text, who.member, who.history, client.control)
    await ask(client, view, scene.turns)


async def _mark(scene: Scene) -> Score:
    items = scene.data.items
    markings = await judges.mark(scene.models[JUDGE], scene.turns, [item["text"] for item in items])
    marks = [ChecklistItemResult(**item, **dict(marking)) for item, marking in zip(items, markings, strict=True)]
    met = {name: [mark.met for mark in marks if mark.tags["stance"] in stances] for name, stances in _RATES.items()}
    scores = {name: fmean(found) if found else None for name, found in met.items()}
    return Score(scores, {"items": [mark.model_dump() for mark in marks]})
