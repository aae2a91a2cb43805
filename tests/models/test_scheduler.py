"""Rate limits, caps, and slots that stay busy. Servers here wait on events, so that no test depends on speed."""

import itertools
import json
import threading
import time
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import folkways
from folkways.models.rate_limit import AttemptOutcome, EndpointLimits, RateLimiter
from tests.support import scripted_cucu
from tests.support.cucu_runs import drop_paraphrases
from tests.support.fake_openai import completion, error
from tests.support.model_calls import converse
from tests.support.runs import column, save

SHORT = {"max_exchanges": 1}


class Crowd:
    """Counts the calls that a server holds at once."""

    def __init__(self):
        self.now, self._lock = 0, threading.Lock()

    def __enter__(self):
        with self._lock:
            self.now += 1
            return self.now

    def __exit__(self, *_):
        with self._lock:
            self.now -= 1


def test_an_endpoint_that_takes_few_calls_is_sent_few(run_cultureconverse, server):
    crowd, refused = Crowd(), []

    def reply(request):
        with crowd as now:
            if now > 4:
                refused.append(request)
                return error(429, "Too many at once", retry_after=0)
            time.sleep(0.03)
        return None

    server.reply = reply
    done = run_cultureconverse(SHORT, model=server.spec("m"), assistants=None, limit=24, concurrency=32)
    assert None not in column(done, "select value from scores")
    assert column(done, "select sum(retries) from calls") == [len(refused)]
    # With all 32 kept in flight, most tries would be refused.
    assert 0 < len(refused) < len(server.requests) / 3


@pytest.mark.parametrize("header", [{"retry_after": 0.3}, {"retry_after_ms": 300, "retry_after": 0}])
def test_a_retry_after_is_waited_out(server, header):
    arrivals = []

    def reply(request):
        arrivals.append(time.monotonic())
        return error(429, "Slow down", **header) if len(arrivals) == 1 else None

    server.reply = reply
    assert [call.error for call in converse(server.spec("bot")).calls] == [None]
    assert arrivals[1] - arrivals[0] >= 0.3


def test_one_retry_after_holds_back_every_call_to_that_model_and_no_other(run_cultureconverse, server):
    """The wait outlasts the test, which ends with a refused key once the other model's dialogues are being judged."""
    seen = []

    def reply(request):
        seen.append(request.model)
        if request.model == "limited":
            return error(429, "Slow down", retry_after=60 if seen.count("limited") <= 2 else 0)
        return error(401, "Bad key") if seen.count("sim") >= 12 else None

    server.reply = reply
    with pytest.raises(folkways.RunStopped, match="Bad key"):
        run_cultureconverse(SHORT, assistants=[server.spec("limited"), server.spec("free")], limit=3, concurrency=2)
    # Each of the two slots may have had a call on its way before the first refusal came back.
    assert (seen.count("limited") in (1, 2), seen.count("free")) == (True, 2)


@pytest.mark.parametrize("cap", [{"requests_per_minute": 300}, {"tokens_per_minute": 180_000}])
def test_a_cap_spaces_the_calls(run_cultureconverse, server, cap):
    """Both allow one call in 0.2 s."""
    server.reply = lambda request: completion("Plan ahead.", tokens=500) if request.kind == "assistant" else None
    done = run_cultureconverse(SHORT, assistants={"model": server.spec("bot"), **cap}, limit=8)
    started = column(done, "select epoch(started) from calls where role = 'assistant' order by 1")
    # Of the seven gaps, two are spared, since a busy machine can stamp the first call late.
    assert started[-1] - started[0] >= 5 * 0.2


@given(st.lists(st.tuples(st.integers(1, 5000), st.integers(0, 3000)), min_size=2, max_size=40))
def test_a_token_cap_holds_whatever_the_calls_turn_out_to_use(calls):
    limits = EndpointLimits("a", "a", None, tokens_per_minute=6000)
    limiter, now = RateLimiter(limits), 0.0
    limiter.apply_caps(limits)
    for prompt, written in calls:
        now = max(now, limiter.opens_at)
        limiter.start(now, expected := prompt + limiter.avg_output_tokens)
        limiter.finish(now, now, expected, AttemptOutcome(True, prompt, written))
    assert sum(itertools.chain(*calls[:-1])) <= now * 100 + 1e-6


def test_a_slow_judge_does_not_idle_the_assistant(run_cultureconverse, server):
    all_answered = threading.Event()

    def reply(request):
        if len(server.of("assistant")) == 20:
            all_answered.set()
        # The judge may take every slot at a moment when no dialogue wants one, so it cannot wait for ever.
        if request.kind == "judge" and not all_answered.wait(3):
            early.append(request)

    server.reply, early = reply, []
    run_cultureconverse(SHORT, roles={"judge": server.spec("slow")}, limit=20, concurrency=6)
    # Dialogues that waited for their verdicts would need those of nine episodes first.
    assert len(early) < 4 * 6


def test_a_later_stage_begins_while_the_last_episode_before_it_goes_on(run_cultureconverse, server):
    begun, first = threading.Event(), iter([True])

    def reply(request):
        if request.kind == "assistant":
            begun.set()
        return error(400, "gave up") if next(first, False) and not begun.wait(30) else None

    server.reply = reply
    done = run_cultureconverse(SHORT | {"scenarios": "generate"}, limit=6, concurrency=2)
    assert done.sql("select stage, count(*) as n from all_episodes where status = 'done' group by 1 order by 1") == [
        {"stage": "dialogue", "n": 6},
        {"stage": "scenario", "n": 6},
    ]


@pytest.mark.parametrize("concurrency", [2, 5])
@pytest.mark.slow_after_first
def test_overlapping_stages_buy_nothing_that_is_then_superseded(run_ccbench, run_cucu, monkeypatch, concurrency):
    drop_paraphrases(monkeypatch, keep=1)
    for done in (
        run_ccbench({"twins": True}, limit=3, concurrency=concurrency, out="bench"),
        run_cucu({"targets": "ko"}, limit=3, concurrency=concurrency),
    ):
        assert column(done, "select count(*) from all_calls") == column(done, "select count(*) from calls")
        assert column(done, "select distinct status from planned") == ["done"]
        assert column(done, "select id from all_episodes where superseded") == []


def wait_for_a_finished_episode():
    for _ in range(300):
        time.sleep(0.1)
        if column(folkways.open_run("run"), "select id from all_episodes where status = 'done'"):
            return True
    return False


def test_which_near_duplicate_stays_does_not_depend_on_which_is_written_first(run_cucu, server):
    held = []

    def reply(request):
        if request.kind == "question":
            if "First" in request.text:
                held.append(wait_for_a_finished_episode())
            return {"question": scripted_cucu.sentence("English", 1)}
        return None

    server.reply = reply
    curriculum = save({"code": "A1", "outcome": "First."}, {"code": "A2", "outcome": "Second."}, name="outcomes.json")
    done = run_cucu({"curriculum": curriculum, "country": "Tessar", "language": "en", "judged": False}, limit=None)
    done.export("pairs", "pairs.jsonl")
    pairs = map(json.loads, Path("pairs.jsonl").read_text(encoding="utf-8").splitlines())
    assert {pair["code"] for pair in pairs} == {"A1"}
    assert set(held) == {True}


def test_the_excam_node_does_not_retry_through_a_long_wait(server):
    server.reply = lambda request: error(429, "Come back later", retry_after=3600)
    with folkways.ExCAM(server.spec("cam")) as node, pytest.raises(folkways.RunStopped, match="60 minutes"):
        node.judge("Hello?", "Hello.")
    assert len(server.requests) == 1


def test_an_endpoint_that_fails_every_call_stops_the_run_early(run_cultureconverse, server):
    server.reply = lambda request: error(503, "Service unavailable")
    bot = {"model": server.spec("bot"), "retries": 0}
    with pytest.raises(folkways.RunStopped, match=r"failed 10 calls in a row.*503"):
        run_cultureconverse(SHORT, assistants=bot, limit=50, concurrency=2)
    assert len(server.requests) <= 12
    server.reply = lambda request: None
    assert column(
        run_cultureconverse(SHORT, assistants=bot, limit=12, redo=True), "select distinct status from planned"
    ) == ["done"]


def test_episodes_that_always_fail_do_not_keep_a_resume_from_the_rest(run_cultureconverse, server):
    server.reply = lambda request: error(400, "No.") if request.model == "bad" else None
    for _ in range(3):
        try:
            done = run_cultureconverse(
                SHORT, assistants=[server.spec("bad"), server.spec("good")], limit=14, concurrency=2
            )
        except folkways.RunStopped:
            done = None
    assert done.sql("select assistant, status, count(*) as n from planned group by all order by 1") == [
        {"assistant": "bad", "status": "failed", "n": 14},
        {"assistant": "good", "status": "done", "n": 14},
    ]
