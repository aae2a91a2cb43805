"""The stage of dialogues, with its judges."""

import functools
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from folkways.agents import controls, prompting, user_simulator
from folkways.agents.assistant import Assistant, GoldAssistant
from folkways.agents.turn_checks import check_turn
from folkways.core.errors import ConfigError
from folkways.core.hashing import digest
from folkways.core.records import Reply, Turn
from folkways.graphs.dialogue import DialogueLimits, EvalDialogueContext, dialogue_graph, run_dialogue
from folkways.knowledge.builtin import builtin_data
from folkways.knowledge.packs.loading import shipped_styles
from folkways.knowledge.scenario_views import DialogueCase
from folkways.knowledge.scenarios import Persona, Scenario
from folkways.models.client import RoleClient
from folkways.recipes.cultureconverse.filters import HasIdentity
from folkways.recipes.cultureconverse.group_norms import GroupNorms
from folkways.recipes.cultureconverse.metrics import SCORECARD
from folkways.recipes.cultureconverse.options import Options
from folkways.recipes.cultureconverse.rubrics import SCORERS
from folkways.simulations.recipe import Case, CaseForecast, Scene, Stage, Upstream


def dialogue_stage(
    options: Options,
    customs: GroupNorms,
    cases: Callable[[Options, Upstream], Sequence[Case]],
    forecast: Callable[[Upstream], CaseForecast] | None = None,
) -> Stage:
    rules, gold = _rules(options), options.mode == "gold"
    prompts = prompting.hashes(*user_simulator.PROMPTS, *(["gold"] if gold else []))

    def version(control: str) -> str:
        own = customs.hash if control == "stereotype" else prompting.hashes("gold") if control == "oracle" else None
        return digest(controls.control_version(control), own)

    return Stage(
        name=SCORECARD.stage,
        cases=cases,
        graph=dialogue_graph(),
        run=functools.partial(_run, rules, gold, customs),
        roles=("user", "assistant"),
        estimate_calls=lambda case: _calls(rules, len(case.scenario.shards)),
        options=options.model_dump(include={"mode", "checks", "redrafts", "max_exchanges", "exchanges_per_shard"}),
        prompts=prompts | {"styles": digest(shipped_styles()), "phrases": digest(builtin_data("phrases"))},
        replicates=options.replicates,
        grants=("gold",) if gold else (),
        scorers=SCORERS,
        controls=controls.CONTROLS,
        control_version=version,
        incremental=True,
        contamination_text=lambda case: case.public().opener,
        forecast=forecast,
    )


def items_for(scenario: Scenario, options: Options) -> list[Case]:
    variants = _variants(scenario.persona, options)
    if any(variants) and not scenario.public.native_opener:
        raise ConfigError(
            f"{options.scenarios}: scenario '{scenario.id}' has no public.native_opener. "
            "Add one, or use --set language=english."
        )
    return [_item(DialogueCase(scenario=scenario, native=native)) for native in variants]


def tags_for(who: HasIdentity, domain: str, tier: str, split: str) -> dict[str, str]:
    # Several regions have an identity of the same name.
    identity = f"{who.identity} ({who.region})"
    return {"region": who.region, "identity": identity, "domain": domain, "tier": tier, "split": split}


def forecast_for(personas: Sequence[Persona], options: Options) -> CaseForecast:
    """For scenarios that are yet to be written, with three to five shards."""
    short, long = (_calls(_rules(options), shards) for shards in (3, 5))
    cases = sum(len(_variants(persona, options)) for persona in personas)
    return CaseForecast(cases, {role: (short[role][0], long[role][1]) for role in short})


async def _run(rules: DialogueLimits, gold: bool, customs: GroupNorms, scene: Scene) -> dict[str, Any]:
    """The one place where views are handed out."""
    case: DialogueCase = scene.data
    dialogue = EvalDialogueContext(
        call_log=scene.call_log,
        rules=rules,
        opener=case.public().opener,
        phases=[case.private(shard) for shard in range(len(case.scenario.shards))],
        user=user_simulator.UserSimulator(scene.models["user"], scene.seed),
        assistant=_assistant(scene.models["assistant"], case, gold, customs),
        check=check_turn,
        delivered=scene.turns,
    )
    return await run_dialogue(dialogue)


def _assistant(
    client: RoleClient, case: DialogueCase, gold: bool, customs: GroupNorms
) -> Callable[[Sequence[Turn]], Awaitable[Reply]]:
    if client.control == "blind":
        return controls.NoHistoryControl(client)
    if client.control == "stereotype":
        persona = case.scenario.persona
        return controls.StereotypeControl(client, f"{persona.identity}, from {persona.region}", customs.of(persona))
    plain = GoldAssistant(client, case.oracle()) if gold or client.control == "oracle" else Assistant(client)
    return controls.PaddedControl(plain, case.language.code) if client.control == "padded" else plain


def _rules(options: Options) -> DialogueLimits:
    return DialogueLimits(
        options.max_exchanges, options.exchanges_per_shard, options.redrafts, options.checks == "flag"
    )


def _variants(persona: Persona, options: Options) -> tuple[bool, ...]:
    """For each dialogue of a scenario, whether it is in the native language."""
    if options.language == "english" or persona.speaks_english:
        return (False,)
    return (True,) if options.language == "native" else (False, True)


def _item(case: DialogueCase) -> Case:
    scenario, name = case.scenario, f"{case.scenario.id}/{case.language.code}"
    tags = tags_for(scenario.persona, scenario.domain, scenario.tier, scenario.split)
    tags |= {"language": case.language.name, "variant": "native" if case.native else "english"}
    # Its origin shapes no dialogue, so a scenario is the same case whether it was just written or comes from a file.
    content = case.model_dump(mode="json", exclude_defaults=True, exclude={"scenario": {"origin"}})
    return Case(id=name, data=case, cluster=scenario.id, tags=tags, fingerprint=digest(name, content))


def _calls(rules: DialogueLimits, shards: int) -> dict[str, tuple[int, int]]:
    """The user reacts to each reply, and speaks once more to open each later shard."""
    fewest, most = min(shards, rules.max_exchanges), min(shards * rules.exchanges_per_phase, rules.max_exchanges)
    opened = min(shards, -(-most // rules.exchanges_per_phase))
    return {"assistant": (fewest, most), "user": (min(2 * fewest - 1, most + opened - 1), most + fewest - 1)}
