"""What each tab of an episode's page shows."""

import contextlib
from collections.abc import Callable, Mapping

from markupsafe import Markup

from folkways.core.records import Row
from folkways.eval.browser import lineage, visibility
from folkways.eval.browser.episode_list import scored_by
from folkways.eval.browser.index import RunIndex
from folkways.eval.browser.revisions import drafts_of
from folkways.store.episodes import steps_of
from folkways.viewer.html.graph_svg import judging_path, path_of, svg

Query = Mapping[str, str]
# A stage with more parents than this, such as a history's chats, is listed and not opened.
_OPENED = 3


def values(snapshot: RunIndex, episode: Row, tab: str, query: Query) -> Row:
    others, drafts = lineage.sibling_episodes(snapshot, episode), drafts_of(episode)
    calls = [call for step in steps_of(episode) for call in step["calls"]]
    has = {"knowledge": calls, "drafts": drafts, "beside": others}
    shared = {
        "episode": episode,
        "tab": tab,
        "tabs": {name: title for name, (title, _) in TABS.items() if has.get(name, True)},
        "scores": _scores(snapshot, episode),
        "calls": calls,
        "others": others,
        "drafts": drafts,
    }
    return shared | TABS[tab][1](snapshot, episode, query)


def _scores(snapshot: RunIndex, episode: Row) -> list[Row]:
    rows = snapshot.reader.rows("SELECT judge, metric, value FROM score_rows WHERE episode_id = ?", [episode["id"]])
    found = {(row["judge"], row["metric"]): row["value"] for row in rows}
    return [
        {"judge": judge, "metric": metric, "value": found[judge, metric.name]}
        for judge, metrics in scored_by(snapshot.manifest, episode["stage"]).items()
        for metric in metrics
        if (metric.headline or metric == metrics[0]) and (judge, metric.name) in found
    ]


def _number(query: Query, name: str, default: int, most: int) -> int:
    """Counted from 1 in a URL, and from 0 here."""
    with contextlib.suppress(KeyError, ValueError):
        return max(0, min(int(query[name]), most) - 1)
    return default


def _graph(snapshot: RunIndex, episode: Row, query: Query) -> Row:
    path = path_of(episode)
    steps = [step | {"verdict": None, "failed": False} for step in episode["steps"]]
    if steps and episode["status"] != "done":
        steps[-1]["failed"] = True
    for verdict in episode["verdicts"]:
        steps += [step | {"verdict": verdict, "failed": verdict["status"] != "scored"} for step in verdict["steps"]]
    first = min(range(len(steps)), key=lambda at: (not steps[at]["failed"], not steps[at]["calls"]), default=0)
    at = _number(query, "step", first, len(steps))
    drawn = {}
    for judging in (False, True) if episode["verdicts"] else (False,):
        own = [n for n, step in enumerate(steps) if bool(step["verdict"]) == judging]
        # A node leads to its next visit after this step, and round to its first.
        links = {steps[n]["node"]: f"?step={n + 1}" for n in sorted(own, key=lambda n: (n > at, -n))}
        shown = judging_path(episode, snapshot.manifest.graphs.get(f"{episode['stage']}/judging")) if judging else path
        drawn["judging" if judging else "graph"] = Markup(svg(shown, links, steps[at]["node"] if at in own else None))
    return {"steps": steps, "at": at, "drawn": drawn, "nodes": path.nodes}


def _knowledge(snapshot: RunIndex, episode: Row, query: Query) -> Row:
    exchange = _number(query, "turn", 0, visibility.exchanges(episode))
    seen = visibility.calls_at(episode, exchange)
    return {
        "exchange": exchange,
        "exchanges": visibility.exchanges(episode),
        "seen": seen,
        "role": query["role"] if query.get("role") in seen else next(iter(seen), None),
        "facts": list(visibility.facts(episode, seen)),
        "timeline": visibility.timeline(episode),
    }


def _beside(snapshot: RunIndex, episode: Row, query: Query) -> Row:
    ids = [row["id"] for row in lineage.sibling_episodes(snapshot, episode)]
    other = next(iter(snapshot.outlines([query["with"]] if query.get("with") in ids else ids[:1])), None)
    return {"other": other, "other_scores": _scores(snapshot, other) if other else []}


def _lineage(snapshot: RunIndex, episode: Row, query: Query) -> Row:
    stages: dict[str, list[Row]] = {}
    for row in lineage.parents(snapshot, episode):
        stages.setdefault(row["stage"], []).append(row)
    opened = snapshot.outlines([row["id"] for rows in stages.values() if len(rows) <= _OPENED for row in rows])
    chats = snapshot.fetch("episodes", [row["id"] for rows in stages.values() for row in rows])
    sent = "\n".join(m["content"] for step in episode["steps"] for call in step["calls"] for m in call["messages"])
    return {
        "unsent": {own["id"] for own in chats if own["turns"] and own["turns"][0]["text"] not in sent},
        "stages": stages,
        "opened": {own["id"]: own for own in opened},
        "origin": lineage.origin_of([episode, *opened]),
        "outlook": lineage.persona_values([episode, *opened]),
    }


TABS: dict[str, tuple[str, Callable[[RunIndex, Row, Query], Row]]] = {
    "graph": ("Graph", _graph),
    "result": ("Result and verdicts", lambda *_: {}),
    "knowledge": ("Who knew what", _knowledge),
    "drafts": ("Drafts", lambda *_: {}),
    "beside": ("Side by side", _beside),
    "lineage": ("Lineage", _lineage),
}
