"""The layout of each sheet of an .xlsx workbook."""

import functools
import io
import itertools
import posixpath
import re
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring, iterparse

from folkways.core.files.headers import BadCell
from folkways.core.files.sheet_layout import BUILT_IN_FORMATS, UNCOMPUTED, SheetLayout, with_zeros

# A sheet whose values are spread over more empty cells than this is packed together before calamine loads it.
MAX_GAPS = 1_000_000

_ADDRESS = re.compile(rb"""(<(?:\w+:)?c\s[^<>]*?\br=["'])([A-Z]+)(\d+)""")
# A float is exact up to here.
_MAX_DIGITS = 15


def xlsx_layouts(archive: zipfile.ZipFile) -> tuple[dict[str, SheetLayout], bytes | None]:
    """Each visible sheet's layout by name, and a new workbook to load if any sheet had to be packed."""
    book = next(iter(_parts(archive, "", "officeDocument").values()), "xl/workbook.xml")
    sheets = _parts(archive, book, "worksheet")
    styles = next(iter(_parts(archive, book, "styles").values()), "xl/styles.xml")
    strings = next(iter(_parts(archive, book, "sharedStrings").values()), "xl/sharedStrings.xml")
    formats = _formats(fromstring(archive.read(styles))) if styles in archive.namelist() else {}
    texts = _elements(archive, strings, "si") if strings in archive.namelist() else ()
    shared = [(sum(map(len, text.itertext())), _text_with_spaces(text)) for text in texts]
    layouts, packed = {}, {}
    for sheet in fromstring(archive.read(book)).iterfind("{*}sheets/{*}sheet"):
        part = sheets.get(next((value for key, value in sheet.items() if key.endswith("}id")), ""))
        if part and sheet.get("state", "visible") == "visible":
            layout = layouts[sheet.attrib["name"]] = SheetLayout()
            rows, columns, addressed = _scan(_elements(archive, part, "row"), layout, formats, shared)
            if addressed and layout.height * layout.width - len(rows) * len(columns) > MAX_GAPS:
                layout.rows, layout.columns, layout.height, layout.width = rows, columns, len(rows), len(columns)
                packed[part] = _packed(archive.read(part), layout)
    if not packed:
        return layouts, None
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as copy:
        for name in dict.fromkeys(archive.namelist()):
            copy.writestr(name, packed.get(name) or archive.read(name))
    return layouts, data.getvalue()


def _parts(archive: zipfile.ZipFile, owner: str, kind: str) -> dict[str, str]:
    """The paths of the parts of one kind that `owner` refers to, by id."""
    folder, name = posixpath.split(owner)
    spellings = {path.lower(): path for path in archive.namelist()}
    if not (listing := spellings.get(posixpath.join(folder, "_rels", f"{name}.rels").lower())):
        return {}
    links = (link.attrib for link in fromstring(archive.read(listing)) if link.attrib["Type"].endswith(f"/{kind}"))
    paths = {link["Id"]: posixpath.normpath(posixpath.join(folder, link["Target"])).lstrip("/") for link in links}
    return {key: spellings.get(path.lower(), path) for key, path in paths.items()}


def _formats(styles: Element) -> dict[str, str]:
    """The number format of each style."""
    defined = styles.iterfind("{*}numFmts/{*}numFmt")
    codes = BUILT_IN_FORMATS | {int(entry.attrib["numFmtId"]): entry.get("formatCode", "") for entry in defined}
    used = styles.iterfind("{*}cellXfs/{*}xf")
    return {str(index): codes.get(int(style.get("numFmtId") or 0), "") for index, style in enumerate(used)}


def _elements(archive: zipfile.ZipFile, part: str, tag: str) -> Iterator[Element]:
    suffix = "}" + tag
    with archive.open(part) as file:
        for _, element in iterparse(file):
            if element.tag.endswith(suffix) or element.tag == tag:
                yield element
                element.clear()


def _scan(
    elements: Iterator[Element], layout: SheetLayout, formats: dict[str, str], shared: list[tuple[int, str | None]]
) -> tuple[list[int], list[int], bool]:
    """Fills in `layout`. Gives the rows and columns that hold a value, and whether each value has its address.

    `shared` has the length of each shared text, and what to read in place of it, if anything.
    """
    rows, columns = set(), set()
    addressed, row = True, -1
    for element in elements:
        row, column = int(element.get("r", row + 2)) - 1, -1
        for cell in element:
            if address := cell.get("r"):
                letters = address.rstrip("0123456789")
                row, column = int(address[len(letters) :]) - 1, _column_index(letters)
            else:
                column += 1
            if not len(cell):
                continue
            inside = {child.tag.rpartition("}")[2]: child.text for child in cell}
            kind, value = cell.get("t", "n"), inside.get("v")
            shown: str | BadCell | None = None
            if not value and "is" not in inside:
                # A formula whose result is an empty text has the type "str".
                if kind != "str":
                    if "f" not in inside:
                        continue
                    shown = UNCOMPUTED
            elif value and kind == "s":
                length, shown = shared[int(value)]
                layout.characters += length
            elif "is" in inside:
                shown = _text_with_spaces(cell[-1])
            elif value and kind == "n":
                is_long = len(value) > _MAX_DIGITS and value.lstrip("-").isdigit()
                shown = value if is_long else with_zeros(float(value), formats.get(cell.get("s", "0"), ""))
            layout.add(row, column, shown)
            rows.add(row)
            columns.add(column)
            addressed = addressed and bool(address)
    return sorted(rows), sorted(columns), addressed


def _text_with_spaces(text: Element) -> str | None:
    """A text in several fonts, if calamine would join its words: it trims each run that is not marked to be kept."""
    runs = text.findall("{*}r/{*}t") if len(text) > 1 else []
    if any(not run.attrib and run.text and run.text != run.text.strip() for run in runs):
        return "".join(run.text or "" for run in runs)
    return None


@functools.lru_cache(maxsize=1 << 14)
def _column_index(letters: str) -> int:
    return functools.reduce(lambda number, letter: number * 26 + ord(letter) - ord("A") + 1, letters.upper(), 0) - 1


def _packed(xml: bytes, layout: SheetLayout) -> bytes:
    """The sheet with its empty rows and columns taken out."""
    from openpyxl.utils import get_column_letter

    rows = dict(zip(layout.rows, itertools.count(1)))
    columns = {column: get_column_letter(index) for index, column in enumerate(layout.columns, 1)}

    def moved(cell: re.Match[bytes]) -> bytes:
        # A cell outside these has no value, and calamine drops it wherever it is.
        return cell[1] + f"{columns.get(_column_index(cell[2].decode()), 'A')}{rows.get(int(cell[3]) - 1, 1)}".encode()

    return _ADDRESS.sub(moved, xml)
