"""Keeps a run's bill near its budget, however many calls are in flight and however long their replies turn out."""

import math
from dataclasses import dataclass

from folkways.core.errors import RunStopped
from folkways.core.records import Message, Reply
from folkways.models.messages import estimate_tokens
from folkways.models.prices import Prices
from folkways.models.rate_limit import CallSize, EndpointLimits

# If every call in flight wrote its longest reply, the bill would be at most this much of the budget.
_MOST = 1.08
# The tokens allowed for a reply: until some of its kind have been seen; and afterwards at least, if it has no cap.
_UNKNOWN, _UNCAPPED, _KNOWN_AFTER = 32_000, 4096, 3
# A cap that is sent to protect the budget. Lower, nothing useful would come back. Some models refuse a higher one.
_LOWEST_CAP, _HIGHEST_CAP = 32, 8192
# A count is implausible if the text is this many times as long. Real tokenizers differ by a factor of four or so.
_IMPLAUSIBLE = 20


@dataclass
class _ReplyLengths:
    """Of one kind of call to one model."""

    seen: int = 0
    mean: float = 0
    longest: float = 0
    # The most tokens that a prompt has had for each that was guessed.
    prompt_rate: float = 1


@dataclass(frozen=True)
class Reservation:
    """Dollars set aside for a call in flight."""

    expected: float = 0
    at_most: float = 0
    # A lower token cap than the request's own, without which the reply could cost more than is left.
    max_tokens: int | None = None


class Budget:
    """Calls in flight count at the most that they could cost. So a run goes slowly at first, and again near the end."""

    def __init__(self, limit: float | None) -> None:
        self.limit, self.spent = limit, 0.0
        self._expected = self._at_most = 0.0
        self._holds = 0
        self._replies: dict[tuple[str, str], _ReplyLengths] = {}

    def hold(self, limits: EndpointLimits, demand: CallSize) -> Reservation | None:
        """None while the call must wait for others to land. Raises RunStopped if it could never be paid for."""
        if self.limit is None or not limits.prices or limits.prices.is_free:
            return Reservation()
        prices, replies = limits.prices, self._replies_to(limits, demand)
        prompt = demand.prompt_tokens * replies.prompt_rate
        hold = Reservation(prices.cost(prompt, replies.mean), prices.cost(prompt, _longest(replies, demand)))
        room = _MOST * self.limit - self.spent - self._at_most
        if self.spent + self._expected + hold.expected / 2 > self.limit or hold.at_most > room:
            if self._holds:
                return None
            hold = self._alone(hold, prices, prompt, demand)
        self._holds += 1
        self._expected, self._at_most = self._expected + hold.expected, self._at_most + hold.at_most
        return hold

    def release(self, hold: Reservation) -> None:
        if hold.at_most:
            self._holds -= 1
            self._expected, self._at_most = self._expected - hold.expected, self._at_most - hold.at_most

    def charge(self, limits: EndpointLimits, demand: CallSize, prompt: int, completion: int, cached: int) -> None:
        self.spent += limits.prices.cost(prompt, completion, cached) if limits.prices else 0
        replies = self._replies_to(limits, demand)
        replies.seen += 1
        replies.mean += (completion - replies.mean) / min(replies.seen, 20)
        replies.longest = max(replies.longest, completion)
        replies.prompt_rate = max(replies.prompt_rate, prompt / max(demand.prompt_tokens, 200))

    def exhausted(self) -> RunStopped:
        spent = f"${self.spent:,.2f} of the budget of ${self.limit:,.2f} is spent in this folder"
        return RunStopped(f"{spent}, and the next call would pass it. Raise --budget to go on.")

    def _alone(self, hold: Reservation, prices: Prices, prompt: float, demand: CallSize) -> Reservation:
        """With no other call in flight, one may still be made with a cap on its reply."""
        assert self.limit is not None
        room = _MOST * self.limit - self.spent
        tokens = (room - prices.cost(prompt, 0)) / prices.cost(0, 1) if prices.output else math.inf
        if self.spent + hold.expected / 2 >= self.limit or hold.expected > room or tokens < _LOWEST_CAP:
            raise self.exhausted()
        if demand.max_tokens and demand.max_tokens <= tokens:
            return Reservation(hold.expected, room)
        return Reservation(hold.expected, room, int(min(tokens, max(_HIGHEST_CAP, demand.max_tokens or 0))))

    def _replies_to(self, limits: EndpointLimits, demand: CallSize) -> _ReplyLengths:
        return self._replies.setdefault((limits.address, demand.kind), _ReplyLengths())


def _longest(replies: _ReplyLengths, demand: CallSize) -> float:
    """An endpoint may ignore a cap, or leave reasoning out of it, so a cap is trusted only once it has held."""
    if demand.max_tokens and replies.seen and replies.longest <= demand.max_tokens:
        return demand.max_tokens
    return max(_UNKNOWN if replies.seen < _KNOWN_AFTER else _UNCAPPED, 2 * replies.longest, demand.max_tokens or 0)


def with_usage(reply: Reply, messages: tuple[Message, ...]) -> Reply:
    """The reply, with each missing or implausible token count taken from the text."""
    written = len((reply.text + (reply.reasoning or "")).encode(errors="replace")) / 4
    guesses = {"prompt_tokens": estimate_tokens(messages), "completion_tokens": written}
    counted = {
        name: math.ceil(guess) for name, guess in guesses.items() if _is_implausible(getattr(reply, name), guess)
    }
    return reply.model_copy(update=counted | {"sent": reply.sent | {"usage_estimated": True}}) if counted else reply


def _is_implausible(count: int | None, guess: float) -> bool:
    return count is None or count < 0 or count * _IMPLAUSIBLE < guess
