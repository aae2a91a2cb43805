"""ExCAM outside any run, for a user's own program or LangGraph graph."""

import asyncio
import atexit
import contextlib
import contextvars
import logging
import threading
from collections.abc import Mapping
from typing import Any

from langchain_core.messages import convert_to_messages

from folkways.core.errors import ConfigError, RunStopped
from folkways.core.text import repair_surrogates
from folkways.models.base import ModelCallError
from folkways.models.call_log import null_call_log
from folkways.models.client import RoleClient
from folkways.models.resolve import check_requirements, open_models
from folkways.models.retry import RetryingModel
from folkways.models.scheduler import CallScheduler
from folkways.recipes.excam import judge
from folkways.recipes.excam.error_report import Exchange
from folkways.recipes.excam.metrics import ROLE
from folkways.simulations.config import load_config
from folkways.simulations.roles import assign_roles

log = logging.getLogger("folkways")


class _NonHaltingScheduler(CallScheduler):
    def halt(self, stop: RunStopped) -> None:
        """Does nothing, since there is no run to stop. The call that met the fault raises it; later ones try again."""


class StandaloneExCAM:
    """The judge behind `folkways.ExCAM`. Raises ConfigError if the model cannot be used.

    The model lives on an event loop of its own, so that any thread or loop can call it, and their calls are batched.
    """

    def __init__(self, model: Any) -> None:
        # Only the model's settings are used, so the file of pairs is never read.
        config = load_config("excam", {"roles": {ROLE: model}, "options": {"pairs": "none"}})
        assignment = assign_roles(config, [ROLE])
        (resolved,) = assignment.roles[ROLE]
        check_requirements(resolved.spec)
        self._resolved = resolved
        self._scheduler = _NonHaltingScheduler(config.settings.concurrency)
        for note in assignment.notes:
            log.warning(note)
        with contextlib.ExitStack() as stack:
            self._model = stack.enter_context(open_models([resolved]))(resolved)
            self._loop = stack.enter_context(contextlib.closing(asyncio.new_event_loop()))
            thread = threading.Thread(target=self._loop.run_forever, name="folkways-excam", daemon=True)
            thread.start()
            stack.callback(thread.join)
            stack.callback(self._loop.call_soon_threadsafe, self._loop.stop)
            stack.callback(lambda: self._wait(self._model.aclose()))
            self._stack = stack.pop_all()
        atexit.register(self.close)

    def judge_pair(self, instruction: str, output: str) -> dict[str, Any]:
        """The report on one exchange. If the call fails, the report has no score and says why."""
        if self._loop.is_closed():
            raise ConfigError("This ExCAM has been closed. Make a new one.")
        if not isinstance(instruction, str) or not isinstance(output, str):
            raise ConfigError("ExCAM judges two texts: an instruction and an output.")
        return dict(
            self._wait(
                self._examine(Exchange(instruction=repair_surrogates(instruction), output=repair_surrogates(output)))
            )
        )

    def close(self) -> None:
        atexit.unregister(self.close)
        self._stack.close()

    def _wait(self, work: Any) -> Any:
        # In an empty context, or the judge's own messages would be streamed as those of the caller's graph.
        return contextvars.Context().run(asyncio.run_coroutine_threadsafe, work, self._loop).result()

    async def _examine(self, pair: Exchange) -> dict[str, Any]:
        call_log = null_call_log()
        client = RoleClient(ROLE, RetryingModel(self._resolved, self._model, self._scheduler), call_log, judge.SAMPLING)
        try:
            with call_log.step(ROLE):
                return await judge.judge_exchange(client, pair)
        except ModelCallError as error:
            return await judge.failed_report(client, error)


def exchange_in(state: Any) -> tuple[str, str]:
    """A LangGraph state's instruction and output, or else its last reply and the user's message before that.

    Raises ConfigError if it has neither.
    """
    values = state if isinstance(state, Mapping) else vars(state)
    if "instruction" in values and "output" in values:
        return values["instruction"], values["output"]
    try:
        messages = convert_to_messages(values.get("messages") or ())
    except (NotImplementedError, TypeError, ValueError):
        messages = []
    questions = [message for message in messages if message.type == "human"]
    if not questions or messages[-1].type != "ai":
        raise ConfigError("ExCAM needs a state with 'instruction' and 'output', or 'messages' that end in a reply.")
    return str(questions[-1].text), str(messages[-1].text)
