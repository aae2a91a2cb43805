"""Nothing paid for is lost or bought twice."""

import json
import random
import signal
import subprocess
import sys
import threading
import time
from collections import Counter
from pathlib import Path

import pytest

import folkways
from folkways.store import journal
from tests.support.fake_openai import Raw, completion, cooperative, error
from tests.support.runs import column, save, snapshot

RESULTS = """select id, status, (select list(text order by position) from turns where episode_id = id) as turns,
    (select list(value order by metric) from scores where episode_id = id) as scores from episodes order by id"""
CONCURRENCY = 4


def command(server, out="run", *more):
    fixed = ["run", "cultureconverse", "--limit", "6", "--concurrency", str(CONCURRENCY), "--out", out]
    return [*fixed, "--model", server.spec("sim"), *(more or ("--assistant", server.spec("bot")))]


class Held:
    """A real process, held once it has had `answered` replies and has filled all its slots again."""

    def __init__(self, server, arguments, answered, on_ctrl_c=signal.SIG_DFL):
        self.requests, self._release = [], threading.Event()
        full, lock, left = threading.Event(), threading.Lock(), iter(range(answered))

        def reply(request):
            with lock:
                if next(left, None) is not None:
                    return
                self.requests.append(request)
                if len(self.requests) == CONCURRENCY:
                    full.set()
            self._release.wait(120)
            return

        self._server, server.reply = server, reply
        self.process = subprocess.Popen(
            [sys.executable, "-m", "folkways", *arguments],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, on_ctrl_c),
        )
        if not full.wait(120):
            pytest.fail(self.end(signal.SIGKILL))

    def end(self, how):
        self.process.send_signal(how)
        _, err = self.process.communicate(timeout=60)
        self._server.reply = lambda request: None
        self._release.set()
        return err


def bodies(requests):
    return Counter(json.dumps(request.body, sort_keys=True) for request in requests)


@pytest.mark.slow
def test_after_kill_9_only_the_calls_in_flight_are_repeated(cli, server):
    assert cli(*command(server, "calm")).code == 0
    calm = bodies(server.requests)
    server.requests.clear()

    in_flight = []
    for answered in (9, 45):
        held = Held(server, command(server), answered)
        held.end(signal.SIGKILL)
        in_flight += held.requests
    assert cli(*command(server)).code == 0

    assert bodies(server.requests) == calm + bodies(in_flight)
    done = folkways.open_run("run")
    assert done.sql(RESULTS) == folkways.open_run("calm").sql(RESULTS)
    assert column(done, "select count(*) from all_episodes") == [6]
    assert column(done, "select count(*) from calls") == [calm.total()]
    assert column(done, "select count(*) - count(distinct hash) from messages") == [0]


def test_a_storm_ends_with_the_episodes_and_scores_of_a_calm_run(cli, server):
    assert cli(*command(server, "calm"), "--concurrency=16").code == 0
    faults = [
        *(error(429, "Slow down", **header) for header in ({}, {"retry_after": 0})),
        *(error(status, "Oops") for status in (408, 500, 503)),
        *(Raw(502, "<html>Bad gateway</html>"), Raw(0), Raw(200, '{"choices": [{"mess'), Raw(200, {"choices": []})),
        *(completion("You should", "error"), "hang"),
    ]
    tries, hits, due = Counter(), [], threading.Semaphore(0)

    def reply(request):
        tries[request.text] += 1
        rng = random.Random(f"{request.text} {tries[request.text]}")
        if rng.random() >= 0.2:
            return due.release()
        hits.append(fault := rng.choice(faults))
        return time.sleep(3) if fault == "hang" else fault

    server.reply = reply
    models = {
        key: {"model": server.spec(name), "timeout": 2} for key, name in (("model", "sim"), ("assistants", "bot"))
    }
    Path("storm.yaml").write_text(json.dumps({"recipe": "cultureconverse", "limit": 6, "out": "run", **models}))
    for answers in (7, 25, 30):
        with subprocess.Popen([sys.executable, "-m", "folkways", "run", "storm.yaml"]) as process:
            reached = all(due.acquire(timeout=60) for _ in range(answers))
            process.kill()
        assert reached
    assert cli("run", "storm.yaml").code == 0
    assert 0.12 < len(hits) / tries.total() < 0.28
    done, calm = folkways.open_run("run"), folkways.open_run("calm")
    assert done.sql(RESULTS) == calm.sql(RESULTS)
    assert done.report()["scores"] == calm.report()["scores"]
    assert column(done, "select count(*) from all_calls") == column(calm, "select count(*) from all_calls")


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.slow_after_first
def test_a_live_run_can_be_read_but_not_joined_and_ends_cleanly(cli, server, how):
    # A background job ignores Ctrl-C.
    held = Held(server, command(server), 20, signal.SIG_IGN if how == signal.SIGTERM else signal.SIG_DFL)
    try:
        before = snapshot("run")
        second = cli(*command(server))
        assert (second.code, "in use by a running process" in second.err) == (2, True)
        assert snapshot("run") == before
        assert cli("sql", "run", "select count(*) as n from calls", "--json").json == [{"n": 20}]
        assert cli("report", "run", "--json").json["episodes"][0]["pending"] > 0
    finally:
        err = held.end(how)
    assert (held.process.returncode, "Traceback" in err) == (130, False)
    assert cli(*command(server)).code == 0


def test_a_stateful_agents_unfinished_episode_restarts_under_a_new_id(cli, server):
    Path("keeper.py").write_text(
        "import json\n"
        "def agent(messages, conversation_id):\n"
        "    with open('heard.jsonl', 'a') as log:\n"
        "        log.write(json.dumps([conversation_id, len(messages)]) + '\\n')\n"
        "    return 'Plan ahead.'\n"
    )
    arguments = command(server, "run", "--assistant", "python:keeper:agent")
    Held(server, arguments, 8).end(signal.SIGKILL)
    assert cli(*arguments).code == 0
    heard = {}
    for conversation, length in map(json.loads, Path("heard.jsonl").read_text().splitlines()):
        heard.setdefault(conversation, []).append(length)
    assert len(heard) == 12
    assert all(lengths == list(range(1, 2 * len(lengths), 2)) for lengths in heard.values())


def test_a_torn_last_line_loses_nothing_else(cli, server):
    Held(server, command(server), 20).end(signal.SIGKILL)
    (path,) = Path("run/journal").iterdir()
    with path.open("ab") as file:
        file.write('{"table":"calls","text":"สวัสดี'.encode()[:-1])
    assert cli("sql", "run", "select count(*) as n from calls", "--json").json == [{"n": 20}]
    assert cli(*command(server)).code == 0
    assert column(folkways.open_run("run"), "select count(*) from calls") == [len(server.requests) - CONCURRENCY]


def test_a_finished_run_makes_no_call_and_changes_no_file(run_cultureconverse, server):
    run_cultureconverse(limit=3)
    server.requests.clear()
    before = snapshot("run")
    run_cultureconverse(limit=3)
    assert (server.requests, snapshot("run")) == ([], before)


def test_urls_keys_and_concurrency_are_not_part_of_an_id(run_cultureconverse, server):
    run_cultureconverse()
    server.requests.clear()
    run_cultureconverse(
        assistants={"model": server.spec("bot").replace("127.0.0.1", "localhost"), "timeout": 5}, concurrency=2
    )
    assert not server.requests


def test_adding_an_assistant_runs_only_its_episodes(run_cultureconverse, server):
    run_cultureconverse(limit=3)
    server.requests.clear()
    done = run_cultureconverse(limit=3, assistants=[server.spec("bot"), server.spec("new")])
    assert {request.model for request in server.of("assistant")} == {"new"}
    assert not any("from bot" in request.text for request in server.requests)
    assert column(done, "select count(*) from episodes group by assistant") == [3, 3]


@pytest.mark.parametrize("more", [{"limit": 4}, {"options": {"language": "both"}}, {"options": {"replicates": 2}}])
@pytest.mark.slow_after_first
def test_a_wider_plan_keeps_what_is_finished(run_cultureconverse, server, more):
    run_cultureconverse(limit=2)
    server.requests.clear()
    assert column(run_cultureconverse(**{"limit": 2} | more), "select count(*) from all_episodes") == [4]
    assert len(server.of("judge")) == 12


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda server: {"options": {"max_exchanges": 1}}, r"2 finished episodes \(max_exchanges was 10\)"),
        (lambda server: {"seed": 1}, "2 finished episodes .*seed was 0"),
        (lambda server: {"limit": 1}, "1 finished episode .*the limit"),
        (lambda server: {"assistants": server.spec("other")}, "'bot' is no longer named"),
        (lambda server: {"assistants": {"model": server.spec("bot"), "system": "Hi"}}, "'bot' differs in its system"),
        (lambda server: {"roles": {"judge": {"model": server.spec("sim"), "version": "2"}}}, "12 verdicts"),
    ],
)
@pytest.mark.slow_after_first
def test_a_change_that_supersedes_work_needs_redo(run_cultureconverse, server, change, said):
    first = run_cultureconverse(limit=2).sql(RESULTS)
    server.requests.clear()
    before = snapshot("run")
    with pytest.raises(folkways.ConfigError, match=said):
        run_cultureconverse(**{"limit": 2} | change(server))
    assert (server.requests, snapshot("run")) == ([], before)

    done = run_cultureconverse(**{"limit": 2} | change(server), redo=True)
    assert {row["id"] for row in first} <= set(column(done, "select id from all_episodes"))
    assert column(done, "select count(*) from scores") == [9 * len(done.sql("from planned"))]
    server.requests.clear()
    assert (run_cultureconverse(limit=2, redo=True).sql(RESULTS), server.requests) == (first, [])


def test_an_edited_agent_or_scenario_is_noticed(cli, server, scenario):
    arguments = command(server, "run", "--assistant", "python:mine:agent", "--set", f"scenarios={save(scenario)}")
    Path("mine.py").write_text("agent = lambda messages: 'One.'")
    assert cli(*arguments).code == 0
    Path("mine.py").write_text("agent = lambda messages: 'Another.'")
    result = cli(*arguments)
    assert (result.code, "1 finished episode" in result.err, "code or files" in result.err) == (2, True, True)
    assert cli(*arguments, "--redo").code == 0
    scenario["oracle"]["tripwires"].append("Is rude.")
    save(scenario)
    assert "the dialogue cases differ" in cli(*arguments).err


def test_a_failed_episode_goes_on_from_where_it_failed(run_cultureconverse, server):
    server.reply = lambda r: error(400, "no") if r.kind == "assistant" and len(r.body["messages"]) == 5 else None
    done = run_cultureconverse()
    assert (column(done, "select status from episodes"), len(done.sql("from turns"))) == (["failed"], 5)
    server.reply = lambda request: None
    server.requests.clear()
    assert column(run_cultureconverse(), "select status from episodes") == ["done"]
    assert (server.requests[0].kind, len(server.requests[0].body["messages"])) == ("assistant", 5)


@pytest.mark.parametrize(("kind", "bad"), [("react", "not JSON"), ("assistant", " ")])
@pytest.mark.slow_after_first
def test_stored_bad_replies_do_not_doom_the_retry(run_cultureconverse, server, kind, bad):
    server.reply = lambda request: bad if request.kind == kind else None
    for _ in range(2):
        assert column(run_cultureconverse(), "select status from episodes") == ["failed"]
    server.reply = cooperative
    assert column(run_cultureconverse(), "select status from episodes") == ["done"]


@pytest.mark.slow
def test_readers_see_each_row_once_while_journals_are_sealed(run_cultureconverse, server, monkeypatch):
    monkeypatch.setattr(journal, "SEGMENT_BYTES", 30_000)
    worker = threading.Thread(target=run_cultureconverse, kwargs={"limit": 12})
    worker.start()
    seen = [0]
    while worker.is_alive():
        if Path("run/manifest.json").exists():
            (row,) = folkways.open_run("run").sql("select count(*) as n, count(distinct id) as ids from all_calls")
            assert row["n"] == row["ids"] >= seen[-1]
            seen.append(row["n"])
    done = folkways.open_run("run")
    assert len(list(Path("run/data").glob("calls-*"))) > 5
    assert column(done, "select count(*) from calls") == [len(server.requests)]
    assert sorted(column(done, "select hash from messages")) == column(
        done, "select distinct unnest(messages) from calls order by 1"
    )


def test_a_full_disk_stops_the_run_and_it_resumes(cli, server):
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (60_000, 60_000)); import folkways.__main__"
    full = subprocess.run([sys.executable, "-c", limit, *command(server)], capture_output=True, text=True)
    assert (full.returncode, "Traceback" in full.stderr, "cannot be written" in full.stderr) == (3, False, True)
    assert cli(*command(server)).code == 0
    assert len(server.requests) - column(folkways.open_run("run"), "select count(*) from calls")[0] <= CONCURRENCY
