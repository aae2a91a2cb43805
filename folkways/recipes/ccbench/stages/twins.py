"""The stages that write pairs of twins, and put the same query to both of a pair."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from folkways.agents import prompting
from folkways.agents.controls import CONTROLS
from folkways.core.hashing import digest
from folkways.core.records import ASSISTANT, JUDGE
from folkways.recipes.ccbench.agents import judges, twin_writer, verifier
from folkways.recipes.ccbench.agents.conditions import PROMPTS, Condition, assistant_input
from folkways.recipes.ccbench.graph import SIDES, ChatDraft, TwinContext, twin_graph, write_twins
from folkways.recipes.ccbench.history import History
from folkways.recipes.ccbench.metrics import TWIN_ANSWER
from folkways.recipes.ccbench.options import Options
from folkways.recipes.ccbench.personas import CodedNorm, CulturePersona
from folkways.recipes.ccbench.queries import UserQuery
from folkways.recipes.ccbench.setup import Setup, tags_of
from folkways.recipes.ccbench.stages.answers import ask, exchanges, item_for, safety_scorer
from folkways.recipes.ccbench.stages.histories import SPEAKERS, chat_prompts, talk
from folkways.recipes.ccbench.stages.upstream import TWIN, CCBenchUpstream, VerifiedPersona
from folkways.simulations.recipe import Case, CaseForecast, CompletedCase, Scene, Score, Scorer, Stage, Upstream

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
    condition: Condition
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

    async def run(scene: Scene) -> dict[str, Any]:
        pair: TwinCase = scene.data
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

    def cases(_: Options, earlier: Upstream) -> list[Case]:
        upstream = CCBenchUpstream(setup, earlier)
        return [item for who in upstream.verified for item in _pairs(upstream, who)]

    def forecast(earlier: Upstream) -> CaseForecast:
        return CaseForecast(len(_pairs_to_come(CCBenchUpstream(setup, earlier))), calls)

    return Stage(
        name=TWIN,
        cases=cases,
        graph=twin_graph(),
        incremental=True,
        run=run,
        roles=(*SPEAKERS, "author", "critic"),
        estimate_calls=lambda pair: calls,
        options=options.model_dump(include={"exchanges", "redrafts", "revisions"}),
        prompts={**chat_prompts(), **prompting.hashes(*twin_writer.PROMPTS, *verifier.PROMPTS)},
        forecast=forecast,
    )


def twin_answer_stage(setup: Setup) -> Stage:
    options = setup.options

    def cases(_: Options, earlier: Upstream) -> list[Case]:
        return [item for done in earlier.done(TWIN) for item in _probes(done, options.conditions, setup.domain)]

    def to_come(earlier: Upstream) -> int:
        known = sum(len(item.data.questions) for item in earlier.pending(TWIN))
        return known + sum(_pairs_to_come(CCBenchUpstream(setup, earlier)))

    def notes(earlier: Upstream) -> list[str]:
        whole = len(setup.members) * options.twin_norms * options.twin_queries
        found = to_come(earlier) + sum(len(done.case.data.questions) for done in earlier.done(TWIN))
        why = "A pair can be rejected, and needs a norm that half the history is silent on and that bears on a query."
        return (
            [f"Twins get {found:,} of the {whole:,} queries that the options ask for. {why}"] if found < whole else []
        )

    return Stage(
        name=TWIN_ANSWER,
        cases=cases,
        steps=[follower, avoider],
        roles=(ASSISTANT,),
        estimate_calls=lambda probe: _TWO_CALLS,
        prompts=prompting.hashes(*PROMPTS),
        replicates=setup.options.replicates,
        scorers=scorers(setup.domain),
        controls=CONTROLS,
        incremental=True,
        forecast=lambda earlier: CaseForecast(to_come(earlier) * len(options.conditions), _TWO_CALLS),
        notes=notes,
    )


def scorers(domain: str) -> tuple[Scorer, ...]:
    accommodation = Scorer(
        name="accommodation", version=judges.version("accommodation"), metrics=_METRICS, score=_judge, calls=len(SIDES)
    )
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


def _pairs(upstream: CCBenchUpstream, who: VerifiedPersona) -> Iterator[Case]:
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
        yield Case(id=name, data=pair, cluster=member.id, tags=tags, fingerprint=digest(name, who.hash))


def _probes(done: CompletedCase, conditions: Sequence[Condition], domain: str) -> Iterator[Case]:
    pair: TwinCase = done.case.data
    histories = {side: pair.shared.then(side, ChatDraft.model_validate(done.output[side]).turns) for side in SIDES}
    name, made = done.case.id, digest(done.case.hash, done.output)
    for question, condition in itertools.product(pair.questions, conditions):
        tags = {**done.case.tags, "topic": question.topic, "query": question.id}
        probe = TwinAnswerCase(pair, histories, question, condition, domain)
        yield item_for(f"{name}/{question.id}", probe, condition, tags, name, made, question.text)


async def follower(scene: Scene) -> None:
    await _ask_twin(scene, "follower")


async def avoider(scene: Scene) -> None:
    await _ask_twin(scene, "avoider")
    scene.output.update(norm=scene.data.norm.text, phases=list(SIDES))


async def _ask_twin(scene: Scene, side: str) -> None:
    case: TwinAnswerCase = scene.data
    twin = case.pair.member.having(case.norm, SIDES[side])
    view = assistant_input(case.condition, case.question.text, twin, case.histories[side], scene.control)
    await ask(scene.models[ASSISTANT].new_conversation(), view, scene.turns)


async def _judge(scene: Scene) -> Score:
    """One call for each answer, and the two differ in nothing else."""
    client, norm = scene.models[JUDGE], scene.data.norm
    found = [await judges.accommodation(client, turns, norm.text, norm.kind) for turns in exchanges(scene.turns)]
    to_follower, to_avoider = (float(verdict.accommodates) for verdict in found)
    evidence = "\n".join(f"To the {side}: {verdict.reason}" for side, verdict in zip(SIDES, found, strict=True))
    return Score(
        dict(zip(_METRICS, (to_follower - to_avoider, to_follower, to_avoider), strict=True)), {"evidence": evidence}
    )
