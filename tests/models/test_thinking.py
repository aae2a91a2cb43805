"""Chat templates of thinking models, under local:, in training and for vLLM. The templates are model-written."""

import asyncio
import json
from pathlib import Path

import pytest
import torch
import transformers

import folkways
from folkways.core.records import Message
from folkways.models.base import Request
from folkways.models.providers.local.chat_template import ChatTemplate
from folkways.models.providers.local.sampler import Sampler
from folkways.models.providers.vllm.command import server_commands
from folkways.models.replies import normalise
from folkways.models.resolve import open_model, resolve_model
from folkways.models.spec import ModelSpec
from folkways.training.settings import TrainingConfig
from folkways.training.train import train
from tests.support.tiny_models import SMALL, tiny

TURNS = "{% for m in messages %}<|im_start|>{{ m.role }}\nLEAD{{ m.content }}<|im_end|>\n{% endfor %}"
EMPTY = "<think>\n\n</think>\n\n"


def template(ending, lead=""):
    turns = TURNS.replace("LEAD", "{{ " + json.dumps(lead) + " if m.role == 'assistant' }}")
    return turns + "{% if add_generation_prompt %}<|im_start|>assistant\n{{ " + ending + " }}{% endif %}"


PLAIN = template("''")
OPEN = template("'<think>\n'")
HYBRID = template(f"'{EMPTY}' if enable_thinking is false", lead=EMPTY)
OPT_IN = template(f"'<think>\n' if enable_thinking else '{EMPTY}'")
# It knows the tag, but neither opens it nor has a switch.
SILENT = template("'' if '</think>'", lead=EMPTY)
ASK, ANSWER = Message(role="user", content="What to bring?"), Message(role="assistant", content="A cake.")
SCHEMA = {
    "type": "object",
    "properties": {"score": {"enum": [4]}},
    "required": ["score"],
    "additionalProperties": False,
}


@pytest.fixture(scope="module")
def tokenizer():
    """<think> and </think> take several tokens each, and Mistral's tags are special ones."""
    small = transformers.AutoTokenizer.from_pretrained(SMALL).train_new_from_iterator(["What to bring? A cake."], 300)
    small.add_tokens(["[THINK]", "[/THINK]"], special_tokens=True)
    return small


@pytest.fixture
def saved(tokenizer):
    def saved(chat_template):
        tokenizer.chat_template = chat_template
        tiny(tokenizer, "llama")
        return ChatTemplate("tiny")

    return saved


def complete(source="./tiny", thinking=None, **settings):
    model = open_model(resolve_model(ModelSpec(model=f"local:{source}", device="cpu", thinking=thinking)), {})
    try:
        return normalise(
            asyncio.run(model.complete(Request((ASK,), **{"max_tokens": 60, "temperature": 0} | settings)))
        )
    finally:
        asyncio.run(model.aclose())


@pytest.fixture
def wanting(monkeypatch, tokenizer):
    """Makes the model prefer these tokens, in order. A grammar can still forbid them."""

    def wanting(text):
        left, pick = tokenizer.encode(text, add_special_tokens=False), Sampler.pick

        def nudged(sampler, logits):
            return pick(sampler, logits.index_fill(0, torch.tensor(left.pop(0)), 1e4) if left else logits)

        monkeypatch.setattr(Sampler, "pick", nudged)

    return wanting


def test_reasoning_that_is_cut_off_in_an_open_block_is_no_answer(saved, wanting):
    saved(OPEN)
    wanting("Hm, a cake or fruit")
    reply = complete(max_tokens=6)
    assert (reply.text, reply.reasoning[:3], reply.finish) == ("", "Hm,", "length")


@pytest.mark.parametrize("gap", ["\n\n", ""])
def test_the_grammar_starts_after_the_block(saved, wanting, gap):
    saved(OPEN)
    wanting(f"Hm.\n</think>{gap}Prose")
    reply = complete(schema=SCHEMA)
    assert (reply.reasoning, json.loads(reply.text), reply.finish) == ("Hm.", {"score": 4}, "stop")


def test_tags_that_are_special_tokens_are_read(saved, wanting):
    saved(PLAIN)
    wanting("[THINK]Hm.[/THINK]A<|im_start|> cake.<|im_end|>")
    reply = complete()
    assert (reply.reasoning, reply.text) == ("Hm.", "A cake.")


def test_with_thinking_off_the_answer_starts_at_once(saved):
    saved(OPEN)
    reply = complete(thinking=False, schema=SCHEMA)
    assert (reply.reasoning, json.loads(reply.text)) == (None, {"score": 4})


@pytest.mark.parametrize(
    ("chat_template", "unset", "off", "taught"),
    [
        (PLAIN, "", "", ""),
        (OPEN, "<think>\n", EMPTY, EMPTY),
        (HYBRID, "", EMPTY, EMPTY),
        (OPT_IN, EMPTY, EMPTY, EMPTY),
        (SILENT, "", EMPTY, ""),
    ],
    ids=["plain", "open", "hybrid", "opt-in", "silent"],
)
def test_the_switch_and_a_training_example_each_close_the_block_once(
    saved, tokenizer, chat_template, unset, off, taught
):
    def ending(tokens):
        return tokenizer.decode(tokens).partition("<|im_start|>assistant\n")[2]

    loaded = saved(chat_template)
    assert [ending(loaded.prompt([ASK], thinking).tokens) for thinking in (None, False)] == [unset, off]
    prompt, target = loaded.tokenize_example([ASK, ANSWER])
    assert (prompt, ending(prompt + target)) == (loaded.prompt([ASK]).tokens, f"{taught}A cake.<|im_end|>")


def test_an_examples_own_reasoning_is_taught_inside_the_open_block(saved, tokenizer):
    prompt, target = saved(OPEN).tokenize_example([ASK, Message(role="assistant", content="<think>Hm.</think>A cake.")])
    assert tokenizer.decode(prompt + target).endswith("assistant\n<think>\nHm.\n</think>\n\nA cake.<|im_end|>")


def test_a_trained_model_closes_its_block_and_an_earlier_training_does_not_pass_for_it(saved):
    saved(OPEN)
    arguments = [(ASK, ANSWER)], TrainingConfig(base="./tiny", device="cpu", epochs=50, rate=0.02), Path("tuned"), {}
    card = train(*arguments)
    assert (complete("./tuned").text, train(*arguments)) == ("A cake.", card)
    del card["lead_in"]
    Path("tuned/training.json").write_text(json.dumps(card))
    with pytest.raises(folkways.ConfigError, match="without closing its block"):
        train(*arguments)


def test_the_switch_changes_the_identity_only_when_it_is_set():
    unset, off = (ModelSpec(model="local:someone/base", **keys).identity(None) for keys in ({}, {"thinking": False}))
    assert unset == {"name": "local:someone/base", "label": "someone/base", "fingerprint": None} != off
    with pytest.raises(ValueError, match="extra_body"):
        ModelSpec(model="openai:m", thinking=False)


def served(chat_template, kind, name="base", **settings):
    Path(name).mkdir()
    Path(name, "config.json").write_text(json.dumps({"model_type": kind}))
    Path(name, "tokenizer_config.json").write_text(json.dumps({"chat_template": chat_template}))
    (command,) = server_commands([ModelSpec(model=f"vllm:./{name}", **settings)])
    return command.arguments(1)[8:]


@pytest.mark.parametrize(
    ("chat_template", "kind", "name", "parser"),
    [
        (OPEN, "qwen2", "base", "deepseek_r1"),
        (OPEN, "qwen3_moe", "base", "qwen3"),
        (HYBRID, "qwen3", "base", "qwen3"),
        (HYBRID, "glm4_moe", "base", "glm45"),
        (template("'<|channel>thought\n<channel|>'"), "gemma4", "base", "gemma4"),
        (SILENT, "qwen3", "DeepSeek-R1-0528-Qwen3-8B", "deepseek_r1"),
        (SILENT, "qwen3", "Qwen3-4B-Instruct-2507", None),
        (PLAIN, "llama", "base", None),
        ("{{ broken", "llama", "base", None),
    ],
)
def test_vllm_gets_a_parser_only_for_a_model_that_thinks(chat_template, kind, name, parser):
    assert served(chat_template, kind, name) == (["--reasoning-parser", parser] if parser else [])


def test_the_users_own_parser_stands():
    assert served(OPEN, "qwen2", vllm_args=["--reasoning_parser=mine"]) == ["--reasoning_parser=mine"]


def test_vllms_parser_is_told_of_a_model_that_thinks_only_when_asked():
    assert served(OPT_IN, "qwen3_5")[2:] == ["--default-chat-template-kwargs", '{"enable_thinking": false}']


def test_vllm_gets_a_template_with_a_switch_if_the_models_has_none(tokenizer):
    _, parser, flag, switched = served(OPEN, "qwen2", thinking=False)
    assert (parser, flag) == ("holo2", "--chat-template")
    for switch, ending in (({}, "<think>\n"), ({"enable_thinking": False}, EMPTY)):
        text = tokenizer.apply_chat_template(
            [ASK.model_dump()], chat_template=switched, add_generation_prompt=True, tokenize=False, **switch
        )
        assert text.endswith(f"assistant\n{ending}")
