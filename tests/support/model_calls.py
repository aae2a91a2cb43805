"""Calls to a real provider behind the retry layer, with no run around them and no back-off waited out."""

import asyncio
import contextlib
from dataclasses import dataclass
from unittest import mock

from folkways.core.errors import RunStopped
from folkways.core.records import Call, Message, Reply
from folkways.models.base import ModelCallError, Request
from folkways.models.call_log import CallLog
from folkways.models.client import RoleClient, SamplingDefaults
from folkways.models.resolve import open_model, resolve_model
from folkways.models.retry import RetryingModel
from folkways.models.scheduler import CallScheduler
from folkways.models.spec import ModelSpec

HI = Message(role="user", content="Hi")


class _NoBackOff(CallScheduler):
    async def pause(self, seconds):
        """Only a wait that the endpoint asks for, or that a cap needs, takes time."""


@contextlib.asynccontextmanager
async def retrying_model(model, **settings):
    resolved = resolve_model(ModelSpec(model=model, **settings))
    with mock.patch("folkways.models.rate_limit._FIRST_PAUSE", 0):
        async with contextlib.aclosing(RetryingModel(resolved, open_model(resolved, {}), _NoBackOff(8))) as opened:
            yield opened


def send(model, *prompts, together=False, **settings):
    """The CallResult of each prompt, which is a tuple of messages. By default there is one, of "Hi"."""

    async def send_all():
        async with retrying_model(model, **settings) as opened:
            calls = [opened.send(Request(prompt)) for prompt in prompts or [(HI,)]]
            return await asyncio.gather(*calls) if together else [await call for call in calls]

    return asyncio.run(send_all())


@dataclass
class Conversations:
    """For each turn, its reply or the error that ended its conversation; and the calls that a run would store."""

    outcomes: list[Reply | ModelCallError | RunStopped]
    calls: list[Call]


def converse(model, *, conversations=1, turns=1, **settings):
    """Talk to a model as a run talks to its assistant, one conversation after another."""
    result = Conversations([], [])

    async def store(call):
        result.calls.append(call)

    async def talk(opened, call_log):
        client, messages = RoleClient("assistant", opened, call_log, SamplingDefaults()), []
        for _ in range(turns):
            messages.append(HI)
            with call_log.step("assistant"):
                reply = await client.generate(messages)
            result.outcomes.append(reply)
            messages.append(Message(role="assistant", content=reply.text))

    async def talk_all():
        async with retrying_model(model, **settings) as opened:
            for number in range(conversations):
                try:
                    await talk(opened, CallLog(f"episode-{number}", "dialogue", 0, {}, store))
                except (ModelCallError, RunStopped) as error:
                    result.outcomes.append(error)

    asyncio.run(talk_all())
    return result
