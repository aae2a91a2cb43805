"""Writing sheets that a person will edit."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any


def new_book(guide: Iterable[Sequence[str]], widths: Sequence[int]) -> Any:
    """A workbook with one sheet, of help."""
    import openpyxl
    from openpyxl.styles import Font

    book: Any = openpyxl.Workbook()
    sheet = book.active
    sheet.title = "Read me"
    for line in guide:
        sheet.append(line)
        sheet.cell(sheet.max_row, 1).font = Font(bold=True)
    for letter, width in zip("ABC", widths, strict=False):
        sheet.column_dimensions[letter].width = width
    return book


def add_text_sheet(book: Any, name: str, widths: Mapping[str, int], rows: Iterable[Sequence[str | None]]) -> Any:
    """`widths` is by heading. Cells are text, so that no date is made of "5-12", and no formula of "- a" or "=1"."""
    from openpyxl.styles import Alignment, Font

    sheet, wrapped = book.create_sheet(name), Alignment(wrap_text=True, vertical="top")
    sheet.freeze_panes = "A2"
    for cells in (list(widths), *rows):
        sheet.append(cells)
    for width, own in zip(widths.values(), sheet.columns, strict=True):
        whole = sheet.column_dimensions[own[0].column_letter]
        whole.width, own[0].font = width, Font(bold=True)
        for styled in (whole, *own):
            styled.number_format, styled.alignment = "@", wrapped
        for cell in (cell for cell in own if cell.value):
            cell.data_type = "s"
            # Excel then keeps it as text when the cell is edited, too.
            cell.quotePrefix = cell.value[0] in "=+-@"
    return sheet
