"""Costs in words, and a plan's estimate as a table."""

from collections.abc import Sequence
from typing import Any

from folkways.viewer.tables.base import MISSING, Table


def dollars(cost: float | None) -> str:
    return MISSING if cost is None else "<$0.01" if 0 < cost < 0.005 else f"${cost:,.2f}"


def in_all(rows: Sequence[dict[str, Any]]) -> str:
    known = sum(row["cost"] or 0 for row in rows)
    if not (unknown := dict.fromkeys(row["model"] for row in rows if row["cost"] is None)):
        return f"In all: {dollars(known)}."
    return f"The cost of {', '.join(unknown)} is unknown" + (f"; the rest is {dollars(known)}." if known else ".")


def estimate_table(plan: dict[str, Any]) -> Table:
    found, keys = [row for row in plan["estimate"] if row["basis"]], ("calls", "prompt_tokens", "completion_tokens")
    rows = [
        [row["role"], row["model"], *(f"{row[key]:,}" for key in keys), dollars(row["cost"]), row["basis"]]
        for row in found
    ]
    notes = [in_all(found) + (f" Already spent: {dollars(plan['spent'])}." if plan["spent"] else "")]
    if any(row["basis"] == "guess" for row in found):
        notes.append(
            "A guess leaves out reasoning and caching, and can be far out. To sharpen it, run with --limit 5 into the "
            "same folder, and plan again."
        )
    return Table(
        "Estimate of what is to come", ["Role", "Model", "Calls", "Prompt", "Written", "Cost", "From"], rows, notes
    )
