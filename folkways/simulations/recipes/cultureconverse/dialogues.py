"""The stage of dialogues, with its judges."""

import functools
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from folkways.agents import controls, prompting, simulator
from folkways.agents.assistant import Assistant, GoldAssistant
from folkways.agents.checks import check_turn
from folkways.agents.judges import RUBRICS, Finding, Rubric
from folkways.errors import ConfigError
from folkways.eval.cultureconverse import SCORECARD
from folkways.graphs.dialogue import Rules, Trial, converse, dialogue_graph
from folkways.knowledge.library import shipped
from folkways.knowledge.packs.loading import shipped_styles
from folkways.knowledge.scenarios import Persona, Scenario
from folkways.knowledge.views import DialogueCase
from folkways.models.voice import Voice
from folkways.records import Episode, Reply, Turn
from folkways.simulations.recipe import Criterion, Earlier, Item, Outlook, Scene, Stage
from folkways.simulations.recipes.cultureconverse.customs import Customs
from folkways.simulations.recipes.cultureconverse.filters import Who
from folkways.simulations.recipes.cultureconverse.options import Options
from folkways.text import digest


def dialogue_stage(
    options: Options,
    customs: Customs,
    cases: Callable[[Earlier], Sequence[Item]],
    outlook: Callable[[Earlier], Outlook] | None = None,
) -> Stage:
    rules, gold = _rules(options), options.mode == "gold"
    prompts = prompting.hashes(*simulator.PROMPTS, *(["gold"] if gold else []))

    def version(control: str) -> str:
        own = customs.hash if control == "stereotype" else prompting.hashes("gold") if control == "oracle" else None
        return digest(controls.version(control), own)

    return Stage(
        name=SCORECARD.stage,
        cases=cases,
        graph=dialogue_graph(),
        play=functools.partial(_play, rules, gold, customs),
        roles=("user", "assistant"),
        calls=lambda case: _calls(rules, len(case.scenario.shards)),
        options=options.model_dump(include={"mode", "checks", "redrafts", "max_exchanges", "exchanges_per_shard"}),
        prompts=prompts | {"styles": digest(shipped_styles()), "phrases": digest(shipped("phrases"))},
        replicates=options.replicates,
        grants=("gold",) if gold else (),
        criteria=criteria(),
        controls=version,
        asks=lambda case: case.public().opener,
        outlook=outlook,
    )


def criteria() -> tuple[Criterion, ...]:
    return tuple(Criterion(r.name, r.version, r.metrics, functools.partial(_judge, r)) for r in RUBRICS)


def items_for(scenario: Scenario, options: Options) -> list[Item]:
    variants = _variants(scenario.persona, options)
    if any(variants) and not scenario.public.native_opener:
        raise ConfigError(
            f"{options.scenarios}: scenario '{scenario.id}' has no public.native_opener. "
            "Add one, or use --set language=english."
        )
    return [_item(DialogueCase(scenario=scenario, native=native)) for native in variants]


def tags_for(who: Who, domain: str, tier: str, split: str) -> dict[str, str]:
    # Several regions have an identity of the same name.
    identity = f"{who.identity} ({who.region})"
    return {"region": who.region, "identity": identity, "domain": domain, "tier": tier, "split": split}


def outlook(personas: Sequence[Persona], options: Options) -> Outlook:
    """For scenarios that are yet to be written, with three to five shards."""
    short, long = (_calls(_rules(options), shards) for shards in (3, 5))
    cases = sum(len(_variants(persona, options)) for persona in personas)
    return Outlook(cases, {role: (short[role][0], long[role][1]) for role in short})


async def _play(rules: Rules, gold: bool, customs: Customs, scene: Scene) -> dict[str, Any]:
    """The one place where views are handed out."""
    case: DialogueCase = scene.case
    dialogue = Trial(
        tape=scene.tape,
        rules=rules,
        opener=case.public().opener,
        phases=[case.private(shard) for shard in range(len(case.scenario.shards))],
        user=simulator.Simulator(scene.voices["user"], scene.seed),
        assistant=_assistant(scene.voices["assistant"], case, gold, customs),
        check=check_turn,
        delivered=scene.turns,
    )
    return await converse(dialogue)


def _assistant(
    voice: Voice, case: DialogueCase, gold: bool, customs: Customs
) -> Callable[[Sequence[Turn]], Awaitable[Reply]]:
    if voice.control == "blind":
        return controls.Blind(voice)
    if voice.control == "stereotype":
        persona = case.scenario.persona
        return controls.Stereotyping(voice, f"{persona.identity}, from {persona.region}", customs.of(persona))
    plain = GoldAssistant(voice, case.oracle()) if gold or voice.control == "oracle" else Assistant(voice)
    return controls.Padded(plain, case.language.code) if voice.control == "padded" else plain


async def _judge(rubric: Rubric, voice: Voice, case: DialogueCase, episode: Episode) -> Finding:
    return await rubric(voice, episode.turns, case.oracle(), episode.output["cleared"])


def _rules(options: Options) -> Rules:
    return Rules(options.max_exchanges, options.exchanges_per_shard, options.redrafts, options.checks == "flag")


def _variants(persona: Persona, options: Options) -> tuple[bool, ...]:
    """For each dialogue of a scenario, whether it is in the native language."""
    if options.language == "english" or persona.speaks_english:
        return (False,)
    return (True,) if options.language == "native" else (False, True)


def _item(case: DialogueCase) -> Item:
    scenario, name = case.scenario, f"{case.scenario.id}/{case.language.code}"
    tags = tags_for(scenario.persona, scenario.domain, scenario.tier, scenario.split)
    tags |= {"language": case.language.name, "variant": "native" if case.native else "english"}
    # Its origin shapes no dialogue, so a scenario is the same case whether it was just written or comes from a file.
    content = case.model_dump(mode="json", exclude_defaults=True, exclude={"scenario": {"origin"}})
    return Item(name, case, scenario.id, tags, digest(name, content))


def _calls(rules: Rules, shards: int) -> dict[str, tuple[int, int]]:
    """The user reacts to each reply, and speaks once more to open each later shard."""
    fewest, most = min(shards, rules.max_exchanges), min(shards * rules.exchanges_per_phase, rules.max_exchanges)
    opened = min(shards, -(-most // rules.exchanges_per_phase))
    return {"assistant": (fewest, most), "user": (min(2 * fewest - 1, most + opened - 1), most + fewest - 1)}
