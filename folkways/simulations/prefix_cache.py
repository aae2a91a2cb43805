"""Ordering work so that a server's prefix cache can serve it.

A server reuses a prompt only once it has read it. So of the jobs that share a prefix one leads, and the rest wait.
"""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Sequence

from folkways.simulations.planner import PlannedEpisode

Key = tuple[str, str | None]


def leaders_ahead(jobs: Sequence[PlannedEpisode], by: int) -> Sequence[PlannedEpisode]:
    """Each leader moves `by` places forward: enough to have ended when its followers start, and still be cached."""
    first: dict[Key, int] = {}
    for index, job in enumerate(jobs):
        if key := _key(job):
            first.setdefault(key, index)
    if not (leaders := set(first.values())):
        return jobs
    return [jobs[i] for i in sorted(range(len(jobs)), key=lambda i: i - by if i in leaders else i)]


class PrefixCacheOrder:
    def __init__(self) -> None:
        self._read: dict[tuple[str, Key], asyncio.Event] = {}

    @contextlib.asynccontextmanager
    async def turn(self, stage: str, job: PlannedEpisode) -> AsyncIterator[None]:
        key, read = _key(job), asyncio.Event()
        if key and self._read.setdefault((stage, key), read) is not read:
            await self._read[stage, key].wait()
        try:
            yield
        finally:
            read.set()


def _key(job: PlannedEpisode) -> Key | None:
    return (job.case.prefix, job.label) if job.case.prefix else None
