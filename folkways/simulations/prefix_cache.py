"""Orders episodes so that a server's prefix cache can serve them.

A server reuses a prompt only once it has read it. So of an assistant's episodes that share a prefix, the first leads,
and the rest wait for it.
"""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Sequence

from folkways.simulations.plan import PlannedEpisode


def leaders_first(episodes: Sequence[PlannedEpisode], places: int) -> Sequence[PlannedEpisode]:
    """Moves each leader `places` forward: enough to have ended when its followers start, and still be cached."""
    first: dict[tuple[str, str | None], int] = {}
    for index, planned in enumerate(episodes):
        if planned.case.prefix:
            first.setdefault((planned.case.prefix, planned.label), index)
    if not (leaders := set(first.values())):
        return episodes
    return [episodes[i] for i in sorted(range(len(episodes)), key=lambda i: i - places if i in leaders else i)]


class PrefixCacheOrder:
    """Holds back each follower until its leader has ended."""

    def __init__(self) -> None:
        self._leader_ended: dict[tuple[str, str | None, str | None], asyncio.Event] = {}

    @contextlib.asynccontextmanager
    async def turn(self, stage: str, planned: PlannedEpisode) -> AsyncIterator[None]:
        """Waits until the episode may run, which it does within this."""
        key = stage, planned.case.prefix, planned.label
        ended = asyncio.Event()
        if planned.case.prefix and self._leader_ended.setdefault(key, ended) is not ended:
            await self._leader_ended[key].wait()
        try:
            yield
        finally:
            ended.set()
