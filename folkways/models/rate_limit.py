"""How fast one model at one endpoint may be called: by its caps, and by what its rate limits have shown."""

import math
from dataclasses import dataclass

from folkways.core.errors import RunStopped
from folkways.models.prices import Prices

LONGEST_WAIT = 300.0
_CUT_FACTOR, _GROWTH = 0.7, 0.05
_FIRST_PAUSE, _LONGEST_PAUSE = 0.25, 30.0


@dataclass(frozen=True)
class EndpointLimits:
    """What the scheduler needs to know of a model. Roles with one `address` share a rate limiter."""

    address: str
    title: str
    prices: Prices | None
    requests_per_minute: float | None = None
    tokens_per_minute: float | None = None


@dataclass(frozen=True)
class CallSize:
    """What is known of a call's size before it is sent.

    Attributes:
        kind: Calls of one kind are expected to have replies of like length.
    """

    prompt_tokens: float
    max_tokens: int | None = None
    kind: str = ""


@dataclass(frozen=True)
class AttemptOutcome:
    """How one attempt at a call ended.

    Attributes:
        rate_limited: The endpoint asked for fewer calls.
        timed_out: No reply came in time, and the endpoint may well bill for it.
    """

    answered: bool = False
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    cached_tokens: int | None = None
    rate_limited: bool = False
    retry_after: float | None = None
    timed_out: bool = False


class RateLimiter:
    """Paces the calls to one endpoint. It cuts the calls in flight at a rate limit, and adds to them at each answer.

    Attributes:
        avg_output_tokens: The tokens that a reply is expected to have: a moving mean.
    """

    def __init__(self, limits: EndpointLimits) -> None:
        self.in_flight = 0
        self.avg_output_tokens = 500.0
        self._title, self._max_in_flight = limits.title, math.inf
        self._request_cap = self._token_cap = math.inf
        # No call starts before any of these.
        self._paused_until = self._next_request = self._next_token = 0.0
        self._cut_at, self._pause = -math.inf, _FIRST_PAUSE
        self._refused_since: float | None = None

    def apply_caps(self, limits: EndpointLimits) -> None:
        """Keep to one more role's caps, if they are lower."""
        self._request_cap = min(self._request_cap, limits.requests_per_minute or math.inf)
        self._token_cap = min(self._token_cap, limits.tokens_per_minute or math.inf)

    @property
    def opens_at(self) -> float:
        """When the next call may start. It is infinite while a call in flight must end first."""
        if self.in_flight + 1 > self._max_in_flight:
            return math.inf
        return max(self._paused_until, self._next_request, self._next_token)

    def start(self, now: float, tokens: float) -> None:
        """Count a call as started. Calls are spaced evenly, since endpoints enforce a minute's limit over seconds."""
        self.in_flight += 1
        self._next_request = now + 60 / self._request_cap
        self._next_token = now + 60 * tokens / self._token_cap

    def finish(self, now: float, started: float, expected: float, outcome: AttemptOutcome) -> None:
        """Count a call as ended, which was `expected` to use so many tokens. Raises RunStopped if limits never lift."""
        self.in_flight -= 1
        if outcome.answered:
            self._max_in_flight += max(1 / self._max_in_flight, _GROWTH)
            self._pause, self._refused_since = _FIRST_PAUSE, None
        if outcome.prompt_tokens is not None and outcome.completion_tokens is not None:
            self.avg_output_tokens += (outcome.completion_tokens - self.avg_output_tokens) / 10
            surplus = outcome.prompt_tokens + outcome.completion_tokens - expected
            self._next_token = max(now, self._next_token) + 60 * surplus / self._token_cap
        if outcome.retry_after is not None:
            self._paused_until = max(self._paused_until, now + outcome.retry_after)
        # Calls that were already on their way at the last cut say nothing new.
        if outcome.rate_limited and started >= self._cut_at:
            self._back_off(now, has_retry_after=outcome.retry_after is not None)

    def _back_off(self, now: float, *, has_retry_after: bool) -> None:
        # The refused call was in flight too.
        self._max_in_flight = max(1.0, _CUT_FACTOR * min(self.in_flight + 1, self._max_in_flight))
        self._cut_at = now
        self._refused_since = self._refused_since or now
        # The endpoint's word stands at first. If it keeps refusing, the pause grows all the same.
        if not has_retry_after or self._pause > 2 * _FIRST_PAUSE:
            self._paused_until = max(self._paused_until, now + self._pause)
        self._pause = min(2 * self._pause, _LONGEST_PAUSE)
        if now - self._refused_since > LONGEST_WAIT:
            raise RunStopped(f"{self._title} has been over its rate limit for {LONGEST_WAIT / 60:.0f} minutes.")
