"""Replies that are too large to take in."""

import gzip
import itertools
import json
import zlib

import pytest

import folkways
from folkways.models.embedders import open_embedder
from folkways.models.reply_size import MAX_BODY, MAX_CHARACTERS
from folkways.models.spec import ModelSpec
from tests.support.fake_openai import Raw, completion
from tests.support.model_calls import converse
from tests.support.runs import column, snapshot

SHORT = {"max_exchanges": 1}


def endless():
    return itertools.repeat(b"a" * 2**16)


def endless_gzip():
    packer = zlib.compressobj(wbits=31)
    return (packer.compress(b"a" * 2**22) + packer.flush(zlib.Z_SYNC_FLUSH) for _ in itertools.count())


OVERSIZED = {
    "chunked": lambda: Raw(200, endless()),
    "compressed": lambda: Raw(200, endless_gzip(), {"Content-Encoding": "gzip"}),
    "announced": lambda: Raw(200, "{", {"Content-Length": 10**9}),
    "error": lambda: Raw(500, endless()),
    "redirect": lambda: Raw(307, endless(), {"Location": "/v1/chat/completions"}),
    "text": lambda: completion("a" * (MAX_CHARACTERS // 2), reasoning="b" * (MAX_CHARACTERS // 2 + 1)),
}


def assert_refused(done):
    (episode,) = done.sql("select status, cause, reason from episodes")
    assert (episode["status"], episode["cause"], "limit" in episode["reason"]) == ("failed", "too_large", True)
    assert column(done, "select text from calls") == [None]
    assert sum(map(len, snapshot("run").values())) < 500_000


@pytest.mark.parametrize("kind", OVERSIZED)
def test_an_oversized_reply_fails_once_and_is_not_logged(server, kind):
    server.reply = lambda request: OVERSIZED[kind]()
    result = converse(server.spec("bot"))
    (failure,), (call,) = result.outcomes, result.calls
    assert (failure.cause, "limit" in str(failure), len(server.requests)) == ("too_large", True, 1)
    assert (call.reply, len(call.model_dump_json()) < 5000) == (None, True)


def test_an_oversized_reply_fails_its_episode_and_is_not_stored(run_cultureconverse, server):
    server.reply = lambda request: OVERSIZED["text"]()
    assert_refused(run_cultureconverse())
    assert len(server.requests) == 1


@pytest.mark.parametrize("kind", ["chunked", "compressed", "announced", "error"])
def test_an_oversized_embedding_stops_the_run(server, kind):
    server.reply = lambda request: OVERSIZED[kind]()
    with pytest.raises(folkways.RunStopped, match="over the limit of 16 MB"):
        open_embedder(ModelSpec(model=server.spec("e"))).embed(["a"], queries=False)
    assert len(server.requests) == 1


def test_an_agents_reply_and_error_are_limited_too(run_cultureconverse):
    def raising(messages):
        raise ValueError("a" * MAX_CHARACTERS)

    assert_refused(run_cultureconverse(assistants=lambda messages: "a" * (MAX_CHARACTERS + 1)))
    assert [len(call.error) < 5000 for call in converse(raising).calls] == [True]


def test_a_long_compressed_reply_with_logprobs_is_read_whole(run_cultureconverse, server):
    tokens = [{"token": "a", "logprob": -0.5, "bytes": [97], "more": " " * 100}] * 128_000
    body = json.dumps(completion("Plan ahead.", logprobs={"content": tokens}).body).encode()
    answer = Raw(200, iter([gzip.compress(body, 1)]), {"Content-Encoding": "gzip"})
    server.reply = lambda request: answer if request.kind == "assistant" else None
    done = run_cultureconverse(SHORT, assistants={"model": server.spec("bot"), "logprobs": True})
    assert len(body) > MAX_BODY
    assert column(done, "select len(logprobs) from calls where role = 'assistant'") == [128_000]
