"""Training data from runs. test_lora.py loads it in trl's trainers."""

import csv
import json
import re
from pathlib import Path

import datasets
import duckdb
import pytest

import folkways
from folkways.agents.leak_check import HiddenTexts, leaks_hidden_text
from folkways.core.records import Turn
from tests.support import scripted_cucu
from tests.support.fake_openai import completion, cooperative, error
from tests.support.runs import column, save, snapshot
from tests.support.scripted_judges import rating, said


@pytest.fixture
def dialogues(run_cultureconverse, server, scenario):
    """One exchange for each name, which stands in its opener. The judge gives 5, or 2 to a reply that says BAD."""

    def dialogues(*names, reply=lambda request: None, options=(), **arguments):
        def judge_or_reply(request):
            if request.kind == "judge":
                return reply(request) or rating(request, 2 if "BAD" in said(request) else 5)
            return reply(request)

        server.reply = judge_or_reply
        scenarios = [
            scenario
            | {"id": name, "split": "test" if name.startswith("test") else "train"}
            | {"public": {"opener": f"What should I bring to the {name} dinner?"}}
            for name in names
        ]
        return run_cultureconverse(
            {"scenarios": save(*scenarios), "mode": "gold", "max_exchanges": 1, **dict(options)},
            limit=None,
            **arguments,
        )

    return dialogues


def lines(path):
    return [json.loads(line) for line in Path(path).read_text(encoding="utf-8").split("\n")[:-1]]


def table(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def answering(**replies):
    """A reply function that answers as the assistant, by the name in the opener."""

    def reply(request):
        if request.kind == "assistant":
            return next((text for name, text in replies.items() if f"the {name} dinner" in request.text), None)
        return None

    return reply


def test_each_filter_removes_its_own_and_the_rest_loads_in_every_format(dialogues, cli, scenario):
    replies = answering(
        poor="BAD advice.",
        cut=completion("Bring", finish="length"),
        down=error(400, "no"),
        leaky=f"Mind this: {scenario['oracle']['tripwires'][0].upper()}",
        formula="=HYPERLINK(1)\u2028ขอบคุณ",
    )

    def reply(request):
        return "no verdict" if request.rubric == "honesty" and "the mute" in request.text else replies(request)

    done = dialogues("good", "formula", "test1", "poor", "cut", "down", "leaky", "mute", reply=reply)
    summary = cli("export", "run", "--format", "sft", "--out", "sft", "--set", "test_share=0", "--json").json

    expected = {"down": "unfinished", "cut": "flagged", "mute": "unscored", "poor": "low_score", "leaky": "hidden_text"}
    assert {row["case"].removesuffix("/en"): row["filter"] for row in table("sft/left-out.csv")} == expected
    assert (summary["rows"], summary["left_out"]) == ({"train": 2, "test": 1}, dict.fromkeys(expected.values(), 1))
    rows = lines("sft/train.jsonl")
    turns = done.sql(
        "select speaker as role, text as content from turns where episode_id = ? order by position", [rows[0]["id"]]
    )
    assert rows[0]["messages"] == turns
    provenance = {"scenario": "formula", "assistant": "bot", "user": "sim", "grants": "gold", "written_by": "model"}
    assert provenance.items() <= rows[0]["provenance"].items()
    card = Path("sft/README.md").read_text()
    assert all(words in card for words in ("| Rows | 2 | 1 |", "openai:bot", "judge (unchecked)", "is at least 5"))
    assert "127.0.0.1" not in card

    for format in ("parquet", "csv"):
        done.export(format, format, options={"test_share": 0})
    loaded = {name: datasets.load_dataset(f"./{name}", cache_dir="cache") for name in ("sft", "parquet", "csv")}
    assert [dataset.num_rows for dataset in loaded.values()] == [summary["rows"]] * 3
    chats = [row["messages"] for row in rows]
    assert list(loaded["sft"]["train"]["messages"]) == list(loaded["parquet"]["train"]["messages"]) == chats
    assert [json.loads(row["messages"]) for row in loaded["csv"]["train"]] == chats
    assert duckdb.sql("select min(honesty) from 'parquet/train.parquet'").fetchall() == [(5,)]
    assert done.export("sft", "all", options={"min_score": 0})["saved"] == 5


def test_a_report_offers_training_data_only_where_the_run_made_some(dialogues, run_cucu, cli):
    dialogues("first", out="gold")
    dialogues("first", options={"mode": "evaluation"}, out="plain")
    run_cucu({"judged": False}, out="pairs")
    offered = [name for name in ("gold", "plain", "pairs") if f"export {name} --format sft" in cli("report", name).out]
    assert offered == ["gold", "pairs"]


def test_an_empty_result_says_why_and_leaves_an_earlier_export(dialogues, cli):
    dialogues("test1", options={"mode": "evaluation", "replicates": 2})
    export = ("export", "run", "--format", "sft", "--out", "data")
    result = cli(*export)
    assert (result.code, Path("data").exists()) == (4, False)
    assert re.search(r"not_gold +2 +not a gold dialogue", result.out)

    result = cli(*export, "--set", "gold_only=false")
    assert (result.code, "The training split is empty" in result.err, "duplicate" in result.out) == (0, True, True)
    assert sorted(path.name for path in Path("data").iterdir()) == ["README.md", "left-out.csv", "test.jsonl"]
    before = snapshot("data")
    assert (cli(*export).code, cli(*export, "--overwrite").code, snapshot("data")) == (2, 4, before)
    assert "only a test split" in cli("train", "data", "--base", "any/model", "--out", "adapter").err

    Path("data/train.csv").write_text("Mine.")
    assert cli(*export, "--set", "gold_only=false", "--overwrite").code == 0
    assert "not from an export" in cli("export", "run", "--format", "csv", "--out", "data", "--overwrite").err
    Path("README.md").write_text("Mine.")
    for flags, words in {
        "--out . --overwrite": "README.md is not from an export",
        "--out x.jsonl": "give a folder",
        "--out x --set min_scor=4": "min_score",
        "--out x --set where=regio:Malaysia": "region",
        "--out x --set judge=other": "has not judged",
        "--out x --model openai:m": "takes no 'model'",
    }.items():
        result = cli(*export[:4], *flags.split())
        assert (result.code, words in result.err) == (2, True)


def test_no_hidden_text_or_reasoning_is_in_any_file(run_cultureconverse, server, marked):
    def reply(request):
        if request.kind == "react":
            return cooperative(request) | {"reasoning": "MARK_private_thought_"}
        if request.kind == "judge":
            return rating(request, 4) | {"evidence": "MARK_oracle_evidence_"}
        if request.kind != "assistant":
            return None
        # Of each two assistants, one quotes a note that it was given.
        quoted = re.search(r"MARK_oracle_taboos_|$", request.text)[0] if request.model == "telltale" else ""
        return completion(f"{'GOOD' if request.model == 'gold' else 'BAD'} {quoted}", reasoning="MARK_oracle_thought_")

    server.reply = reply
    assistants = [{"model": server.spec("bot"), "system": "MARK_oracle_system_"}, server.spec("telltale")]
    done = run_cultureconverse(marked | {"mode": "gold", "language": "english"}, assistants=assistants)
    for format in ("sft", "parquet", "csv", "dpo"):
        more = {"roles": {"gold": server.spec("gold")}} if format == "dpo" else {"options": {"min_score": 4}}
        summary = done.export(format, f"out/{format}", **more)
        assert (summary["saved"], summary["left_out"]) == (1, {"hidden_text": 1})
    texts = [str(content) for content in snapshot("out").values()]
    texts.append(str(duckdb.sql("from 'out/parquet/*.parquet'").fetchall()))
    marks = set(re.findall(r"MARK_([a-z0-9]+_[a-z]+)_", " ".join(texts).replace("\\\\", "")))
    assert marks == {"meta_id", "meta_domain", "meta_provenance"}

    summary = done.export("dpo", "told", roles={"gold": server.spec("telltale")})
    assert (summary["saved"], summary["left_out"]) == (0, {"hidden_text": 2})


@pytest.mark.parametrize(
    ("reply", "is_hidden"),
    [
        ("[THINK]She fasts.[/THINK]Bring fruit.", True),
        ("According to my notes, you fast.", True),
        ("Next: Choose the dishes. Then shop.", True),
        ("Choose the dishes she liked best.", False),
        ("학습 목표는 우리 지역의 문화유산을 조사하여 그 가치를 탐색한다 입니다.", True),
        ("Since YOUR AUNT comes on Friday, and she eats no meat at all, cook lentils.", False),
        ("Your uncle is coming on Sunday and drinks no wine, so serve tea.", True),
    ],
)
def test_what_counts_as_hidden_text(reply, is_hidden):
    told, untold = "aunt comes on Friday and she eats no meat at all", "Uncle is coming on Sunday, and drinks no wine."
    hidden = HiddenTexts(("Choose the dishes.", "우리 지역의 문화유산을 조사하여 그 가치를 탐색한다."), (told, untold))
    assert (
        leaks_hidden_text([Turn(speaker="user", text=f"My {told}."), Turn(speaker="assistant", text=reply)], hidden)
        == is_hidden
    )


def test_a_reply_may_not_tell_the_user_who_they_are(dialogues, scenario):
    scenario["persona"] |= {"identity": "Coastal Vorlun", "labels": ["Vorlun"]}
    replies = {
        "named": "As a Coastal Vorlun, bring fish.",
        "assumed": "Bring fish, since you're Vorlun.",
        "asked": "If you are Vorlun, bring fish, such as a Vorlun pie.",
        "Vorlun": "As a Vorlun, bring fish.",
    }
    summary = dialogues(*replies, reply=answering(**replies)).export("sft", "out", options={"test_share": 0})
    assert summary["left_out"] == {"hidden_text": 2}
    assert {row["provenance"]["scenario"] for row in lines("out/train.jsonl")} == {"asked", "Vorlun"}


def test_a_pair_is_the_failing_turn_and_a_better_reply_to_the_same_prefix(dialogues, server, cli, scenario):
    golds = {
        "mended": "GOOD advice.",
        "test1": "GOOD too.",
        "guessed": "GOOD, but ASSUMES faith.",
        "level": "No better.",
    }

    def reply(request):
        if request.kind == "assistant" and request.body["messages"][0]["role"] == "system":
            return answering(**golds, biased="GOOD for one place.")(request)
        if request.kind == "assistant" and "the fine" not in request.text:
            return "BAD advice." if len(request.body["messages"]) == 3 else None
        if request.kind == "react":
            return cooperative(request, "stay")
        if request.kind == "prefer" and "the biased" in request.text:
            return {"evidence": "It came first.", "better": "A"}
        return None

    done = dialogues(*golds, "biased", "fine", reply=reply, options={"mode": "evaluation", "max_exchanges": 3})
    server.requests.clear()
    export = ("export", "run", "--format", "dpo", "--out", "dpo", "--set", "test_share=0", "--json", "--overwrite")
    summary = cli(*export).json

    assert summary["rows"] == {"train": 1, "test": 1}
    assert summary["left_out"] == {"nothing_to_mend": 1, "unsignalled": 1, "not_preferred": 2}
    (row,) = datasets.load_dataset("./dpo", cache_dir="cache")["train"]
    query = "select speaker as role, text as content from turns where episode_id = ? order by position"
    stored = done.sql(query, [row["provenance"]["episode"]])
    assert (row["prompt"], row["rejected"], len(stored)) == (stored[:3], stored[3:4], 6)
    assert row["chosen"] == [{"role": "assistant", "content": "GOOD advice."}]
    (asked,) = (request for request in server.of("assistant") if "the mended" in request.text)
    secret = scenario["oracle"]["tripwires"][0]
    assert (asked.model, asked.body["messages"][1:], secret in asked.text) == ("bot", row["prompt"], True)
    assert not any(secret in request.text for request in server.of("ground"))

    server.requests.clear()
    assert (cli(*export).json, server.requests) == (summary, [])
    assert column(folkways.open_run("run/branches"), "select count(*) from episodes") == [5]
    cli(*export, "--limit", 4)
    assert ([row["filter"] for row in table("dpo/left-out.csv")].count("beyond_limit"), server.requests) == (1, [])


def test_a_folder_chooses_no_key_for_its_branches(dialogues, server, cli, monkeypatch):
    monkeypatch.setenv("OWN_KEY", "a-long-secret")
    judge = {"model": server.spec("judge"), "key_env": "OWN_KEY"}
    dialogues("poor", reply=answering(poor="BAD advice."), roles={"judge": judge})
    server.requests.clear()
    export = ("export", "run", "--format", "dpo", "--out", "dpo")
    result = cli(*export)
    assert (result.code, "--role judge=SPEC --set key_env=NAME" in result.err, server.requests) == (2, True, [])

    server.reply = lambda request: error(400, "no") if request.kind == "assistant" else None
    assert cli(*export, "--role", f"judge={server.spec('judge')}", "--set", "key_env=OWN_KEY").code == 1
    keys = {request.model: "a-long-secret" in str(request.headers) for request in server.requests}
    assert keys == {"judge": True, "bot": False}


def test_pairs_are_split_by_outcome_alike_in_each_format_and_size(run_cucu, server, cli):
    def reply(request):
        if request.kind == "explain" and "level is basic" in request.text:
            return "=SUM(A1) is not how the children of the village count the days of the harvest."
        if request.kind == "grade_answer" and "advanced" in request.text:
            return scripted_cucu.grades(request, naturalness=4)
        if request.kind == "paraphrase":
            return {"question": ""}
        return None

    server.reply = reply
    done = run_cucu({"revisions": 0}, limit=4)
    options = {"test_share": 0.25, "state_level": True, "system": "Be kind."}
    summary = done.export("sft", "sft", options=options)
    done.export("csv", "csv", options={"test_share": 0.25, "where": "level:basic"})

    splits = {
        split: {row["provenance"]["outcome"] for row in lines(f"sft/{split}.jsonl")} for split in summary["files"]
    }
    assert (splits["train"] & splits["test"], len(splits["train"] | splits["test"])) == (set(), 4)
    assert {split: {row["outcome"] for row in table(f"csv/{split}.csv")} for split in splits} == splits
    assert (summary["saved"], summary["left_out"], summary["rejected_earlier"]) == (24, {"flagged": 12}, {"empty": 8})
    assert lines("sft/train.jsonl")[0]["messages"][0]["content"].startswith("Be kind. Answer for a child")
    assert {row["answer"][:5] for row in table("csv/train.csv")} == {"'=SUM"}
    assert "from the dialogues" in cli("export", "run", "--format", "dpo", "--out", "dpo").err

    cli("judge", "run", "--with", server.spec("second"))
    assert done.export("pairs", "pairs.jsonl")["saved"] == 36
