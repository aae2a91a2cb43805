"""A balanced training set: for each question one error-free row, and one with an error."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from folkways.core.errors import ConfigError, suggest
from folkways.core.hashing import join_hash
from folkways.core.records import Row
from folkways.knowledge.benchmarks.items import ContrastiveQA
from folkways.knowledge.benchmarks.registry import read_source
from folkways.knowledge.sampling import random_key
from folkways.knowledge.words import folded
from folkways.recipes.excam.error_report import ERROR_TYPES, WEIGHTS, Error, Exchange, find_span
from folkways.recipes.excam.training.error_injector import InjectionRequest

# Characters. A longer pair would not fit the 4,096 tokens of the smaller preset, in every script.
_LONGEST = 3000


@dataclass(frozen=True)
class TrainingQuestion:
    """A benchmark's question, in the split "train" or "test"."""

    source: str
    question: ContrastiveQA
    split: str
    seed: int

    @property
    def id(self) -> str:
        return f"{self.source}-{join_hash(self.question.instruction)[:10]}"

    @property
    def pair(self) -> Exchange:
        return Exchange(instruction=self.question.instruction, output=self.question.right)

    def draw(self, purpose: str) -> float:
        """A seeded number from 0 to 1, for one random choice about this question."""
        return random_key(str(self.seed), self.id, purpose)

    @property
    def injection_request(self) -> InjectionRequest:
        side = "instruction" if self.draw("side") < 0.3 else "output"
        kind = ERROR_TYPES[int(self.draw("kind") * len(ERROR_TYPES))]
        subtle = self.draw("subtle") < 0.5
        return InjectionRequest(pair=self.pair, culture=self.question.culture, side=side, kind=kind, subtle=subtle)

    def rows(self, planted: Row | None) -> list[Row]:
        """Its gold row and its negative: the planted one, or else a wrong option. With neither, it gives no row."""
        if planted:
            faulty = self._row("soft", Exchange(**planted["pair"]), [Error(**planted["error"])])
        elif wrong := [option for option in self.question.wrong if find_span(option, option)]:
            option = wrong[int(self.draw("wrong") * len(wrong))]
            why = f'The right answer is "{self.question.right}".'
            error = Error(side="output", span=option, type="incorrect_fact", severity="major", explanation=why)
            faulty = self._row("hard", Exchange(instruction=self.pair.instruction, output=option), [error])
        else:
            return []
        return [self._row("gold", self.pair, []), faulty]

    def _row(self, kind: str, pair: Exchange, errors: Sequence[Error]) -> Row:
        names = {"id": f"{self.id}-{kind}", "source": self.source, "kind": kind}
        group = f"{self.source}-{join_hash(self.question.group)[:10]}"
        truth = {"errors": [error.model_dump() for error in errors], "gold": sum(WEIGHTS[e.severity] for e in errors)}
        return names | {"group": group} | pair.model_dump() | truth


def gather_questions(
    sources: Mapping[str, Sequence[str]], test_share: float, hold_out: str | None, seed: int, limit: int | None
) -> tuple[list[TrainingQuestion], Counter[tuple[str, str]]]:
    """Reads and splits the questions. Returns them, with counts of those left out by source and reason.

    Raises ConfigError for a source that cannot be read, or a `hold_out` that is not one of several.

    Args:
        sources: By benchmark, its files, folders or hub ids.
        test_share: The share of the questions that are for testing.
        hold_out: A source that is the whole test set, in place of that share.
        limit: The most questions from each source.
    """
    if hold_out and (hold_out not in sources or len(sources) < 2):
        raise ConfigError(f"--hold-out takes one of several sources that are given. {suggest(hold_out, sources)}")
    examples: list[TrainingQuestion] = []
    left_out: Counter[tuple[str, str]] = Counter()
    seen: set[str] = set()
    for source in sorted(sources, key=lambda name: (name != hold_out, name)):
        questions = []
        # Of one question in two forms, the one with wrong options is kept.
        for question in sorted(read_source(source, sources[source]), key=lambda question: not question.wrong):
            text = folded(question.instruction)
            if len(text) + len(question.right) > _LONGEST or text in seen:
                left_out[source, "repeated" if text in seen else "too_long"] += 1
                continue
            seen.add(text)
            is_test = source == hold_out if hold_out else random_key(str(seed), source, question.group) < test_share
            questions.append(TrainingQuestion(source, question, "test" if is_test else "train", seed))
        questions.sort(key=lambda example: example.draw("order"))
        balanced = _balance_answers(questions)
        examples += balanced[:limit]
        left_out[source, "commoner_answer"] += len(questions) - len(balanced)
        left_out[source, "beyond_limit"] += len(balanced) - len(balanced[:limit])
    return _without_leaks(examples, left_out), +left_out


def _balance_answers(examples: list[TrainingQuestion]) -> list[TrainingQuestion]:
    """Where every answer is one of two, makes each right as often as the other, or the answer alone would tell."""
    rights = sorted({example.question.right for example in examples})
    if len(rights) != 2 or {option for example in examples for option in example.question.wrong} != set(rights):
        return examples
    couples: list[tuple[TrainingQuestion, ...]] = []
    for split in ("train", "test"):
        sides = ([e for e in examples if (e.split, e.question.right) == (split, right)] for right in rights)
        couples += zip(*sides, strict=False)
    return [example for couple in sorted(couples, key=lambda couple: couple[0].draw("couple")) for example in couple]


def _without_leaks(examples: Sequence[TrainingQuestion], left_out: Counter[tuple[str, str]]) -> list[TrainingQuestion]:
    """Drops training questions that are also tested. A source can ask one under two ids, with other options."""
    tested = {folded(example.question.text) for example in examples if example.split == "test"}
    leaks = {e.id: e.source for e in examples if e.split == "train" and folded(e.question.text) in tested}
    left_out.update((source, "also_in_test") for source in leaks.values())
    return [example for example in examples if example.id not in leaks]
