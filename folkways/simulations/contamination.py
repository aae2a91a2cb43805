"""Finds the cases that an assistant was trained on, where its score shows nothing."""

from collections.abc import Mapping

from folkways.core.records import ASSISTANT
from folkways.knowledge.contamination import TextFingerprints
from folkways.models.lora_adapters import QUESTIONS
from folkways.simulations.planner import StagePlan
from folkways.simulations.roles import RoleAssignment


def adapter_overlaps(plan: StagePlan, assignment: RoleAssignment) -> dict[str, tuple[str, ...]]:
    """By label, for those that `train` made."""
    found, asks = {}, plan.stage.contamination_text
    for resolved in assignment.roles.get(ASSISTANT, ()):
        if asks and resolved.adapter and (path := resolved.adapter.folder / QUESTIONS).exists():
            found[resolved.spec.title] = overlapping_cases(
                TextFingerprints.load(path), {item.id: asks(item.data) for item in plan.cases}
            )
    return found


def overlapping_cases(prints: TextFingerprints, questions: Mapping[str, str]) -> tuple[str, ...]:
    seen = prints.among(list(questions.values()))
    return tuple(sorted(case for case, text in questions.items() if text in seen))
