"""Peak memory of `export` as a run grows. The runs are written as in large_run.py, and no score filters."""

import subprocess
import sys
import tempfile
from pathlib import Path

from endpoint import endpoint
from large_run import SCENARIOS, write

for episodes in map(int, sys.argv[1:] or (25_000, 100_000)):
    with endpoint() as url, tempfile.TemporaryDirectory() as folder:
        write(run := Path(folder, "run"), f"openai:m@{url}", episodes // SCENARIOS)
        for format in ("sft", "parquet"):
            out, options = Path(folder, format), ("--set=gold_only=false", "--set=min_score=0")
            command = sys.executable, "-m", "folkways", "export", run, f"--format={format}", f"--out={out}", *options
            # A child's peak starts from that of its parent, so a small process stands between.
            between = "import endpoint, sys; print(*endpoint.measure(*sys.argv[1:]))"
            said = subprocess.run(
                [sys.executable, "-c", between, *command], cwd=Path(__file__).parent, capture_output=True, check=True
            )
            _, seconds, peak = map(float, said.stdout.split())
            size = sum(path.stat().st_size for path in out.iterdir()) / 1e6
            print(
                f"{episodes:,} episodes as {format}: {peak:.0f} MB, {seconds:.0f} s, {size:.0f} MB written", flush=True
            )
