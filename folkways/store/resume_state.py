"""What a folder already holds, as the planner and the runner need to know it."""

import functools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from folkways.core.errors import ConfigError
from folkways.core.records import Episode, Reply, Row, Turn, Verdict
from folkways.core.text import to_json
from folkways.models.call_log import CachedReply
from folkways.store.reader import RunReader
from folkways.store.schema import LISTED

_AT_ONCE = 5000
_TOKENS = ", ".join(f"coalesce(sum({kind}_tokens), 0)" for kind in ("prompt", "completion", "cached"))


@dataclass
class EpisodeHistory:
    """Everything stored about one unsettled episode: its latest attempt, its verdicts and its replies, each by key."""

    episode: Episode | None = None
    verdicts: dict[str, Verdict] = field(default_factory=dict)
    replies: dict[str, CachedReply] = field(default_factory=dict)


class ResumeState:
    """Answers what has been done already. With no reader, it stands for a new run."""

    def __init__(self, reader: RunReader | None) -> None:
        self._reader, self.manifest = reader, reader.manifest if reader else None

    @functools.cached_property
    def finished(self) -> set[str]:
        """The episodes that are done or rejected."""
        return self._ids("SELECT id FROM stored.episodes WHERE status <> 'failed'")

    @functools.cached_property
    def failed(self) -> set[str]:
        """The episodes whose latest attempt failed."""
        return self._ids("SELECT id FROM stored.latest_episodes WHERE status = 'failed'")

    def settled(self, stage: str, graders: Sequence[str]) -> set[str]:
        """The episodes with nothing left to do: rejected, or done with a final verdict under each of these keys."""
        return self._ids(
            f"""SELECT id FROM stored.episodes AS e LEFT JOIN (
                SELECT episode_id, count(*) AS n FROM stored.verdicts
                WHERE status <> 'failed' AND key IN {LISTED} GROUP BY ALL
            ) AS v ON v.episode_id = e.id
            WHERE stage = ? AND (status = 'rejected' OR (status = 'done' AND coalesce(n, 0) = ?))""",
            to_json(graders),
            stage,
            len(graders),
        )

    def started(self, ids: Sequence[str]) -> set[str]:
        """Those of these episodes of which anything is stored."""
        stored = "SELECT episode_id AS id FROM stored.calls UNION ALL SELECT id FROM stored.episodes"
        return self._ids(f"SELECT DISTINCT id FROM ({stored}) WHERE id IN {LISTED}", to_json(ids))

    def tokens(self) -> list[tuple[str, str, int, int, int]]:
        """By role and model, over every call: the tokens of prompts, of replies, and those that were cached."""
        return self._all(f"SELECT role, model, {_TOKENS} FROM stored.calls GROUP BY ALL")

    def pilot(self) -> dict[tuple[str, str, str], tuple[int, ...]]:
        """By stage, role and model: the finished episodes, their calls, and their tokens as above."""
        rows = self._all(
            f"""SELECT stage, role, model, count(DISTINCT episode_id), count(*), {_TOKENS}
            FROM stored.calls JOIN (
                SELECT id AS episode_id, stage FROM stored.episodes SEMI JOIN stored.planned USING (id)
                WHERE status <> 'failed'
            ) USING (episode_id)
            WHERE prompt_tokens IS NOT NULL GROUP BY ALL"""
        )
        return {row[:3]: row[3:] for row in rows}

    def finished_in_plan(self, stage: str) -> dict[str, str]:
        """The finished episodes of the folder's current plan, each with its case's id."""
        query = "SELECT id, case_id FROM stored.episodes SEMI JOIN stored.planned USING (id)"
        return dict(self._all(f"{query} WHERE status <> 'failed' AND stage = ?", stage))

    def owners(self, stage: str) -> dict[str, tuple[str, str | None, int]]:
        """By episode of the folder's current plan, its case's hash, its assistant and its replicate."""
        query = "SELECT id, (case_hash, assistant, replicate) FROM stored.episodes SEMI JOIN stored.planned USING (id)"
        return dict(self._all(f"{query} WHERE stage = ?", stage))

    def stored_tags(self, stage: str) -> dict[str, dict[str, str]]:
        """By case id, the tags in the folder's current plan."""
        return dict(self._all("SELECT case_id, tags FROM stored.planned WHERE stage = ?", stage))

    def verdict_count(self, keys: Sequence[str], episodes: set[str]) -> int:
        """How many final verdicts these episodes have under these keys."""
        query = f"SELECT episode_id FROM stored.verdicts WHERE status <> 'failed' AND key IN {LISTED}"
        return sum(episode_id in episodes for (episode_id,) in self._all(query, to_json(keys))) if keys else 0

    def planned(self, plan: str) -> set[str]:
        """The episodes that are stored as part of this plan."""
        return self._ids("SELECT id FROM stored.plans WHERE plan = ?", plan)

    def results(self, ids: Sequence[str]) -> Iterator[tuple[str, dict[str, Any], tuple[Turn, ...]]]:
        """The id, output and turns of each done episode among `ids`, in that order, a few thousand at a time."""
        query = f"SELECT id, output, turns FROM stored.episodes WHERE status = 'done' AND id IN {LISTED}"
        for start in range(0, len(ids), _AT_ONCE):
            some = ids[start : start + _AT_ONCE]
            stored = {row["id"]: row for row in self.rows(query, [to_json(some)])}
            for row in (stored[key] for key in some if key in stored):
                yield row["id"], row["output"], tuple(map(Turn.model_validate, row["turns"]))

    def cases(self, hashes: Sequence[str]) -> dict[str, dict[str, Any]]:
        """The stored cases by hash. Raises ConfigError if any is lost."""
        rows = self._reader.fetch("cases", hashes) if self._reader else []
        stored = {row["hash"]: row["data"] for row in rows}
        if self._reader and not stored.keys() >= set(hashes):
            raise ConfigError(f"{self._reader.folder} has lost some of its cases. Restore its data/ from a copy.")
        return stored

    def recall(self, ids: Sequence[str]) -> dict[str, EpisodeHistory]:
        """The history of each of these episodes."""
        histories: dict[str, EpisodeHistory] = defaultdict(EpisodeHistory)
        if not ids:
            return histories
        for key, episode in self.episodes(ids).items():
            histories[key].episode = episode
        for verdict in self.verdicts(ids):
            histories[verdict.episode_id].verdicts[verdict.key] = verdict
        query = f"FROM stored.calls WHERE finish IS NOT NULL AND episode_id IN {LISTED}"
        for row in self.rows(query, [to_json(ids)]):
            reply = CachedReply(row["id"], row["attempt"], Reply.model_validate(row))
            histories[row["episode_id"]].replies[row["key"]] = reply
        return histories

    def verdicts(self, ids: Sequence[str]) -> list[Verdict]:
        """The latest verdicts on these episodes."""
        query = f"FROM stored.latest_verdicts WHERE episode_id IN {LISTED}"
        return [Verdict.model_validate(row) for row in self.rows(query, [to_json(ids)])]

    def episodes(self, ids: Sequence[str]) -> dict[str, Episode]:
        """The latest attempt at each of these episodes."""
        query = f"FROM stored.latest_episodes WHERE id IN {LISTED}"
        return {row["id"]: Episode.model_validate(row) for row in self.rows(query, [to_json(ids)])}

    def rows(self, query: str, parameters: Sequence[Any]) -> list[Row]:
        return self._reader.rows(query, parameters) if self._reader else []

    def _all(self, query: str, *parameters: str) -> list[Any]:
        return self._reader.connection.execute(query, parameters).fetchall() if self._reader else []

    def _ids(self, query: str, *parameters: str | int) -> set[str]:
        return set(self._reader.column(query, parameters)) if self._reader else set()
