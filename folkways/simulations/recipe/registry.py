"""The recipes by name, ours and those of installed packages. Each is imported only when it is asked for."""

import importlib
from importlib import metadata

from folkways.core.errors import ConfigError, suggest
from folkways.simulations.recipe.types import Recipe

NAMES = ("cultureconverse", "ccbench", "cucu", "excam", "benchmark")
_GROUP = "folkways.recipes"


def find_recipe(name: str) -> Recipe:
    if recipe := known_recipe(name):
        return recipe
    names = {*NAMES, *metadata.entry_points(group=_GROUP).names}
    raise ConfigError(f"There is no recipe '{name}'. {suggest(name, names)} A config file must end in .yaml.")


def known_recipe(name: str) -> Recipe | None:
    """A package cannot take the name of one of ours."""
    if name in NAMES:
        recipe: Recipe = importlib.import_module(f"folkways.recipes.{name}.recipe").RECIPE
        return recipe
    points = {point.value: point for point in metadata.entry_points(group=_GROUP, name=name)}
    if len(points) > 1:
        raise ConfigError(
            f"Several packages offer a recipe '{name}': {', '.join(sorted(points))}. Uninstall all but one."
        )
    if not points:
        return None
    from folkways.simulations.recipe.installed import load

    return load(*points.values())
