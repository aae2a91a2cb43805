"""Folkways measures how well language models serve people of different cultures.

The names in `__all__` are the public surface. Every module below this one is internal.
"""

from folkways.api import ExCAM, Run, arun, open_run, plan, run
from folkways.core.errors import ConfigError, FolkwaysError, RunStopped
from folkways.simulations.recipe.public import Case, Metric, Recipe, Scene, Stage

__all__ = [
    "Case",
    "ConfigError",
    "ExCAM",
    "FolkwaysError",
    "Metric",
    "Recipe",
    "Run",
    "RunStopped",
    "Scene",
    "Stage",
    "arun",
    "open_run",
    "plan",
    "run",
]
