"""One page of a run's episodes, filtered and sorted."""

import itertools
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from folkways.core.errors import ConfigError, suggest
from folkways.core.records import Row
from folkways.core.text import to_json
from folkways.eval.browser.index import RunIndex
from folkways.eval.browser.lineage import strings
from folkways.store.manifest import Manifest
from folkways.store.schema import LISTED
from folkways.store.scorecard import Metric

PAGE, _PREVIEW = 50, 240
Outcome = Literal["done", "rejected", "failed", "pending", "flagged", "unscored"]
_OUTCOMES = {"flagged": "len(flags) > 0", "unscored": "status = 'done' AND value IS NULL"}
_BY_STATUS = "list_position(['failed', 'rejected', 'done', 'pending'], status)"
_ORDERS = {"worst": f"value NULLS LAST, {_BY_STATUS}", "best": f"value DESC NULLS LAST, {_BY_STATUS}", "case": "stage"}


class EpisodeQuery(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    stage: str | None = None
    assistant: str | None = None
    outcome: Outcome | None = None
    tags: dict[str, str] = {}
    judge: str | None = None
    metric: str | None = None
    min: float | None = None
    max: float | None = None
    q: str | None = None
    sort: Literal["worst", "best", "case"] = "worst"
    page: Annotated[int, Field(ge=1, le=10**9)] = 1


@dataclass(frozen=True)
class EpisodePage:
    # With the defaults filled in.
    filters: EpisodeQuery
    judges: list[str]
    metrics: list[Metric]
    total: int
    rows: list[Row]

    @property
    def titles(self) -> dict[str, str]:
        return {metric.name: metric.title for metric in self.metrics}

    @property
    def pages(self) -> int:
        return max(1, -(-self.total // PAGE))


def scored_by(manifest: Manifest, stage: str) -> dict[str, list[Metric]]:
    """By judge, the metrics that an episode of this stage can have."""
    found: dict[str, list[Metric]] = {}
    for card in (card for card in manifest.scorecard.cards if card.stage == stage and card.judged):
        for judge in manifest.judges_of(card):
            found.setdefault(judge, []).extend(card.of_episodes)
    return found


def list_episodes(snapshot: RunIndex, asked: EpisodeQuery) -> EpisodePage:
    manifest = snapshot.manifest
    stage = asked.stage or manifest.scorecard.stage
    if stage not in manifest.stages:
        raise ConfigError(f"This run has no stage '{stage}'. {suggest(stage, manifest.stages)}")
    scored = scored_by(manifest, stage)
    # A form keeps its judge and metric when the stage changes, so those that do not fit give way.
    judge = asked.judge if asked.judge in scored else next(iter(scored), None)
    metrics = scored.get(judge or "", [])
    metric = next((m.name for m in metrics if m.name == asked.metric), metrics[0].name if metrics else None)
    filters = asked.model_copy(update={"stage": stage, "judge": judge, "metric": metric})
    tests, values = zip(*_tests(snapshot, filters), strict=True)
    source = f"""FROM listing LEFT JOIN (
        SELECT episode_id AS id, value FROM score_rows WHERE judge = ? AND metric = ?
    ) USING (id) WHERE {" AND ".join(tests)}"""
    given = [judge, metric, *itertools.chain.from_iterable(values)]
    (total,) = snapshot.reader.column(f"SELECT count(*) {source}", given)
    order = f"ORDER BY {_ORDERS[filters.sort]}, case_id, assistant, replicate"
    ids = snapshot.reader.column(f"SELECT id {source} {order} LIMIT {PAGE} OFFSET {(filters.page - 1) * PAGE}", given)
    return EpisodePage(filters, list(scored), metrics, total, _rows(snapshot, ids, judge, filters.q))


def _tests(snapshot: RunIndex, filters: EpisodeQuery) -> list[tuple[str, tuple[Any, ...]]]:
    tests: list[tuple[str, tuple[Any, ...]]] = [("tags[?] = ?", own) for own in filters.tags.items()]
    plain = {
        "stage = ?": filters.stage,
        "assistant = ?": filters.assistant,
        "status = ?": None if filters.outcome in _OUTCOMES else filters.outcome,
        "value >= ? - 1e-9": filters.min,
        "value <= ? + 1e-9": filters.max,
    }
    tests += [(test, (value,)) for test, value in plain.items() if value is not None]
    if filters.outcome in _OUTCOMES:
        tests.append((_OUTCOMES[filters.outcome], ()))
    if filters.q:
        snapshot.search(filters.q)
        tests.append(("id IN (FROM found)", ()))
    return tests


def _rows(snapshot: RunIndex, ids: list[str], judge: str | None, searched: str | None) -> list[Row]:
    wanted = [to_json(ids)]
    rows: dict[str, Row] = {
        row["id"]: row | {"scores": {}} for row in snapshot.reader.rows(f"FROM listing WHERE id IN {LISTED}", wanted)
    }
    for row in snapshot.reader.rows(f"FROM score_rows WHERE episode_id IN {LISTED} AND judge = ?", [*wanted, judge]):
        rows[row["episode_id"]]["scores"][row["metric"]] = row["value"]
    for row in sorted(snapshot.fetch("episodes", ids), key=lambda row: row["attempt"]):
        rows[row["id"]]["preview"] = _preview(row, searched)
    return [rows[key] for key in ids]


def _preview(episode: Row, searched: str | None) -> str:
    """Where the search hit; or why it ended; or else how it begins."""
    written = sorted((text for _, text in strings(episode["output"])), key=len, reverse=True)
    texts = [*filter(None, [episode["reason"]]), *(turn["text"] for turn in episode["turns"]), *written]
    for text in texts if searched else ():
        if (at := text.lower().find((searched or "").lower())) >= 0:
            return "…" * (at > 40) + text[max(0, at - 40) :][:_PREVIEW]
    return str(texts[0][:_PREVIEW]) if texts else ""
