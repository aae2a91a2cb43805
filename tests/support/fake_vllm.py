"""Stands in for `vllm serve`: the test server, and a worker that ignores SIGTERM. Starts go in starts.jsonl."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

from tests.support.fake_openai import Raw, Server

WORKER = "import signal, time; signal.signal(signal.SIGTERM, signal.SIG_IGN); time.sleep(120)"

worker, fate = subprocess.Popen([sys.executable, "-c", WORKER]), os.environ.get("STAND_IN")
with Path("starts.jsonl").open("a") as file:
    start = {"arguments": sys.argv[1:], "pids": [os.getpid(), worker.pid], "gpus": os.getenv("CUDA_VISIBLE_DEVICES")}
    print(json.dumps(start), file=file)
if fate == "dies starting":
    sys.exit("ValueError: no room for the cache")
server = Server(int(sys.argv[sys.argv.index("--port") + 1]))


def reply(request):
    with Path("requests.jsonl").open("a") as file:
        print(json.dumps(request.body), file=file)
    if fate == "loses its engine":
        print("EngineDeadError")
        server.pages["/health"] = Raw(503)
        return Raw(500)
    return None


server.reply = reply
if fate != "never ready":
    server.pages["/health"] = Raw(200)
time.sleep(120)
