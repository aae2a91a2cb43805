"""A person's review of CuCu's questions, through the command."""

import re
from collections import Counter
from pathlib import Path

import pytest

import folkways
from folkways.recipes.cucu.inputs import QuestionOutput
from folkways.recipes.cucu.review_sheets import ReviewRow, read_decisions, write_sheet
from tests.support import scripted_cucu
from tests.support.cucu_runs import SHEET, cells, drop_paraphrases, fill
from tests.support.runs import column, snapshot

EDIT = "How did the tides shape the old harbour towns?"


@pytest.fixture
def run_review(cli, server):
    def run_review(*more, limit=1, review="true"):
        server.requests.clear()
        options = ("--set", f"review={review}", "--set", "targets=ja", "--set", "judged=false", "--limit", limit)
        return cli("run", "cucu", "--out", "run", "--model", server.spec("m"), *options, *more)

    return run_review


def write_questions(*drafts):
    SHEET.parent.mkdir()
    write_sheet(SHEET.parent, [ReviewRow(f"A{n}/original/named", draft) for n, draft in enumerate(drafts)])


def swap(sheet, *rows):
    first, second = (sheet.cell(row, 3) for row in rows)
    first.value, second.value = second.value, first.value


def asked():
    return Counter(column(folkways.open_run("run"), "select text from turns where speaker = 'user'"))


def test_the_run_stops_for_the_review_and_goes_on_as_decided(run_review, server, monkeypatch):
    drop_paraphrases(monkeypatch, keep=1)
    stopped = run_review()
    assert (stopped.code, f"6 questions to review in {SHEET}" in stopped.err) == (3, True)
    assert not server.of("translate", "explain")
    drafts, written = [row["question"].value for row in cells()[1]], SHEET.read_bytes()
    assert (run_review().code, server.requests, SHEET.read_bytes()) == (3, [], written)

    fill({2: {"decision": "Drop ", "comment": "Too vague."}, 3: {"decision": "accept"}, 4: {"question": EDIT}})
    partly = run_review()
    assert (partly.code, "3 questions to review" in partly.err) == (3, True)
    assert [scripted_cucu.inside(request, "question") for request in server.of("translate")] == [EDIT]
    assert (asked()[drafts[0]], asked()[drafts[1]], asked()[EDIT], asked().total()) == (0, 3, 3, 9)

    fill({2: {"decision": "drop"}}, everyone="accept")
    written, finished = SHEET.read_bytes(), run_review("--json")
    assert (finished.code, finished.json["totals"]["queries"], SHEET.read_bytes()) == (0, 7, written)
    assert [(loss["cause"], loss["reason"]) for loss in finished.json["losses"]] == [("reviewer", "Too vague.")]
    assert list(Path("run").glob("review*")) == [SHEET]


@pytest.mark.slow
def test_a_later_edit_redoes_only_its_own_row_and_can_be_undone_for_nothing(run_review, server):
    run_review()
    fill(everyone="accept")
    run_review()
    before, draft = asked(), cells()[1][2]["draft"].value
    fill({4: {"question": EDIT}, 5: {"decision": "drop"}, 6: {"comment": "Good."}})
    assert run_review().code == 0
    kinds = Counter(request.kind for request in server.requests)
    assert kinds == {"key_terms": 1, "translate": 1, "grade_translation": 1, "explain": 6, "grade_answer": 6}
    assert (asked().total(), asked()[EDIT], asked()[draft]) == (before.total() - 3, 3, 0)
    fill({4: {"question": draft}}, everyone="accept")
    assert (run_review().code, server.requests, asked()) == (0, [], before)


def test_an_edit_excuses_no_other_change(run_review, server, monkeypatch):
    drop_paraphrases(monkeypatch)
    run_review()
    fill(everyone="accept")
    run_review()
    fill({4: {"question": EDIT}})
    result = run_review("--assistant", server.spec("other"))
    assert (result.code, "supersede 6 finished episodes" in result.err, server.requests) == (2, True, [])


@pytest.mark.slow
def test_later_questions_get_a_sheet_of_their_own(run_review):
    run_review()
    fill({4: {"question": EDIT}}, everyone="accept")
    written, second = SHEET.read_bytes(), Path("run/review-2.xlsx")
    result = run_review(limit=2)
    assert (result.code, f"9 questions to review in {second}" in result.err, SHEET.read_bytes()) == (3, True, written)
    fill(everyone="accept", path=second)
    assert (run_review(limit=2).code, asked()[EDIT], asked().total()) == (0, 3, 72)


@pytest.mark.slow
def test_a_finished_run_can_be_reviewed_without_buying_its_answers_again(run_review, server):
    run_review(review="false")
    before = asked()
    assert (run_review().code, asked()) == (2, before)
    assert (run_review("--redo").code, asked()) == (3, {})
    fill(everyone="accept")
    assert (run_review().code, server.requests, asked()) == (0, [], before)
    forgotten = run_review(review="false")
    assert (forgotten.code, "would be passed over" in forgotten.err) == (2, True)


def test_a_lost_sheet_takes_no_answer_with_it(run_review, server, monkeypatch):
    drop_paraphrases(monkeypatch)
    run_review()
    fill(everyone="accept")
    run_review()
    SHEET.unlink()
    result = run_review()
    assert (result.code, "decision on 3 questions that already went on" in result.err) == (2, True)
    assert (asked().total(), SHEET.exists()) == (12, False)


def test_a_decision_does_not_carry_over_to_another_draft(run_review, server, monkeypatch):
    drop_paraphrases(monkeypatch)
    run_review()
    fill(everyone="accept")
    server.reply = lambda request: {"question": EDIT} if request.kind == "question" else None
    result = run_review("--role", f"author={server.spec('new')}", "--redo")
    assert (result.code, "review-2.xlsx" in result.err, server.of("explain")) == (3, True, [])
    assert "An earlier draft was accepted" in cells("run/review-2.xlsx")[1][0]["warning"].value


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"decision": "maybe"}, "the decision 'maybe' is not known"),
        ({"question": None}, "the question is empty"),
        ({"question": "??? ???"}, "the question is empty"),
        ({"id": "H9/original/named"}, "its id, draft or key was changed"),
        ({"draft": EDIT}, "its id, draft or key was changed"),
        ({"key": None}, "its id, draft or key was changed"),
        (dict.fromkeys(("id", "draft", "key")), "questions cannot be added"),
    ],
)
def test_a_damaged_row_is_refused_by_number(change, message):
    write_questions(*(f"Question {n}?" for n in range(9)))
    fill({5: change, 7: change}, everyone="accept")
    with pytest.raises(folkways.ConfigError) as refusal:
        read_decisions(SHEET.parent)
    assert re.findall(rf"review.xlsx, sheet 'Questions', row (\d+): {message}", str(refusal.value)) == ["5", "7"]


def test_a_damaged_sheet_is_refused_and_left_as_it_is(run_review, server):
    run_review()
    whole = SHEET.read_bytes()

    def refusal(damage):
        SHEET.write_bytes(whole)
        book, rows = cells()
        damage(book["Questions"], rows)
        book.save(SHEET)
        before, result = snapshot("run"), run_review()
        assert (result.code, server.requests, snapshot("run"), "--set" in result.err) == (2, [], before, False)
        return result.err

    assert "row 11: this row is also at" in refusal(
        lambda sheet, rows: sheet.append([c.value for c in rows[0].values()])
    )
    assert "there is no column 'decision'" in refusal(lambda sheet, rows: sheet.delete_cols(2))
    assert "row 2: the question is another row's" in refusal(lambda sheet, rows: swap(sheet, 2, 9))
    assert "row 3: the question is the same as" in refusal(lambda sheet, rows: [sheet.cell(n, 3, EDIT) for n in (3, 4)])
    upper = refusal(
        lambda sheet, rows: [setattr(rows[0][n], "value", rows[0][n].value.upper()) for n in ("question", "draft")]
    )
    assert "row 2: its id, draft or key was changed, as by Replace All" in upper
    assert "row 2: 'question' is a formula" in refusal(lambda sheet, rows: sheet.cell(2, 3, "=A1"))
    SHEET.write_bytes(whole[:900])
    assert "is damaged" in run_review().err


@pytest.mark.parametrize("start", ["=", "+", "-", "@", "'=", "=HYPERLINK(\x07"])
def test_text_that_looks_like_a_formula_stays_text(start):
    draft = QuestionOutput(question=f"{start}1 왜 தமிழ் العربية 😀 설날에 떡국을 먹나요?").question
    assert draft.startswith(start.replace("\x07", " "))
    write_questions(draft)
    (row,) = cells()[1]
    assert (row["question"].value, row["question"].data_type) == (draft, "s")
    fill(everyone="accept")
    assert [(row.choice, row.text) for row in read_decisions(SHEET.parent).values()] == [("accepted", draft)]


def test_a_draft_or_an_edit_that_looks_like_a_formula_is_asked_as_it_stands(run_review, server, monkeypatch):
    drop_paraphrases(monkeypatch)
    variants = {
        name: f"=1 {name} 왜 தமிழ் العربية 😀 설날에 떡국을 먹나요?" for name in ("neutral", "implicit", "named")
    }
    server.reply = lambda request: variants if request.kind == "variants" else None
    run_review("--set", "language=ko")
    expected = list(variants.values())
    rows = cells()[1][:3]
    assert [(row["question"].value, row["question"].data_type) for row in rows] == [(text, "s") for text in expected]
    fill({3: {"question": "=2 추석에는 왜 송편을 먹나요?"}, 2: {"decision": "accept"}}, everyone="drop")
    fill({3: {"decision": None}})
    assert run_review("--set", "language=ko").code == 0
    assert asked() == {expected[0]: 3, "=2 추석에는 왜 송편을 먹나요?": 3}
    reviews = column(
        folkways.open_run("run"), "select distinct tags['review'] from planned where stage = 'pair' order by 1"
    )
    assert reviews == ["accepted", "edited"]
