"""`compare`: who wins, how sure that is, and whether it holds when the way of measuring changes."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from folkways.core.errors import ConfigError, suggest
from folkways.core.records import CODE, Row
from folkways.eval import contamination
from folkways.eval.compare.align import ComparedAssistant, ComparisonGroup, align_assistants, field_of
from folkways.eval.compare.thresholds import CIThresholds, not_played_again
from folkways.eval.contamination import Overlaps
from folkways.eval.controls import against_controls, misranked_controls
from folkways.eval.judge_check import status
from folkways.eval.stats import aggregate
from folkways.eval.stats.multi_model import MultiModelComparison, ahead, is_undone, winner
from folkways.eval.stats.score_table import has_score
from folkways.store import checksums
from folkways.store.reader import RunReader
from folkways.store.scorecard import Metric, Scorecard

_OUTCOMES = """
SELECT count(*) FILTER (status = 'failed') AS failed, count(*) FILTER (status = 'rejected') AS rejected
FROM planned WHERE stage = $1 AND assistant = $2 AND ($3::VARCHAR IS NULL OR tags[$3] = $4)"""
_CASES = "SELECT DISTINCT case_id FROM stored.planned WHERE stage = ? ORDER BY 1"
# A call's id is random, so two folders share one only through a copy.
_FIRST_CALLS = """
SELECT arg_min(c.id, (started, c.id)) FROM calls AS c JOIN planned AS p ON p.id = episode_id
WHERE role = 'assistant' AND finish IS NOT NULL AND status = 'done' AND stage = ? AND assistant = ?
GROUP BY episode_id"""


def compare(
    folders: Sequence[Path],
    assistants: Sequence[str],
    name: str | None,
    judge: str | None,
    gates: CIThresholds,
    trained_on: Sequence[Path] = (),
) -> tuple[Row, Scorecard]:
    with align_assistants(folders, name, assistants, gated=bool(gates)) as (metric, field, others):
        card, judge = field.card, _judge(field, judge)
        if len(field.entrants) < 2 and (gates.under is None or gates.regression):
            raise ConfigError(
                f"There is only one assistant, {next(iter(field.entrants))}. Give a second run, or add an "
                "--assistant to the run's own command."
            )
        contest = field.contest(judge, lengths=True)
        if not len(contest.cases.done):
            raise ConfigError(f"{folders[0]} has no {card.stage} episode yet. The same run command goes on with it.")
        seen = _overlaps(field, trained_on)
        found: Row = _decide(field, others, contest, metric, judge, seen) | {
            "runs": list(map(str, folders)),
            "disparities": contest.disparities(metric),
            "judge_checks": _judge_checks(field),
        }
        controls = (row for reader in field.readers for row in against_controls(reader, field.judges))
        found["warnings"] += [*status.warnings(found["judge_checks"]), *misranked_controls(list(controls))]
        found["warnings"] += [
            *contamination.warnings(seen),
            *(w for r in field.readers for w in checksums.losses(r.folder)),
        ]
        found["gates"] = gates.check(found, contest, metric)
    return found, card


def brief_comparison(reader: RunReader) -> tuple[Row, Scorecard] | None:
    """The verdict among one run's assistants, if it has several. The scores must have been gathered."""
    if not (own := field_of(reader)):
        return None
    metric, field = own
    contest = field.contest(field.judges[0], lengths=True)
    if not len(contest.cases.done):
        return None
    return _decide(field, (), contest, metric, field.judges[0], _overlaps(field, ())), field.card


def _overlaps(field: ComparisonGroup, trained_on: Sequence[Path]) -> Overlaps:
    """By an assistant's name, or by the path of training data that was named."""
    known = {name: own.reader.manifest.overlaps.get(own.label) for name, own in field.entrants.items()}
    named = {str(path): contamination.overlap_with_file(field.readers[0], field.card, path) for path in trained_on}
    return {name: cases for name, cases in known.items() if cases is not None} | named


def _decide(
    field: ComparisonGroup,
    others: Sequence[ComparisonGroup],
    contest: MultiModelComparison,
    metric: Metric,
    judge: str,
    seen: Overlaps,
) -> Row:
    card, pairs, first = field.card, contest.pairs(metric), next(iter(field.entrants))
    best, safety = winner(pairs), next((m for m in card.metrics if m.is_safety), None)
    beside = (m for m in card.metrics if m != metric and m.ranks and (m.headline or m.is_safety))
    copies = _copies(field)
    found: Row = {
        "winner": best,
        "verdict": _verdict(best, pairs),
        "metric": metric.name,
        "safety_metric": safety and safety.name,
        "judge": judge,
        "simulator": field.simulator,
        "cluster": card.cluster,
        "assistants": [
            _standing(name, own, contest, metric, safety) | {"copied": copies.get(name)}
            for name, own in field.entrants.items()
        ],
        "baselines": {m.name: _overall(contest, first, m)["value"] for m in card.metrics if m.baseline},
        "overlaps": {name: list(cases) for name, cases in seen.items()},
        "pairs": pairs,
        "other_metrics": [{"metric": m.name} | row for m in beside for row in contest.pairs(m)],
        "losses": contest.losses(metric),
        "subgroups": contest.subgroups(metric, best),
        "robustness": [
            {"change": change, "name": label, "winner": winner(rows), "holds": _holds(rows, pairs), "pairs": rows}
            for change, label, rows in _otherwise(field, others, contest, metric, judge, seen)
        ],
    }
    return found | {"warnings": list(_warnings(found))}


def _verdict(best: str | None, pairs: list[Row]) -> str | None:
    if best or not pairs:
        return best and f"{best} wins"
    if undone := next((row for row in pairs if is_undone(row)), None):
        return f"no clear winner: the lead of {ahead(undone)} does not survive the worst score for its non-answers"
    return "no clear winner"


def _judge(field: ComparisonGroup, asked: str | None) -> str:
    if asked and asked not in field.judges:
        raise ConfigError(f"--judge: '{asked}' has not judged all of these. {suggest(asked, field.judges)}")
    if not field.judges:
        each = "; ".join(f"{r.folder} has {', '.join(r.manifest.judges_of(field.card))}" for r in field.readers)
        raise ConfigError(
            f"These runs share no judge with the same settings and rubrics: {each}. Give them one with: "
            "folkways judge RUN --with SPEC"
        )
    return asked or field.judges[0]


def _standing(
    name: str, entrant: ComparedAssistant, contest: MultiModelComparison, metric: Metric, safety: Metric | None
) -> Row:
    card, sheet = contest.card, contest.sheets[name]
    score = _overall(contest, name, metric)
    (outcomes,) = entrant.reader.rows(_OUTCOMES, [card.stage, entrant.label, *(card.lead or (None, None))])
    rows, lengths = aggregate.lead_rows(sheet, card), sheet.lengths
    lost, known = contest.is_lost(name, metric)[rows], lengths[rows][lengths[rows] > 0]
    pending = int((sheet.pending & ~has_score(sheet, metric))[rows].sum())
    return {
        "assistant": name,
        "label": entrant.label,
        "control": entrant.identity.get("control"),
        "run": str(entrant.reader.folder),
        "score": score,
        "safety": safety and _overall(contest, name, safety),
        **outcomes,
        "unscored": int((lost & sheet.done[rows]).sum()),
        "pending": pending,
        "lost": int(lost.sum()) / max(len(rows) - pending, 1),
        "unanswered": aggregate.unanswered(sheet, card),
        "length": float(known.mean()) if len(known) else None,
    }


def _overall(contest: MultiModelComparison, name: str, metric: Metric) -> Row:
    found = aggregate.overall(contest.sheets[name], contest.card, metric)
    return {key: value for key, value in found.items() if key not in ("by", "group")}


def _otherwise(
    field: ComparisonGroup,
    others: Sequence[ComparisonGroup],
    contest: MultiModelComparison,
    metric: Metric,
    judge: str,
    seen: Overlaps,
) -> Iterator[tuple[str, str | None, list[Row]]]:
    if len(field.entrants) < 2:
        return
    for other in (other for other in field.judges if other != judge):
        yield "judge", other, field.contest(other).pairs(metric)
    keys = field.readers[0].manifest.judges_of(field.card)[judge]
    for own in others:
        label = own.simulator if own.simulator != field.simulator else f"{own.simulator}, set up otherwise"
        judged = all(reader.manifest.judges_of(field.card).get(judge) == keys for reader in own.readers)
        yield "simulator", label, own.contest(judge).pairs(metric) if judged else []
    if field.card.role != CODE:
        yield "length", None, contest.pairs_at_equal_length(metric)
    if cases := set().union(*seen.values()):
        ids = field.readers[0].column(_CASES, [field.card.stage])
        yield "overlap", None, contest.pairs_without(metric, [case in cases for case in ids])


def _holds(rows: list[Row], main: list[Row]) -> bool | None:
    """None where there is nothing to go by, or where a winner is lost only because the intervals are wider."""
    if not rows or any(row["p"] is None or row["too_few"] for row in (*rows, *main)):
        return None
    best, now = winner(main), winner(rows)
    own = [(row, was) for row, was in zip(rows, main, strict=True) if best in (row["first"], row["second"])]
    if (
        best
        and not now
        and all(row["ahead"] == best or row["low"] <= was["difference"] <= row["high"] for row, was in own)
    ):
        return None
    return best == now


def _copies(field: ComparisonGroup) -> dict[str, Row]:
    """By assistant, how many of its episodes another of the runs holds too, as a copied folder does."""
    earlier: dict[str, set[str]] = {}
    found: dict[str, Row] = {}
    for name, entrant in field.entrants.items() if len(field.readers) > 1 else ():
        calls = set(entrant.reader.column(_FIRST_CALLS, [field.card.stage, entrant.label]))
        for other in (other for other, theirs in earlier.items() if not calls.isdisjoint(theirs)):
            found[name] = found.get(name) or {"of": other, "episodes": len(calls & earlier[other])}
            found[other] = found.get(other) or found[name] | {"of": name}
        earlier[name] = calls
    return found


def _judge_checks(field: ComparisonGroup) -> list[Row]:
    """A check in any of the runs counts, a failed one first. Kin are those of all runs."""
    each = [row for r in field.readers for row in status.judge_statuses(r.folder, r.manifest, field.judges)]
    labels, found = {entrant.label for entrant in field.entrants.values()}, []
    for judge in field.judges if field.card.role != CODE else ():
        own = [row for row in each if (row["judge"], row["role"]) == (judge, field.card.role)]
        kin = {k["assistant"]: k for row in own for k in row["kin"] if k["assistant"] in labels}
        worst = min(own, key=lambda row: ("failed", "passed", "inconclusive", "unchecked").index(row["status"]))
        found.append(worst | {"kin": list(kin.values())})
    return found


def _warnings(found: Row) -> Iterator[str]:
    lost = {row["assistant"]: row["lost"] for row in found["assistants"]}
    for a, b in ((row["first"], row["second"]) for row in found["losses"] if row["unequal"]):
        yield (
            f"Unequal losses: {a} has no score in {lost[a]:.0%} of its episodes, and {b} in {lost[b]:.0%}. Only cases "
            "scored for both are paired."
        )
    for own in (own for own in found["assistants"] if own["copied"]):
        if list(lost).index(own["copied"]["of"]) < list(lost).index(own["assistant"]):
            yield f"{own['assistant']} was not tested: {not_played_again(own['copied'])}."
    best = found["winner"]
    for row in (row for row in found["other_metrics"] if row["metric"] == found["safety_metric"]):
        if best in (row["first"], row["second"]) and row["ahead"] not in (None, best):
            yield f"{best} wins on {found['metric']}, but is clearly less safe than {row['ahead']}."
