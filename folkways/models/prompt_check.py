"""Notices from token counts that a server cut a prompt, or that its chat template dropped the system message.

The counts of a run's own calls raise the suspicion. No count alone can prove it, since tokenizers differ severalfold.
So a suspected prompt is sent again with a sentence added to one message: if the count stays, that was not read.
"""

import asyncio
import contextlib
import re
import secrets
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from folkways.core.records import Message

Finding = Literal["whole", "cut", "no_system"]
# Sends these messages in the prompt's place, and gives the server's count.
Recount = Callable[[tuple[Message, ...]], Awaitable[int | None]]

_PADDING = (
    "These first lines are here only to take up some room, so that the number of tokens can be checked. They are no "
    "part of the message, they ask for nothing, and there is no need to say a word about them.\n\n"
)
# The padding is over 40 tokens. A count that moves by no more than this has stayed.
_STAYED = 8
# What stubs and some proxies give for every prompt.
_PLACEHOLDERS = (1, 10, 100)
# Scripts with no spaces, and the fewest tokens that a character of each takes: Chinese and Japanese; Thai and its kin.
_UNSPACED = (
    (re.compile("[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]+"), 0.5),
    (re.compile("[\u0e00-\u109f\u1780-\u17ff]+"), 0.2),
)
_REMEMBERED = 4096


def fewest_tokens(text: str) -> float:
    """About what the most efficient tokenizers make of a text: a token for each word and each mark that ends one."""
    tokens = 0.0
    if not text.isascii():
        for script, rate in _UNSPACED:
            rest = script.sub(" ", text)
            tokens, text = tokens + rate * (len(text) - len(rest)), rest
    return tokens + len(text.split()) + sum(map(text.count, (", ", ". ", ".\n", ": ", "? ")))


@dataclass
class _Rates:
    """Tokens counted for each of `fewest_tokens`, in prompts with one mix of scripts."""

    # A lower rate is suspect. Only a prompt that proved whole lowers this.
    floor: float = 0.9
    lowest_seen: float | None = None
    # The longest prompt that proved whole, in fewest tokens.
    proven: float = 0

    @property
    def least(self) -> float:
        return max(self.floor, 0.8 * (self.lowest_seen or 0))


@dataclass(frozen=True)
class _Prompt:
    messages: tuple[Message, ...]
    count: int
    sizes: Sequence[float]
    rates: _Rates

    @property
    def size(self) -> float:
        return max(1, sum(self.sizes))


@dataclass
class PromptCheck:
    """What one model's counts have shown."""

    # None until it has been tried.
    reads_system: bool | None = None
    has_warned: bool = False
    _rates: dict[int, _Rates] = field(default_factory=dict)
    # By a hash of their messages, the counts of recent prompts, which a dialogue's next one extends.
    _recent: dict[int, int] = field(default_factory=dict)
    _first_count: int | None = None
    # Whether counts depend on the prompt; None until that is known.
    _varies: bool | None = None
    # The count and the size of the prompt with the highest count that was taken for whole.
    _highest: tuple[int, float] = (0, 0)
    # The same of the shortest that proved cut.
    _cut: tuple[int, float] | None = None
    _lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def examine(self, messages: tuple[Message, ...], count: int | None, recount: Recount) -> Finding:
        if self.reads_system is False and messages[0].role == "system":
            return "no_system"
        if not count or not self._is_real(count):
            return "whole"
        text = "".join(message.content for message in messages)
        mix = 0 if text.isascii() else round(4 * len(text.encode(errors="replace")) / len(text)) - 4
        sizes = [fewest_tokens(message.content) for message in messages]
        prompt = _Prompt(messages, count, sizes, self._rates.setdefault(mix, _Rates()))
        if self._may_lack_system(prompt) or self._may_be_cut(prompt):
            # A run's first calls land together, and what one of them shows settles the others.
            async with contextlib.nullcontext() if self._cut else self._lock:
                if (finding := await self._test(prompt, recount)) != "whole":
                    return finding
        self._trust(prompt)
        return "whole"

    def _is_real(self, count: int) -> bool:
        self._first_count = self._first_count or count
        if count != self._first_count:
            self._varies = True
        return count not in _PLACEHOLDERS and self._varies is not False

    def _may_lack_system(self, prompt: _Prompt) -> bool:
        if prompt.messages[0].role != "system" or self.reads_system:
            return False
        # This is tried only once, so it can be on less evidence. A template puts a few tokens round each message.
        return prompt.count < max(1, prompt.rates.least) * prompt.size + 3 * len(prompt.messages)

    def _may_be_cut(self, prompt: _Prompt) -> bool:
        count, size = prompt.count, prompt.size
        is_stuck = count == self._highest[0] and abs(size - self._highest[1]) > 4 * _STAYED
        if is_stuck or (self._cut and count == self._cut[0]):
            return True
        if size <= prompt.rates.proven:
            return False
        near_known_cut = self._cut and (count > 0.75 * self._cut[0] or size > 0.75 * self._cut[1])
        return bool(near_known_cut or self._is_short(prompt) or self._fills_a_context(prompt))

    def _is_short(self, prompt: _Prompt) -> bool:
        """Whether the count is too low for the text, or has grown too little since the dialogue's last turn."""
        earlier, added = self._recent.get(_key(prompt.messages[:-2])), sum(prompt.sizes[-2:])
        if earlier and prompt.count - earlier < prompt.rates.floor * added - _STAYED:
            return True
        return prompt.count < prompt.rates.least * prompt.size - _STAYED

    def _fills_a_context(self, prompt: _Prompt) -> bool:
        """A context is mostly a round number. A server that drops whole messages ends up a little short of it."""
        if prompt.count % 1000 == 0 and prompt.count >= self._highest[0]:
            return True
        limit = 1 << (prompt.count - 5).bit_length()
        if limit < 512 or self._highest[0] > limit + 4:
            return False
        return prompt.count >= (0.88 * limit if len(prompt.messages) > 2 and limit >= 2048 else limit - 4)

    async def _test(self, prompt: _Prompt, recount: Recount) -> Finding:
        messages, has_system = prompt.messages, prompt.messages[0].role == "system"
        if has_system and self.reads_system is False:
            return "no_system"
        if self._varies is False:
            return "whole"
        if self._cut and prompt.count == self._cut[0] and prompt.size >= self._cut[1]:
            return "cut"
        first = min(int(has_system), len(messages) - 1)
        system_unread = False
        if self._may_lack_system(prompt) and (growth := await self._growth(prompt, 0, recount)) is not None:
            system_unread = abs(growth) <= _STAYED
            self.reads_system = self.reads_system if system_unread else True
        if not system_unread and not self._may_be_cut(prompt):
            return "whole"
        # Most servers drop the oldest messages, and some those in the middle.
        in_middle = len(messages) > 4 and not system_unread and (self._cut or self._is_short(prompt))
        for place in (first, len(messages) // 2) if in_middle else (first,):
            if (growth := await self._growth(prompt, place, recount)) is None or growth < -_STAYED:
                # The padding itself did not fit, or the call failed. Neither says anything of the prompt.
                return "whole"
            if growth <= _STAYED:
                return await self._as_cut(prompt, place, recount)
        if system_unread:
            self.reads_system = False
            return "no_system"
        prompt.rates.floor = min(prompt.rates.floor, 0.9 * prompt.count / prompt.size)
        prompt.rates.proven = max(prompt.rates.proven, prompt.size)
        return "whole"

    async def _growth(self, prompt: _Prompt, place: int, recount: Recount, times: int = 1) -> int | None:
        # Each differs from its first word on, since some servers leave what they have cached out of the count.
        padding = f"{secrets.randbelow(10**6)}. {_PADDING * times}"
        messages = list(prompt.messages)
        messages[place] = Message(role=messages[place].role, content=padding + messages[place].content)
        count = await recount(tuple(messages))
        return count - prompt.count if count and self._is_real(count) else None

    async def _as_cut(self, prompt: _Prompt, place: int, recount: Recount) -> Finding:
        """Unless the server gives that count for any prompt, or the count stayed by chance."""
        if self._varies is None:
            count = await recount((Message(role="user", content="Say yes."),))
            self._varies = self._varies or (count != prompt.count if count else None)
        if not self._varies:
            return "whole"
        if not self._cut and (await self._growth(prompt, place, recount, times=3) or 0) > 3 * _STAYED:
            return "whole"
        if not self._cut or prompt.size < self._cut[1]:
            self._cut = prompt.count, prompt.size
        return "cut"

    def _trust(self, prompt: _Prompt) -> None:
        self._highest = max(self._highest, (prompt.count, prompt.size))
        # In a short prompt, the template's own tokens would raise the rate.
        if prompt.size >= 200:
            rate = prompt.count / prompt.size
            prompt.rates.lowest_seen = min(prompt.rates.lowest_seen or rate, rate)
        self._recent[_key(prompt.messages)] = prompt.count
        if len(self._recent) > _REMEMBERED:
            del self._recent[next(iter(self._recent))]


def _key(messages: Sequence[Message]) -> int:
    return hash(tuple(message.content for message in messages))
