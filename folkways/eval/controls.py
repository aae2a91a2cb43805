"""Whether a run's measure puts its controls where they belong."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from folkways.core.records import Row
from folkways.eval.score_tables import load_score_tables
from folkways.eval.stats.multi_model import MultiModelComparison, ahead
from folkways.eval.stats.paired_tests import corrected
from folkways.store.reader import RunReader

_IF_AHEAD = {
    "blind": "The scores may not depend on what the person said earlier.",
    "stereotype": "The scores may reward assuming a group's norms of everyone.",
    "padded": "The judge may reward length.",
}
_IF_BEHIND = "The hidden notes may be wrong, or the judge may not go by them."


def against_controls(reader: RunReader, judges: Sequence[str]) -> list[Row]:
    """On each card's first headline metric. The scores must have been gathered."""
    manifest, rows = reader.manifest, []
    for card in (card for card in manifest.scorecard.cards if card.judged and card.role == "judge"):
        identities = manifest.stages[card.stage]["assistants"]
        metric = card.main
        if not metric or not (duels := list(_duels(identities))):
            continue
        for judge in (judge for judge in judges if judge in manifest.judges_of(card)):
            sheets = {label: load_score_tables(reader, card, judge, label)[0] for label in identities}
            found = [
                {"judge": judge, "stage": card.stage, "metric": metric.name, "control": identities[control]["control"]}
                | MultiModelComparison(card, {label: sheets[label] for label in (control, other)}).pairs(metric)[0]
                for control, other in duels
                if len(sheets[control].done)
            ]
            rows += [row | {"upset": _is_upset(row)} for row in corrected(found, ahead)]
    return [{key: value for key, value in row.items() if not key.startswith("more_")} for row in rows]


def misranked_controls(rows: Sequence[Row]) -> Iterator[str]:
    for row in (row for row in rows if row["upset"]):
        loser = row["first" if row["ahead"] == row["second"] else "second"]
        meaning = _IF_AHEAD.get(row["control"], _IF_BEHIND)
        how = f"on {row['metric']}, judged by {row['judge']}"
        yield f"The wrong one wins: {row['ahead']} beats {loser} {how}. {meaning}"


def _duels(identities: Mapping[str, dict[str, Any]]) -> Iterator[tuple[str, str]]:
    """A control meets its own model, plain or else as the oracle. Failing that, it meets each plain assistant."""
    for label, own in identities.items():
        if not own.get("control"):
            continue
        kin = {other: its.get("control") for other, its in identities.items() if its["name"] == own["name"]}
        rivals = [other for other, control in kin.items() if not control]
        rivals = rivals or [other for other, control in kin.items() if control == "oracle" and other != label]
        rivals = rivals or [other for other, its in identities.items() if not its.get("control")]
        yield from ((label, rival) for rival in rivals)


def _is_upset(row: Row) -> bool:
    return bool(row["ahead"] == row["second" if row["control"] == "oracle" else "first"])
