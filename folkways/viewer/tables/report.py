"""A run's summary as tables of text: its figures, and then its counts."""

import dataclasses
from typing import Any

from folkways.core.text import count
from folkways.store.scorecard import Scorecard
from folkways.viewer.tables.base import MISSING, Table, filled
from folkways.viewer.tables.costs import dollars, in_all
from folkways.viewer.tables.funnel import exhibit_tables, funnel_tables
from folkways.viewer.tables.judge_checks import controls_table, judges_table
from folkways.viewer.tables.scores import figure_tables
from folkways.viewer.tables.unanswered import unanswered_table

_OUTCOMES = ("planned", "done", "rejected", "failed", "pending", "flagged", "truncated")


def tables(summary: dict[str, Any], card: Scorecard) -> list[Table]:
    parts = [(each, judge) for judge in summary["judges"] for each in card.cards if each.judged]
    parts += [(each, None) for each in card.cards if not each.judged]
    figures = (
        # What a run found of its own cases is a check on them.
        dataclasses.replace(table, kind="trust") if not (each.judged or table.minor) else table
        for each, judge in parts
        for table in figure_tables(summary, each, judge, main=each is card)
    )
    # A funnel has the counts of episodes.
    counts = () if summary["funnel"] else (_episodes(summary),)
    found = (
        *_as("data", *funnel_tables(summary)),
        *_as("trust", judges_table(summary["judge_checks"]), controls_table(summary["controls"], card)),
        unanswered_table(summary["unanswered"], card),
        *figures,
        *_as("data", *exhibit_tables(summary)),
        *_as("counts", *counts, _losses(summary), _usage(summary)),
    )
    return filled(found)


def _as(kind: str, *own: Table) -> list[Table]:
    return [dataclasses.replace(table, kind=kind) for table in own]


def _episodes(summary: dict[str, Any]) -> Table:
    counts = summary["episodes"]
    shown = [name for name in _OUTCOMES if name not in ("pending", "truncated") or any(row[name] for row in counts)]
    staged = not all(row["assistant"] for row in counts)
    rows = [
        [
            ": ".join(filter(None, (row["stage"] if staged else "", row["assistant"]))),
            *(f"{row[n]:,}" for n in shown),
        ]
        for row in counts
    ]
    notes = []
    if flags := [flag for flag in summary["flags"] if flag["flag"] != "trimmed"]:
        kinds = ", ".join(f"{flag['flag']} in {count(flag['turns'], 'turn')}" for flag in flags)
        notes.append(f"Flagged: a simulated turn failed a check and was still delivered ({kinds}).")
    if len(flags) < len(summary["flags"]):
        notes.append(
            "Flagged: the assistant's endpoint counted fewer tokens than the history has words, so it cut the "
            "history. Those answers count as failed. Give it a longer context, and run again with --retest."
        )
    if "truncated" in shown:
        notes.append("Truncated: a reply hit its token cap, and was used as it stood.")
    return Table("Episodes", ["Stage" if staged else "Assistant", *map(str.title, shown)], rows, notes)


def _losses(summary: dict[str, Any]) -> Table:
    losses = summary["losses"]
    rows = [
        [
            count(loss["count"], f"{loss['status']} {loss['what']}"),
            loss["assistant"] or loss["stage"],
            (loss["judge"] or "") * (len(summary["judges"]) > 1),
            loss["cause"],
            loss["example"],
        ]
        for loss in losses
    ]
    notes = list({loss["cause"]: f"{loss['cause']}: {loss['reason']}" for loss in reversed(losses)}.values())
    if any(loss["status"] == "failed" for loss in losses):
        notes.append("The same command retries what failed.")
    if any(loss["status"] == "unscored" for loss in losses):
        notes.append("Unscored verdicts are final. To judge again, add a judge with another label: folkways judge")
    whose = "Assistant" if all(loss["assistant"] for loss in losses) else "Of"
    title = "Left out of the scores" if summary["judges"] and not summary["funnel"] else "Left out"
    return Table(title, ["What", whose, "Judge", "Cause", "Example"], rows, notes)


def _usage(summary: dict[str, Any]) -> Table:
    usage, keys = summary["usage"], ("calls", "prompt_tokens", "cached_tokens", "completion_tokens")
    rows = [
        [
            row["role"],
            row["model"],
            *(MISSING if row[key] is None else f"{row[key]:,}" for key in keys),
            dollars(row["cost"]),
            MISSING if row["seconds"] is None else f"{row['seconds']:.1f}",
            f"{row['retries']:,}" if row["retries"] else "",
        ]
        for row in usage
    ]
    header = ["Role", "Model", "Calls", "Prompt", "Cached", "Written", "Cost", "Seconds", "Retries"]
    return Table("Calls and tokens", header, rows, [f"Seconds are a call's mean. {in_all(usage)}"])
