"""Runs and episodes in a notebook."""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from folkways.core.errors import ConfigError, suggest
from folkways.core.records import Row
from folkways.eval.overview import Overview
from folkways.store.episodes import steps_of
from folkways.viewer.html import report
from folkways.viewer.html.filters import TEMPLATES
from folkways.viewer.html.graph_svg import path_of, svg

# A frame keeps our styles out of the notebook, and its own out of ours.
_FRAME = (
    '<iframe sandbox title="Folkways" style="width:100%;height:36rem;border:0;resize:vertical" srcdoc="{}"></iframe>'
)


def run_html(found: Overview) -> str:
    return str(Markup(_FRAME).format(report.render(found, brief=True)))


def episode_html(episode: Row) -> str:
    own = TEMPLATES.get_template("notebook.html.j2").render(episode=episode, graph=Markup(svg(path_of(episode))))
    return str(Markup(_FRAME).format(own))


def frame(names: Sequence[str] | None, rows: Sequence[Row]) -> Any:
    try:
        import pandas
    except ImportError:
        raise ConfigError("A data frame needs pandas. Run: pip install pandas") from None
    return pandas.DataFrame(rows, columns=names)


def episode_frame(episode: Row, part: str) -> Any:
    verdicts, steps = episode["verdicts"], steps_of(episode)
    parts = {
        "turns": episode["turns"],
        "steps": [step | {"calls": len(step["calls"])} for step in steps],
        "calls": [call for step in steps for call in step["calls"]],
        "scores": [
            {"judge": v["judge"], "metric": name, "value": x} for v in verdicts for name, x in v["scores"].items()
        ],
    }
    if part not in parts:
        raise ConfigError(f"An episode has no part '{part}'. {suggest(part, parts)}")
    return frame(None, parts[part])
