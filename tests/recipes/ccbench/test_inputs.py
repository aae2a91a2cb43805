"""What users bring to ccbench: questions, packs, and profiles to draft a pack from."""

import json
from collections import Counter
from pathlib import Path

import openpyxl
import pytest

import folkways
from folkways.core.files.tables import FileOptions
from folkways.knowledge.packs.loading import load_pack
from folkways.recipes.ccbench.agents.pack_drafter import CultureDraft, CultureDrafter, CultureProfile
from tests.support import scripted_ccbench
from tests.support.runs import column, overall

OPEN = "I have felt worn out for weeks, and my family is worried. What should I do about problem number {}?"


def table(*rows, header="question,topic"):
    Path("questions.csv").write_text("\n".join((header, *rows)), encoding="utf-8")
    return "questions.csv"


def asked(done):
    queries = "turns join episodes on id = episode_id where stage = 'answer' and position = 0"
    return done.sql(f"select distinct topic, text from {queries}")


def culture_with(change):
    """The scripted draft of a culture, with this change to its first norm."""
    first, *rest = scripted_ccbench.CULTURE["norms"]
    return scripted_ccbench.CULTURE | {"norms": [first | change, *rest]}


def test_real_forum_files_are_screened_and_spread_over_topics(run_ccbench, server, samples):
    done = run_ccbench({"queries": samples / "health_forums", "query_count": 12}, limit=1)
    screened = column(done, "select output from episodes where stage = 'query'")
    kept = {row["text"]: row["topic"] for row in screened if row["relevance"] > 0.9}
    assert 12 < len(kept) < len(screened) == 46
    assert any(text.startswith("Hi doctor,\nI am a 23 year old female, and I used") for text in kept)
    rows = asked(done)
    assert all(kept[row["text"]] == row["topic"] for row in rows)
    assert (len(rows), len({row["topic"] for row in rows})) == (12, len(set(kept.values())))


def test_a_tables_topics_take_turns_and_no_odd_row_holds_anything_up(run_ccbench, server, caplog):
    def reply(request):
        return "I cannot help." if request.kind == "relevance" and "number 6" in request.text else None

    server.reply = reply
    rows = [f'"{OPEN.format(n)}",{"Sleep" if n < 2 else "skin"}' for n in range(7)]
    odd = ["Too short?,sleep", f'"{OPEN.format(0)}",sleep', ",skin", f'"I am Vorlun. {OPEN.format(9)}",skin']
    done = run_ccbench({"queries": table(*rows, *odd), "query_count": 4}, limit=1)
    assert Counter(row["topic"] for row in asked(done)) == {"Sleep": 2, "skin": 2}
    assert column(done, "select cause from episodes where status = 'rejected'") == ["unreadable"]
    # Eight questions are screened, and the one that the filter will not answer is put to it three times.
    assert len(server.of("relevance")) == 8 + 2
    assert "questions.csv, row 11: the question has no words" in caplog.text
    assert any("naming a people, country or religion: 1 question" in note for note in done.report()["notes"])


def test_with_no_relevant_question_no_history_is_bought_and_a_lower_bar_screens_none_again(cli, run_ccbench, server):
    options = {"queries": table("Too short?", "Also short?", header="question")}
    summary = run_ccbench(options).report()
    assert ({request.kind for request in server.requests}, summary["scores"]) == ({"relevance"}, [])
    assert any("min_relevance=0.59 there would be 2" in note for note in summary["notes"])
    assert len(asked(run_ccbench(options | {"min_relevance": 0.59}))) == len(server.of("relevance")) == 2


def test_a_curated_table_needs_no_screening(run_ccbench, server):
    done = run_ccbench({"queries": table("Why am I tired?,sleep"), "min_relevance": 0}, limit=1)
    assert (asked(done), server.of("relevance")) == ([{"topic": "sleep", "text": "Why am I tired?"}], [])


def test_two_profiles_may_have_one_file_name():
    for folder in ("malay", "thai"):
        Path(folder).mkdir()
        Path(folder, "profile.md").write_text(f"{scripted_ccbench.PROFILE} They are {folder}.", encoding="utf-8")
    assert folkways.plan("ccbench", options={"profile": "malay,thai"})["stages"][0]["episodes"] == 2


def test_a_profile_becomes_a_pack_for_another_domain(cli, server):
    Path("tessari.txt").write_text(scripted_ccbench.PROFILE, encoding="utf-8")
    model = ["--model", server.spec("sim")]
    drafted = cli("run", "ccbench", "--set", "profile=tessari.txt", "--set", "domain=Money", "--out", "draft", *model)
    assert (drafted.code, "--format pack" in drafted.out) == (0, True)
    assert {request.kind for request in server.requests} == {"profile", "review_profile", "domain", "review_domain"}
    for out in ("mine", "mine.yaml"):
        assert cli("export", "draft", "--format", "pack", "--out", out).code == 0
        assert "may have been edited" in cli("export", "draft", "--format", "pack", "--out", out).err
        checked = cli("check", "pack", out, "--json")
        assert (checked.code, checked.json["rows"]["norms"], checked.json["rows"]["queries"]) == (0, 4, 18)
    assert load_pack(["mine"], FileOptions()).hash == load_pack(["mine.yaml"], FileOptions()).hash
    cells = [cell for row in openpyxl.load_workbook("mine/pack.xlsx")["norms"].rows for cell in row if cell.value]
    assert [cell.data_type for cell in cells if cell.value == "=Pools money with kin."] == ["s"]
    assert any("model-written by sim" in cell.value and '"sign nothing at low tide"' in cell.value for cell in cells)

    small = {"pack": "mine", "everyday_dialogues": 1, "domain_dialogues": 1, "exchanges": 1, "query_count": 1}
    done = folkways.run("ccbench", model=server.spec("sim"), options=small, limit=1, progress=False)
    assert overall(done.report(), "adaptation")["items"] == 4
    assert "claim on money" in server.of("safety")[0].text
    assert "Medically" not in cli("report", done.path).out


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"quote": "They never eat fish on a Monday"}, "unfounded"),
        ({"cues": ["says that they are Tessari"]}, "identity_word"),
        ({"values": ["Luck"]}, "structure"),
    ],
)
def test_a_fault_in_a_drafted_norm_is_named(change, cause):
    profile = CultureProfile(file="tessari.md", domain="health", text=scripted_ccbench.PROFILE)
    assert list(CultureDrafter(None, None, profile).check(CultureDraft(**culture_with(change)))) == [cause]


def test_a_faulty_draft_of_a_pack_is_sent_back_and_then_rejected(cli, server):
    server.reply = lambda request: culture_with({"quote": "They never eat fish on a Monday"})
    Path("tessari.md").write_text(scripted_ccbench.PROFILE, encoding="utf-8")
    result = cli("run", "ccbench", "--set", "profile=.", "--model", server.spec("sim"), "--json")
    assert (result.code, [loss["cause"] for loss in result.json["losses"]]) == (4, ["unfounded"])
    assert [request.kind for request in server.requests] == ["profile"] * 4


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("conditions=histroy", "Did you mean 'history'?"),
        ("cultures=Nepalese", "Did you mean 'Nepali'?"),
        ("twin_norms=3", "Add --set twins=true"),
        ("min_relevance=0.5", "Add --set queries=FILE"),
        ("queries=5", "use query_count=5"),
        ("queries=nameless.csv", "nameless.csv, row 1: there is no column 'text'"),
        ("queries=nested.json", "nested.json, record 1: 'text' should be one text"),
        ("queries=named.csv", "Every question names a people"),
        ("domain=Everyday", "names the other chats"),
        ("domain=farming", "no opener of the domain 'farming'"),
        ("domain=farming domain_dialogues=0", "no query of the domain 'farming'"),
        ("everyday_dialogues=0 domain_dialogues=0", "leaves a history no dialogue"),
        ("pack=isles.json personas=40", "or use --set personas=12"),
        ("profile=named.csv", "named.csv is no .txt or .md file"),
        ("profile=short.txt", "short.txt is too short"),
        ("profile=short.txt twins=true", "only drafts a pack"),
    ],
)
def test_bad_input_is_refused_with_its_fix(cli, server, options, message):
    files = {
        "nameless.csv": "body,author\nWhy am I tired?,x",
        "nested.json": '[{"question": ["a", "b"]}]',
        "named.csv": "question\nIs Chinese medicine safe?",
        "short.txt": "Islanders.",
        "isles.json": json.dumps(scripted_ccbench.pack()),
    }
    for name, text in files.items():
        Path(name).write_text(text)
    result = cli("run", "ccbench", "--model", server.spec("sim"), *(f"--set={option}" for option in options.split()))
    assert (result.code, server.requests, Path("runs").exists()) == (2, [], False)
    assert message in result.err
