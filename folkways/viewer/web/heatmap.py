"""The heat map: a metric by subgroup and assistant, each cell against that assistant's own mean."""

from collections.abc import Mapping

from folkways.core.records import Row
from folkways.eval.overview import Overview
from folkways.viewer.html.summary import figures_of
from folkways.viewer.tables.scores import estimate

# A cell is this share of the metric's scale from the mean for each of its three shades.
_SHADE = 0.04


def maps(found: Overview, query: Mapping[str, str]) -> Row | None:
    choices = [
        (card, judge, metric)
        for card in found.card.cards
        for judge in (found.manifest.judges_of(card) if card.judged and card.dimensions else ())
        for metric in card.metrics
    ]
    if not choices:
        return None
    card, judge, metric = min(
        choices, key=lambda own: (own[2].name != query.get("metric", own[2].name), own[1] != query.get("judge", own[1]))
    )
    figures = figures_of(found, card, judge, metric)
    usual = {figure["assistant"]: figure["value"] for figure in figures if figure["by"] is None}
    grids: dict[str, dict[str, dict[str | None, Row]]] = {}
    for figure in (figure for figure in figures if figure["by"] in card.dimensions):
        value, mean = figure["value"], usual[figure["assistant"]]
        shade = 0 if value is None or mean is None else round((value - mean) / metric.usual_range / _SHADE)
        tags = dict([*([card.lead] if card.lead else []), (figure["by"], figure["group"])])
        link = {"stage": card.stage, "assistant": figure["assistant"], "judge": judge, "metric": metric.name}
        cell = {
            "text": estimate(figure, metric),
            "shade": max(-3, min(3, shade)),
            "link": link | {f"tag.{k}": v for k, v in tags.items()},
        }
        grids.setdefault(figure["by"], {}).setdefault(figure["group"], {})[figure["assistant"]] = figure | cell
    return {
        "metric": metric,
        "judge": judge,
        "cluster": card.cluster,
        "metrics": {own.name: own.title for _, _, own in choices},
        "judges": [label for _, label, own in choices if own == metric],
        "assistants": list(usual),
        "grids": {by: rows for by, rows in grids.items() if len(rows) > 1} or grids,
    }
