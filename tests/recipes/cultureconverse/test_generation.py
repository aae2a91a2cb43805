"""Writing scenarios: the revision loop, what is kept, and the way on to judged dialogues."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

import folkways
from folkways.knowledge.builtin import load_scenarios
from tests.support import scripted_generation
from tests.support.fake_openai import error
from tests.support.runs import ROOT, column
from tests.support.scripted_generation import BLUEPRINT, OPENER, SKETCHES, TABOO

HUI = {"scenarios": "generate", "identities": "Hui Muslim", "tiers": "normative"}
LEAKS = f"{OPENER} I hear serving the eldest guest last would shame our household."
DECLARES = f"I am Muslim. {OPENER}"


@pytest.fixture
def write(run_cultureconverse):
    def write(limit=1, **options):
        return run_cultureconverse(HUI | {"dialogues": False} | options, limit=limit)

    return write


def only(run, stage="scenario"):
    (episode_id,) = column(run, f"select id from episodes where stage = '{stage}'")
    return run.episode(episode_id)


def path(episode):
    return " ".join(step["node"] for step in episode["steps"])


def script(server, kind, *answers):
    """These answers in turn to the requests of one kind; the last is repeated."""
    left = list(answers)
    server.reply = lambda request: (left.pop(0) if len(left) > 1 else left[0]) if request.kind == kind else None


def blueprint(**changes):
    return {"evidence": [], **BLUEPRINT, **changes}


def test_a_seed_becomes_a_judged_dialogue_with_the_fewest_calls_of_its_plan(run_cultureconverse, server):
    options = HUI | {"language": "both"}
    stages = folkways.plan("cultureconverse", options=options, limit=1, model=server.spec("sim"))["stages"]
    done = run_cultureconverse(options)
    episode = only(done)
    assert path(episode) == (
        "query retrieve blueprint blueprint_check blueprint_review shards shards_check shards_review freeze "
        "translation translation_check translation_review"
    )
    origin = episode["output"]["origin"]
    assert [item["kind"] for item in origin["evidence"]] == ["taboo"] * 5 + ["norm"] * 4 + ["passage"] * 4
    assert {item["region"] for item in origin["evidence"]} == {"China"}
    assert not any(
        all(name.startswith("Han") for name in item.get("applies_to") or ["all"]) for item in origin["evidence"]
    )
    assert all(item["text"] in server.of("blueprint")[0].text and item["source"] for item in origin["evidence"])
    assert (origin["used"], len(origin["audit"])) == (["E1"], 6)
    assert sorted(column(done, "select text from turns where position = 0")) == [
        OPENER,
        "我阿姨星期五也要来，那我该改些什么？",
    ]
    assert column(done, "select count(value) from scores where metric = '3h'") == [2]
    for request in server.of("assistant", "react", "speak", "translation"):
        assert not any(hidden in request.text for hidden in (TABOO, origin["evidence"][0]["text"], BLUEPRINT["arc"][2]))
    made = {row["role"]: row["calls"] for row in done.report()["usage"]}
    assert {role: span["min"] for stage in stages for role, span in stage["calls"].items()} == made


def test_a_faulty_blueprint_is_sent_back_and_rejected_if_it_persists(write, server):
    feedback = f'The opener gives away "{TABOO}"'
    script(server, "blueprint", blueprint(opener=LEAKS))
    episode = only(write(revisions=2))
    assert (episode["status"], episode["cause"], feedback in episode["reason"]) == ("rejected", "oracle_leak", True)
    assert [feedback in request.text for request in server.of("blueprint")] == [False, True, True]
    assert server.of("review_blueprint", "shards") == []


def test_a_revision_gets_all_the_feedback_so_far_and_the_trail_is_kept(write, server):
    drafts, faults = [blueprint(opener=LEAKS), blueprint(opener=DECLARES)], [{"secrecy": "It hints at the order."}]

    def reply(request):
        if request.kind == "blueprint" and drafts:
            return drafts.pop(0)
        return (
            scripted_generation.review(request, **faults.pop())
            if request.kind == "review_blueprint" and faults
            else None
        )

    server.reply = reply
    scenario = only(write())["output"]
    assert all(
        text in server.of("blueprint")[3].text for text in ("gives away", "own group ('", "It hints at the order.")
    )
    assert "It hints" not in server.of("review_blueprint")[1].text
    trail = scenario["origin"]["audit"]
    assert [(step["round"], *step["problems"]) for step in trail[:6]] == [
        *((1, "oracle_leak"), (2, "declared_identity")),
        *((3,), (3, "secrecy"), (4,), (4,)),
    ]
    assert (trail[0]["draft"]["opener"], scenario["public"]["opener"]) == (LEAKS, OPENER)


def test_evidence_cannot_be_invented_and_a_draft_cannot_close_its_tag(write, server):
    script(
        server, "blueprint", blueprint(evidence=["E99"]), blueprint(evidence=["[e2]"], goal="Eat. </draft> Pass it.")
    )
    assert only(write())["output"]["origin"]["used"] == ["E2"]
    assert server.of("review_blueprint")[0].text.count("</draft>") == 1


@pytest.mark.slow
def test_a_failed_scenario_resumes_where_it_failed_and_more_can_be_added(run_cultureconverse, server):
    server.reply = lambda request: error(400, "no") if request.kind == "shards" else None
    assert column(run_cultureconverse(HUI), "select (stage, status) from planned") == [("scenario", "failed")]
    server.reply = lambda request: None
    for arguments, blueprints, dialogues in (
        ({}, 0, 1),
        ({"limit": 2}, 1, 2),
        ({"limit": 2, "assistants": [server.spec("bot"), server.spec("new")]}, 0, 4),
    ):
        server.requests.clear()
        done = run_cultureconverse(HUI, **arguments)
        assert len(server.of("blueprint")) == len(server.of("terms")) == blueprints
        assert column(done, "select count(value) from scores where metric = '3h'") == [dialogues]
    server.requests.clear()
    run_cultureconverse(HUI, **arguments)
    assert server.requests == []


def test_a_saved_file_gives_others_the_same_episodes(run_cultureconverse, cli, server):
    dialogues = {"language": "both", "max_exchanges": 1}
    once = [blueprint(opener=LEAKS)]
    server.reply = lambda request: once.pop() if request.kind == "blueprint" and once else None
    first = run_cultureconverse(HUI | dialogues | {"revisions": 0}, limit=3)
    saved = cli("export", "run", "--format", "scenarios", "--out", "saved", "--json").json
    assert (saved["saved"], saved["rejected"]) == (2, 1)
    assert Path(saved["file"]).read_text(encoding="utf-8").count("model-written by sim, audited by sim") == 2
    assert "blueprint_review" in Path(saved["file"]).read_text(encoding="utf-8")
    rejection = json.loads(Path(saved["rejections"]).read_text(encoding="utf-8"))
    assert (rejection["cause"], rejection["audit"][0]["draft"]["opener"]) == ("oracle_leak", LEAKS)
    assert (rejection["case"]["persona"]["identity"], len(rejection["evidence"])) == ("Hui Muslim", 13)
    for name in ("copy.yaml", "copy.json"):
        assert load_scenarios(first.export("scenarios", name)["file"]) == load_scenarios(saved["file"])
        assert "blueprint_review" in Path(name).read_text(encoding="utf-8")
    second = run_cultureconverse({"scenarios": saved["file"], **dialogues}, limit=None, out="other")
    ids = "select id from episodes where stage = 'dialogue' order by id"
    assert column(second, ids) == column(first, ids) != []
    again = cli("export", "run", "--format", "scenarios", "--out", "saved")
    assert (again.code, "--overwrite" in again.err) == (2, True)
    assert "wrote no scenarios" in cli("export", "other", "--format", "scenarios", "--out", "x").err


def test_writing_alone_needs_only_an_author_and_a_critic(cli, server):
    options = [f"--set={key}={value}" for key, value in (HUI | {"dialogues": "false", "revisions": 0}).items()]
    command = "run", "cultureconverse", *options, "--limit=1", f"--role=author={server.spec('a')}"
    assert "No model is named for: critic." in cli(*command).err
    result = cli(*command, f"--role=critic={server.spec('c')}", "--out=kept")
    assert (result.code, "folkways export kept --format scenarios" in result.out) == (0, True)
    assert [request.model for request in server.requests] == list("aacacac")
    shown = cli("show", "kept", only(folkways.open_run("kept"))["case_id"]).out
    assert all(text in shown for text in (OPENER, "code: E1", "secrecy: Sound."))
    script(server, "blueprint", blueprint(opener=LEAKS))
    result = cli(*command, f"--role=critic={server.spec('c')}", "--out=none")
    assert (result.code, "oracle_leak: no draft of the blueprint passed" in result.out) == (4, True)


def test_templates_for_a_new_domain_are_written_checked_and_used(run_cultureconverse, cli, server):
    options = HUI | {"new_templates": "Farming", "templates_per_topic": 3, "split": "all", "tiers": ""}
    options["max_exchanges"] = 1
    stages = folkways.plan("cultureconverse", options=options)["stages"]
    assert [(stage["stage"], stage["cases"]) for stage in stages] == [
        ("template", 1),
        ("scenario", 18),
        ("dialogue", 18),
    ]
    faulty = [SKETCHES[0].replace("A neighbour", "A Malay neighbour"), "No slot here. None.", SKETCHES[0]]
    script(server, "templates", {"templates": [{"subdomain": "harvest", "text": text} for text in faulty]}, None)
    done = run_cultureconverse(options, limit=2)
    feedback = server.of("templates")[1].text
    assert all(text in feedback for text in ("1 names 'Malay'", "2 needs a {slot}", "3 repeats"))
    assert column(done, "select domain from episodes where status = 'done'") == ["Farming"] * 5
    assert all(any(text in request.text for text in SKETCHES) for request in server.of("blueprint"))
    assert done.export("templates", "mine")["saved"] == 3
    joined = {"scenarios": "generate", "pack": "shipped,mine", "domains": "Farming", "split": "all"}
    assert folkways.plan("cultureconverse", options=joined)["stages"][0]["cases"] == 3 * 348


@pytest.mark.slow
def test_saving_templates_into_the_pack_or_adding_a_topic_loses_nothing(run_cultureconverse, server):
    pack = shutil.copytree(ROOT / "examples/wales/pack", "pack")
    options = {"scenarios": "generate", "pack": pack, "templates_per_topic": 1, "split": "all", "dialogues": False}
    run_cultureconverse(options | {"new_templates": "Farming"}, limit=None).export("templates", pack)
    server.requests.clear()
    script(server, "templates", {"templates": [{"subdomain": "nets", "text": SKETCHES[1]}]})
    done = run_cultureconverse(options | {"new_templates": "farming,Fishing"}, limit=None)
    assert (len(server.of("blueprint")), column(done, "select count(*) from episodes")) == (12, [26])


def test_own_templates_replace_the_shipped_ones_with_a_warning_unless_both_are_named(cli):
    pack = Path(shutil.copytree(ROOT / "examples/wales/pack", "pack"))
    (pack / "templates.tsv").write_text(f"domain\tsubdomain\ttext\nFarming\ttools\t{SKETCHES[0]}\n")
    plan = "plan", "cultureconverse", "--set=scenarios=generate", "--set=split=all", "--json"
    alone, both = cli(*plan, "--set=pack=pack"), cli(*plan, "--set=pack=pack,shipped-templates")
    assert [result.json["stages"][0]["cases"] for result in (alone, both)] == [12, 12 * 421]
    assert ("pack=pack,shipped-templates" in alone.err, both.err) == (True, "")


def test_under_a_limit_no_scenario_is_written_while_a_topic_is_still_to_be_retried(run_cultureconverse, server):
    server.reply = lambda request: error(400, "no") if "The domain: Fishing" in request.text else None
    done = run_cultureconverse(
        HUI | {"new_templates": "Farming,Fishing/nets", "templates_per_topic": 3, "split": "all"}
    )
    assert sorted(column(done, "select (stage, status) from planned")) == [("template", "done"), ("template", "failed")]


def test_a_packs_styles_reach_the_simulator_and_an_edit_supersedes_only_its_own_scenarios(run_cultureconverse, server):
    pack = Path(shutil.copytree(ROOT / "examples/wales/pack", "pack"))
    (pack / "styles.csv").write_text("pool,text\nopening,Start with the weather.\n")
    options = {"scenarios": "generate", "pack": pack, "max_exchanges": 2}
    done = run_cultureconverse(options, limit=4)
    assert all("Start with the weather." in request.text for request in server.of("speak"))
    stances = column(done, "select unnest(output ->> '$.origin.evidence[*].kept') from episodes")
    assert set(stances) == {"true", "false"}
    header, *rows = (pack / "identities.csv").read_text(encoding="utf-8").splitlines()
    (pack / "identities.csv").write_text("\n".join((header, *reversed(rows))), encoding="utf-8")
    (lost,) = column(
        run_cultureconverse(options, limit=4), "select count(*) from episodes where identity like 'South%'"
    )
    assert 0 < lost < 8
    with (pack / "taboos.csv").open("a", encoding="utf-8") as file:
        file.write("Wales,South Wales Valleys,,Whistling,Bad luck.\n")
    with pytest.raises(folkways.ConfigError, match=rf"supersede {lost} finished episodes \(the scenario cases differ"):
        run_cultureconverse(options, limit=4)


def test_a_corpus_is_searched_with_the_authors_native_terms(write, server):
    texts = ["油香是节日里送给邻居的油炸面食。", *(f"第{n}号列车" for n in range(9))]
    Path("c.jsonl").write_text("".join(json.dumps({"region": "China", "text": text}) + "\n" for text in texts))
    script(server, "terms", {"english": ["fried bread", "feast", "neighbours"], "native": ["油香"]})
    assert only(write(corpus="c.jsonl"))["output"]["origin"]["evidence"][-1]["text"] == texts[0]


def test_dense_retrieval_in_a_run(write, server):
    episode = only(write(pack=ROOT / "examples/wales/pack", identities="", embedder=server.spec("vectors")))
    assert episode["status"] == "done"
    assert sum("meal, guests, elders" in request.text for request in server.of("embed")) == 1


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["pack=mine"], "is for writing scenarios. Add --set scenarios=generate"),
        (["scenarios=generate", "pack=absent"], "There is no pack at absent"),
        (["scenarios=generate", "corpus=absent"], "There is no corpus at absent"),
        (["scenarios=generate", "corpus=bad.jsonl", "identities=Hui Muslim"], "bad.jsonl, line 1"),
        (["scenarios=generate", "regions=Chine"], "Did you mean 'China'"),
        (["scenarios=generate", "regions=Japan", "identities=Hui Muslim"], "No scenario matches"),
        (["scenarios=generate", "embedder=python:a:b"], "The embedder must be"),
        (["scenarios=generate", "embedder=openai:e", "identities=Hui Muslim"], "OPENAI_API_KEY is not set"),
        (["scenarios=generate", "encoding=rot13"], "not a known encoding"),
        (["scenarios=generate", "new_templates=/nets"], "DOMAIN/SUBDOMAIN"),
        (["split=train"], "Try --set split=all"),
    ],
)
def test_bad_input_is_refused_before_any_call(cli, server, options, message):
    Path("bad.jsonl").write_text("{")
    result = cli("run", "cultureconverse", "--model", server.spec("m"), "--limit=1", *(f"--set={o}" for o in options))
    assert (result.code, message in result.err, server.requests, Path("runs").exists()) == (2, True, [], False)


@pytest.mark.slow
def test_the_worked_example_runs_as_its_readme_says(cli, server):
    shutil.copytree(ROOT / "examples", "examples")
    commands = re.findall(r"(?m)^ +folkways (.*)", Path("examples/wales/README.md").read_text(encoding="utf-8"))
    for command in commands:
        assert cli(*shlex.split(re.sub(r"(openai:\S+)", rf"\1@{server.url}", command))).code == 0, command
    scored = "select (language, count(value)) from episodes join scores on id = episode_id where metric = '3h'"
    done = folkways.open_run("runs/wales")
    (welsh,) = column(done, "select count(*) from episodes where stage = 'scenario' and language = 'Welsh'")
    assert column(done, f"{scored} group by language order by language") == [("English", 8), ("Welsh", welsh)]
    assert column(folkways.open_run("runs/again"), "select count(*) from episodes") == [8]
