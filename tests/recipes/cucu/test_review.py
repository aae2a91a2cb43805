"""A person's review of CuCu's questions, through the command."""

import re
from collections import Counter
from pathlib import Path

import openpyxl
import pytest

import folkways
from tests.support import scripted_cucu
from tests.support.runs import column, snapshot

SHEET = Path("run/review.xlsx")
EDIT = "How did the tides shape the old harbour towns?"


@pytest.fixture
def go(cli, server):
    def go(*more, limit=1, review="true"):
        server.requests.clear()
        options = ("--set", f"review={review}", "--set", "targets=ja", "--set", "judged=false", "--limit", limit)
        return cli("run", "cucu", "--out", "run", "--model", server.spec("m"), *options, *more)

    return go


def cells(path=SHEET):
    book = openpyxl.load_workbook(path)
    header, *rows = book["Questions"].rows
    return book, [dict(zip((cell.value for cell in header), row, strict=True)) for row in rows]


def fill(changes=(), everyone=None, path=SHEET):
    """`changes` is by the row's number, as a spreadsheet shows it. Row 4 is the first named variant."""
    book, rows = cells(path)
    for number, row in enumerate(rows, 2):
        for name, value in {**({"decision": everyone} if everyone else {}), **dict(changes).get(number, {})}.items():
            row[name].value = value
            row[name].data_type = "s" if value else "n"
    book.save(path)


def swap(sheet, *rows):
    first, second = (sheet.cell(row, 3) for row in rows)
    first.value, second.value = second.value, first.value


def asked():
    return Counter(column(folkways.open_run("run"), "select text from turns where speaker = 'user'"))


def test_the_run_stops_for_the_review_and_goes_on_as_decided(go, server):
    stopped = go()
    assert (stopped.code, f"9 questions to review in {SHEET}" in stopped.err) == (3, True)
    assert not server.of("translate", "explain")
    drafts, written = [row["question"].value for row in cells()[1]], SHEET.read_bytes()
    assert (go().code, server.requests, SHEET.read_bytes()) == (3, [], written)

    fill({2: {"decision": "Drop ", "comment": "Too vague."}, 3: {"decision": "accept"}, 4: {"question": EDIT}})
    partly = go()
    assert (partly.code, "6 questions to review" in partly.err) == (3, True)
    assert [scripted_cucu.inside(request, "question") for request in server.of("translate")] == [EDIT]
    assert (asked()[drafts[0]], asked()[drafts[1]], asked()[EDIT], asked().total()) == (0, 3, 3, 9)

    fill({2: {"decision": "drop"}}, everyone="accept")
    written, finished = SHEET.read_bytes(), go("--json")
    assert (finished.code, finished.json["totals"]["queries"], SHEET.read_bytes()) == (0, 11, written)
    assert [(loss["cause"], loss["reason"]) for loss in finished.json["losses"]] == [("reviewer", "Too vague.")]
    assert list(Path("run").glob("review*")) == [SHEET]


@pytest.mark.slow
def test_a_later_edit_redoes_only_its_own_row_and_can_be_undone_for_nothing(go, server):
    go()
    fill(everyone="accept")
    go()
    before, draft = asked(), cells()[1][2]["draft"].value
    fill({4: {"question": EDIT}, 5: {"decision": "drop"}, 6: {"comment": "Good."}})
    assert go().code == 0
    kinds = Counter(request.kind for request in server.requests)
    assert kinds == {"key_terms": 1, "translate": 1, "grade_translation": 1, "explain": 6, "grade_answer": 6}
    assert (asked().total(), asked()[EDIT], asked()[draft]) == (before.total() - 3, 3, 0)
    fill({4: {"question": draft}}, everyone="accept")
    assert (go().code, server.requests, asked()) == (0, [], before)


def test_an_edit_excuses_no_other_change(go, server):
    go()
    fill(everyone="accept")
    go()
    fill({4: {"question": EDIT}})
    result = go("--assistant", server.spec("other"))
    assert (result.code, "supersede 30 finished episodes" in result.err, server.requests) == (2, True, [])


@pytest.mark.slow
def test_later_questions_get_a_sheet_of_their_own(go):
    go()
    fill({4: {"question": EDIT}}, everyone="accept")
    written, second = SHEET.read_bytes(), Path("run/review-2.xlsx")
    result = go(limit=2)
    assert (result.code, f"9 questions to review in {second}" in result.err, SHEET.read_bytes()) == (3, True, written)
    fill(everyone="accept", path=second)
    assert (go(limit=2).code, asked()[EDIT], asked().total()) == (0, 3, 72)


@pytest.mark.slow
def test_a_finished_run_can_be_reviewed_without_buying_its_answers_again(go, server):
    go(review="false")
    before = asked()
    assert (go().code, asked()) == (2, before)
    assert (go("--redo").code, asked()) == (3, {})
    fill(everyone="accept")
    assert (go().code, server.requests, asked()) == (0, [], before)
    forgotten = go(review="false")
    assert (forgotten.code, "would be passed over" in forgotten.err) == (2, True)


def test_a_lost_sheet_takes_no_answer_with_it(go, server):
    go()
    fill(everyone="accept")
    go()
    SHEET.unlink()
    result = go()
    assert (
        result.code,
        "decision on 9 questions that already went on" in result.err,
        asked().total(),
        SHEET.exists(),
    ) == (2, True, 36, False)


def test_a_decision_does_not_carry_over_to_another_draft(go, server):
    go()
    fill(everyone="accept")
    server.reply = lambda request: {"question": EDIT} if request.kind == "question" else None
    result = go("--role", f"author={server.spec('new')}", "--redo")
    assert (result.code, "review-2.xlsx" in result.err, server.of("explain")) == (3, True, [])
    assert "An earlier draft was accepted" in cells("run/review-2.xlsx")[1][0]["warning"].value


@pytest.mark.parametrize(
    ("change", "said"),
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
@pytest.mark.slow_after_first
def test_a_damaged_row_is_refused_by_number(go, server, change, said):
    go()
    fill({5: change, 7: change}, everyone="accept")
    before, result = snapshot("run"), go()
    assert re.findall(rf"review.xlsx, sheet 'Questions', row (\d+): {said}", result.err) == ["5", "7"]
    assert (result.code, server.requests, snapshot("run")) == (2, [], before)


def test_a_damaged_sheet_is_refused_and_left_as_it_is(go):
    go()
    whole = SHEET.read_bytes()

    def refusal(damage):
        SHEET.write_bytes(whole)
        book, rows = cells()
        damage(book["Questions"], rows)
        book.save(SHEET)
        damaged, result = SHEET.read_bytes(), go()
        assert (result.code, SHEET.read_bytes(), "--set" in result.err) == (2, damaged, False)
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
    assert "is damaged" in go().err


@pytest.mark.parametrize("start", ["=", "+", "-", "@", "'=", "=HYPERLINK(\x07"])
@pytest.mark.slow_after_first
def test_text_that_looks_like_a_formula_stays_text(go, server, start):
    variants = {
        name: f"{start}1 {name} 왜 தமிழ் العربية 😀 설날에 떡국을 먹나요?" for name in ("neutral", "implicit", "named")
    }
    server.reply = lambda request: variants if request.kind == "variants" else None
    go("--set", "language=ko")
    expected = [text.replace("\x07", " ") for text in variants.values()]
    rows = cells()[1][:3]
    assert [(row["question"].value, row["question"].data_type) for row in rows] == [(text, "s") for text in expected]
    fill({3: {"question": "=2 추석에는 왜 송편을 먹나요?"}, 2: {"decision": "accept"}}, everyone="drop")
    fill({3: {"decision": None}})
    assert go("--set", "language=ko").code == 0
    assert asked() == {expected[0]: 3, "=2 추석에는 왜 송편을 먹나요?": 3}
    assert column(
        folkways.open_run("run"), "select distinct tags['review'] from planned where stage = 'pair' order by 1"
    ) == [
        "accepted",
        "edited",
    ]
