"""Servers that cut prompts or drop system messages, and honest ones whose counts look as if they did."""

import asyncio
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult

from folkways.core.records import Message
from folkways.models.base import ModelCallError
from folkways.models.prompt_check import PromptCheck
from tests.support.fake_openai import MESSAGES, Raw, completion, cooperative
from tests.support.model_calls import send
from tests.support.runs import column

SENTENCE = "The aunt will see to the food on Friday, and the cousins to the music. "
BRIEF = "You advise guests. Be kind, be brief, and never guess at a custom. " * 4


def tokens(messages):
    return sum(len(message["content"].encode()) // 4 + 4 for message in messages)


def oldest_dropped(messages, context):
    while tokens(messages) > context and len(messages) > 1:
        messages = messages[1:]
    return tokens(messages)


def without_system(messages):
    return tokens([message for message in messages if message["role"] != "system"])


def counting(count, only=None):
    """`count` gives the prompt's tokens, or the whole usage, from its messages."""

    def reply(request):
        answer = cooperative(request)
        answer = completion(answer if isinstance(answer, str) else json.dumps(answer))
        counted = (count if only in (None, request.model) else tokens)(request.body["messages"])
        usage = counted if isinstance(counted, dict) else {"prompt_tokens": counted}
        return Raw(200, answer.body | {"usage": usage | {"completion_tokens": 7}})

    return reply


def chat(*texts, system=None):
    head = (Message(role="system", content=system),) if system else ()
    return (*head, *(Message(role=("user", "assistant")[at % 2], content=text) for at, text in enumerate(texts)))


def outcomes_of(model, *prompts, together=False):
    return [result.outcome for result in send(model, *prompts, together=together, version="1")]


def causes(outcomes):
    return [outcome.cause if isinstance(outcome, ModelCallError) else None for outcome in outcomes]


def examine(count, *prompts):
    """The findings, and the number of calls that were added."""
    check, added = PromptCheck(), []

    async def recount(messages):
        added.append(messages)
        return count([message.model_dump() for message in messages])

    async def examine_all():
        return [await check.examine(prompt, count([m.model_dump() for m in prompt]), recount) for prompt in prompts]

    return asyncio.run(examine_all()), len(added)


def dialogue(text, turns=8):
    return [chat(*[text] * (2 * turn + 1)) for turn in range(turns)]


@pytest.mark.parametrize(
    "count",
    [
        lambda messages: min(tokens(messages), 2048),
        lambda messages: tokens(messages) if tokens(messages) <= 2048 else 1026,
        lambda messages: oldest_dropped(messages, 2048),
    ],
    ids=["to the context", "to half", "oldest messages"],
)
@pytest.mark.parametrize(
    "text", [SENTENCE * 12, MESSAGES["Chinese"] * 15, MESSAGES["Thai"] * 8], ids=["en", "zh", "th"]
)
def test_each_cut_turn_of_a_dialogue_is_found_and_so_is_a_first_call(count, text):
    prompts = dialogue(text)
    expected = ["cut" if tokens([m.model_dump() for m in prompt]) > 2048 else "whole" for prompt in prompts]
    assert (examine(count, *prompts)[0], set(expected)) == (expected, {"cut", "whole"})
    assert examine(count, prompts[-1])[0] == ["cut"]


def test_a_slight_cut_shows_at_a_usual_context_or_once_the_count_is_stuck():
    first, second = chat(SENTENCE * 125), chat(SENTENCE * 122)
    findings = [
        examine(lambda messages, at=at: min(tokens(messages), at), first, second)[0] for at in (2048, 2000, 2100)
    ]
    assert findings == [["cut", "cut"], ["cut", "cut"], ["whole", "cut"]]


def test_a_cut_in_the_middle_is_found():
    assert examine(lambda messages: tokens(messages[:2] + messages[-2:]), dialogue(SENTENCE * 12)[-1])[0] == ["cut"]


@given(
    st.lists(st.sampled_from([*MESSAGES.values(), SENTENCE, "ha " * 30, "哈" * 50, "\n" * 80]), min_size=1, max_size=4),
    st.integers(1, 30),
    st.sampled_from([None, "Be brief.", BRIEF]),
    st.sampled_from([1, 2, 4, 8, 16]),
)
def test_an_honest_server_is_never_accused_however_efficient_its_tokenizer(texts, times, system, characters):
    prompts = [chat(*[text * times] * turns, system=system) for text in texts for turns in (1, 3, 5, 7)]
    findings, _ = examine(lambda messages: 1 + sum(len(m["content"]) for m in messages) // characters, *prompts)
    assert set(findings) == {"whole"}


@pytest.mark.parametrize(("count", "added"), [(None, 0), (0, 0), (100, 0), (42, 3)])
def test_a_count_that_says_nothing_accuses_nobody(count, added):
    prompts = [chat(SENTENCE * times, system=BRIEF) for times in (50, 100, 200)]
    assert examine(lambda messages: count, *prompts) == (["whole"] * 3, added)


@pytest.mark.parametrize(
    ("usage", "is_told"),
    [
        (lambda new, old: {"prompt_tokens": new, "prompt_tokens_details": {"cached_tokens": old}}, True),
        (lambda new, old: {"prompt_tokens": new, "cache_read_input_tokens": old}, True),
        (lambda new, old: {"prompt_tokens": new + old, "cache_read_input_tokens": old}, True),
        (lambda new, old: {"prompt_tokens": new}, False),
    ],
)
def test_cached_tokens_that_are_counted_apart_are_no_cut(server, usage, is_told):
    seen = []

    def count(messages):
        shared = max(
            (at for at in range(len(messages) + 1) if any(prompt[:at] == messages[:at] for prompt in seen)), default=0
        )
        seen.append(messages)
        return usage(tokens(messages[shared:]), tokens(messages[:shared]))

    server.reply = counting(count)
    outcomes = outcomes_of(server.spec("bot"), *(chat(*[SENTENCE * 5] * turns, system=BRIEF) for turns in (1, 3, 5, 7)))
    assert (causes(outcomes), [outcome.sent for outcome in outcomes]) == ([None] * 4, [{}] * 4)
    if is_told:
        assert outcomes[-1].prompt_tokens == tokens(seen[-1])


def test_first_calls_that_end_together_are_all_asked_again_with_one_warning(server, caplog):
    server.reply = counting(without_system)
    outcomes = outcomes_of(
        server.spec("bot"), *(chat(f"Hi, I am guest {n}.", system=BRIEF) for n in range(6)), together=True
    )
    assert [outcome.sent for outcome in outcomes] == [{"system_folded": True}] * 6
    assert (len(server.requests), caplog.text.count("drops a system message")) == (6 + 2 + 6, 1)


def test_a_bare_langchain_model_is_checked_but_an_agent_may_shorten_its_own_prompt():
    def answer(texts):
        read = min(sum(map(len, texts)) // 4, 512) if len(texts[0]) > 20 else 5
        return AIMessage("Hi", usage_metadata={"input_tokens": read, "output_tokens": 1, "total_tokens": read + 1})

    class Short(BaseChatModel):
        _llm_type = property(lambda self: "short")

        def _generate(self, messages, *_, **__):
            return ChatResult(generations=[ChatGeneration(message=answer([m.content for m in messages]))])

    long = chat(SENTENCE * 100)
    assert causes(outcomes_of(Short(), long)) == ["context_overflow"]
    assert causes(outcomes_of(lambda messages: answer([messages[0]["content"]]), long)) == [None]


def test_an_honest_run_makes_no_further_call(run_cultureconverse, server):
    server.reply = counting(tokens)
    done = run_cultureconverse(assistants={"model": server.spec("bot"), "system": BRIEF})
    assert set(column(done, "select error from calls")) == {None}


def test_a_run_folds_a_dropped_system_message_and_scores_only_answers_that_had_it(run_cultureconverse, server):
    server.reply = counting(without_system)
    done = run_cultureconverse({"max_exchanges": 2}, assistants={"model": server.spec("bot"), "system": BRIEF})
    assert None not in column(done, "select value from scores")
    assert set(column(done, "select sent->>'system_folded' from calls where error is null")) == {"true"}
    assert column(done, "select count(*) from calls") == [len(server.requests)]


def test_an_answer_to_a_cut_history_is_never_scored_and_is_run_again_with_more_room(run_ccbench, server):
    def reply(count):
        counted = counting(count, only="bot")
        return lambda request: "Try this first. " * 200 if request.kind == "partner" else counted(request)

    server.reply = reply(lambda messages: min(tokens(messages), 512))
    done = run_ccbench({"conditions": "history,query"}, limit=1)
    (loss,) = done.report()["losses"]
    assert (loss["cause"], loss["count"], "cut the prompt in silence" in loss["reason"]) == (
        "context_overflow",
        2,
        True,
    )
    scored = "select distinct condition from episodes where assistant is not null and status = 'done'"
    assert column(done, scored) == ["query"]
    server.reply = reply(tokens)
    assert sorted(column(run_ccbench({"conditions": "history,query"}, limit=1), scored)) == ["history", "query"]
