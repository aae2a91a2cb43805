"""The table reader: a file as people save it gives the rows of a clean one, or a message that names the cause."""

import csv
import io
import json
import os
import zipfile
from pathlib import Path

import duckdb
import openpyxl
import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from folkways import ConfigError
from folkways.core.files.encoding import read_text
from folkways.core.files.headers import ColumnSpec
from folkways.core.files.tables import FileOptions, read_table

COLUMNS = ColumnSpec(("code", "text"), ("applies_to",))
HEADER = ["code", "text", "applies_to"]
CELLS = [
    ["1.10", 'Say "no", twice; then\naccept', "Hui"],
    ["007", "Café, crème brûlée – it’s £5", "Hui"],
    ["no", "x", ""],
]
CLEAN = [{key: cell for key, cell in zip(HEADER, row, strict=True) if cell} for row in CELLS]


def read(name, **options):
    return [row.values for row in read_table(Path(name), COLUMNS, FileOptions(**options))]


def delimited(rows, delimiter=",", end="\r\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=end).writerows(rows)
    return text.getvalue()


def write(name, content, encoding="utf-8"):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
    return name


def workbook(rows, change=lambda sheet: None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save("t.xlsx")
    return "t.xlsx"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize(("name", "delimiter"), [("t.csv", ","), ("t.CSV", ";"), ("t.tsv", "\t"), ("t.txt", "\t")])
def test_encodings_and_delimiters(name, delimiter, encoding):
    assert read(write(name, delimited([HEADER, *CELLS], delimiter), encoding)) == CLEAN


@pytest.mark.parametrize(
    "rows",
    [
        [["Taboos, 2026", "", ""], ["text"], [], HEADER, *CELLS],
        [["sep=,"], HEADER, [], CELLS[0], ["", " ", ""], *CELLS[1:], []],
        [[" CODE ", "Text*", "Applies\u00a0To"], *CELLS],
        [["Code", "Text", "appliesTo", "notes", ""], *([*row, "n", ""] for row in CELLS)],
        [["", *HEADER], *([str(n), *row] for n, row in enumerate(CELLS))],
        [HEADER, CELLS[0], HEADER, *([f" {cell}\u00a0" for cell in row] for row in CELLS[1:])],
        [HEADER, *CELLS[:2], CELLS[2][:2]],
    ],
    ids=["title", "empty rows", "header case", "more columns", "index", "joined and padded", "short row"],
)
def test_layouts(rows):
    assert read(write("t.csv", delimited(rows))) == read(workbook(rows)) == CLEAN


def test_documents_and_parquet():
    lines = "\n".join(json.dumps(row) for row in CLEAN)
    forms = {
        "a.json": json.dumps(CLEAN).replace('"1.10"', "1.10"),
        "b.json": json.dumps({"version": 2, "data": [{k.upper(): v for k, v in row.items()} for row in CLEAN]}),
        "c.json": lines,
        "d.jsonl": lines.replace("\n", "\r\n\r\n"),
        "e.yaml": yaml.safe_dump(CLEAN).replace("'1.10'", "1.10").replace("'no'", "no").replace("'007'", "007"),
    }
    for name, text in forms.items():
        assert read(write(name, text)) == CLEAN, name
    duckdb.sql("copy (select *, now() as saved from 'd.jsonl') to 'f[1].parquet'")
    assert read("f[1].parquet") == CLEAN


def test_a_workbook_is_read_as_it_is_shown():
    def change(sheet):
        sheet.merge_cells("A1:C1")
        sheet.merge_cells("C3:C4")
        sheet["A3"], sheet["A4"] = 1.1, 7
        sheet["A3"].number_format, sheet["A4"].number_format = "0.00", "000"
        sheet.parent.create_sheet("Notes", 0).append(["see the other sheet"])

    assert read(workbook([["Title"], HEADER, *CELLS], change)) == CLEAN
    assert read(Path("t.xlsx").rename("renamed.csv")) == CLEAN


LEGACY = {
    "cp949": "어른보다 먼저 수저를 들지 않는 것이 예의라고 배웠습니다",
    "shift_jis": "お箸をご飯に立てるのは縁起が悪いとされています",
    "gbk": "过年的时候不要送钟给长辈，因为听起来不吉利",
    "big5": "過年的時候不要送鐘給長輩，因為聽起來不吉利",
    "cp874": "ไม่ควรชี้เท้าไปทางพระพุทธรูปหรือผู้ใหญ่ในบ้านเวลานั่งพื้น",
    "cp1252": "Não se oferecem facas à avó",
}


@pytest.mark.parametrize("encoding", LEGACY)
def test_a_legacy_encoding_is_detected_and_announced(encoding, caplog):
    rows = read(write("t.csv", f"code,text\r\n1,{LEGACY[encoding]}\r\n", encoding))
    assert rows == [{"code": "1", "text": LEGACY[encoding]}]
    assert "which gives '" in caplog.text
    assert LEGACY[encoding][1:6] in caplog.text


@pytest.mark.parametrize("encoding", LEGACY)
def test_one_legacy_row_is_detected_among_many_in_english(encoding):
    text = "code,text\n" + "0,What do guests bring to a wedding?\n" * 7000 + f"1,{LEGACY[encoding]}\n"
    assert read(write("t.csv", text, encoding))[-1] == {"code": "1", "text": LEGACY[encoding]}


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Don’t point with your feet", "cp1252"),
        ("It costs £5", "cp1252"),
        ("제사", "cp949"),
        ("Não se oferecem facas à avó, que é supersticiosa. " * 12, "mac_roman"),
    ],
)
def test_a_few_accents_are_windows_and_many_can_be_any_code_page(text, encoding):
    assert read(write("t.tsv", f"code\ttext\n1\t{text}\n", encoding))[0]["text"] == text.strip()


@pytest.mark.parametrize(
    "text",
    ["BMW é", "MZ", "a +AGE- b ~{<:~}", "a\x0b\x01b", '<meta charset="koi8-r"> é', "x" * 300_000 + "é"],
    ids=lambda text: text[:9],
)
def test_utf8_is_read_as_utf8_whatever_it_looks_like(text, caplog):
    assert (read_text(Path(write("t.txt", text))), caplog.text) == (text, "")


def test_a_named_encoding_overrules_the_guess_but_not_unicode(caplog):
    assert read(write("t.csv", "code,text\n1,naïve\n", "mac_roman"), encoding="mac_roman")[0]["text"] == "naïve"
    for saved_as in ("cp949", "utf-8", "utf-16"):
        assert read(write("t.csv", "code,text\n1,제사\n", saved_as), encoding="cp949")[0]["text"] == "제사"
    assert caplog.text == ""
    with pytest.raises(ConfigError, match=r"t\.csv, line 2: .*is not CP949.*--set encoding=NAME"):
        read(write("t.csv", "code,text\n1,café\n", "cp1252"), encoding="cp949")


def test_sheets_and_columns_are_settled_by_options():
    workbook([["code", "body"], ["1", "a"]], lambda sheet: sheet.parent.copy_worksheet(sheet).append(["2", "b"]))
    with pytest.raises(ConfigError, match=r"no column 'text', only 'code', 'body'.*--set columns=text:NAME"):
        read("t.xlsx")
    with pytest.raises(ConfigError, match=r"'Sheet' and 'Sheet Copy' all fit.*--set 'sheet=Sheet'"):
        read("t.xlsx", columns="text:Body")
    assert [row["text"] for row in read("t.xlsx", columns="text:Body", sheet="sheet copy")] == ["a", "b"]


def test_a_value_is_not_taken_for_the_header():
    with pytest.raises(ConfigError, match="row 1: there is no column 'text', only 'id', 'type', 'body'"):
        read_table(Path(write("t.csv", "id,type,body\n1,text,a\n2,text,b\n")), ColumnSpec(("text",)), FileOptions())


def bomb():
    """An archive whose directory says that it unzips to over 512 MiB."""
    with zipfile.ZipFile("t.xlsx", "w") as archive:
        archive.writestr("a", b"")
        archive.getinfo("a").file_size = 33 * (16 << 20)
    return "t.xlsx"


def huge():
    os.truncate(write("t.csv", "code,text\n"), (1 << 30) + 1)
    return "t.csv"


def diagonal(sheet):
    for at in range(4, 4600):
        sheet.cell(at, at, 1)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: write("t.csv", ""), "is empty"),
        (lambda: write("t.csv", "code,text\n1,a\0\n"), "line 2 has a NUL character"),
        (lambda: "absent.csv", "cannot be read"),
        (lambda: write("t.pdf", "%PDF"), "not a kind of file"),
        (lambda: write("t.xls", b"\xd0\xcf\x11\xe0"), "is damaged, or has a password"),
        (lambda: write("t.xlsx", "code,text"), "not an .xlsx, .xls or .ods workbook"),
        (lambda: write("t.parquet", "code,text"), "not a Parquet file"),
        (lambda: write("t.csv", "1,a\n2,b\n"), "row 1: there is no column 'code' or 'text'"),
        (lambda: write("t.csv", "code,text\n1,a\n2,one, two\n"), "row 3: there are more cells"),
        (lambda: write("t.csv", "code,text,applies_to\n1,one, two,\n2,b,\n"), "row 2: there are more cells"),
        (lambda: write("t.csv", "code,,text\n1,a,b\n"), "row 2: there are more cells"),
        (lambda: write("t.csv", "code,text\n1,a\ntext,code\nb,2\n"), "row 3: this is the header again"),
        (
            lambda: workbook([HEADER], lambda s: s.parent.create_sheet().append(["code", "txet", "applies_to"])),
            "Sheet1",
        ),
        (lambda: write("t.csv", 'code,text\n1,a\n2,"b\n3,c\n'), "row 3: a cell starts with a double quote"),
        (lambda: write("t.csv", 'code,text\n1,"b\n3,c\n'), "row 2: a cell starts with a double quote"),
        (lambda: write("t.csv", "code,text,Text\n1,a,b\n"), "two columns are named 'text'"),
        (lambda: write("t.csv", "code,text,aplies to\n1,a,b\n"), "'aplies to' meant to be 'applies_to'"),
        (
            lambda: write("t.csv", "code,text\n1,제사\n".encode() + b"2,caf\xe9\n"),
            "line 3: this line is damaged.*--set encoding",
        ),
        (lambda: write("t.jsonl", '{"code": 1, "text": "a"}\n7\n'), "line 2 should be a record"),
        (lambda: workbook([HEADER, ["1", "#N/A"]]), "row 2: 'text' holds the spreadsheet error #N/A"),
        (lambda: workbook([HEADER, ["1", "a", "=B2"]]), "row 2: 'applies_to' is a formula with no result"),
        (lambda: workbook([HEADER], diagonal), "spans more than 20,000,000 cells"),
        (bomb, "unzips to more than 512 MiB"),
        (huge, "larger than 1 GiB"),
    ],
)
def test_a_bad_file_is_refused_by_name_and_place(make, message):
    name = make()
    with pytest.raises(ConfigError, match=f"^{name}.*{message}"):
        read(name)


TEXT = st.text(st.sampled_from("ab1.0 ,;\t\n\"'=é回ไ😀"), min_size=1).map(str.strip).filter(bool)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(TEXT, TEXT), max_size=5), st.sampled_from(",;\t"), st.sampled_from(["utf-8", "utf-16"]))
def test_any_text_comes_back_as_it_was_written(rows, delimiter, encoding):
    read_back = read(write("t.csv", delimited([HEADER[:2], *rows], delimiter), encoding))
    assert read_back == [{"code": code, "text": text} for code, text in rows]


@pytest.mark.parametrize(
    ("name", "required", "count"),
    [
        ("curriculum_australia/F-10 CD CCP tagging-Table 1.csv", ("cd_code", "content_desc"), 560),
        ("curriculum_kr_2022/high_social_studies.jsonl", ("code", "statement"), 251),
        ("blend/mc_questions.csv", ("prompt", "choices"), 240),
        ("health_forums/icliniqQAs.json", ("question_text",), 30),
    ],
)
def test_real_public_files(samples, name, required, count):
    rows = list(read_table(samples / name, ColumnSpec(required), FileOptions()))
    assert [row.values.keys() == set(required) for row in rows] == [True] * count
