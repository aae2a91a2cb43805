"""The wheel, used from outside the checkout."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import folkways
from tests.support.runs import ROOT


def test_the_wheel_runs_with_its_own_prompts_and_scenarios(server):
    subprocess.run([sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", ".", ROOT], check=True)
    (wheel,) = Path().glob("*.whl")
    zipfile.ZipFile(wheel).extractall("site")
    program = "import folkways, sys; print(folkways.__file__, file=sys.stderr); import folkways.__main__"
    arguments = ["run", "cultureconverse", "--model", server.spec("m"), "--limit", "1", "--set", "mode=gold", "--json"]
    environment = os.environ | {"PYTHONPATH": str(Path("site").absolute())}
    result = subprocess.run(
        [sys.executable, "-c", program, *arguments], capture_output=True, text=True, env=environment
    )
    assert result.stderr.startswith(environment["PYTHONPATH"])
    assert (result.returncode, json.loads(result.stdout)["episodes"][0]["done"]) == (0, 1)


def test_the_public_surface():
    promised = {"ConfigError", "ExCAM", "FolkwaysError", "Run", "RunStopped", "arun", "open_run", "plan", "run"}
    promised |= {"Case", "Metric", "Recipe", "Scene", "Stage"}
    promised |= {"Pipeline", "SamplingDefaults", "Score", "Scorecard", "Scorer", "Upstream", "CaseForecast"}
    promised |= {"AnnotationQuestion", "AnnotationSpec", "AnnotationTask", "ArtifactFormat", "ExportSpec"}
    promised |= {"HiddenTexts", "JudgeCheckSpec", "RescoreSpec"}
    assert promised == set(folkways.__all__)
    assert all(getattr(folkways, name).__doc__ for name in promised)


def test_importing_the_package_loads_no_heavy_library():
    program = "import folkways, sys; print(*sorted({'duckdb', 'langgraph', 'numpy', 'torch'} & sys.modules.keys()))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "\n"
