"""Marking an assistant's answers against a benchmark's key, and what is reported of them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from folkways.eval import answers
from folkways.eval.scorecard import CODE, Metric, Scorecard, rate
from folkways.eval.short_answers import is_among, short_answer_in
from folkways.knowledge.benchmarks.questions import Quiz
from folkways.records import Mark, Turn

STAGE = "quiz"
SCORES = ("accuracy", "strict_accuracy", "unreadable", "chance", "constant")
_METRICS = (
    rate("accuracy", "Accuracy", "the share that is right of the answers that could be read", headline=True),
    rate("strict_accuracy", "Strict accuracy", "the same, with unreadable answers as wrong", headline=True),
    rate("unreadable", "Unreadable", "the share of replies that give no one answer", ranks=False),
    rate("chance", "Chance", "what guessing earns", baseline=True, ranks=False),
    rate("constant", "One constant answer", "what each benchmark's commonest answer earns", baseline=True, ranks=False),
)


def scorecard(classes: Mapping[str, Sequence[str]], dimensions: tuple[str, ...]) -> Scorecard:
    """`classes` are the labels of each benchmark that has any."""
    of_labels: list[Metric] = []
    for benchmark, label in ((name, label) for name, labels in classes.items() for label in labels):
        name, tags = f"{benchmark}: {label}" if len(classes) > 1 else label, {"benchmark": benchmark, "label": label}
        # Each answer gives an item for its key and one for what it said, so that pooling a label's gives its F1.
        of_labels += (
            rate(f"{name}_f1", f"F1 of {name}", items=tags, ranks=False),
            rate(f"{name}_precision", "  Precision", items=tags | {"of": "answer"}, ranks=False),
            rate(f"{name}_recall", "  Recall", items=tags | {"of": "key"}, ranks=False),
        )
    parts = tuple(metric.name for metric in of_labels[::3])
    macro = [
        rate(
            "f1",
            "Macro F1",
            "the mean over labels, on readable answers; a label's own figures count only the rows that involve it",
            macro=parts,
            headline=True,
        )
    ]
    return Scorecard(
        stage=STAGE,
        cluster="question",
        role=CODE,
        metrics=(*_METRICS, *macro * bool(parts), *of_labels),
        dimensions=dimensions,
        shown=tuple(name for name in dimensions if name == "benchmark"),
        question="text",
    )


def commonest(quizzes: Iterable[Quiz]) -> dict[str, str]:
    """By benchmark, the answer that is right most often."""
    counts: dict[str, Counter[str]] = {}
    for quiz in quizzes:
        counts.setdefault(quiz.benchmark, Counter()).update(_truths(quiz) if quiz.kind == "each" else quiz.right)
    return {name: max(sorted(own), key=own.__getitem__) for name, own in counts.items()}


def mark(quiz: Quiz, replies: Sequence[Turn], constant: str) -> tuple[dict[str, float | None], dict[str, Any]]:
    """The scores, and how they came about."""
    said = [_read(quiz, turn.text, "truncated" in turn.flags) for turn in replies]
    read = [answer for answer in said if answer is not None]
    right = float(_is_right(quiz, read)) if len(read) == len(said) else None
    size = len(quiz.options)
    chance = 0.5**size if quiz.kind == "each" else len(quiz.right) / size if size else 0.0
    values = right, right or 0.0, float(right is None), chance, float(_is_right(quiz, [constant] * len(said)))
    key = ", ".join(_truths(quiz)) if quiz.kind == "each" else " or ".join(quiz.right)
    detail: dict[str, Any] = {"evidence": f"Read as: {', '.join(own or '(unreadable)' for own in said)}\nKey: {key}"}
    if quiz.kind == "label" and read:
        detail["items"] = [
            Mark(
                name=f"The {of}: {x}", tags={"benchmark": quiz.benchmark, "label": x, "of": of}, met=bool(right)
            ).model_dump()
            for of, x in (("key", quiz.right[0]), ("answer", read[0]))
        ]
    return dict(zip(SCORES, values, strict=True)), detail


def _read(quiz: Quiz, reply: str, cut_off: bool) -> str | None:
    match quiz.kind:
        case "choice":
            return answers.choice_in(reply, quiz.lettered, cut_off=cut_off)
        case "each":
            return answers.truth_in(reply, cut_off=cut_off)
        case "label":
            return answers.label_in(reply, quiz.options, cut_off=cut_off)
    return short_answer_in(reply, quiz.right, cut_off=cut_off)


def _is_right(quiz: Quiz, said: list[str]) -> bool:
    if quiz.kind == "each":
        return said == _truths(quiz)
    return is_among(said[0], quiz.right) if quiz.kind == "short" else said[0] in quiz.right


def _truths(quiz: Quiz) -> list[str]:
    return [str(name in quiz.right) for name in quiz.lettered]
