"""Contamination in reports: the cases that an assistant was trained on, so that its score on them shows nothing."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from folkways.core.text import count
from folkways.knowledge.contamination import TextFingerprints
from folkways.knowledge.training_examples import questions_of, read_examples
from folkways.simulations.contamination import overlapping_cases
from folkways.store.reader import RunReader
from folkways.store.scorecard import Scorecard

# Ids of cases, by an assistant's name or by the path of training data.
Overlaps = Mapping[str, Sequence[str]]
_QUESTIONS = """
SELECT case_id, any_value(coalesce(data ->> $2::VARCHAR, turns[1].text))
FROM (FROM stored.episodes SEMI JOIN stored.planned USING (id)) JOIN stored.cases ON hash = case_hash
WHERE stage = $1 AND len(turns) > 0 GROUP BY 1"""


def overlap_with_file(reader: RunReader, card: Scorecard, data: Path) -> tuple[str, ...]:
    """The ids of the run's cases whose questions are in this training data."""
    questions = dict(reader.connection.execute(_QUESTIONS, [card.stage, card.question]).fetchall())
    return overlapping_cases(TextFingerprints.of(questions_of(read_examples(data))), questions)


def overlap_warnings(overlaps: Overlaps) -> Iterator[str]:
    for name, cases in overlaps.items():
        if cases:
            overlap = f"{count(len(cases), 'case')} here, such as {cases[0]}"
            yield f"The training questions of {name} overlap {overlap}. A gain on those may be memory alone."
