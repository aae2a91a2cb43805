"""The bill as the server counts it, against --budget; and the share of it that went to scored episodes.

    python benchmarks/budgets.py

The server charges $2.50 and $15 for a million tokens read and written, and keeps to a token cap. Short replies have a
strong model's usual length. Long ones have 4,000 tokens, most of them reasoning. "zero" is long, with usage given as 0.
"""

import asyncio
import contextlib
import itertools
import random
import tempfile
from pathlib import Path

from aiohttp import web
from endpoint import Request, completion, reply

import folkways

PRICES = {"input": 2.5, "output": 15}
SCORED = """
SELECT count(DISTINCT episode_id) FILTER (scored) AS episodes,
    coalesce(sum(cost) FILTER (scored), 0) / sum(cost) AS share
FROM (SELECT *, episode_id IN (SELECT episode_id FROM scores WHERE metric = '3h' AND value > 0) AS scored FROM calls)"""


async def measure(replies: str, budget: float, concurrency: int) -> str:
    bills, luck = [], random.Random(0)

    async def complete(asked: web.Request) -> web.Response:
        request = Request(await asked.json(), {})
        text = reply(request)
        whole = len(text) // 4 if replies == "short" else 4000
        read, written = len(request.text.encode()) // 4, min(whole, request.body.get("max_tokens", whole))
        bills.append((read * PRICES["input"] + written * PRICES["output"]) / 1e6)
        await asyncio.sleep(luck.uniform(0.01, 0.05))
        finish, thought = "stop" if written == whole else "length", "hmm " * (written - len(text) // 4)
        body = completion(text[: 4 * written + 3], finish, reasoning=thought).body
        counts = (0, 0) if replies == "zero" else (read, written)
        return web.json_response(
            body | {"usage": dict(zip(("prompt_tokens", "completion_tokens"), counts, strict=True))}
        )

    app = web.Application()
    app.add_routes([web.post("/v1/chat/completions", complete)])
    await (runner := web.AppRunner(app, access_log=None)).setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
    model = {"model": f"openai:model@http://127.0.0.1:{runner.addresses[0][1]}/v1", "prices": PRICES}
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder, "run")
        with contextlib.suppress(folkways.RunStopped):
            pace = {"budget": budget, "concurrency": concurrency, "progress": False}
            await folkways.arun("cultureconverse", model=model, options={"replicates": 30}, out=out, **pace)
        (found,) = folkways.open_run(out).sql(SCORED)
    await runner.cleanup()
    bill = f"${sum(bills):.3f} ({sum(bills) / budget:.0%})"
    return f"| {replies} | ${budget:g} | {concurrency} | {bill} | {found['episodes']} | {found['share']:.0%} |"


if __name__ == "__main__":
    print("| Replies | Budget | Concurrency | Bill | Scored episodes | Their share of the bill |")
    for setting in itertools.product(("short", "long", "zero"), (0.05, 2, 50), (16, 256)):
        print(asyncio.run(measure(*setting)), flush=True)
