"""Costs in words, and a plan's estimate as a table."""

from collections.abc import Sequence

from folkways.core.records import Row
from folkways.viewer.tables.base import MISSING, Table, count_cells


def dollars(cost: float | None) -> str:
    if cost is None:
        return MISSING
    return "<$0.01" if 0 < cost < 0.005 else f"${cost:,.2f}"


def total_cost_in_words(rows: Sequence[Row]) -> str:
    """A sentence with the sum of the rows' costs. It names the models that have no price."""
    known = sum(row["cost"] or 0 for row in rows)
    if unpriced := dict.fromkeys(row["model"] for row in rows if row["cost"] is None):
        return f"The cost of {', '.join(unpriced)} is unknown" + (f"; the rest is {dollars(known)}." if known else ".")
    return f"In all: {dollars(known)}."


def estimate_table(plan: Row) -> Table:
    """The calls, tokens and cost that a plan still expects of each role."""
    estimates = [row for row in plan["estimate"] if row["basis"]]
    keys = ("calls", "prompt_tokens", "completion_tokens")
    rows = [
        [row["role"], row["model"], *count_cells(row, *keys), dollars(row["cost"]), row["basis"]] for row in estimates
    ]
    notes = [total_cost_in_words(estimates) + (f" Already spent: {dollars(plan['spent'])}." if plan["spent"] else "")]
    if any(row["basis"] == "guess" for row in estimates):
        notes.append(
            "A guess leaves out reasoning and caching, and can be far out. To sharpen it, run with --limit 5 into the "
            "same folder, and plan again."
        )
    header = ["Role", "Model", "Calls", "Prompt", "Written", "Cost", "From"]
    return Table("Estimate of what is to come", header, rows, notes)
