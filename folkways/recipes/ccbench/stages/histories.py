"""The stages that play each persona's earlier chats, and verify the history that they make."""

import functools
from collections.abc import Iterator, Mapping
from typing import Any

from folkways.agents import prompting
from folkways.core.hashing import digest
from folkways.core.records import ChecklistItemResult, Turn
from folkways.graphs.dialogue import DialogueLimits, SyntheticDialogueContext, dialogue_graph, run_dialogue
from folkways.knowledge.builtin import builtin_data
from folkways.recipes.ccbench.agents import speakers, verifier
from folkways.recipes.ccbench.history import HistoryChatSpec
from folkways.recipes.ccbench.metrics import VERIFY
from folkways.recipes.ccbench.options import Options
from folkways.recipes.ccbench.setup import Setup, tags_of
from folkways.recipes.ccbench.stages.upstream import HISTORY, CCBenchUpstream, PersonaWithHistory
from folkways.simulations.recipe import Case, CaseForecast, Scene, Stage, Upstream

SPEAKERS = ("user", "partner")
_ONE_CALL = {"critic": (1, 1)}


def history_stage(setup: Setup) -> Stage:
    options = setup.options
    items = [
        Case(id=chat.id, data=chat, cluster=m.id, tags=tags_of(m)) for m in setup.members for chat in setup.chats[m.id]
    ]

    async def run(scene: Scene) -> dict[str, Any]:
        await talk(options, scene, scene.turns, scene.data)
        return {"topic": scene.data.topic, "focus": [norm.code for norm in scene.data.focus]}

    return Stage(
        name=HISTORY,
        # With no query to ask, histories would be paid for in vain.
        cases=lambda _, earlier: items if CCBenchUpstream(setup, earlier).has_questions else [],
        graph=dialogue_graph(True),
        run=run,
        roles=SPEAKERS,
        estimate_calls=lambda chat: dict.fromkeys(SPEAKERS, (options.exchanges, options.exchanges)),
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
    def cases(_: Options, earlier: Upstream) -> list[Case]:
        return [Case(id=x.member.id, data=x, tags=tags_of(x.member)) for x in CCBenchUpstream(setup, earlier).lived]

    return Stage(
        name=VERIFY,
        cases=cases,
        steps=[verify],
        incremental=True,
        roles=("critic",),
        prompts=prompting.hashes(*verifier.PROMPTS),
        forecast=lambda earlier: CaseForecast(len(CCBenchUpstream(setup, earlier).talking), _ONE_CALL),
    )


async def verify(scene: Scene) -> None:
    lived: PersonaWithHistory = scene.data
    if not lived.suffices(lived.history):
        kept = len(lived.history.chats)
        scene.reject("short_history", f"only {kept} of its {lived.planned} chats passed the checks; half must.")
    reading = await verifier.Verifier(scene.models["critic"])(lived.history, lived.member.culture.norms)
    scene.output.update(reading.model_dump(mode="json"), items=[mark.model_dump() for mark in _marks(lived, reading)])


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
