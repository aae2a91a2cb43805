"""The cases that an assistant has been trained on, so that its score on them shows nothing."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from folkways.eval.scorecard import Scorecard
from folkways.knowledge.chats import questions_of, read_examples
from folkways.knowledge.overlap import Prints
from folkways.models.adapters import QUESTIONS
from folkways.simulations.cast import Cast
from folkways.simulations.planner import StagePlan
from folkways.simulations.recipe import ASSISTANT
from folkways.simulations.store.reader import Reader
from folkways.text import count

Overlaps = Mapping[str, Sequence[str]]
_ASKED = """
SELECT case_id, any_value(coalesce(data ->> $2::VARCHAR, turns[1].text))
FROM (FROM stored.episodes SEMI JOIN stored.planned USING (id)) JOIN stored.cases ON hash = case_hash
WHERE stage = $1 AND len(turns) > 0 GROUP BY 1"""


def of_adapters(plan: StagePlan, cast: Cast) -> dict[str, tuple[str, ...]]:
    """By label, for those that `train` made."""
    found, asks = {}, plan.stage.asks
    for named in cast.roles.get(ASSISTANT, ()):
        if asks and named.adapter and (path := named.adapter.folder / QUESTIONS).exists():
            found[named.spec.title] = _among(Prints.load(path), {item.id: asks(item.case) for item in plan.items})
    return found


def with_file(reader: Reader, card: Scorecard, data: Path) -> tuple[str, ...]:
    prints = Prints.of(questions_of(read_examples(data)))
    return _among(prints, dict(reader.connection.execute(_ASKED, [card.stage, card.question]).fetchall()))


def warnings(overlaps: Overlaps) -> Iterator[str]:
    for name, cases in ((name, cases) for name, cases in overlaps.items() if cases):
        yield (
            f"The training questions of {name} overlap {count(len(cases), 'case')} here, such as {cases[0]}. A gain on "
            "those may be memory alone."
        )


def _among(prints: Prints, questions: Mapping[str, str]) -> tuple[str, ...]:
    seen = prints.among(list(questions.values()))
    return tuple(sorted(case for case, text in questions.items() if text in seen))
