"""The benchmarks' server: the tests' scripted replies, from a process of its own that can hold many calls."""

import asyncio
import contextlib
import itertools
import json
import os
import random
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator
from pathlib import Path

from aiohttp import web

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.support import scripted_ccbench
from tests.support.fake_openai import Request, completion, cooperative

# Drawn by Zipf's law from this many invented words, text packs about as well as English does.
_WORDS = [
    "".join(random.Random(n).choices("aaeeeiioouttnnssrrhldcmfpgwyb", k=2 + len(str(n)) + n % 4)) for n in range(20_000)
]
_ZIPF = list(itertools.accumulate(1 / rank for rank in range(1, len(_WORDS) + 1)))
_RANDOM = random.Random(0)


def prose(words: int) -> str:
    """It never repeats."""
    return " ".join(_RANDOM.choices(_WORDS, cum_weights=_ZIPF, k=words)).capitalize() + "."


def reply(request: Request) -> str:
    """Of about the length that a strong model writes."""
    answer = cooperative(request)
    if request.kind == "person":
        answer["message"] += " " + prose(25)
    elif request.kind in ("assistant", "partner"):
        answer = f"{scripted_ccbench.attentive(request) if request.kind == 'assistant' else ''} {prose(150)}"
    return answer if isinstance(answer, str) else json.dumps(answer, ensure_ascii=False)


def serve(slots: int, latency: float) -> None:
    free, seen = asyncio.Semaphore(slots), {"calls": 0, "now": 0, "peak": 0, "spans": []}

    async def complete(asked: web.Request) -> web.Response:
        request = Request(await asked.json(), {})
        async with free:
            started = time.monotonic()
            seen["now"] += 1
            seen["peak"] = max(seen["peak"], seen["now"])
            text = reply(request)
            await asyncio.sleep(started + latency - time.monotonic())
            seen["now"] -= 1
            seen["calls"] += 1
            seen["spans"].append((started, time.monotonic()))
        tokens = {"prompt_tokens": len(request.text) // 4, "completion_tokens": len(text) // 4}
        usage = tokens | {"total_tokens": sum(tokens.values())}
        head = {"id": "c", "object": "chat.completion", "created": 0, "model": request.model}
        return web.json_response(completion(text).body | head | {"usage": usage})

    async def take(asked: web.Request) -> web.Response:
        response = web.json_response(seen)
        seen.update(calls=0, peak=0, spans=[])
        return response

    async def main() -> None:
        app = web.Application(client_max_size=1 << 26)
        app.add_routes([web.post("/v1/chat/completions", complete), web.get("/v1/seen", take)])
        await (runner := web.AppRunner(app, access_log=None)).setup()
        await web.TCPSite(runner, "127.0.0.1", 0, backlog=2048).start()
        print(f"http://127.0.0.1:{runner.addresses[0][1]}/v1", flush=True)
        await asyncio.Event().wait()

    asyncio.run(main())


@contextlib.contextmanager
def endpoint(slots: int = 10_000, latency: float = 0) -> Iterator[str]:
    command = [sys.executable, __file__, str(slots), str(latency)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.kill()


def seen(url: str) -> dict:
    """Since this was last asked: the calls, the most at once, and when each held its slot."""
    with urllib.request.urlopen(f"{url}/seen") as response:
        return json.load(response)


def measure(*command: object, **settings: object) -> tuple[float, float, float]:
    """A process's CPU seconds, its seconds on the clock, and its peak memory in MB."""
    started = time.perf_counter()
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, **settings)
    _, status, used = os.wait4(process.pid, 0)
    assert status == 0, command
    peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return used.ru_utime + used.ru_stime, time.perf_counter() - started, peak


if __name__ == "__main__":
    serve(int(sys.argv[1]), float(sys.argv[2]))
