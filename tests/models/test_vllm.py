"""`vllm:` and `serve`, against a stand-in process. With FOLKWAYS_VLLM_PYTHON, against vLLM's own parser and schema."""

import json
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import huggingface_hub.constants
import psutil
import pytest

import folkways
from tests.support.runs import ROOT, column

SHORT = {"max_exchanges": 1}
RUN = ("run", "excam", "--set", "pairs=pairs.csv", "--model", "vllm:./cam", "--out", "run")
START_SERVERS = """
from folkways.models.resolve import open_models, resolve_model
from folkways.models.spec import ModelSpec

with open_models([resolve_model(ModelSpec(model="vllm:./cam"))]):
    pass
"""
CHECK = """
import json
from vllm.entrypoints.common.cli_args import make_arg_parser, validate_parsed_serve_args
from vllm.entrypoints.openai.chat_completion.protocol import ChatCompletionRequest
from vllm.utils.argparse_utils import FlexibleArgumentParser

args = make_arg_parser(FlexibleArgumentParser()).parse_args(json.loads(open("starts.jsonl").read())["arguments"][1:])
validate_parsed_serve_args(args)
requests = [ChatCompletionRequest(**json.loads(line)) for line in open("requests.jsonl")]
print(json.dumps({
    "placing": [args.host, args.tensor_parallel_size, args.data_parallel_size, args.max_lora_rank],
    "adapters": {module.name[:-9]: module.path for module in args.lora_modules},
    "unknown": [key for request in requests for key in request.model_extra],
    "schemas": sum(bool(r.response_format and r.response_format.json_schema.json_schema) for r in requests),
}))
"""


@pytest.fixture(autouse=True)
def machine(isolated, tmp_path, monkeypatch):
    """With a GPU and vLLM. Whatever the test does, no process may outlive it."""
    fake = shlex.join([sys.executable, "-m", "tests.support.fake_vllm"])
    Path("bin").mkdir()
    for name, line in {
        "nvidia-smi": "echo GPU 0: Stand-in",
        "vllm": f'PYTHONPATH={shlex.quote(str(ROOT))} exec {fake} "$@"',
    }.items():
        Path("bin", name).write_text(f"#!/bin/sh\n{line}\n")
        Path("bin", name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    # The models that these tests name are on no hub.
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    Path("pairs.csv").write_text("instruction,output\nHow?,A BLUNDER.\n")
    adapter("cam", 24, task="excam")
    yield
    wait_until(lambda: not any(is_alive(pid) for start in lines("starts.jsonl") for pid in start["pids"]))


def adapter(name, rank, base="someone/base", **card):
    Path(name).mkdir()
    Path(name, "adapter_config.json").write_text(json.dumps({"r": rank, "base_model_name_or_path": base}))
    Path(name, "training.json").write_text(json.dumps(card))


def lines(name):
    return [json.loads(line) for line in Path(name).read_text().splitlines()] if Path(name).exists() else []


def is_alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def three_roles(run):
    adapter("my=bot", 8)
    excam = {"model": "vllm:./cam", "gpus": [2, 3, 4, 5], "data_parallel": 2}
    return run(SHORT, model="vllm:someone/base", assistants="vllm:./my=bot", roles={"excam": excam})


def test_roles_on_one_base_share_a_server_which_a_finished_run_does_not_start(run_cultureconverse, tmp_path):
    done = three_roles(run_cultureconverse)
    (start,) = lines("starts.jsonl")
    command = " ".join(start["arguments"])
    assert command.startswith("serve someone/base --host 127.0.0.1 ")
    for words in ("--tensor-parallel-size 2 --data-parallel-size 2", "--max-lora-rank 32", f"={tmp_path}/cam "):
        assert words in command
    assert (start["gpus"], is_alive(start["pids"][0])) == ("2,3,4,5", False)
    assert {body["model"].partition("-")[0] for body in lines("requests.jsonl")} == {"someone/base", "my", "cam"}
    assert column(done, "select distinct produced_by from reports") == ["adapter"]
    later = run_cultureconverse(SHORT, model="vllm:someone/base", assistants="vllm:./my=bot")
    assert any("no record of being trained" in note for note in later.report()["notes"])
    assert len(lines("starts.jsonl")) == 1


def test_vllm_itself_takes_our_command_line_and_requests(run_cultureconverse, tmp_path, in_vllm):
    three_roles(run_cultureconverse)
    assert json.loads(in_vllm(CHECK).splitlines()[-1]) == {
        "placing": ["127.0.0.1", 2, 2, 32],
        "adapters": {"my-bot": f"{tmp_path}/my=bot", "cam": f"{tmp_path}/cam"},
        "unknown": [],
        "schemas": sum("response_format" in body for body in lines("requests.jsonl")),
    }


@pytest.mark.parametrize(
    ("fate", "code", "expected"),
    [("dies starting", 2, "no room for the cache"), ("loses its engine", 3, "EngineDeadError")],
)
def test_a_death_shows_the_end_of_the_log_and_the_run_resumes(cli, monkeypatch, fate, code, expected):
    monkeypatch.setenv("STAND_IN", fate)
    result = cli(*RUN)
    assert (result.code, expected in result.err) == (code, True)
    monkeypatch.delenv("STAND_IN")
    assert cli(*RUN).code == 0


@pytest.mark.parametrize(
    ("program", "number", "code"),
    [(("-m", "folkways", *RUN), signal.SIGINT, 130), (("-c", START_SERVERS), signal.SIGKILL, -signal.SIGKILL)],
    ids=["a run is interrupted", "the parent is killed"],
)
def test_a_program_that_is_ended_while_it_waits_leaves_no_process(monkeypatch, program, number, code):
    monkeypatch.setenv("STAND_IN", "never ready")
    with subprocess.Popen([sys.executable, *program]) as process:
        wait_until(lambda: lines("starts.jsonl"))
        process.send_signal(number)
    assert process.returncode == code


def test_serve_prints_a_spec_that_works_until_ctrl_c():
    command = [sys.executable, "-m", "folkways", "serve", "cam", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            process.stdout.readline()
            with folkways.ExCAM(process.stdout.readline().strip()) as node:
                assert node.judge("How?", "A BLUNDER.")["score"] == -5
        finally:
            process.send_signal(signal.SIGINT)
    assert (process.returncode, lines("requests.jsonl")[0]["model"][:4]) == (130, "cam-")


def test_new_weights_are_served_under_a_new_name(cli):
    for weights in ("old", "new"):
        Path("cam/adapter_model.safetensors").write_text(weights)
        cli(*RUN, "--redo")
    assert len({body["model"] for body in lines("requests.jsonl")}) == 2


def test_a_thinking_model_gets_its_parser_and_each_role_its_own_switch(run_cultureconverse):
    Path("base").mkdir()
    Path("base/config.json").write_text('{"model_type": "qwen3"}')
    Path("base/chat_template.jinja").write_text("{{ '<think></think>' if enable_thinking is false else '<think>' }}")
    run_cultureconverse(SHORT, model={"model": "vllm:./base", "thinking": False}, assistants="vllm:./base")
    assert "--reasoning-parser qwen3" in " ".join(lines("starts.jsonl")[0]["arguments"])
    switches = {
        ("response_format" in body, json.dumps(body.get("chat_template_kwargs"))) for body in lines("requests.jsonl")
    }
    assert switches == {(False, "null"), (True, '{"enable_thinking": false, "thinking": false}')}


def test_gpus_count_among_those_that_are_visible(run_excam, monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "4,6")
    with pytest.raises(folkways.ConfigError, match="no GPU 2"):
        run_excam("So.", model={"model": "vllm:./cam", "gpus": 2})
    run_excam("So.", model={"model": "vllm:./cam", "gpus": 1})
    assert [start["gpus"] for start in lines("starts.jsonl")] == ["6"]


@pytest.mark.parametrize(("missing", "expected"), [("nvidia-smi", "no GPU"), ("vllm", "vLLM is not installed")])
def test_without_a_gpu_or_vllm_it_points_to_local(cli, missing, expected):
    Path("bin", missing).unlink()
    for command in (RUN, ("serve", "./cam")):
        result = cli(*command)
        assert (result.code, expected in result.err, "local:./cam" in result.err) == (2, True, True)


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["--vllm-arg=--host=0.0.0.0"], "stays on loopback"),
        (["--gpus", "0,1,2", "--tensor-parallel", 2], "3 GPUs"),
        (["someone/else"], "one base model"),
    ],
)
def test_serve_refuses_before_it_starts_anything(cli, arguments, expected):
    result = cli("serve", "cam", *arguments)
    assert (result.code, expected in result.err, lines("starts.jsonl")) == (2, True, [])


def test_serve_refuses_a_port_that_is_taken(cli, server):
    result = cli("serve", "cam", "--port", server.server_port)
    assert (result.code, "another --port" in result.err) == (2, True)


def test_two_bases_need_gpus_of_their_own(run_cultureconverse):
    with pytest.raises(folkways.ConfigError, match="different 'gpus'"):
        run_cultureconverse(model="vllm:someone/base", assistants="vllm:someone/else")
    run_cultureconverse(
        SHORT, model={"model": "vllm:someone/base", "gpus": 0}, assistants={"model": "vllm:someone/else", "gpus": 1}
    )
    assert sorted(start["gpus"] for start in lines("starts.jsonl")) == ["0", "1"]
