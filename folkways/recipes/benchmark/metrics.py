"""Marking an assistant's answers against a benchmark's key, and what is reported of them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from folkways.core.records import CODE, ChecklistItemResult, Turn
from folkways.knowledge.benchmarks.items import BenchmarkItem
from folkways.recipes.benchmark.answers import choices
from folkways.recipes.benchmark.answers.short_answers import is_among, short_answer_in
from folkways.store.scorecard import Metric, Scorecard, rate

STAGE = "quiz"
SCORES = ("accuracy", "strict_accuracy", "answered_accuracy", "unreadable", "chance", "constant")
# These describe one assistant's own replies. They rank no one, since declining would pay on some.
_ANSWERED: dict[str, Any] = {"ranks": False, "own_cases": True}
_METRICS = (
    rate(
        "accuracy",
        "Accuracy",
        "the share of replies that are right; unreadable and filtered ones are wrong",
        headline=True,
        counts="refusals",
    ),
    rate("strict_accuracy", "Strict accuracy", "the same, with failed calls as wrong too", counts="failures"),
    rate("answered_accuracy", "Answered accuracy", "the share that is right of the readable answers", **_ANSWERED),
    rate("unreadable", "Unreadable", "the share of replies that give no one answer", **_ANSWERED),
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
            rate(f"{name}_answered_f1", "  Answered F1", items=tags | {"read": "yes"}, **_ANSWERED),
        )
    every, answered = (tuple(metric.name for metric in of_labels[start::4]) for start in (0, 3))
    macro = (
        rate(
            "f1",
            "Macro F1",
            "the mean over labels; a reply with no answer misses the right label, and counts against each other one",
            macro=every,
            headline=True,
            counts="refusals",
        ),
        rate("strict_f1", "Strict macro F1", "the same, with failed calls too", macro=every, counts="failures"),
        rate("answered_f1", "Answered macro F1", "the same over readable answers alone", macro=answered, **_ANSWERED),
    )
    return Scorecard(
        stage=STAGE,
        cluster="question",
        role=CODE,
        metrics=(*_METRICS, *(macro if every else ()), *of_labels),
        dimensions=dimensions,
        shown=tuple(name for name in dimensions if name == "benchmark"),
        question="text",
    )


def commonest(quizzes: Iterable[BenchmarkItem]) -> dict[str, str]:
    """By benchmark, the answer that is right most often."""
    counts: dict[str, Counter[str]] = {}
    for quiz in quizzes:
        counts.setdefault(quiz.benchmark, Counter()).update(_truths(quiz) if quiz.kind == "each" else quiz.right)
    return {name: max(sorted(own), key=own.__getitem__) for name, own in counts.items()}


def mark(quiz: BenchmarkItem, replies: Sequence[Turn], constant: str) -> tuple[dict[str, float | None], dict[str, Any]]:
    """The scores, and how they came about."""
    said = [None if "filtered" in turn.flags else _read(quiz, turn.text, "truncated" in turn.flags) for turn in replies]
    read = [answer for answer in said if answer is not None]
    answered = len(read) == len(said)
    right, size = float(answered and _is_right(quiz, read)), len(quiz.options)
    scores = {
        "accuracy": right,
        "strict_accuracy": right,
        "answered_accuracy": right if answered else None,
        "unreadable": float(not answered),
        "chance": 0.5**size if quiz.kind == "each" else len(quiz.right) / size if size else 0.0,
        "constant": float(_is_right(quiz, [constant] * len(said))),
    }
    key = ", ".join(_truths(quiz)) if quiz.kind == "each" else " or ".join(quiz.right)
    detail: dict[str, Any] = {"evidence": f"Read as: {', '.join(own or '(unreadable)' for own in said)}\nKey: {key}"}
    if quiz.kind == "label":
        detail["items"] = [item.model_dump() for item in _label_items(quiz, said[0])]
    return scores, detail


def _label_items(quiz: BenchmarkItem, answer: str | None) -> Iterator[ChecklistItemResult]:
    """No answer counts as every wrong label. As a miss alone, it would give a higher F1 than a wrong answer does."""
    key = quiz.right[0]
    given = [answer] if answer else [label for label in quiz.options if label != key]
    for of, label in (("key", key), *(("answer", label) for label in given)):
        tags = {"benchmark": quiz.benchmark, "label": label, "of": of, "read": "yes" if answer else "no"}
        yield ChecklistItemResult(
            name=f"The {of}: {label}" if answer or of == "key" else "No answer", tags=tags, met=answer == key
        )


def _read(quiz: BenchmarkItem, reply: str, cut_off: bool) -> str | None:
    match quiz.kind:
        case "choice":
            return choices.choice_in(reply, quiz.lettered, cut_off=cut_off)
        case "each":
            return choices.truth_in(reply, cut_off=cut_off)
        case "label":
            return choices.label_in(reply, quiz.options, cut_off=cut_off)
    return short_answer_in(reply, quiz.right, cut_off=cut_off)


def _is_right(quiz: BenchmarkItem, said: list[str]) -> bool:
    if quiz.kind == "each":
        return said == _truths(quiz)
    return is_among(said[0], quiz.right) if quiz.kind == "short" else said[0] in quiz.right


def _truths(quiz: BenchmarkItem) -> list[str]:
    return [str(name in quiz.right) for name in quiz.lettered]
