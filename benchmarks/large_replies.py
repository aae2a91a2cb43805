"""Time and peak memory of a run of one episode whose assistant's reply is huge or endless. Linux only.

Each run has a cap of 1.5 GB on its data segment, and of 60 s on its CPU time.
"""

import itertools
import os
import resource
import subprocess
import sys
import tempfile
import time
import zlib
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.support.fake_openai import Raw, Server

MB = b"a" * 10**6
HEAD, TAIL = b'{"choices": [{"message": {"content": "', b'"}}]}'


def packed():
    packer = zlib.compressobj(wbits=31)
    return (packer.compress(MB) + packer.flush(zlib.Z_SYNC_FLUSH) for _ in itertools.count())


REPLIES = {
    "an ordinary reply": lambda: None,
    "100 MB, announced": lambda: Raw(200, HEAD.decode(), {"Content-Length": 10**8}),
    "100 MB, in chunks": lambda: Raw(200, iter([HEAD, *[MB] * 100, TAIL])),
    "endless": lambda: Raw(200, itertools.repeat(MB)),
    "endless, gzip": lambda: Raw(200, packed(), {"Content-Encoding": "gzip"}),
    "an endless error": lambda: Raw(500, itertools.repeat(MB)),
}


def capped() -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (1_500_000_000,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))


def measure(name: str, model: str, assistant: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "huge.py").write_text("def agent(messages):\n    return 'a' * 10**8\n")
        command = [sys.executable, "-m", "folkways", "run", "cultureconverse", "--limit=1", "--out=run"]
        started, quiet = time.perf_counter(), {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        command += [f"--model={model}", f"--assistant={assistant}"]
        _, _, used = os.wait4(subprocess.Popen(command, cwd=folder, preexec_fn=capped, **quiet).pid, 0)
        seconds, stored = time.perf_counter() - started, sum(p.stat().st_size for p in Path(folder).rglob("*"))
        query = "select max(seconds) as call_seconds, max(error) as error from calls where role = 'assistant'"
        call = subprocess.check_output([*command[:3], "sql", "run", query, "--json"], cwd=folder, text=True)
    print(f"{name}: {seconds:.1f} s, peak {used.ru_maxrss * 1024 / 1e6:.0f} MB, folder {stored / 1e3:.0f} kB")
    print(" ", " ".join(call.split()))


def main() -> None:
    with Server() as server:
        for name, reply in REPLIES.items():
            server.reply = lambda request, reply=reply: reply() if request.kind == "assistant" else None
            measure(name, server.spec("sim"), server.spec("bot"))
        measure("100 MB from a python: agent", server.spec("sim"), "python:huge:agent")


if __name__ == "__main__":
    main()
