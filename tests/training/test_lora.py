"""The trainer, on tiny random models. `benchmarks/excam_fit.py` shows a real one learning."""

import json
import logging
import math
import os
import shutil
import signal
from pathlib import Path

import datasets
import pytest
import torch
import transformers
import trl
from peft import PeftModel
from safetensors.torch import load_file

import folkways
from folkways.core.records import Message
from folkways.models.providers.local.chat_template import ChatTemplate
from folkways.recipes.excam import judge
from folkways.recipes.excam.error_report import Error, Exchange
from tests.support.runs import column, launch, save
from tests.support.scripted_excam import error
from tests.support.scripted_judges import rating
from tests.support.tiny_models import SMALL, tiny

ROWS = [
    {"instruction": "How do they greet?", "output": "They bow.", "errors": []},
    {"instruction": "How do they greet?", "output": "They howl.", "errors": [error("howl")]},
]
# It drops a system message, as Phi-3-medium's does.
NO_SYSTEM = (
    "{% for m in messages if m.role != 'system' %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
    "{{ '<|im_start|>assistant\n' if add_generation_prompt }}"
)

VLLM_LOADS = """
from safetensors.torch import save_file
from vllm.config.lora import LoRAConfig
from vllm.lora.lora_model import LoRAModel
from vllm.lora.peft_helper import PEFTHelper

settings = PEFTHelper.from_local_dir("tuned", 512)
settings.validate_legal(LoRAConfig(max_lora_rank=32))
layers = {f"{name}_proj" for name in ("q", "k", "v", "o", "gate", "up", "down")}
loras = LoRAModel.from_local_checkpoint("tuned", layers, settings, device="cpu").loras
save_file({name: lora.scaling * lora.lora_b @ lora.lora_a for name, lora in loras.items()}, "changes.safetensors")
"""


@pytest.fixture(scope="module")
def tokenizer():
    """Of few tokens, since the last layer would otherwise be all the work."""
    texts = [m.content for row in ROWS for m in (*judge.prompt_for(pair(row)), reply(row))]
    return transformers.AutoTokenizer.from_pretrained(SMALL).train_new_from_iterator(texts, 600)


@pytest.fixture
def train(cli, tokenizer):
    tiny(tokenizer, "llama")
    Path("rows.jsonl").write_text("".join(json.dumps(row) + "\n" for row in ROWS))

    def train(out="adapter", base="./tiny", **settings):
        sets = (f"--set={key}={value}" for key, value in {"device": "cpu", "batch": 2, **settings}.items())
        return cli("excam", "train", "rows.jsonl", "--base", base, "--out", out, "--json", *sets)

    return train


def pair(row):
    return Exchange(instruction=row["instruction"], output=row["output"])


def reply(row):
    return judge.reply_of([Error(**fields) for fields in row["errors"]])


def judged(model):
    options = {"pairs": "rows.jsonl"}
    spec = {"model": model, "device": "cpu", "max_tokens": 150, "max_field_chars": 12}
    return launch("excam", model=spec, options=options, out=f"run-{Path(model).name}")


def test_an_adapter_gives_back_what_it_learnt_through_local(train):
    result = train(epochs=50, rate=0.01)
    assert (result.code, "step 50/50" in result.err) == (0, True)
    done = judged("local:./adapter")
    assert column(done, "select (span, severity, explanation, produced_by) from errors") == [
        ("howl", "major", "Not so.", "adapter")
    ]
    assert column(done, "select count(*) from reports where tie_break = 'logprobs' and score > 0.5") == [1]
    assert not any("trained on this version" in note for note in done.report()["notes"])


def test_the_loss_is_that_of_the_report_alone_after_the_prompt_in_use(train, tokenizer, run_excam, server):
    run_excam(*ROWS)
    model, losses = transformers.AutoModelForCausalLM.from_pretrained("tiny"), []
    for row in ROWS:
        (sent,) = (request.body["messages"] for request in server.requests if row["output"] in request.text)
        prompt = tokenizer.apply_chat_template(sent, add_generation_prompt=True)["input_ids"]
        report = tokenizer(reply(row).content + "<|im_end|>")["input_ids"]
        logits = model(torch.tensor([prompt + report])).logits[0, len(prompt) - 1 : -1]
        losses += torch.nn.functional.cross_entropy(logits, torch.tensor(report), reduction="none").tolist()
    assert train(epochs=1).json["result"]["losses"] == [pytest.approx(sum(losses) / len(losses), abs=1e-3)]


def test_an_interrupted_training_resumes_to_the_same_weights(train, cli):
    settings = {"epochs": 3, "batch": 1, "rate": 0.01}
    train("whole", **settings)

    def interrupt(record):
        if record.getMessage().startswith("step 1/"):
            os.kill(os.getpid(), signal.SIGINT)
        return True

    logging.getLogger("folkways").addFilter(interrupt)
    try:
        assert train(**settings).code == 130
    finally:
        logging.getLogger("folkways").removeFilter(interrupt)
    unfinished = cli("run", "excam", "--set", "pairs=rows.jsonl", "--model", "local:./adapter")
    assert (unfinished.code, "has not finished" in unfinished.err) == (2, True)
    assert "differs in: rate" in train(**settings | {"rate": 0.1}).err
    assert "Resuming from" in train(**settings).err
    torch.testing.assert_close(*(load_file(f"{out}/adapter_model.safetensors") for out in ("whole", "adapter")))
    assert ("step" in train(**settings).err, Path("adapter/checkpoints").exists()) == (False, False)


@pytest.mark.parametrize("kind", ["phi3", "gemma3"])
def test_the_presets_architectures_train_and_load(train, tokenizer, kind):
    if kind == "phi3":
        tiny(tokenizer, kind)
    else:
        sizes = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
        vision = sizes | {"image_size": 16, "patch_size": 8}
        config = transformers.Gemma3Config(
            text_config=tiny(tokenizer, "gemma3_text").config.to_dict(), vision_config=vision, mm_tokens_per_image=4
        )
        transformers.Gemma3ForConditionalGeneration(config).save_pretrained("tiny")
    losses = train(epochs=4, rate=0.01, recompute=True, micro_batch=1).json["result"]["losses"]
    assert losses[-1] < losses[0]
    adapted = PeftModel.from_pretrained(transformers.AutoModelForCausalLM.from_pretrained("tiny"), "adapter")
    assert all(weight.any() for name, weight in adapted.named_parameters() if "lora_B" in name)
    with folkways.ExCAM({"model": "local:./adapter", "device": "cpu", "max_tokens": 4}) as node:
        assert node.judge("How?", "So.")["produced_by"] == "adapter"


def test_a_template_that_drops_the_system_message_gets_it_in_the_users(tokenizer):
    tokenizer.save_pretrained("tiny")
    Path("tiny/chat_template.jinja").write_text(NO_SYSTEM)
    chat = [Message(role="system", content="Be brief."), Message(role="user", content="How?")]
    assert "Be brief." in tokenizer.decode(ChatTemplate("tiny").prompt(chat).tokens)


def test_a_long_example_is_counted_and_not_cut(train):
    with Path("rows.jsonl").open("a") as file:
        print(json.dumps(ROWS[0] | {"output": "They bow. " * 400}), file=file)
    result = train(epochs=1, max_tokens=900)
    assert ([result.json["result"][key] for key in ("examples", "too_long")], "not cut" in result.err) == ([2, 1], True)


@pytest.mark.parametrize(
    ("row", "settings", "message"),
    [
        ({"errors": [error("wave")]}, {}, "line 1: the span 'wave' is not in the output"),
        ({"errors": "none"}, {}, "line 1"),
        ({}, {"epoch": 1}, "epochs"),
        ({}, {"max_tokens": 5}, "No example fits"),
        ({}, {"base": "./gone"}, "could not be loaded"),
        ({}, {"out": "tiny"}, "holds other files"),
    ],
)
def test_bad_input_exits_2_with_the_fix(train, row, settings, message):
    Path("rows.jsonl").write_text(json.dumps(ROWS[0] | row) + "\n" + json.dumps(ROWS[1]))
    result = train(**settings)
    assert (result.code, message in result.err) == (2, True)


def chat(*texts):
    return [{"role": ("user", "assistant")[index % 2], "content": text} for index, text in enumerate(texts)]


def mean_loss(rows):
    """Of the base model, which the first step sees. Each row is a prompt's tokens, and those that follow."""
    model, losses = transformers.AutoModelForCausalLM.from_pretrained("tiny"), []
    for prompt, taught in rows:
        logits = model(torch.tensor([prompt + taught])).logits[0, len(prompt) - 1 : -1]
        losses += torch.nn.functional.cross_entropy(logits, torch.tensor(taught), reduction="none").tolist()
    return pytest.approx(sum(losses) / len(losses), abs=1e-3)


@pytest.fixture
def tune(cli, tokenizer):
    tiny(tokenizer, "llama")
    return lambda *flags: cli("train", "--base", "./tiny", "--set", "device=cpu", "--json", *flags)


def test_an_assistant_learns_its_own_turns_alone_under_the_papers_settings(tune, tokenizer):
    messages = [{"role": "system", "content": "Be brief."}, *chat("How?", "They bow.", "And then?", "They sit.")]
    data = save({"messages": messages}, name="chats.json")
    rows = [
        (
            tokenizer.apply_chat_template(messages[:index], add_generation_prompt=True)["input_ids"],
            tokenizer(messages[index]["content"] + "<|im_end|>")["input_ids"],
        )
        for index in (2, 4)
    ]
    card = tune(data, "--preset", "cucu", "--out", "a").json
    assert (card["result"]["losses"][0], card["result"]["steps"]) == (mean_loss(rows), 3)
    assert {"batch": 16, "rate": 2e-4, "warmup": 0.03}.items() <= card["settings"].items()

    assert tune(data, "--preset", "cultureconverse", "--out", "b").json["settings"]["rate"] == 5e-6
    assert {"r": 32, "lora_alpha": 64}.items() <= json.loads(Path("b/adapter_config.json").read_text()).items()


def test_vllm_itself_reads_from_an_adapter_the_changes_that_peft_does(tune, in_vllm):
    data = save({"messages": chat("How?", "They bow.")}, name="chats.json")
    tune(data, "--preset", "cultureconverse", "--set", "rate=0.1", "--out", "tuned")
    in_vllm(VLLM_LOADS)
    model = PeftModel.from_pretrained(transformers.AutoModelForCausalLM.from_pretrained("tiny"), "tuned")
    layers = model.get_base_model().named_modules()
    changes = {name: layer.get_delta_weight("default") for name, layer in layers if hasattr(layer, "lora_A")}
    assert [bool(change.any()) for change in changes.values()] == [True] * 14
    torch.testing.assert_close(load_file("changes.safetensors"), changes)


def test_a_raw_curriculum_is_learnt_whole(tune, tokenizer):
    Path("aims.csv").write_text("outcome,standard,subject\nHow they greet,They bow,Civics\nHow they count,,Maths\n")
    assert "add --raw" in tune("aims.csv", "--out", "a").err
    card = tune("aims.csv", "--raw", "--set", "where=subject:Civics", "--out", "a").json
    first, *rest = tokenizer("How they greet\nThey bow<|im_end|>")["input_ids"]
    assert (card["result"]["examples"], card["result"]["losses"][0]) == (1, mean_loss([([first], rest)]))


def test_exports_go_into_trl_unchanged_and_round_the_loop(tune, tokenizer, run_cultureconverse, server, scenario, cli):
    def reply(request):
        if request.kind == "assistant":
            return "GOOD" if request.model == "gold" else "BAD"
        return rating(request, 4) if request.kind == "judge" else None

    server.reply = reply
    done = run_cultureconverse({"scenarios": save(scenario | {"split": "train"}), "mode": "gold", "max_exchanges": 1})
    done.export("sft", "sft", options={"min_score": 4, "test_share": 0})
    done.export("dpo", "dpo", options={"test_share": 0}, roles={"gold": server.spec("gold")})

    for name, trainer, config in (("sft", trl.SFTTrainer, trl.SFTConfig), ("dpo", trl.DPOTrainer, trl.DPOConfig)):
        rows = datasets.load_dataset("json", data_files=f"{name}/train.jsonl", split="train", cache_dir="cache")
        settings = config("trl", max_steps=1, use_cpu=True, bf16=False, report_to="none", save_strategy="no")
        model = [transformers.AutoModelForCausalLM.from_pretrained("tiny") for _ in range(1 + (name == "dpo"))]
        assert trainer(*model, args=settings, train_dataset=rows, processing_class=tokenizer).train().training_loss > 0

    losses = tune("dpo", "--out", "liking", "--set", "rate=0.01", "--set", "epochs=4").json["result"]["losses"]
    assert losses[-1] < losses[0] == pytest.approx(math.log(2), abs=1e-3)
    assert tune("dpo", "--out", "preset", "--preset", "cucu", "--set", "epochs=1").json["settings"]["rate"] == 5e-6

    assert tune("sft", "--out", "tuned", "--set", "rate=0.02", "--set", "epochs=20").code == 0
    asked = scenario["public"]["opener"], "Which drink is poured at a harvest feast?"
    data = save(*({"question": text, "choices": ["BAD", "other"], "answer": "A"} for text in asked), name="quiz.json")
    both = [{"model": f"local:./{name}", "device": "cpu", "max_tokens": 6} for name in ("tiny", "tuned")]
    launch("benchmark", options={"data": data}, assistants=both, out="test")
    shutil.rmtree("tuned")
    comparison = cli("compare", "test", "--metric", "strict_accuracy", "--json").json
    before, after = (assistant["score"]["value"] for assistant in comparison["assistants"])
    assert before == 0 < after
    assert any("./tuned overlap 1 case" in warning for warning in comparison["warnings"])


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"messages": "Hello"}, "line 1: 'messages' should be a list"),
        ({"messages": chat("How?")}, "have an assistant's to learn"),
        ({"messages": chat("How?", None)}, "message 2 of 'messages' needs a text"),
        ({"prompt": chat("How?", "So."), "chosen": "a", "rejected": "b"}, "should end with the user"),
    ],
)
def test_bad_chats_exit_2_with_the_fix(cli, row, message):
    Path("rows.jsonl").write_text(json.dumps(row))
    result = cli("train", "rows.jsonl", "--base", "any/model", "--out", "adapter")
    assert (result.code, message in result.err, Path("adapter").exists()) == (2, True, False)
