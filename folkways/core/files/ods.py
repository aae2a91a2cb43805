"""The layout of each sheet of an .ods workbook."""

import re
import zipfile
from xml.etree.ElementTree import Element, iterparse

from folkways.core.files.headers import BadCell
from folkways.core.files.sheet_layout import UNCOMPUTED, SheetLayout

_OFFICE, _TABLE, _TEXT = (f"{{urn:oasis:names:tc:opendocument:xmlns:{x}:1.0}}" for x in ("office", "table", "text"))
# Bounds the work on cells that claim to be repeated. A longer run is read by its plain value.
_MAX_REPEATED_CODES = 1_000_000


def ods_layouts(archive: zipfile.ZipFile) -> dict[str, SheetLayout]:
    """Each sheet's layout by name, including the hidden ones, since calamine loads them all."""
    layouts, allowance = {}, _MAX_REPEATED_CODES
    layout, row = SheetLayout(merges={}), 0
    with archive.open("content.xml") as file:
        for _, element in iterparse(file):
            if element.tag == f"{_TABLE}table-row":
                allowance -= _scan(element, row, layout, allowance)
                row += _count(element, "rows-repeated")
                element.clear()
            elif element.tag == f"{_TABLE}table":
                layouts[element.get(f"{_TABLE}name", "")] = layout
                layout, row = SheetLayout(merges={}), 0
    return layouts


def _scan(element: Element, row: int, layout: SheetLayout, allowance: int) -> int:
    """Adds a row's cells to `layout`. Gives the number of repeated codes that were noted."""
    down = _count(element, "rows-repeated")
    column = noted = 0
    for cell in element:
        across = _count(cell, "columns-repeated")
        if cell.get(f"{_OFFICE}value-type") or cell.get(f"{_TABLE}formula"):
            layout.add(row + down - 1, column + across - 1)
            spaces = sum(int(run.get(f"{_TEXT}c", 1)) for run in cell.iter(f"{_TEXT}s"))
            layout.characters += down * across * (spaces + sum(map(len, cell.itertext())))
            repeats = down * across - 1
            if (shown := _shown(cell)) and repeats <= allowance - noted:
                noted += repeats
                for index in range(down * across):
                    layout.add(row + index // across, column + index % across, shown)
        if (spanned := _count(cell, "rows-spanned")) > 1 and layout.merges is not None:
            layout.merges[row, column] = row + spanned - 1
        column += across
    return noted


def _count(element: Element, attribute: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{attribute}", 1)))


def _shown(cell: Element) -> str | BadCell | None:
    """A number's displayed text, if that adds zeros or is a truth value; or the fault of a formula with no result."""
    kind, text = cell.get(f"{_OFFICE}value-type"), cell.findtext(f"{_TEXT}p")
    if kind is None:
        return UNCOMPUTED if text is None else None
    if text in ("TRUE", "FALSE") and kind == "float":
        return text.lower()
    # The text has the decimal mark of its author's locale.
    digits = (text or "").strip().replace(",", ".")
    is_padded = kind == "float" and re.fullmatch(r"-?(0\d+(\.\d+)?|\d+\.\d*0)", digits)
    return digits if is_padded and float(digits) == float(cell.attrib[f"{_OFFICE}value"]) else None
