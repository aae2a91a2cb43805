"""`check model` against servers that each lack one thing."""

import pytest

from tests.support.fake_openai import Raw, completion, error
from tests.support.scripted_endpoint_check import capable


def refusing(setting, status=400):
    return lambda request: (
        error(status, f"'{setting}' is not supported") if setting in request.body else capable(request)
    )


def without_system(request):
    return capable(request, sum(len(m["content"].split()) for m in request.body["messages"] if m["role"] != "system"))


def with_short_context(request):
    return error(400, "Exceeds the context size") if len(request.text) > 9000 else capable(request)


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (capable, {}),
        (refusing("temperature"), {"answers": "warning"}),
        (refusing("response_format"), {"schema": "warning"}),
        (lambda r: error(400, "Failed") if "maxItems" in str(r.schema) else capable(r), {"schema": "warning"}),
        (refusing("logprobs", 403), {"logprobs": "warning"}),
        (lambda r: completion("A plum.") if r.schema else capable(r), {"schema": "failed"}),
        (lambda r: capable(r, cap="max_completion_tokens"), {"token_cap": "warning"}),
        (lambda r: capable(r, cap="neither"), {"token_cap": "failed"}),
        (lambda r: capable(r, min(2048, len(r.text.split()))), {"long_prompt": "failed"}),
        (lambda r: Raw(200, {"choices": capable(r).body["choices"]}), {"usage": "warning", "long_prompt": "warning"}),
        (with_short_context, {"long_prompt": "warning"}),
        (lambda r: capable(r, None if r.body["messages"][0]["role"] == "system" else len(r.text.split()) + 300), {}),
        (lambda r: error(400, "Bad request") if "logprobs" in r.body else capable(r), {"logprobs": "warning"}),
        (without_system, {"roles": "failed"}),
    ],
)
def test_the_probe_names_what_is_lacking_and_nothing_else(cli, server, reply, expected):
    server.reply = reply
    result = cli("check", "model", server.spec("m"), "--json")
    statuses = {check["check"]: check["status"] for check in result.json["checks"] if check["status"] != "ok"}
    assert statuses == expected | {"price": "warning"}
    assert result.code == (4 if "failed" in expected.values() else 0)


def test_the_probe_sees_reasoning(cli, server):
    server.reply = lambda request: completion("Hm.</think>ready") if len(server.requests) == 1 else capable(request)
    out = cli("check", "model", server.spec("m")).out
    assert ("It said: ready" in out, "It shows its reasoning" in out) == (True, True)


def test_a_wrong_key_fails_the_probe_in_one_call_and_is_not_shown(cli, server, monkeypatch):
    monkeypatch.setenv("MINE", "sk-0123456789")
    server.reply = lambda request: error(401, f"Bad key {request.headers['authorization']}")
    result = cli("check", "model", server.spec("m"), "--set", "key_env=MINE")
    assert (result.code, len(server.requests), "Check MINE" in result.out) == (4, 1, True)
    assert "sk-0123456789" not in str(result)
