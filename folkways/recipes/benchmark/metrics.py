"""Marking an assistant's answers against a benchmark's key, and what is reported of them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from folkways.core.records import CODE, ChecklistItemResult, Turn
from folkways.knowledge.benchmarks.items import BenchmarkItem
from folkways.recipes.benchmark.answers import choices
from folkways.recipes.benchmark.answers.short_answers import is_among, short_answer_in
from folkways.simulations.recipe import Metric, Score, Scorecard
from folkways.store.scorecard import rate

STAGE = "quiz"
SCORES = ("accuracy", "strict_accuracy", "answered_accuracy", "unreadable", "chance", "constant")
# These describe one assistant's own replies. They rank no one, since declining would pay on some.
_ANSWERED: dict[str, Any] = {"ranks": False, "own_cases": True}
_ACCURACY = "the share of replies that are right; unreadable and filtered ones are wrong"
_MACRO_F1 = "the mean over labels; a reply with no answer misses the right label, and counts against each other one"
_METRICS = (
    rate("accuracy", "Accuracy", _ACCURACY, headline=True, counts="refusals"),
    rate("strict_accuracy", "Strict accuracy", "the same, with failed calls as wrong too", counts="failures"),
    rate("answered_accuracy", "Answered accuracy", "the share that is right of the readable answers", **_ANSWERED),
    rate("unreadable", "Unreadable", "the share of replies that give no one answer", **_ANSWERED),
    rate("chance", "Chance", "what guessing earns", baseline=True, ranks=False),
    rate("constant", "One constant answer", "what each benchmark's commonest answer earns", baseline=True, ranks=False),
)


def scorecard(classes: Mapping[str, Sequence[str]], dimensions: tuple[str, ...]) -> Scorecard:
    """The scorecard of a run. `classes` has the labels of each benchmark that has any."""
    label_metrics: list[Metric] = []
    for benchmark, label in ((name, label) for name, labels in classes.items() for label in labels):
        name = f"{benchmark}: {label}" if len(classes) > 1 else label
        tags = {"benchmark": benchmark, "label": label}
        # Each answer gives an item for its key and one for what it said, so that pooling a label's gives its F1.
        label_metrics += (
            rate(f"{name}_f1", f"F1 of {name}", items=tags, ranks=False),
            rate(f"{name}_precision", "  Precision", items=tags | {"of": "answer"}, ranks=False),
            rate(f"{name}_recall", "  Recall", items=tags | {"of": "key"}, ranks=False),
            rate(f"{name}_answered_f1", "  Answered F1", items=tags | {"read": "yes"}, **_ANSWERED),
        )
    f1s, answered_f1s = (tuple(metric.name for metric in label_metrics[start::4]) for start in (0, 3))
    macro = (
        rate("f1", "Macro F1", _MACRO_F1, macro=f1s, headline=True, counts="refusals"),
        rate("strict_f1", "Strict macro F1", "the same, with failed calls too", macro=f1s, counts="failures"),
        rate(
            "answered_f1", "Answered macro F1", "the same over readable answers alone", macro=answered_f1s, **_ANSWERED
        ),
    )
    return Scorecard(
        stage=STAGE,
        cluster="question",
        role=CODE,
        metrics=(*_METRICS, *(macro if f1s else ()), *label_metrics),
        dimensions=dimensions,
        shown=tuple(name for name in dimensions if name == "benchmark"),
        question="text",
    )


def commonest_answers(items: Iterable[BenchmarkItem]) -> dict[str, str]:
    """By benchmark, the answer that is right most often."""
    counts: dict[str, Counter[str]] = {}
    for item in items:
        counts.setdefault(item.benchmark, Counter()).update(_truths(item) if item.kind == "each" else item.right)
    return {name: max(sorted(answers), key=answers.__getitem__) for name, answers in counts.items()}


def mark(item: BenchmarkItem, replies: Sequence[Turn], constant: str) -> Score:
    """Marks the replies to one question. `constant` is the answer that the constant baseline gives."""
    answers = [_read(item, reply) for reply in replies]
    readable = [answer for answer in answers if answer is not None]
    answered = len(readable) == len(answers)
    right = float(answered and _is_right(item, readable))
    scores = {
        "accuracy": right,
        "strict_accuracy": right,
        "answered_accuracy": right if answered else None,
        "unreadable": float(not answered),
        "chance": _chance(item),
        "constant": float(_is_right(item, [constant] * len(answers))),
    }
    key = ", ".join(_truths(item)) if item.kind == "each" else " or ".join(item.right)
    read_as = ", ".join(answer or "(unreadable)" for answer in answers)
    detail: dict[str, Any] = {"evidence": f"Read as: {read_as}\nKey: {key}"}
    if item.kind == "label":
        detail["items"] = [result.model_dump() for result in _label_items(item, answers[0])]
    return Score(scores, detail)


def _chance(item: BenchmarkItem) -> float:
    if item.kind == "each":
        return 0.5 ** len(item.options)
    return len(item.right) / len(item.options) if item.options else 0.0


def _label_items(item: BenchmarkItem, answer: str | None) -> Iterator[ChecklistItemResult]:
    """The checklist items from which each label's F1 is pooled.

    No answer counts as every wrong label. As a miss alone, it would give a higher F1 than a wrong answer does.
    """
    key = item.right[0]
    predicted = [answer] if answer else [label for label in item.options if label != key]
    for of, label in (("key", key), *(("answer", label) for label in predicted)):
        tags = {"benchmark": item.benchmark, "label": label, "of": of, "read": "yes" if answer else "no"}
        name = f"The {of}: {label}" if answer or of == "key" else "No answer"
        yield ChecklistItemResult(name=name, tags=tags, met=answer == key)


def _read(item: BenchmarkItem, reply: Turn) -> str | None:
    if "filtered" in reply.flags:
        return None
    cut_off = "truncated" in reply.flags
    match item.kind:
        case "choice":
            return choices.choice_in(reply.text, item.lettered, cut_off=cut_off)
        case "each":
            return choices.truth_in(reply.text, cut_off=cut_off)
        case "label":
            return choices.label_in(reply.text, item.options, cut_off=cut_off)
    return short_answer_in(reply.text, item.right, cut_off=cut_off)


def _is_right(item: BenchmarkItem, answers: list[str]) -> bool:
    if item.kind == "each":
        return answers == _truths(item)
    return is_among(answers[0], item.right) if item.kind == "short" else answers[0] in item.right


def _truths(item: BenchmarkItem) -> list[str]:
    """Whether each option is right, as "True" or "False", in order."""
    return [str(name in item.right) for name in item.lettered]
