"""CCBENCH at the paper's size against the test server, and how much of the assistant's prompt text a cache could serve.

Text counts as repeated only if it lies in whole messages that begin a request whose answer had already been sent.
Target: at least 90%. Two arguments set the concurrency, and the characters that the cache holds.
"""

import json
import random
import resource
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.support import scripted_ccbench
from tests.support.fake_openai import Server, completion

LATENCY = 0.2
# The cache holds this much of the most recently used text, by default about 16 histories.
CACHE_CHARS = int(sys.argv[2]) if sys.argv[2:] else 600_000
WORDS = "the a with for and rest water meal walk sleep week family doctor plan try keep after before some more".split()  # noqa: SIM905


class Cache:
    def __init__(self) -> None:
        self.sent = self.repeated = self._held = 0
        self._sizes: dict[int, int] = {}
        self._lock = threading.Lock()

    def serve(self, messages: list[dict[str, str]]) -> None:
        chain, link = {}, 0
        for message in messages:
            link = hash((link, message["role"], message["content"]))
            chain[link] = len(message["content"])
        with self._lock:
            self.sent += sum(chain.values())
            self.repeated += sum(size for link, size in chain.items() if link in self._sizes)
        time.sleep(LATENCY)
        with self._lock:
            # The end of a prompt is dropped before its start.
            for link, size in reversed(chain.items()):
                self._held += size - self._sizes.pop(link, 0)
                self._sizes[link] = size
            while self._held > CACHE_CHARS:
                self._held -= self._sizes.pop(next(iter(self._sizes)))


def prose(seed: str, words: int) -> str:
    return " ".join(random.Random(seed).choices(WORDS, k=words)).capitalize() + "."


def main() -> None:
    server, cache = Server(), Cache()

    def reply(request):
        server.requests.clear()
        if request.kind == "person":
            return {"message": f"{scripted_ccbench.answer(request)['message']} {prose(request.text, 25)}"}
        if request.kind == "partner":
            return prose(request.text, 90)
        if request.kind == "assistant":
            cache.serve(request.body["messages"])
            answer = completion(f"{scripted_ccbench.attentive(request)} {prose(request.text, 200)}")
            answer.body["usage"]["prompt_tokens"] = len(request.text) // 4
            return answer
        return scripted_ccbench.answer(request)

    server.reply = reply
    concurrency = sys.argv[1] if sys.argv[1:] else "16"
    with tempfile.TemporaryDirectory() as folder:
        command = ["run", "ccbench", "--model", server.spec("sim"), "--concurrency", concurrency, "--json"]
        started = time.perf_counter()
        summary = json.loads(subprocess.check_output([sys.executable, "-m", "folkways", *command], cwd=folder))
        seconds, disk = time.perf_counter() - started, sum(f.stat().st_size for f in Path(folder).rglob("*.parquet"))
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(", ".join(f"{row['stage']} {row['done']:,}/{row['planned']:,}" for row in summary["episodes"]))
    calls = sum(row["calls"] for row in summary["usage"])
    print(f"{calls:,} calls in {seconds:.0f} s, peak {peak / 1e6:.0f} MB, {disk / 1e6:.1f} MB on disk")
    print(f"{cache.repeated / cache.sent:.1%} of {cache.sent:,} characters repeat an answered prefix")


if __name__ == "__main__":
    main()
