"""Workbooks in each format. Those in tests/workbooks are one model-written workbook, as LibreOffice saves it."""

import datetime
import io
import random
import shutil
import zipfile
from pathlib import Path

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from folkways import ConfigError
from folkways.core.files import workbooks, xlsx
from folkways.core.files.headers import ColumnSpec, clean_cell
from folkways.core.files.tables import FileOptions, read_table
from folkways.knowledge.curricula import read_curriculum
from tests.support.runs import ROOT

SHOWN = ROOT / "tests/workbooks/shown"
COLUMNS = ColumnSpec(("code", "text"), ("applies_to",))
ROWS = {
    4: ["1.10", 'Say "no", twice; then\naccept', "Hui"],
    5: ["007", "설날  Café", "Hui"],
    6: ["1.1", "2024-05-12", "2024-05-12 09:30:00"],
    7: ["2", "09:30:00", "true"],
    8: ["2.10", "설날  Café!"],
    9: ["1234.567", "0.5", "1000"],
    10: ["-3.10", "1e-07", "123456789012"],
    11: ["3.30", "3.30", "3.30"],
}


def read(path, columns=COLUMNS):
    return {
        int(row.place.split()[-1]): list(row.values.values()) for row in read_table(Path(path), columns, FileOptions())
    }


def cells(path):
    (table,) = workbooks.workbook_tables(Path(path)).values()
    return {(n, at + 1): clean_cell(cell) for n, row in table.rows for at, cell in enumerate(row) if cell is not None}


def saved(values, formats=(), merged=()):
    book = openpyxl.Workbook()
    for (row, column), value in values.items():
        book.active.cell(row, column, value)
    for (row, column), code in dict(formats).items():
        book.active.cell(row, column).number_format = code
    for span in merged:
        book.active.merge_cells(span)
    book.save("t.xlsx")
    return "t.xlsx"


def edited(path, part, *changes):
    source = zipfile.ZipFile(io.BytesIO(Path(path).read_bytes()))
    with zipfile.ZipFile(name := f"edited{Path(path).suffix}", "w") as copy:
        for entry in source.namelist():
            data = source.read(entry)
            for old, new in changes if entry.endswith(part) else ():
                assert old.encode() in data
                data = data.replace(old.encode(), new.encode())
            copy.writestr(entry, data)
    return name


def ods_with(rows):
    opening = '<table:table table:name="Empty"'
    return edited(
        f"{SHOWN}.ods", "content.xml", (opening, f'<table:table table:name="New">{rows}</table:table>{opening}')
    )


@pytest.mark.parametrize("suffix", [".xlsx", ".xls", ".ods"])
def test_codes_merges_dates_formulas_and_hidden_sheets_read_alike_in_each_format(suffix):
    path = SHOWN.with_suffix(suffix)
    assert read(path) == read(shutil.copy(path, "renamed.csv")) == ROWS
    assert list(workbooks.workbook_tables(path)) == ["Outcomes", "Notes", "Empty", "Errors"]
    with pytest.raises(ConfigError, match="sheet 'Errors', row 2: 'value' holds the spreadsheet error #DIV/0!"):
        read(path, ColumnSpec(("id", "value")))


def test_a_code_in_ods_keeps_its_zeros_with_a_decimal_comma_and_in_repeated_rows():
    number = '<table:table-cell office:value-type="float" office:value="{}"><text:p>{}</text:p></table:table-cell>'
    row = number.format(1.1, "1,10") + number.format(1000, "1,000") + number.format(1.104, "1.10")
    path = ods_with(f'<table:table-row table:number-rows-repeated="2">{row}</table:table-row>')
    rows = workbooks.workbook_tables(Path(path))["New"].rows
    assert [list(map(clean_cell, row)) for _, row in rows] == [["1.10", "1000", "1.104"]] * 2


def test_page_settings_and_formatting_past_the_data_make_no_difference():
    values = {(1, 1): "code", (1, 2): "outcome", (2, 1): "H1", (2, 2): "Describe how the harvest fair began"}
    far = {(row, 16384): "@" for row in (*range(2, 1300), 1_048_576)}
    path = edited(saved(values, far), "sheet1.xml", ('left="0.75"', 'left=""'))
    (outcome,) = read_curriculum([path], FileOptions(), {}, {}).outcomes
    assert (outcome.code, outcome.text) == (values[2, 1], values[2, 2])


def test_a_stray_space_in_the_last_cell_makes_no_difference():
    path = saved({(1, 1): "code", (1, 2): "text", (2, 1): 1.1, (2, 2): "a", (1_048_576, 16384): " "}, {(2, 1): "0.00"})
    assert read(path) == {2: ["1.10", "a"]}


@pytest.mark.parametrize("seed", range(6))
def test_scattered_cells_keep_their_places_whether_or_not_the_sheet_is_packed(seed, monkeypatch):
    draw = random.Random(seed)
    kinds = {"text": "text", 7: "7", 1234567890123456: "1234567890123456", datetime.date(2024, 5, 12): "2024-05-12"}
    values = {(draw.randint(9, 60), draw.randint(3, 40)): draw.choice(list(kinds)) for _ in range(12)}
    expected = {at: kinds[value] for at, value in values.items()} | {(3, 2): "m", (5, 2): "m", (5, 30): "1.10"}
    path = saved(values | {(3, 2): "m", (5, 30): 1.1}, {(5, 30): "0.00", (70, 50): "@", (1, 1): "@"}, ["B3:B6"])
    assert cells(path) == expected
    monkeypatch.setattr(xlsx, "MAX_GAPS", 0)
    assert cells(path) == expected


def test_cells_with_no_address_and_words_in_two_fonts():
    words = CellRichText("rice", " ", TextBlock(InlineFont(b=True), "cake"))
    path = saved({(1, 1): "code", (1, 2): "text", (2, 1): 7, (2, 2): words}, {(2, 1): "000"})
    bare = edited(path, "sheet1.xml", *((f' r="{at}"', "") for at in ("1", "2", "A1", "B1", "A2", "B2")))
    assert read(path) == read(bare) == {2: ["007", "rice cake"]}


def test_a_last_row_of_formulas_with_no_result_is_not_passed_over():
    with pytest.raises(ConfigError, match="row 2: 'code' is a formula with no result"):
        read(saved({(1, 1): "code", (1, 2): "text", (2, 1): "=1+1"}))


@pytest.mark.parametrize(
    ("down", "across", "text", "message"),
    [
        (1_000_000, 90, "a", "spans more than 20,000,000 cells: .* 1,000,000 rows and 90 columns"),
        (1_000_000, 1, "a" * 600, "more than 512 MiB of text"),
        (1, 1, '<text:s text:c="2000000000"/>', "more than 512 MiB of text"),
    ],
    ids=["cells", "text", "spaces"],
)
def test_an_ods_that_repeats_too_much_is_refused_before_it_is_loaded(down, across, text, message):
    cell = f'<table:table-cell table:number-columns-repeated="{across}" office:value-type="string">'
    row = f'<table:table-row table:number-rows-repeated="{down}">{cell}<text:p>{text}</text:p></table:table-cell>'
    with pytest.raises(ConfigError, match=message):
        read(ods_with(f"{row}</table:table-row>"))


def test_the_size_of_an_xls_is_checked_before_it_is_loaded(monkeypatch):
    monkeypatch.setattr(workbooks, "MAX_CELLS", 40)
    with pytest.raises(ConfigError, match="over 11 rows and 4 columns"):
        read(f"{SHOWN}.xls")


@pytest.mark.parametrize("suffix", [".xlsx", ".xls", ".ods"])
def test_a_workbook_that_was_cut_short_is_refused_by_name(suffix):
    data = SHOWN.with_suffix(suffix).read_bytes()
    for size in (5, 600, len(data) // 2):
        Path(name := f"t{suffix}").write_bytes(data[:size])
        with pytest.raises(ConfigError, match=f"^{name} .* is damaged"):
            read(name)


def test_in_a_folder_a_workbook_beside_its_converted_copy_counts_once(caplog):
    Path("c").mkdir()
    for name in ("a.ods", "a.xlsx"):
        shutil.copy(SHOWN.with_suffix(name[1:]), f"c/{name}")
    curriculum = read_curriculum(["c"], FileOptions(columns="outcome:text"), {}, {})
    assert (curriculum.left_out["repeated_row"], "a.ods is not read" in caplog.text) == (0, True)
    Path("c/a.xlsx").unlink()
    assert read_curriculum(["c"], FileOptions(columns="outcome:text"), {}, {}).outcomes == curriculum.outcomes
