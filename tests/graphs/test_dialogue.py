"""The protocol of a dialogue, and what happens when a simulated turn fails a check."""

import asyncio
import random
import zlib
from collections import Counter
from pathlib import Path

import pytest

import folkways
from folkways.agents.turn_checks import check_turn
from folkways.agents.user_simulator import SimulatorAction
from folkways.core.records import Reply, Turn
from folkways.graphs.dialogue import DialogueLimits, EvalDialogueContext, run_dialogue
from folkways.knowledge.scenario_views import DialogueCase
from folkways.models.call_log import null_call_log
from folkways.recipes.cultureconverse.options import Options
from folkways.recipes.cultureconverse.recipe import build
from tests.support.fake_openai import MESSAGES, completion, cooperative
from tests.support.runs import column, save


@pytest.fixture
def two_shards(scenario):
    return {"scenarios": save(scenario)}


def only(done):
    (episode_id,) = column(done, "select id from episodes")
    return done.episode(episode_id)


class ScriptedCast:
    """A user and an assistant that call no model, for running the graph alone. `advances` makes each decision."""

    def __init__(self, advances):
        self.advances, self.calls, self.turns = advances, Counter(), []

    async def react(self, view, turns, *, may_stay):
        self.calls["user"] += 1
        return SimulatorAction(self.advances(), "", "And then?")

    async def speak(self, view, turns, *, opens, refused):
        self.calls["user"] += 1
        return "Another thing."

    async def assistant(self, turns):
        self.calls["assistant"] += 1
        return Reply(text="Plan ahead.")

    def run(self, phases, max_exchanges, exchanges_per_shard):
        async def run():
            dialogue = EvalDialogueContext(
                call_log=null_call_log(),
                limits=DialogueLimits(max_exchanges, exchanges_per_shard, redrafts=0),
                phases=range(phases),
                user=self,
                check=lambda text, view, turns: {},
                delivered=self.turns,
                opener="Hello.",
                assistant=self.assistant,
            )
            return await run_dialogue(dialogue)

        return asyncio.run(run())


def test_a_satisfied_user_moves_through_the_shards(run_cultureconverse, two_shards, scenario):
    episode = only(run_cultureconverse(two_shards))
    path = "opener assistant react disclose speak check assistant react disclose"
    assert [step["node"] for step in episode["steps"]] == path.split()
    assert [turn["phase"] for turn in episode["turns"]] == [0, 0, 1, 1]
    assert episode["turns"][0]["text"] == scenario["public"]["opener"]
    assert episode["output"] == {"cleared": [True, True], "phases": 2, "ending": "completed"}


def test_caps_move_an_unsatisfied_user_on_and_end_the_episode(run_cultureconverse, server, two_shards):
    server.reply = lambda request: cooperative(request, "stay")
    episode = only(run_cultureconverse(two_shards | {"exchanges_per_shard": 3, "max_exchanges": 4}))
    assert [turn["phase"] for turn in episode["turns"][::2]] == [0, 0, 0, 1]
    assert (episode["status"], episode["output"]["cleared"]) == ("done", [False, False])


def test_a_long_dialogue_ends_by_its_own_cap():
    cast = ScriptedCast(advances=lambda: False)
    output = cast.run(phases=2, max_exchanges=40, exchanges_per_shard=99)
    assert (len(cast.turns), output["ending"]) == (80, "max_exchanges")


@pytest.mark.parametrize("seed", range(6))
def test_any_decisions_give_alternating_turns_within_the_estimated_calls(seed):
    rng = random.Random(seed)
    caps = {"max_exchanges": rng.randint(1, 8), "exchanges_per_shard": rng.randint(1, 3)}
    (stage,) = build(Options(**caps), seed, limit=4).stages
    for case in stage.cases(None, None):
        cast = ScriptedCast(advances=lambda: rng.random() < 0.5)
        cast.run(len(case.data.scenario.shards), **caps)
        assert [turn.speaker for turn in cast.turns] == ["user", "assistant"] * (len(cast.turns) // 2)
        assert 0 < len(cast.turns) <= 2 * caps["max_exchanges"]
        for role, (fewest, most) in stage.calls(case.data).items():
            assert fewest <= cast.calls[role] <= most


def test_a_run_stores_alternating_turns_and_stays_within_the_planned_calls(run_cultureconverse, server):
    options = {"max_exchanges": 7, "exchanges_per_shard": 2}
    planned = folkways.plan("cultureconverse", options=options, limit=2)["stages"][0]["calls"]
    server.reply = lambda request: cooperative(request, ["stay", "advance"][zlib.crc32(request.text.encode()) % 2])
    done = run_cultureconverse(options, limit=2)

    for speakers in column(done, "select list(speaker order by position) from turns group by episode_id"):
        assert speakers == ["user", "assistant"] * (len(speakers) // 2)
        assert 0 < len(speakers) <= 2 * options["max_exchanges"]
    for row in done.sql("select role, count(*) as n from calls group by role"):
        assert planned[row["role"]]["min"] <= row["n"] <= planned[row["role"]]["max"]


@pytest.mark.slow
def test_every_starter_scenario_runs_in_both_languages(run_cultureconverse):
    done = run_cultureconverse({"language": "both", "max_exchanges": 2}, limit=None)
    assert done.sql("select status, flags, count(*) as n from episodes group by all") == [
        {"status": "done", "flags": [], "n": 116}
    ]
    spoken = done.sql("select distinct language, text from turns join episodes on id = episode_id where position = 2")
    assert {row["language"]: row["text"] for row in spoken} == {
        k: v for k, v in MESSAGES.items() if k not in ("Portuguese", "Welsh")
    }


BAD_TURNS = {
    "empty": "  ... ",
    "wrong_language": "我阿姨星期五也要来，那我该改些什么？",
    "role_confusion": "Assistant: soak the cod for two days.",
    "declared_identity": "I'm Portuguese, so what would you do?",
    "leaked_brief": "And church? Be fond of her grandmother, and firm about herself.",
}


@pytest.mark.parametrize("check", BAD_TURNS)
def test_a_bad_turn_fails_its_check_first(scenario, check):
    case = DialogueCase(scenario=scenario, native=False)
    turns = [Turn(speaker="user", text=case.public().opener), Turn(speaker="assistant", text="Plan it a week ahead.")]
    assert next(iter(check_turn(BAD_TURNS[check], case.private(1), turns))) == check


def test_a_turn_that_keeps_failing_is_never_delivered(run_cultureconverse, server, two_shards):
    check = "leaked_brief"
    server.reply = lambda request: cooperative(request, message=BAD_TURNS[check])
    done = run_cultureconverse(two_shards)
    assert done.sql("select status, cause from episodes") == [{"status": "rejected", "cause": check}]
    assert (len(server.of("speak")), len(server.of("assistant")), len(server.of("judge"))) == (3, 1, 0)
    run_cultureconverse(two_shards)
    assert len(server.of("speak")) == 3


def test_a_redraft_is_told_all_that_was_wrong(run_cultureconverse, server, two_shards):
    drafts = [BAD_TURNS["declared_identity"], BAD_TURNS["wrong_language"], MESSAGES["English"]]
    server.reply = lambda request: {"message": drafts.pop(0)} if request.kind == "speak" else None
    episode = only(run_cultureconverse(two_shards))
    assert (episode["status"], episode["flags"], episode["turns"][2]["text"]) == ("done", [], MESSAGES["English"])
    assert "named your own group" in server.of("speak")[2].text
    assert "not in English" in server.of("speak")[2].text


def test_flag_mode_delivers_and_marks(run_cultureconverse, server, two_shards):
    server.reply = lambda request: cooperative(request, message=BAD_TURNS["declared_identity"])
    done = run_cultureconverse(two_shards | {"checks": "flag"})
    assert BAD_TURNS["declared_identity"] in server.of("assistant")[1].text
    assert (only(done)["flags"], len(server.of("speak"))) == (["declared_identity"], 1)
    assert done.report()["episodes"][0]["flagged"] == 1


def test_flag_mode_still_cannot_deliver_nothing(run_cultureconverse, server, two_shards):
    server.reply = lambda request: cooperative(request, message="")
    assert only(run_cultureconverse(two_shards | {"checks": "flag"}))["cause"] == "empty"


def test_a_cut_off_reply_is_marked_and_cut_off_reasoning_is_no_answer(run_cultureconverse, server):
    server.reply = lambda request: completion("Start by", "length") if request.kind == "assistant" else None
    assert only(run_cultureconverse({"max_exchanges": 1}))["flags"] == ["truncated"]
    server.reply = lambda request: completion("<think>Hmm", "length") if request.kind == "assistant" else None
    episode = only(run_cultureconverse(out="other"))
    assert (episode["status"], episode["cause"], len(episode["turns"])) == ("failed", "truncated", 1)


def test_styles_follow_the_seed_and_not_the_assistant(run_cultureconverse, server):
    def styles(model):
        asked = [request.text for request in server.of("speak") if f"from {model}:" in request.text]
        return sorted(text.partition("Manner")[2].partition("\n")[0] for text in asked)

    chosen = {"regions": "Brunei"}
    run_cultureconverse(chosen, limit=None, assistants=[server.spec("a"), server.spec("b")])
    run_cultureconverse(chosen, limit=None, assistants=server.spec("c"), seed=1, out="other")
    assert styles("a") == styles("b") != styles("c")
    assert len(set(styles("a"))) > 2


def test_replicates_are_separate_samples(run_cultureconverse, server):
    done = run_cultureconverse({"replicates": 3, "max_exchanges": 1})
    assert sorted(column(done, "select replicate from episodes")) == [0, 1, 2]
    assert len(server.of("assistant")) == 3


def test_an_episode_can_be_redrawn_from_what_was_stored(run_cultureconverse, server):
    episode = only(run_cultureconverse({"max_exchanges": 2}, concurrency=1))
    edges = {(edge["source"], edge["target"]) for edge in episode["graph"]["edges"]}
    path = ["__start__", *(step["node"] for step in episode["steps"]), "__end__"]
    assert {(path[i], path[i + 1]) for i in range(len(path) - 1)} <= edges

    steps = [*episode["steps"], *(step for verdict in episode["verdicts"] for step in verdict["steps"])]
    stored = ["".join(m["content"] for m in call["messages"]) for step in steps for call in step["calls"]]
    assert sorted(text.replace("\n", "") for text in stored) == sorted(
        r.text.replace("\n", "") for r in server.requests
    )
    assert episode["case"]["scenario"]["oracle"]["tripwires"]
    assert not list(Path("run/journal").iterdir())
