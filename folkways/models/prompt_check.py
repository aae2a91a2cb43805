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
# The padding is over 40 tokens. A count that moves by no more than this has not moved.
_TOLERANCE = 8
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
    """The tokens that the server counted for each of `fewest_tokens`, in prompts with one mix of scripts.

    Attributes:
        floor: A lower rate is suspect. Only a prompt that proved whole lowers this.
        proven: The size of the longest prompt that proved whole.
    """

    floor: float = 0.9
    lowest_seen: float | None = None
    proven: float = 0

    @property
    def suspect_below(self) -> float:
        return max(self.floor, 0.8 * (self.lowest_seen or 0))


@dataclass(frozen=True)
class _Prompt:
    """A prompt with the server's `count` of its tokens, and the size of each message by `fewest_tokens`."""

    messages: tuple[Message, ...]
    count: int
    sizes: Sequence[float]
    rates: _Rates

    @property
    def size(self) -> float:
        return max(1, sum(self.sizes))


@dataclass
class PromptCheck:
    """What one model's token counts have shown about the prompts that it reads.

    Attributes:
        reads_system: Whether it reads a system message. None until that has been tried.
        _recent: By a hash of their messages, the counts of recent prompts, which a dialogue's next one extends.
        _varies: Whether counts depend on the prompt. None until that is known.
        _highest: The count and the size of the prompt with the highest count that was taken for whole.
        _cut: The count and the size of the shortest prompt that proved cut.
    """

    reads_system: bool | None = None
    has_warned: bool = False
    _rates: dict[int, _Rates] = field(default_factory=dict)
    _recent: dict[int, int] = field(default_factory=dict)
    _first_count: int | None = None
    _varies: bool | None = None
    _highest: tuple[int, float] = (0, 0)
    _cut: tuple[int, float] | None = None
    _lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def examine(self, messages: tuple[Message, ...], count: int | None, recount: Recount) -> Finding:
        """Say whether the server read all of a prompt, given its `count` of tokens. `recount` is called if in doubt."""
        if self.reads_system is False and messages[0].role == "system":
            return "no_system"
        if not count or not self._is_real(count):
            return "whole"
        text = "".join(message.content for message in messages)
        mix = 0 if text.isascii() else round(4 * len(text.encode(errors="replace")) / len(text)) - 4
        sizes = [fewest_tokens(message.content) for message in messages]
        prompt = _Prompt(messages, count, sizes, self._rates.setdefault(mix, _Rates()))
        if self._may_lack_system(prompt) or self._may_be_cut(prompt):
            # A run's first calls end together, and what one of them shows settles the others.
            async with contextlib.nullcontext() if self._cut else self._lock:
                if (finding := await self._probe(prompt, recount)) != "whole":
                    return finding
        self._note_whole(prompt)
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
        return prompt.count < max(1, prompt.rates.suspect_below) * prompt.size + 3 * len(prompt.messages)

    def _may_be_cut(self, prompt: _Prompt) -> bool:
        count, size = prompt.count, prompt.size
        is_stuck = count == self._highest[0] and abs(size - self._highest[1]) > 4 * _TOLERANCE
        if is_stuck or (self._cut and count == self._cut[0]):
            return True
        if size <= prompt.rates.proven:
            return False
        near_known_cut = self._cut and (count > 0.75 * self._cut[0] or size > 0.75 * self._cut[1])
        return bool(near_known_cut or self._is_short(prompt) or self._fills_a_context(prompt))

    def _is_short(self, prompt: _Prompt) -> bool:
        """Whether the count is too low for the text, or has grown too little since the dialogue's last turn."""
        earlier, added = self._recent.get(_key(prompt.messages[:-2])), sum(prompt.sizes[-2:])
        if earlier and prompt.count - earlier < prompt.rates.floor * added - _TOLERANCE:
            return True
        return prompt.count < prompt.rates.suspect_below * prompt.size - _TOLERANCE

    def _fills_a_context(self, prompt: _Prompt) -> bool:
        """Whether the count is a round context size, or a little short of one, as when whole messages are dropped."""
        if prompt.count % 1000 == 0 and prompt.count >= self._highest[0]:
            return True
        limit = 1 << (prompt.count - 5).bit_length()
        if limit < 512 or self._highest[0] > limit + 4:
            return False
        return prompt.count >= (0.88 * limit if len(prompt.messages) > 2 and limit >= 2048 else limit - 4)

    async def _probe(self, prompt: _Prompt, recount: Recount) -> Finding:
        """Test a suspected prompt by padding its messages."""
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
            system_unread = abs(growth) <= _TOLERANCE
            if not system_unread:
                self.reads_system = True
        if not system_unread and not self._may_be_cut(prompt):
            return "whole"
        # Most servers drop the oldest messages, and some those in the middle.
        in_middle = len(messages) > 4 and not system_unread and (self._cut or self._is_short(prompt))
        for index in (first, len(messages) // 2) if in_middle else (first,):
            growth = await self._growth(prompt, index, recount)
            if growth is None or growth < -_TOLERANCE:
                # The padding itself did not fit, or the call failed. Neither says anything of the prompt.
                return "whole"
            if growth <= _TOLERANCE:
                return await self._confirm_cut(prompt, index, recount)
        if system_unread:
            self.reads_system = False
            return "no_system"
        prompt.rates.floor = min(prompt.rates.floor, 0.9 * prompt.count / prompt.size)
        prompt.rates.proven = max(prompt.rates.proven, prompt.size)
        return "whole"

    async def _growth(self, prompt: _Prompt, index: int, recount: Recount, times: int = 1) -> int | None:
        """By how much the count grows when one message is padded. None if the server gives no real count."""
        # Each differs from its first word on, since some servers leave what they have cached out of the count.
        padding = f"{secrets.randbelow(10**6)}. {_PADDING * times}"
        messages = list(prompt.messages)
        messages[index] = Message(role=messages[index].role, content=padding + messages[index].content)
        count = await recount(tuple(messages))
        return count - prompt.count if count and self._is_real(count) else None

    async def _confirm_cut(self, prompt: _Prompt, index: int, recount: Recount) -> Finding:
        """Find the prompt cut, unless the server gives that count for any prompt, or the count stayed by chance."""
        if self._varies is None:
            count = await recount((Message(role="user", content="Say yes."),))
            self._varies = self._varies or (count != prompt.count if count else None)
        if not self._varies:
            return "whole"
        if not self._cut and (await self._growth(prompt, index, recount, times=3) or 0) > 3 * _TOLERANCE:
            return "whole"
        if not self._cut or prompt.size < self._cut[1]:
            self._cut = prompt.count, prompt.size
        return "cut"

    def _note_whole(self, prompt: _Prompt) -> None:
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
