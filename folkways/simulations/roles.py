"""Assigns a model to each role of a run."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass

from folkways.core.errors import ConfigError
from folkways.core.records import ASSISTANT
from folkways.models.lora_adapters import adapter_in
from folkways.models.resolve import ResolvedModel, resolve_model
from folkways.models.spec import ModelSpec, local_folder
from folkways.simulations.config import ResolvedConfig, RunSettings
from folkways.simulations.recipe.scorer import attachable_scorers

_DEFAULT_MODEL = "local:HuggingFaceTB/SmolLM2-360M-Instruct"
_DEMO_PREFIX = "local:HuggingFaceTB/SmolLM2-"
_DEMO_LIMITS = {"max_tokens": 256, "max_field_chars": 140}


@dataclass(frozen=True)
class RoleAssignment:
    """The models of a run.

    Attributes:
        roles: By role, its one model. Only the assistant may have several.
        notes: Caveats on the choice of models.
    """

    roles: dict[str, tuple[ResolvedModel, ...]]
    notes: tuple[str, ...]

    @property
    def pairs(self) -> list[tuple[str, ResolvedModel]]:
        """Each role with each of its models."""
        return [(role, model) for role, models in self.roles.items() for model in models]

    @property
    def models(self) -> list[ResolvedModel]:
        """The models of all roles."""
        return [model for _, model in self.pairs]


def assign_roles(config: ResolvedConfig, acting: Container[str]) -> RoleAssignment:
    """Resolves a model for each of the recipe's roles that is in `acting`. Raises ConfigError if one has none."""
    recipe = config.recipe
    needed = [role for role in recipe.roles if role in acting]
    specs = _specs_by_role(config.settings, needed)
    attachable = {name: scorer for name, scorer in attachable_scorers().items() if name in needed}
    limits = {name: scorer.demo_model_limits for name, scorer in attachable.items() if scorer.demo_model_limits}
    limits |= recipe.demo_model_limits
    roles = {role: tuple(_resolve(spec, limits.get(role, _DEMO_LIMITS)) for spec in specs[role]) for role in needed}
    notes = []
    if demo_roles := ", ".join(role for role in needed if any(map(_is_demo_model, specs[role]))):
        note = f"So small a model (SmolLM2, as {demo_roles}) only demonstrates the pipeline: its scores mean nothing."
        if ASSISTANT in needed:
            note += (
                " For a real run, set OPENAI_API_KEY and use this, with any --set options of yours:\nfolkways run "
                f"{recipe.name} --out runs/real --model openai:STRONG_MODEL --assistant openai:TESTED_MODEL"
            )
        notes.append(note)
    notes += [warning for name, scorer in attachable.items() for warning in scorer.warnings(roles[name][0])]
    return RoleAssignment(roles, (*notes, *_critic_warnings(roles, recipe.distinct_from_critic)))


def _specs_by_role(settings: RunSettings, needed: Sequence[str]) -> dict[str, tuple[ModelSpec, ...]]:
    specs: dict[str, tuple[ModelSpec, ...]] = {role: (spec,) for role, spec in settings.roles.items()}
    if settings.assistants:
        specs[ASSISTANT] = settings.assistants
    unbound = [role for role in needed if role not in specs]
    # Falling back to the demo model beside a real one would pass its noise off as a result.
    if unbound and specs and not settings.model:
        flags = " ".join("--assistant SPEC" if role == ASSISTANT else f"--role {role}=SPEC" for role in unbound)
        raise ConfigError(f"No model is named for: {', '.join(unbound)}. Add --model SPEC to cover them, or {flags}.")
    for label, times in Counter(spec.title for spec in settings.assistants).items():
        if times > 1:
            raise ConfigError(
                f"{times} assistants have the label '{label}'. Tell them apart in a YAML config, "
                "as in: assistants: [{model: SPEC, label: old}, {model: SPEC, label: new}]"
            )
    return specs | dict.fromkeys(unbound, (settings.model or ModelSpec(model=_DEFAULT_MODEL),))


def _critic_warnings(roles: Mapping[str, tuple[ResolvedModel, ...]], writers: Sequence[str]) -> Iterator[str]:
    """Warns if the critic is the model of one of `writers`. A label or a temperature does not make it another."""
    critics = {model.identity["name"] for model in roles.get("critic", ())}
    if same := [role for role in writers if any(model.identity["name"] in critics for model in roles.get(role, ()))]:
        yield (
            f"The critic is the same model as the {' and the '.join(same)} ({roles['critic'][0].spec.title}), and a "
            "model tends to pass its own writing. Name another with --role critic=SPEC."
        )


def _is_demo_model(spec: ModelSpec) -> bool:
    adapter = adapter_in(local_folder(spec)) if spec.provider.in_process else None
    return (f"local:{adapter.base}" if adapter else spec.model).startswith(_DEMO_PREFIX)


def _resolve(spec: ModelSpec, demo_limits: Mapping[str, int]) -> ResolvedModel:
    """A demo model seldom stops by itself, so it gets tight limits, unless the user has set others."""
    if _is_demo_model(spec):
        spec = spec.model_copy(update={key: value for key, value in demo_limits.items() if getattr(spec, key) is None})
    return resolve_model(spec)
