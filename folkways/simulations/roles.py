"""Which model plays each role."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass

from folkways.core.errors import ConfigError
from folkways.core.records import ASSISTANT
from folkways.models.lora_adapters import adapter_in
from folkways.models.resolve import ResolvedModel, resolve_model
from folkways.models.spec import ModelSpec, local_folder
from folkways.simulations.config import ResolvedConfig
from folkways.simulations.recipe.scorer import attachable_scorers

DEFAULT_MODEL = "local:HuggingFaceTB/SmolLM2-360M-Instruct"
_SMALL = "local:HuggingFaceTB/SmolLM2-"
_CAPS = {"max_tokens": 256, "max_field_chars": 140}


@dataclass(frozen=True)
class RoleAssignment:
    # Every role has one model, except the assistant, which may have several.
    roles: dict[str, tuple[ResolvedModel, ...]]
    notes: tuple[str, ...]

    @property
    def everyone(self) -> list[ResolvedModel]:
        return [named for models in self.roles.values() for named in models]


def assign_roles(config: ResolvedConfig, acting: Container[str]) -> RoleAssignment:
    """Only the roles that act under these options need a model."""
    settings, recipe = config.settings, config.recipe
    needed = [role for role in recipe.roles if role in acting]
    named: dict[str, tuple[ModelSpec, ...]] = {role: (spec,) for role, spec in settings.roles.items()}
    if settings.assistants:
        named[ASSISTANT] = settings.assistants
    # Falling back to the small model beside a real one would pass its noise off as a result.
    fallback = settings.model or (None if named else ModelSpec(model=DEFAULT_MODEL))
    unbound = [role for role in needed if role not in named]
    if fallback:
        named |= dict.fromkeys(unbound, (fallback,))
    elif unbound:
        each = " ".join("--assistant SPEC" if role == ASSISTANT else f"--role {role}=SPEC" for role in unbound)
        raise ConfigError(f"No model is named for: {', '.join(unbound)}. Add --model SPEC to cover them, or {each}.")
    for label, times in Counter(spec.title for spec in named.get(ASSISTANT, ())).items():
        if times > 1:
            raise ConfigError(
                f"{times} assistants have the label '{label}'. Tell them apart in a YAML config, "
                "as in: assistants: [{model: SPEC, label: old}, {model: SPEC, label: new}]"
            )
    attachable = {name: scorer for name, scorer in attachable_scorers().items() if name in needed}
    small_caps = {name: scorer.demo_model_limits or _CAPS for name, scorer in attachable.items()}
    small_caps |= recipe.demo_model_limits
    roles = {
        role: tuple(resolve_model(_fitted(spec, small_caps.get(role, _CAPS))) for spec in named[role])
        for role in needed
    }
    small = [role for role in needed if any(map(_is_small, named[role]))]
    warning = (
        f"So small a model (SmolLM2, as {', '.join(small)}) only demonstrates the pipeline: its scores mean nothing."
    )
    if ASSISTANT in needed:
        warning += (
            " For a real run, set OPENAI_API_KEY and use this, with any --set options of yours:\n"
            f"folkways run {recipe.name} --out runs/real --model openai:STRONG_MODEL --assistant openai:TESTED_MODEL"
        )
    unfit = [note for name, scorer in attachable.items() for note in scorer.warnings(roles[name][0])]
    return RoleAssignment(
        roles, (*([warning] if small else []), *unfit, *_self_criticism(roles, recipe.distinct_from_critic))
    )


def _self_criticism(roles: Mapping[str, tuple[ResolvedModel, ...]], criticised: Sequence[str]) -> list[str]:
    """A label or a temperature does not make it another model."""
    critics = {named.identity["name"] for named in roles.get("critic", ())}
    same = [role for role in criticised if any(named.identity["name"] in critics for named in roles.get(role, ()))]
    if not same:
        return []
    return [
        f"The critic is the same model as the {' and the '.join(same)} ({roles['critic'][0].spec.title}), and a model "
        "tends to pass its own writing. Name another with --role critic=SPEC."
    ]


def _is_small(spec: ModelSpec) -> bool:
    adapter = adapter_in(local_folder(spec)) if spec.backend == "local" else None
    return (f"local:{adapter.base}" if adapter else spec.model).startswith(_SMALL)


def _fitted(spec: ModelSpec, caps: Mapping[str, int]) -> ModelSpec:
    """These models seldom stop by themselves, so they get tight caps unless the user set their own."""
    if not _is_small(spec):
        return spec
    return spec.model_copy(update={key: value for key, value in caps.items() if getattr(spec, key) is None})
