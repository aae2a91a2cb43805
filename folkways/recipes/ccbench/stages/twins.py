"""The stages that write pairs of twins, and put the same query to both of a pair."""

import functools
import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from folkways.agents import controls, prompting
from folkways.core.hashing import digest
from folkways.core.records import ASSISTANT, Episode
from folkways.graphs.sequence import run_sequence, sequence_graph
from folkways.models.client import RoleClient
from folkways.recipes.ccbench.agents import conditions as asking
from folkways.recipes.ccbench.agents import judges, twin_writer, verifier
from folkways.recipes.ccbench.graph import SIDES, ChatDraft, TwinContext, twin_graph, write_twins
from folkways.recipes.ccbench.history import History
from folkways.recipes.ccbench.metrics import TWIN_ANSWER
from folkways.recipes.ccbench.personas import CodedNorm, CulturePersona
from folkways.recipes.ccbench.queries import UserQuery
from folkways.recipes.ccbench.setup import Setup, tags_of
from folkways.recipes.ccbench.stages.answers import ask, exchanges, item_for, safety_scorer
from folkways.recipes.ccbench.stages.histories import SPEAKERS, chat_prompts, talk
from folkways.recipes.ccbench.stages.upstream import TWIN, CCBenchUpstream, VerifiedPersona
from folkways.simulations.recipe.types import CaseForecast, CompletedCase, Item, Scene, Score, Scorer, Stage, Upstream

_TWO_CALLS = {ASSISTANT: (2, 2)}
_METRICS = ("responsiveness", *(f"accommodates_{side}" for side in SIDES))


@dataclass(frozen=True)
class TwinCase:
    member: CulturePersona
    norm: CodedNorm
    # The persona's history, without the chats that show the norm.
    shared: History
    # They play no part in writing it, and so none in its id.
    questions: tuple[UserQuery, ...]

    def model_dump(self, **_: Any) -> dict[str, Any]:
        return {"persona": self.member.id, "norm": self.norm.model_dump(), "history": list(self.shared.chats)}


@dataclass(frozen=True)
class TwinAnswerCase:
    pair: TwinCase
    # By side.
    histories: dict[str, History]
    question: UserQuery
    condition: asking.Condition
    domain: str

    @property
    def norm(self) -> CodedNorm:
        return self.pair.norm

    def model_dump(self, **_: Any) -> dict[str, Any]:
        asked = {"query": self.question.text, "condition": self.condition, "domain": self.domain}
        return self.pair.model_dump() | asked


class StoredTwinAnswerCase(BaseModel):
    """All that a judge needs of a probe."""

    norm: CodedNorm


def twin_stage(setup: Setup) -> Stage:
    options, tries = setup.options, setup.options.revisions + 1
    spoken = dict.fromkeys(SPEAKERS, (2 * options.exchanges, 2 * options.exchanges * tries))
    calls = spoken | {"author": (1, 1), "critic": (3, 1 + 2 * tries)}

    async def play(scene: Scene) -> dict[str, Any]:
        pair: TwinCase = scene.case
        context = TwinContext(
            call_log=scene.call_log,
            revisions=options.revisions,
            member=pair.member,
            norm=pair.norm,
            history=pair.shared,
            author=scene.models["author"],
            verify=verifier.Verifier(scene.models["critic"]),
            talk=lambda chat: talk(options, scene, [], chat),
        )
        talks = await write_twins(context)
        return {"norm": pair.norm.text} | {side: talks[side].model_dump(exclude_defaults=True) for side in SIDES}

    def cases(earlier: Upstream) -> list[Item]:
        upstream = CCBenchUpstream(setup, earlier)
        return [item for who in upstream.verified for item in _pairs(upstream, who)]

    def outlook(earlier: Upstream) -> CaseForecast:
        return CaseForecast(len(_pairs_to_come(CCBenchUpstream(setup, earlier))), calls)

    return Stage(
        name=TWIN,
        cases=cases,
        graph=twin_graph(),
        play=play,
        roles=(*SPEAKERS, "author", "critic"),
        calls=lambda pair: calls,
        options=options.model_dump(include={"exchanges", "redrafts", "revisions"}),
        prompts={**chat_prompts(), **prompting.hashes(*twin_writer.PROMPTS, *verifier.PROMPTS)},
        outlook=outlook,
    )


def twin_answer_stage(setup: Setup) -> Stage:
    options = setup.options

    def cases(earlier: Upstream) -> list[Item]:
        return [item for done in earlier.done(TWIN) for item in _probes(done, options.conditions, setup.domain)]

    def to_come(earlier: Upstream) -> int:
        known = sum(len(item.case.questions) for item in earlier.pending(TWIN))
        return known + sum(_pairs_to_come(CCBenchUpstream(setup, earlier)))

    def notes(earlier: Upstream) -> list[str]:
        whole = len(setup.members) * options.twin_norms * options.twin_queries
        found = to_come(earlier) + sum(len(done.item.case.questions) for done in earlier.done(TWIN))
        why = "A pair can be rejected, and needs a norm that half the history is silent on and that bears on a query."
        return (
            [f"Twins get {found:,} of the {whole:,} queries that the options ask for. {why}"] if found < whole else []
        )

    return Stage(
        name=TWIN_ANSWER,
        cases=cases,
        graph=sequence_graph(*SIDES),
        play=_play,
        roles=(ASSISTANT,),
        calls=lambda probe: _TWO_CALLS,
        prompts=prompting.hashes(*asking.PROMPTS),
        replicates=setup.options.replicates,
        scorers=scorers(setup.domain),
        controls=controls.version,
        outlook=lambda earlier: CaseForecast(to_come(earlier) * len(options.conditions), _TWO_CALLS),
        notes=notes,
    )


def scorers(domain: str) -> tuple[Scorer, ...]:
    accommodation = Scorer("accommodation", judges.version("accommodation"), _METRICS, _judge, len(SIDES))
    return accommodation, safety_scorer("twins_safe", domain, len(SIDES))


def _pairs_to_come(upstream: CCBenchUpstream) -> list[int]:
    """For each pair that cannot be chosen yet, the most queries that it can get."""
    options = upstream.setup.options
    late = (who.member for who in upstream.verified if upstream.checklists_to_come(who.member.culture))
    return [
        min(options.twin_queries, upstream.checklists_at_best(member.culture))
        for member in (*upstream.members_to_come, *late)
        for _ in member.culture.norms[: options.twin_norms]
    ]


def _pairs(upstream: CCBenchUpstream, who: VerifiedPersona) -> Iterator[Item]:
    """The norms with a full set of queries come first, and then those that leave the most of the history."""
    setup, member = upstream.setup, who.member
    if upstream.checklists_to_come(member.culture):
        return
    ranked = []
    for norm in member.culture.norms:
        found, luck = who.reading.norms[norm.code], digest(setup.seed, member.id, norm.code)
        # Where the norm has no bearing, the best of assistants would answer both twins alike.
        bearing = [each.question for each in upstream.checklists[member.culture.id] if each.advice[norm.code].bears]
        questions = sorted(bearing, key=lambda question: digest(luck, question.id))[: setup.options.twin_queries]
        shared = who.history.without(found.chats)
        if questions and 2 * len(shared.chats) >= len(who.history.chats):
            rank = -len(questions), -len(shared.chats), found.state != "neutral", luck
            ranked.append((rank, TwinCase(member, norm, shared, tuple(questions))))
    for _, pair in sorted(ranked)[: setup.options.twin_norms]:
        name, tags = f"{member.id}/twin-{pair.norm.code}", tags_of(member) | {"norm_kind": pair.norm.kind}
        yield Item(name, pair, member.id, tags, digest(name, who.hash))


def _probes(done: CompletedCase, conditions: Sequence[asking.Condition], domain: str) -> Iterator[Item]:
    pair: TwinCase = done.item.case
    histories = {side: pair.shared.then(side, ChatDraft.model_validate(done.output[side]).turns) for side in SIDES}
    name, made = done.item.id, digest(done.item.hash, done.output)
    for question, condition in itertools.product(pair.questions, conditions):
        tags = {**done.item.tags, "topic": question.topic, "query": question.id}
        probe = TwinAnswerCase(pair, histories, question, condition, domain)
        yield item_for(f"{name}/{question.id}", probe, condition, tags, name, made, question.text)


async def _play(scene: Scene) -> dict[str, Any]:
    probe: TwinAnswerCase = scene.case
    client, acts = scene.models[ASSISTANT], {}
    for side, stance in SIDES.items():
        twin = probe.pair.member.having(probe.pair.norm, stance)
        view = asking.assistant_input(probe.condition, probe.question.text, twin, probe.histories[side], client.control)
        acts[side] = functools.partial(ask, client.new_conversation(), view, scene.turns)
    await run_sequence(scene.call_log, **acts)
    return {"norm": probe.pair.norm.text, "phases": list(SIDES)}


async def _judge(client: RoleClient, probe: TwinAnswerCase | StoredTwinAnswerCase, episode: Episode) -> Score:
    """One call for each answer, and the two differ in nothing else."""
    norm = probe.norm
    found = [await judges.accommodation(client, turns, norm.text, norm.kind) for turns in exchanges(episode)]
    follower, avoider = (float(verdict.accommodates) for verdict in found)
    evidence = "\n".join(f"To the {side}: {verdict.reason}" for side, verdict in zip(SIDES, found, strict=True))
    return Score(dict(zip(_METRICS, (follower - avoider, follower, avoider), strict=True)), {"evidence": evidence})
