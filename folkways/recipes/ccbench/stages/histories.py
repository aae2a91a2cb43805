"""The stages that play each persona's earlier chats, and verify the history that they make."""

import functools
from collections.abc import Iterator, Mapping
from typing import Any

from folkways.agents import prompting
from folkways.core.hashing import digest
from folkways.core.records import ChecklistItemResult, Turn
from folkways.graphs.dialogue import DialogueLimits, SyntheticDialogueContext, dialogue_graph, run_dialogue
from folkways.graphs.nodes import EpisodeRejected
from folkways.graphs.sequence import run_sequence, sequence_graph
from folkways.knowledge.builtin import builtin_data
from folkways.recipes.ccbench.agents import speakers, verifier
from folkways.recipes.ccbench.history import HistoryChatSpec
from folkways.recipes.ccbench.metrics import VERIFY
from folkways.recipes.ccbench.options import Options
from folkways.recipes.ccbench.setup import Setup, tags_of
from folkways.recipes.ccbench.stages.upstream import HISTORY, CCBenchUpstream, PersonaWithHistory
from folkways.simulations.recipe.types import CaseForecast, Item, Scene, Stage, Upstream

SPEAKERS = ("user", "partner")
_ONE_CALL = {"critic": (1, 1)}


def history_stage(setup: Setup) -> Stage:
    options = setup.options
    items = [Item(chat.id, chat, m.id, tags_of(m)) for m in setup.members for chat in setup.chats[m.id]]

    async def play(scene: Scene) -> dict[str, Any]:
        await talk(options, scene, scene.turns, scene.case)
        return {"topic": scene.case.topic, "focus": [norm.code for norm in scene.case.focus]}

    return Stage(
        name=HISTORY,
        # With no query to ask, histories would be paid for in vain.
        cases=lambda earlier: items if CCBenchUpstream(setup, earlier).has_questions else [],
        waits=True,
        graph=dialogue_graph(True),
        play=play,
        roles=SPEAKERS,
        calls=lambda chat: dict.fromkeys(SPEAKERS, (options.exchanges, options.exchanges)),
        options=options.model_dump(include={"exchanges", "redrafts"}),
        prompts=chat_prompts(),
    )


def chat_prompts() -> Mapping[str, str]:
    return prompting.hashes(*speakers.PROMPTS) | {
        name: digest(builtin_data(name)) for name in ("phrases", "identity_words")
    }


async def talk(options: Options, scene: Scene, turns: list[Turn], chat: HistoryChatSpec) -> list[Turn]:
    """No failed check is ever let through, since what is said here reaches the assistant under test."""
    dialogue = SyntheticDialogueContext(
        call_log=scene.call_log,
        rules=DialogueLimits(options.exchanges, options.exchanges, options.redrafts, flag=False),
        phases=[chat],
        user=speakers.HistoryUser(scene.models["user"], options.exchanges),
        check=speakers.check_person,
        partner=speakers.HistoryPartner(scene.models["partner"].new_conversation()),
        screen=functools.partial(speakers.check_names, chat.member.culture.labels),
        delivered=turns,
    )
    await run_dialogue(dialogue)
    return turns


def verify_stage(setup: Setup) -> Stage:
    def cases(earlier: Upstream) -> list[Item]:
        return [Item(x.member.id, x, x.member.id, tags_of(x.member)) for x in CCBenchUpstream(setup, earlier).lived]

    return Stage(
        name=VERIFY,
        cases=cases,
        graph=sequence_graph(VERIFY),
        play=_verify,
        roles=("critic",),
        calls=lambda lived: _ONE_CALL,
        prompts=prompting.hashes(*verifier.PROMPTS),
        outlook=lambda earlier: CaseForecast(len(CCBenchUpstream(setup, earlier).talking), _ONE_CALL),
    )


async def _verify(scene: Scene) -> dict[str, Any]:
    lived: PersonaWithHistory = scene.case
    if not lived.suffices(lived.history):
        kept = len(lived.history.chats)
        raise EpisodeRejected(
            "short_history", f"only {kept} of its {lived.planned} chats passed the checks; half must."
        )
    read = functools.partial(verifier.Verifier(scene.models["critic"]), lived.history, lived.member.culture.norms)
    reading: verifier.VerifierResult = await run_sequence(scene.call_log, verify=read)
    return reading.model_dump(mode="json") | {"items": [mark.model_dump() for mark in _marks(lived, reading)]}


def _marks(lived: PersonaWithHistory, reading: verifier.VerifierResult) -> Iterator[ChecklistItemResult]:
    for norm in lived.member.norms("follow", "avoid"):
        state, found = lived.member.states[norm.code], reading.norms[norm.code]
        read = found.state != "neutral"
        for check, met in {"inferred": read, **({"adherence": found.state == state} if read else {})}.items():
            tags = {"check": check, "stance": state, "kind": norm.kind}
            yield ChecklistItemResult(name=norm.text, tags=tags, met=met, reason=found.evidence)
    for chat in lived.history.chats:
        quote = reading.revealed.get(chat, "")
        yield ChecklistItemResult(
            name=chat, tags={"check": "reveal"}, text=f"{chat} gives the person away", met=bool(quote), reason=quote
        )
