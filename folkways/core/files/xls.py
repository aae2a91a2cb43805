"""The layout of each sheet of an .xls workbook, from the records that Microsoft's [MS-XLS] and [MS-CFB] describe."""

import struct
from collections.abc import Iterator, Sequence

from folkways.core.files.sheet_layout import BUILT_IN_FORMATS, SheetLayout, with_zeros

MAGIC = b"\xd0\xcf\x11\xe0"

_BOF, _EOF, _PASSWORD, _SHEET, _FORMAT, _STYLE = 0x809, 0x0A, 0x2F, 0x85, 0x41E, 0xE0
_NUMBER, _SHORT_NUMBER, _SHORT_NUMBERS, _FORMULA = 0x203, 0x27E, 0xBD, 0x06
# A shared text, two kinds of text in place, and a truth value or an error.
_OTHER_VALUES = (0xFD, 0x204, 0xD6, 0x205)
_BIFF8 = b"\x00\x06"
_LAST_SECTOR = 0xFFFFFFFA


def xls_layouts(data: bytes) -> list[SheetLayout]:
    """Each sheet's layout in order, including the hidden ones, since calamine loads them all."""
    stream = _workbook_stream(data)
    codes = dict(BUILT_IN_FORMATS)
    styles, starts = [], []
    for kind, body in _records(stream, 0):
        if kind == _PASSWORD:
            raise ValueError("The workbook is encrypted.")
        if kind == _SHEET:
            starts.append(int.from_bytes(body[:4], "little"))
        elif kind == _STYLE:
            styles.append(int.from_bytes(body[2:4], "little"))
        elif kind == _FORMAT and stream[4:6] == _BIFF8:
            codes[int.from_bytes(body[:2], "little")] = body[5:].decode("utf-16-le" if body[4] & 1 else "latin-1")
        elif kind == _FORMAT:
            codes[int.from_bytes(body[:2], "little")] = body[3:].decode("latin-1")
    if len(set(starts)) < len(starts):
        raise ValueError("Two sheets share their records.")
    formats = {index: codes.get(code, "") for index, code in enumerate(styles)}
    layouts = [SheetLayout() for _ in starts]
    for layout, start in zip(layouts, starts, strict=True):
        for kind, body in _records(stream, start):
            for row, column, style, number in _cells(kind, body):
                layout.add(row, column, None if number is None else with_zeros(number, formats.get(style, "")))
    return layouts


def _records(stream: bytes, at: int) -> Iterator[tuple[int, bytes]]:
    """The type and body of each record, up to the end of the sheet or of the workbook's own part."""
    kind = _BOF
    while kind != _EOF:
        kind, size = struct.unpack_from("<HH", stream, at)
        yield kind, stream[at + 4 : at + 4 + size]
        at += 4 + size


def _cells(kind: int, body: bytes) -> Iterator[tuple[int, int, int, float | None]]:
    """The row, column and style of each value in a record, and the value if it is a number."""
    if kind in (_SHORT_NUMBER, _SHORT_NUMBERS):
        row, first = struct.unpack_from("<HH", body)
        for index in range((len(body) - 4) // 6):
            style, bits = struct.unpack_from("<Hi", body, 4 + 6 * index)
            # Bit 1 marks an integer, as against the top of a float. Bit 0 marks hundredths.
            number = bits >> 2 if bits & 2 else struct.unpack("<d", struct.pack("<4xi", bits & ~3))[0]
            yield row, first + index, style, number / 100 if bits & 1 else number
    elif kind == _NUMBER or (kind == _FORMULA and body[12:14] != b"\xff\xff"):
        yield struct.unpack_from("<HHHd", body)
    elif kind == _FORMULA or kind in _OTHER_VALUES:
        row, column, style = struct.unpack_from("<HHH", body)
        yield row, column, style, None


def _workbook_stream(data: bytes) -> bytes:
    """The workbook's records, out of a small file system whose table gives the sector after each sector."""
    size = 1 << int.from_bytes(data[30:32], "little")
    sectors = data[size:]
    directory, _, cutoff, small_table, _, next_list, lists = struct.unpack_from("<7I", data, 48)
    table_sectors = _uint32s(data[76:512])
    for _ in range(min(lists, len(data) // size)):
        *listed, next_list = _uint32s(sectors[next_list * size : (next_list + 1) * size])
        table_sectors += listed
    needed = table_sectors[: len(data) // size // (size // 4) + 1]
    table = _uint32s(b"".join(sectors[at * size : (at + 1) * size] for at in needed if at <= _LAST_SECTOR))
    entries = list(struct.iter_unpack("<64s52xII4x", _chain(sectors, size, table, directory)))
    streams = {name.decode("utf-16-le", "replace").partition("\0")[0].lower(): span for name, *span in entries[::-1]}
    start, length = streams.get("workbook") or streams["book"]
    if length < cutoff:
        # Short streams lie within the root's, in sectors of their own.
        small = _uint32s(_chain(sectors, size, table, small_table))
        return _chain(_chain(sectors, size, table, entries[0][1]), 64, small, start)
    return _chain(sectors, size, table, start)


def _chain(sectors: bytes, size: int, table: Sequence[int], at: int) -> bytes:
    parts: dict[int, bytes] = {}
    while at <= _LAST_SECTOR:
        if at in parts:
            raise ValueError("The sectors run in a circle.")
        parts[at] = sectors[at * size : (at + 1) * size]
        at = table[at]
    return b"".join(parts.values())


def _uint32s(data: bytes) -> list[int]:
    return list(struct.unpack_from(f"<{len(data) // 4}I", data))
