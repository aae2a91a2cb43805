"""What a person is shown of an episode, and asked about it."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from folkways.core.records import Episode, Message, Turn, Verdict

YES_NO = {"yes": "", "no": ""}
# What a rubric says of the form of a model's answer.
_FORM = re.compile(r'\nAnswer with one JSON object.*|Put the code of each violation in "violated"[^.]*\. ', re.DOTALL)
_ANCHOR = re.compile(r"^(\d): (.+)\n?", re.MULTILINE)


@dataclass(frozen=True)
class AnnotationQuestion:
    # With the metric, it is a rating's key. It starts with the episode's id, and gives away no more than that.
    item: str
    metric: str
    text: str
    # By label, what it stands for.
    choices: Mapping[str, str]
    guide: str = ""
    # It rests on a norm, which a rater may call wrong.
    norm: str = ""
    # The rubric in which a judge answers the same question, and how to read that from its verdict.
    rubric: str = ""
    read: Callable[[Verdict], float | None] | None = None

    def judged(self, verdict: Verdict) -> float | None:
        return self.read(verdict) if self.read else verdict.scores.get(self.metric)


@dataclass(frozen=True)
class AnnotationTask:
    turns: Sequence[Turn]
    questions: Sequence[AnnotationQuestion]
    context: str = ""
    # A turn's position, and the offsets of a span in it.
    span: tuple[int, int, int] | None = None


@dataclass(frozen=True)
class AnnotationSpec:
    stage: str
    metrics: tuple[str, ...]
    # Takes the episode, its stored case, and the current ExCAM's verdict, which only a check of its errors may show.
    tasks: Callable[[Episode, dict[str, Any], Verdict | None], Iterator[AnnotationTask]]
    # Asked unless others are named.
    usual: bool = True
    # Only episodes in which ExCAM found an error have a task.
    of_errors: bool = False


def rubric_to_guide(task: Message) -> tuple[str, dict[str, str]]:
    """A judge's rubric as a guide and the points of its scale, so that people are asked just what it was."""
    text = _FORM.sub("", task.content)
    return _ANCHOR.sub("", text).strip(), dict(_ANCHOR.findall(text))
