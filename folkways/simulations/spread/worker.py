"""The actor that plays episodes. It writes nothing, and needs only Folkways installed."""

import functools
import gc
import hashlib
import logging
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from folkways.errors import RunStopped
from folkways.models.backends import Named
from folkways.models.endpoint import Endpoint
from folkways.models.gate import Gate, Way
from folkways.records import Call
from folkways.simulations.player import Player, Script
from folkways.simulations.spread.line import Line, Question, Relay

# By role: each model, with its endpoint if a worker is to call it itself. A worker reads no variable of its own.
Models = Mapping[str, Sequence[tuple[Named, Endpoint | None]]]


@functools.cache
def build() -> str:
    """Of this copy's code and prompts. A worker with other ones would store its episodes under ids that lie."""
    root = Path(__file__).parents[2]
    files = sorted(path for path in root.rglob("*") if path.suffix in (".py", ".j2", ".yaml"))
    return hashlib.blake2b(b"".join(path.read_bytes().replace(b"\r\n", b"\n") for path in files)).hexdigest()


class _Forward(logging.Handler):
    def __init__(self, line: Line) -> None:
        super().__init__(logging.WARNING)
        self._line = line

    def emit(self, record: logging.LogRecord) -> None:
        self._line.tell("warn", record.getMessage())


class Worker:
    async def open(self, models: Models) -> str:
        from folkways.models.openai import OpenAIModel

        line = self._line = Line()
        self._players: dict[str, Player] = {}
        self._gates: dict[str, dict[str, Way]] = {role: {} for role in models}
        for role, own in models.items():
            for named, reach in own:
                way = Gate(named, OpenAIModel(named.spec, reach), line) if reach else Relay(named, role, line)
                self._gates[role][named.spec.title] = way
        logging.getLogger("folkways").addHandler(_Forward(line))
        gc.freeze()
        gc.set_threshold(50_000)
        return build()

    async def learn(self, script: Script) -> None:
        self._players[script.stage] = Player(script, self._gates, self._line)

    async def act(self, stage: str, name: str, *arguments: Any) -> Any:
        """`name` is play or judge. A stop is handed back as a value, which Ray would otherwise wrap and log."""
        try:
            result = await getattr(self._players[stage], name)(*arguments, self._record)
            # What it has told the driver, such as a halt, must arrive first.
            await self._line.ask("pause", 0)
        except RunStopped as stop:
            return stop
        return result

    async def collect(self) -> list[Question]:
        return await self._line.collect()

    async def deliver(self, answers: Sequence[tuple[int, Any]]) -> None:
        self._line.deliver(answers)

    async def _record(self, call: Call) -> None:
        await self._line.ask("record", call)
