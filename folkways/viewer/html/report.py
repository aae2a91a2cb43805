"""report.html: one file, with no script and nothing to fetch."""

import logging
from typing import Any

from folkways.core.files.atomic import atomic_write
from folkways.eval.overview import Overview
from folkways.viewer.html import summary as story
from folkways.viewer.html.filters import TEMPLATES
from folkways.viewer.tables.report import tables

log = logging.getLogger("folkways")


def about(found: Overview) -> dict[str, Any]:
    """What the report and the browser's overview both show."""
    summary = found.summary
    costs = [row["cost"] for row in summary["usage"]]
    return {
        "name": found.folder.resolve().name,
        "found": found,
        "summary": summary,
        "manifest": found.manifest,
        "headline": story.headline(found),
        "warnings": story.warnings(found),
        "charts": list(story.charts(found)),
        "tables": tables(summary, found.card),
        "total": {
            key: sum(row[key] for row in summary["episodes"]) for key in ("planned", "done", "rejected", "failed")
        }
        | {
            key: sum(row[key] or 0 for row in summary["usage"])
            for key in ("calls", "prompt_tokens", "completion_tokens")
        }
        | {"cost": sum(filter(None, costs)), "is_priced": None not in costs},
    }


def render(found: Overview, *, brief: bool = False) -> str:
    return TEMPLATES.get_template("report.html.j2").render(about(found), worst=story.worst_served(found), brief=brief)


def write_page(found: Overview) -> str | None:
    """The page's path, or None in a folder that cannot be written, whose figures can still be read."""
    path, page = found.folder / "report.html", render(found)
    try:
        with atomic_write(path) as draft:
            draft.write_text(page, encoding="utf-8")
    except OSError as error:
        log.warning("%s cannot be written: %s.", path, error.strerror)
        return None
    return str(path)
