"""The whole loop on small local models: gold dialogues, export, train, benchmark, compare.

`small_loop.py FOLDER BENCHMARK` resumes in that folder. The dialogues are on a copy of the starter scenarios, marked as
train, which is sound only because the test is an outside benchmark. So small a judge says nothing, so no score filters.
"""

import json
import subprocess
import sys
from pathlib import Path

from folkways.knowledge.builtin import STARTER, load_scenarios

TEACHER, PUPIL = (f"HuggingFaceTB/SmolLM2-{size}-Instruct" for size in ("360M", "135M"))


def folkways(command: str, *more: str) -> None:
    print("folkways", command, *more, flush=True)
    # 1 is a run in which some episodes failed.
    if (
        status := subprocess.run([sys.executable, "-m", "folkways", *command.split(), *more], cwd=folder).returncode
    ) > 1:
        sys.exit(status)


folder, benchmark = Path(sys.argv[1]), Path(sys.argv[2]).resolve()
folder.mkdir(exist_ok=True)
scenarios = [scenario.model_dump(mode="json") | {"split": "train"} for scenario in load_scenarios(STARTER)]
(folder / "scenarios.json").write_text(json.dumps(scenarios))
config = {
    "recipe": "cultureconverse",
    "model": f"local:{PUPIL}",
    "assistants": [{"model": f"local:{TEACHER}", "max_tokens": 400}],
    "options": {"scenarios": "scenarios.json", "mode": "gold", "max_exchanges": 1},
}
(folder / "gold.json").write_text(json.dumps(config))

folkways("run gold.json --out gold")
folkways("export gold --format sft --out data --set min_score=1 --overwrite")
folkways(f"train data --base {PUPIL} --preset cucu --set batch=4 --set micro_batch=1 --out tuned")
folkways(f"run benchmark --assistant local:{PUPIL} --assistant local:./tuned --out test --set", f"data={benchmark}")
folkways("compare test")
