"""Finds a recipe by name, among ours and those of installed packages."""

import pkgutil
from dataclasses import replace
from importlib import metadata

from folkways.core.errors import ConfigError, suggest
from folkways.core.registry import RECIPES
from folkways.simulations.recipe.export import ArtifactFormat
from folkways.simulations.recipe.recipe import Recipe, as_config_error

_GROUP = "folkways.recipes"


def find_recipe(name: str) -> Recipe:
    """The recipe of this name. Raises ConfigError if there is none."""
    if recipe := known_recipe(name):
        return recipe
    names = {*RECIPES, *metadata.entry_points(group=_GROUP).names}
    raise ConfigError(f"There is no recipe '{name}'. {suggest(name, names)} A config file must end in .yaml.")


def known_recipe(name: str) -> Recipe | None:
    """The recipe of this name, or None. A package cannot take the name of one of ours."""
    if name in RECIPES:
        return _checked(name, pkgutil.resolve_name(RECIPES[name]))
    points = {point.value: point for point in metadata.entry_points(group=_GROUP, name=name)}
    if len(points) > 1:
        raise ConfigError(
            f"Several packages offer a recipe '{name}': {', '.join(sorted(points))}. Uninstall all but one."
        )
    for path, point in points.items():
        with as_config_error(f"The recipe '{name}' ({path}) cannot be loaded"):
            return _checked(name, point.load())
    return None


def artifact_formats(name: str) -> dict[str, ArtifactFormat]:
    """The artifacts of this recipe, and those of all of ours, so that a refusal can say which run writes one."""
    recipes = filter(None, map(known_recipe, (*RECIPES, name)))
    return {format: artifact for recipe in recipes for format, artifact in recipe.artifacts.items()}


def _checked(name: str, recipe: object) -> Recipe:
    if not isinstance(recipe, Recipe) or bool(recipe.stages) == bool(recipe.build):
        raise TypeError("its entry point should name a folkways.Recipe with at least one stage, or else with 'build'")
    groups = [[step.__name__ for step in stage.steps] for stage in recipe.stages]
    groups += [[each.name for each in named] for named in (recipe.stages, recipe.metrics, recipe.final_scorers)]
    for names in groups:
        if len(set(names)) < len(names) or not all(name.isidentifier() for name in names):
            raise ValueError(f"the names {', '.join(names)} should be single words, and differ")
    if not all(stage.steps or (stage.graph and stage.run) for stage in recipe.stages):
        raise ValueError("each stage needs a step, or else a 'graph' and 'run'")
    scored = {name for scorer in recipe.final_scorers for name in scorer.metrics}
    for metric in recipe.metrics:
        if metric.low >= metric.high:
            raise ValueError(f"the metric '{metric.name}' needs a 'low' under its 'high'")
        if not scored.issuperset(metric.parts or [metric.name]):
            raise ValueError(f"the metric '{metric.name}' needs a 'score', or a scorer of the last stage that gives it")
    return replace(recipe, name=name)
