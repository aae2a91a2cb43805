"""How fast one model at one endpoint may be called: by its caps, and by what its rate limits have shown."""

import math
from dataclasses import dataclass

from folkways.core.errors import RunStopped
from folkways.models.prices import Prices

LONGEST_WAIT = 300.0
_CUT, _GROWTH = 0.7, 0.05
_FIRST_PAUSE, _LONGEST_PAUSE = 0.25, 30.0


@dataclass(frozen=True)
class EndpointLimits:
    """All that admitting a model's calls needs to know of it. Roles with one `address` share a lane."""

    address: str
    title: str
    prices: Prices | None
    requests_per_minute: float | None = None
    tokens_per_minute: float | None = None


@dataclass(frozen=True)
class CallSize:
    """What is known of a call's size before it is sent."""

    prompt_tokens: float
    max_tokens: int | None = None
    # Calls of one kind are expected to have replies of like length.
    kind: str = ""


@dataclass(frozen=True)
class AttemptOutcome:
    """How one try ended."""

    answered: bool = False
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    cached_tokens: int | None = None
    # The endpoint asked for fewer calls.
    crowded: bool = False
    retry_after: float | None = None
    # No reply came in time, and the endpoint may well bill for it.
    timed_out: bool = False


class RateLimiter:
    def __init__(self, limits: EndpointLimits) -> None:
        self.in_flight = 0
        # The tokens that a reply is expected to have: a moving mean.
        self.written = 500.0
        self._title, self._limit = limits.title, math.inf
        self._requests = self._tokens = math.inf
        # No call starts before any of these.
        self._cooled = self._next_request = self._next_token = 0.0
        self._cut_at, self._pause = -math.inf, _FIRST_PAUSE
        self._refused_since: float | None = None

    def join(self, limits: EndpointLimits) -> None:
        self._requests = min(self._requests, limits.requests_per_minute or math.inf)
        self._tokens = min(self._tokens, limits.tokens_per_minute or math.inf)

    @property
    def opens(self) -> float:
        """When the next call may start. It is infinite until one lands."""
        return (
            max(self._cooled, self._next_request, self._next_token) if self.in_flight + 1 <= self._limit else math.inf
        )

    def start(self, now: float, tokens: float) -> None:
        """Calls are spaced evenly, since endpoints enforce a minute's limit over seconds too."""
        self.in_flight += 1
        self._next_request = now + 60 / self._requests
        self._next_token = now + 60 * tokens / self._tokens

    def finish(self, now: float, started: float, expected: float, landing: AttemptOutcome) -> None:
        in_flight, self.in_flight = self.in_flight, self.in_flight - 1
        if landing.answered:
            self._limit += max(1 / self._limit, _GROWTH)
            self._pause, self._refused_since = _FIRST_PAUSE, None
        if landing.prompt_tokens is not None and landing.completion_tokens is not None:
            self.written += (landing.completion_tokens - self.written) / 10
            surplus = landing.prompt_tokens + landing.completion_tokens - expected
            self._next_token = max(now, self._next_token) + 60 * surplus / self._tokens
        if landing.retry_after is not None:
            self._cooled = max(self._cooled, now + landing.retry_after)
        # Calls that were already on their way at the last cut say nothing new.
        if landing.crowded and started >= self._cut_at:
            self._back_off(now, in_flight, told=landing.retry_after is not None)

    def _back_off(self, now: float, in_flight: int, *, told: bool) -> None:
        self._limit, self._cut_at = max(1.0, _CUT * min(in_flight, self._limit)), now
        self._refused_since = self._refused_since or now
        # The endpoint's word stands at first. If it keeps refusing, the pause grows all the same.
        if not told or self._pause > 2 * _FIRST_PAUSE:
            self._cooled = max(self._cooled, now + self._pause)
        self._pause = min(2 * self._pause, _LONGEST_PAUSE)
        if now - self._refused_since > LONGEST_WAIT:
            raise RunStopped(f"{self._title} has been over its rate limit for {LONGEST_WAIT / 60:.0f} minutes.")
