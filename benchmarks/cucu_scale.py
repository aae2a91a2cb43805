"""CuCu at the paper's size against the test server, killed part-way and resumed. Each pair must be there once."""

import json
import resource
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.support.fake_openai import Server

OUTCOMES, MODELS, CONCURRENCY, KILL_AT = 158, "abcd", 64, 12_000


def main() -> None:
    server, answers, reached, lock = Server(), Counter(), threading.Event(), threading.Lock()

    def reply(request):
        server.requests.clear()
        if request.kind == "explain":
            with lock:
                answers[hash((request.model, request.text))] += 1
            if len(answers) >= KILL_AT:
                reached.set()

    server.reply = reply
    options = {"curriculum": "outcomes.json", "country": "Tessar", "language": "ko", "targets": "en,zh,ja"}
    folkways = [sys.executable, "-m", "folkways"]
    command = [*folkways, "run", "cucu", "--out=run", "--json", f"--concurrency={CONCURRENCY}"]
    command += [f"--model={server.spec('m')}", f"--role=critic={server.spec('critic')}"]
    command += [*(f"--assistant={server.spec(n)}" for n in MODELS), *(f"--set={k}={v}" for k, v in options.items())]
    with tempfile.TemporaryDirectory() as folder:
        rows = [{"code": f"O{number}", "outcome": f"Outcome number {number}."} for number in range(OUTCOMES)]
        Path(folder, "outcomes.json").write_text(json.dumps(rows))
        started = time.perf_counter()
        with subprocess.Popen(command, cwd=folder) as first:
            while not reached.wait(1):
                assert first.poll() is None, "the run ended before it could be killed"
            first.kill()
        summary = json.loads(subprocess.check_output(command, cwd=folder))
        seconds, disk = time.perf_counter() - started, sum(f.stat().st_size for f in Path(folder).rglob("*.parquet"))
        subprocess.run([*folkways, "export", "run", "--format=pairs", "--out=pairs.jsonl"], cwd=folder, check=True)
        with Path(folder, "pairs.jsonl").open(encoding="utf-8") as file:
            pairs = Counter((row["question"], row["level"], row["model"]) for row in map(json.loads, file))
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    calls = sum(row["calls"] for row in summary["usage"])
    print(f"{summary['totals']}; exported {pairs.total():,} pairs, {len(pairs):,} distinct")
    print(f"{answers.total() - len(answers)} answers were asked for twice, with {CONCURRENCY} calls in flight")
    print(f"{calls:,} calls in {seconds:.0f} s, peak {peak / 1e6:.0f} MB, {disk / 1e6:.0f} MB on disk")


if __name__ == "__main__":
    main()
