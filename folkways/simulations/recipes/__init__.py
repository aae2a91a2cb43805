"""The recipes by name. Each is imported only when it is asked for."""

import importlib

from folkways.errors import ConfigError, suggest
from folkways.simulations.recipe import Recipe

NAMES = ("cultureconverse", "ccbench", "cucu", "excam", "benchmark")


def find_recipe(name: str) -> Recipe:
    if name not in NAMES:
        raise ConfigError(f"There is no recipe '{name}'. {suggest(name, NAMES)} A config file must end in .yaml.")
    recipe: Recipe = importlib.import_module(f"{__name__}.{name}").RECIPE
    return recipe
