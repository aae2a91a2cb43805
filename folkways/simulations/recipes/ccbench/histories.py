"""The stages that play each persona's earlier chats, and verify the history that they make."""

import functools
from collections.abc import Iterator, Mapping
from typing import Any

from folkways.agents import prompting
from folkways.agents.ccbench import speakers, verifier
from folkways.eval.ccbench import VERIFY
from folkways.graphs.dialogue import Rules, Staged, converse, dialogue_graph
from folkways.graphs.sequence import perform, sequence_graph
from folkways.graphs.tracing import Rejected
from folkways.knowledge.histories import Chat
from folkways.knowledge.library import shipped
from folkways.records import Mark, Turn
from folkways.simulations.recipe import Earlier, Item, Outlook, Scene, Stage
from folkways.simulations.recipes.ccbench.options import Options
from folkways.simulations.recipes.ccbench.study import Study, tags_of
from folkways.simulations.recipes.ccbench.supply import HISTORY, Lived, Supply
from folkways.text import digest

SPEAKERS = ("user", "partner")
_ONE_CALL = {"critic": (1, 1)}


def history_stage(study: Study) -> Stage:
    options = study.options
    items = [Item(chat.id, chat, m.id, tags_of(m)) for m in study.members for chat in study.chats[m.id]]

    async def play(scene: Scene) -> dict[str, Any]:
        await talk(options, scene, scene.turns, scene.case)
        return {"topic": scene.case.topic, "focus": [norm.code for norm in scene.case.focus]}

    return Stage(
        name=HISTORY,
        # With no query to ask, histories would be paid for in vain.
        cases=lambda earlier: items if Supply(study, earlier).has_questions else [],
        waits=True,
        graph=dialogue_graph(True),
        play=play,
        roles=SPEAKERS,
        calls=lambda chat: dict.fromkeys(SPEAKERS, (options.exchanges, options.exchanges)),
        options=options.model_dump(include={"exchanges", "redrafts"}),
        prompts=chat_prompts(),
    )


def chat_prompts() -> Mapping[str, str]:
    return prompting.hashes(*speakers.PROMPTS) | {name: digest(shipped(name)) for name in ("phrases", "identity_words")}


async def talk(options: Options, scene: Scene, turns: list[Turn], chat: Chat) -> list[Turn]:
    """No failed check is ever let through, since what is said here reaches the assistant under test."""
    dialogue = Staged(
        tape=scene.tape,
        rules=Rules(options.exchanges, options.exchanges, options.redrafts, flag=False),
        phases=[chat],
        user=speakers.Person(scene.voices["user"], options.exchanges),
        check=speakers.check_person,
        partner=speakers.Partner(scene.voices["partner"].afresh()),
        screen=functools.partial(speakers.check_names, chat.member.culture.labels),
        delivered=turns,
    )
    await converse(dialogue)
    return turns


def verify_stage(study: Study) -> Stage:
    def cases(earlier: Earlier) -> list[Item]:
        return [Item(x.member.id, x, x.member.id, tags_of(x.member)) for x in Supply(study, earlier).lived]

    return Stage(
        name=VERIFY,
        cases=cases,
        graph=sequence_graph(VERIFY),
        play=_verify,
        roles=("critic",),
        calls=lambda lived: _ONE_CALL,
        prompts=prompting.hashes(*verifier.PROMPTS),
        outlook=lambda earlier: Outlook(len(Supply(study, earlier).talking), _ONE_CALL),
    )


async def _verify(scene: Scene) -> dict[str, Any]:
    lived: Lived = scene.case
    if not lived.suffices(lived.history):
        kept = len(lived.history.chats)
        raise Rejected("short_history", f"only {kept} of its {lived.planned} chats passed the checks; half must.")
    read = functools.partial(verifier.Verifier(scene.voices["critic"]), lived.history, lived.member.culture.norms)
    reading: verifier.Reading = await perform(scene.tape, verify=read)
    return reading.model_dump(mode="json") | {"items": [mark.model_dump() for mark in _marks(lived, reading)]}


def _marks(lived: Lived, reading: verifier.Reading) -> Iterator[Mark]:
    for norm in lived.member.norms("follow", "avoid"):
        state, found = lived.member.states[norm.code], reading.norms[norm.code]
        read = found.state != "neutral"
        for check, met in {"inferred": read, **({"adherence": found.state == state} if read else {})}.items():
            tags = {"check": check, "stance": state, "kind": norm.kind}
            yield Mark(name=norm.text, tags=tags, met=met, reason=found.evidence)
    for chat in lived.history.chats:
        quote = reading.revealed.get(chat, "")
        yield Mark(
            name=chat, tags={"check": "reveal"}, text=f"{chat} gives the person away", met=bool(quote), reason=quote
        )
