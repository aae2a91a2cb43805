"""Pairs as training data."""

from typing import Any

from folkways.agents import prompting
from folkways.agents.leak_check import HiddenTexts
from folkways.recipes.cucu.metrics import PAIR
from folkways.simulations.recipe.export import ExportSpec, ScoredEpisode


def _hidden(case: dict[str, Any]) -> HiddenTexts:
    """A short outcome is only a topic's name, which a good answer may well hold."""
    outcome = case["source"]["outcome"]
    prompts = map(prompting.source, ("cucu/answer", "cucu/own_names"))
    return HiddenTexts((outcome["text"], *outcome["standard"].splitlines(), *prompts), shortest=40)


def _fault(sample: ScoredEpisode) -> str | None:
    if "question_passed" in sample.tags:
        return "flagged"
    return "wrong_language" if sample.scores.get("right_language") == 0 else None


EXPORT = ExportSpec(
    stage=PAIR,
    metrics=("cultural_fit", "language_use"),
    min_score=0,
    hidden=_hidden,
    tags=("subject", "grade", "wording", "variant", "language", "level", "review"),
    asker="author",
    fault=_fault,
    levels={
        "basic": "Answer for a child, in two or three short sentences.",
        "intermediate": "Answer for a high-school student, in four to six sentences.",
        "advanced": "Answer for an educated adult, in six to twelve sentences.",
    },
)
