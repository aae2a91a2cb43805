"""A run's config, from a YAML file, flags or Python arguments."""

import dataclasses
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, get_origin

from pydantic import BaseModel, ConfigDict, Field, model_validator

from folkways.core.errors import ConfigError, suggest
from folkways.core.files.tables import FileOptions
from folkways.core.files.yaml_json import Document, read_document
from folkways.core.records import ASSISTANT
from folkways.core.registry import DEFAULT_RECIPE
from folkways.core.text import user_path
from folkways.core.validation import Location, listed, validate
from folkways.models.spec import ModelSpec
from folkways.simulations.recipe import Recipe
from folkways.simulations.recipe.registry import find_recipe

_FLAGS = {"assistants": "--assistant", "roles": "--role", "options": "--set"}


class RunSettings(BaseModel):
    """The keys of a config file."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    recipe: str
    out: Path | None = None
    model: ModelSpec | None = None
    assistants: tuple[ModelSpec, ...] = ()
    roles: dict[str, ModelSpec] = {}
    options: dict[str, Any] = {}
    limit: Annotated[int, Field(ge=1)] | None = None
    seed: int = 0
    concurrency: Annotated[int, Field(ge=1, le=4096)] = 16
    budget: Annotated[float, Field(ge=0, allow_inf_nan=False)] | None = None
    ray: Annotated[str, Field(min_length=1)] | None = None
    workers: Annotated[int, Field(ge=1, le=1024)] | None = None


@dataclass(frozen=True)
class ResolvedConfig:
    recipe: Recipe
    options: BaseModel
    settings: RunSettings

    @property
    def out(self) -> Path:
        return user_path(self.settings.out or Path("runs", self.recipe.name))


def load_config(source: str | Path | Recipe, given: Mapping[str, Any], *, flags: bool = False) -> ResolvedConfig:
    """`given` wins over the file: key by key within `roles` and `options`, and whole elsewhere."""
    given = {key: value for key, value in given.items() if value is not None}
    document = None
    data: dict[str, Any] = {"recipe": source.name if isinstance(source, Recipe) else str(source)}
    if not isinstance(source, Recipe) and Path(source).suffix.lower() in (".yaml", ".yml", ".json"):
        document = read_document(user_path(source))
        if not isinstance(document.data, dict):
            raise ConfigError(f"{source} should hold 'key: value' lines, starting with 'recipe: {DEFAULT_RECIPE}'.")
        data = {key: value for key, value in document.data.items() if value is not None}
    for key, value in given.items():
        merge = key in ("roles", "options") and isinstance(data.get(key), dict) and isinstance(value, Mapping)
        data[key] = {**data[key], **value} if merge else value
    if not isinstance(data.get("assistants", ()), list | tuple):
        data["assistants"] = [data["assistants"]]

    place = _placer(document, given, flags)
    settings = validate(RunSettings, data, place)
    try:
        recipe = source if isinstance(source, Recipe) else find_recipe(settings.recipe)
    except ConfigError as error:
        raise ConfigError(f"{place(('recipe',))}: {error}" if document else str(error)) from None
    for role in sorted(settings.roles.keys() - recipe.roles.keys()):
        raise ConfigError(
            f"{place(('roles', role))}: {recipe.name} has no role '{role}'. {suggest(role, recipe.roles)}"
        )
    others = {("model",): settings.model} | {("roles", r): s for r, s in settings.roles.items() if r != ASSISTANT}
    for at in (at for at, spec in others.items() if spec and spec.control):
        raise ConfigError(f"{place(at)}: only an assistant can be a control. Name it with --assistant.")
    if settings.workers and not settings.ray:
        raise ConfigError(f"{place(('workers',))}: workers are Ray's. Add --ray local, or a cluster's address.")
    if ASSISTANT in settings.roles and settings.assistants:
        raise ConfigError(f"{place(('roles', ASSISTANT))}: assistants are named twice. List them all as assistants.")
    options_model = _options_model(recipe)
    for key in sorted((settings.options.keys() & RunSettings.model_fields.keys()) - options_model.model_fields.keys()):
        fix = f"Use {_FLAGS.get(key, '--' + key)}, or the top-level key '{key}'."
        raise ConfigError(f"{place(('options', key))}: '{key}' is not an option of the recipe. {fix}")
    options = {key: str(value) if isinstance(value, Path) else value for key, value in settings.options.items()}
    return ResolvedConfig(recipe, validate(options_model, options, lambda at: place(("options", *at))), settings)


def judge_config(recipe: Recipe, role: str, model: Any, **given: Any) -> ResolvedConfig:
    """For one judge of a recipe, with no cases of its own."""
    bare = dataclasses.replace(recipe, options=None)
    return load_config(bare, {"roles": {role: model}, **given}, flags=True)


class _ListOptions(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _with_lists(cls, given: dict[str, Any]) -> dict[str, Any]:
        kinds = {name: get_origin(field.annotation) for name, field in cls.model_fields.items()}
        return {key: listed(value) if kinds.get(key) in (list, tuple, set) else value for key, value in given.items()}


def _options_model(recipe: Recipe) -> type[BaseModel]:
    """A plain pydantic model gains what `FileOptions` and `Names` give: lists with commas, and no unknown key."""
    if recipe.options and issubclass(recipe.options, FileOptions):
        return recipe.options
    bases = (_ListOptions, recipe.options) if recipe.options else (_ListOptions,)
    return type("Options", bases, {"model_config": ConfigDict(extra="forbid")})


def _placer(document: Document | None, given: Mapping[str, Any], flags: bool) -> Callable[[Location], str]:
    def place(location: Location) -> str:
        key = str(location[0]) if location else ""
        value = given.get(key)
        by_key = key in ("roles", "options") and len(location) > 1 and isinstance(value, Mapping)
        if document and (location[1] not in (value or ()) if by_key else value is None):
            return document.place(location)
        return _FLAGS.get(key, f"--{key}") if flags else f"argument {key}"

    return place
