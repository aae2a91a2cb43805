"""What a folder already holds, as the planner and the runner need to know it."""

import functools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from folkways.core.errors import ConfigError
from folkways.core.records import Episode, Reply, Turn, Verdict
from folkways.core.text import to_json
from folkways.models.call_log import CachedReply
from folkways.store.reader import RunReader
from folkways.store.schema import LISTED

_AT_ONCE = 5000
_TOKENS = ", ".join(f"coalesce(sum({kind}_tokens), 0)" for kind in ("prompt", "completion", "cached"))


@dataclass
class EpisodeHistory:
    """Everything stored about one episode that is not settled."""

    episode: Episode | None = None
    verdicts: dict[str, Verdict] = field(default_factory=dict)
    replies: dict[str, CachedReply] = field(default_factory=dict)


class ResumeState:
    """With no reader, it stands for a new run."""

    def __init__(self, reader: RunReader | None) -> None:
        self._reader, self.manifest = reader, reader.manifest if reader else None

    @functools.cached_property
    def finished(self) -> set[str]:
        return self._ids("SELECT id FROM stored.episodes WHERE status <> 'failed'")

    @functools.cached_property
    def failed(self) -> set[str]:
        return self._ids("SELECT id FROM stored.latest_episodes WHERE status = 'failed'")

    def settled(self, stage: str, graders: Sequence[str]) -> set[str]:
        """Episodes with nothing left to do: rejected, or done with a final verdict from each grader."""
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

    def touched(self, ids: Sequence[str]) -> set[str]:
        """Those of which anything is stored."""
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

    def on_show(self, stage: str) -> dict[str, str]:
        """The finished episodes of the plan that is current in the folder, each with its case's id."""
        query = "SELECT id, case_id FROM stored.episodes SEMI JOIN stored.planned USING (id)"
        return self._pairs(f"{query} WHERE status <> 'failed' AND stage = ?", stage)

    def owners(self, stage: str) -> dict[str, tuple[str, str | None, int]]:
        """By episode of the plan that is current in the folder, its case's hash, its assistant and its replicate."""
        query = "SELECT id, (case_hash, assistant, replicate) FROM stored.episodes SEMI JOIN stored.planned USING (id)"
        return self._pairs(f"{query} WHERE stage = ?", stage)

    def stored_tags(self, stage: str) -> dict[str, dict[str, str]]:
        return self._pairs("SELECT case_id, tags FROM stored.planned WHERE stage = ?", stage)

    def verdict_count(self, keys: Sequence[str], episodes: set[str]) -> int:
        query = f"SELECT episode_id FROM stored.verdicts WHERE status <> 'failed' AND key IN {LISTED}"
        found = self._reader.column(query, [to_json(keys)]) if self._reader and keys else []
        return sum(episode_id in episodes for episode_id in found)

    def planned(self, plan: str) -> set[str]:
        return self._ids("SELECT id FROM stored.plans WHERE plan = ?", plan)

    def results(self, ids: Sequence[str]) -> Iterator[tuple[str, dict[str, Any], tuple[Turn, ...]]]:
        """The id, output and turns of each done episode among `ids`, in that order, a few thousand at a time."""
        query = f"SELECT id, output, turns FROM stored.episodes WHERE status = 'done' AND id IN {LISTED}"
        for start in range(0, len(ids), _AT_ONCE):
            some = ids[start : start + _AT_ONCE]
            found = {row["id"]: row for row in self._reader.rows(query, [to_json(some)])} if self._reader else {}
            for row in (found[key] for key in some if key in found):
                yield row["id"], row["output"], tuple(map(Turn.model_validate, row["turns"]))

    def cases(self, hashes: Sequence[str]) -> dict[str, dict[str, Any]]:
        rows = self._reader.fetch("cases", hashes) if self._reader else []
        found = {row["hash"]: row["data"] for row in rows}
        if self._reader and not found.keys() >= set(hashes):
            raise ConfigError(f"{self._reader.folder} has lost some of its cases. Restore its data/ from a copy.")
        return found

    def recall(self, ids: Sequence[str]) -> dict[str, EpisodeHistory]:
        past: dict[str, EpisodeHistory] = defaultdict(EpisodeHistory)
        if not ids or not self._reader:
            return past
        for key, episode in self.episodes(ids).items():
            past[key].episode = episode
        for verdict in self.verdicts(ids):
            past[verdict.episode_id].verdicts[verdict.key] = verdict
        for row in self._reader.rows(
            f"FROM stored.calls WHERE finish IS NOT NULL AND episode_id IN {LISTED}", [to_json(ids)]
        ):
            past[row["episode_id"]].replies[row["key"]] = CachedReply(
                row["id"], row["attempt"], Reply.model_validate(row)
            )
        return past

    def verdicts(self, ids: Sequence[str]) -> list[Verdict]:
        query = f"FROM stored.latest_verdicts WHERE episode_id IN {LISTED}"
        return list(map(Verdict.model_validate, self._reader.rows(query, [to_json(ids)]) if self._reader else ()))

    def episodes(self, ids: Sequence[str]) -> dict[str, Episode]:
        query = f"FROM stored.latest_episodes WHERE id IN {LISTED}"
        rows = self._reader.rows(query, [to_json(ids)]) if self._reader else []
        return {row["id"]: Episode.model_validate(row) for row in rows}

    def _pairs(self, query: str, *parameters: str) -> dict[str, Any]:
        return dict(self._all(query, *parameters))

    def _all(self, query: str, *parameters: str) -> list[Any]:
        return self._reader.connection.execute(query, parameters).fetchall() if self._reader else []

    def _ids(self, query: str, *parameters: str | int) -> set[str]:
        return set(self._reader.column(query, parameters)) if self._reader else set()
