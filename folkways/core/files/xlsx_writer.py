"""Writing sheets that a person will edit."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any


def new_workbook(guide: Iterable[Sequence[str]], widths: Sequence[int]) -> Any:
    """A workbook whose only sheet, "Read me", has the lines of `guide` in columns of these widths."""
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
    """Adds a sheet whose cells are text, so that "5-12" becomes no date, and "- a" or "=1" no formula.

    Args:
        widths: The width of each column, by its heading.
    """
    from openpyxl.styles import Alignment, Font

    wrapped = Alignment(wrap_text=True, vertical="top")
    sheet = book.create_sheet(name)
    sheet.freeze_panes = "A2"
    for row in (list(widths), *rows):
        sheet.append(row)
    for width, cells in zip(widths.values(), sheet.columns, strict=True):
        cells[0].font = Font(bold=True)
        column = sheet.column_dimensions[cells[0].column_letter]
        column.width = width
        for styled in (column, *cells):
            styled.number_format, styled.alignment = "@", wrapped
        for cell in cells:
            if cell.value:
                cell.data_type = "s"
                # Excel then keeps it as text when the cell is edited, too.
                cell.quotePrefix = cell.value[0] in "=+-@"
    return sheet
