"""Workbooks (.xlsx, .xls and .ods) as rows of text, within limits that keep memory small."""

import io
import re
from collections.abc import Iterable
from pathlib import Path
from typing import IO
from xml.parsers.expat import ParserCreate
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from publisher.base.errors import InputError, Invalid, Place, Problem
from publisher.base.textfile import start_of

MOST_BYTES = 50_000_000  # unpacked
MOST_CELLS = 2_000_000  # from A1 to the last filled cell, over all sheets

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_FIX_TOO_LARGE = "Copy the cells that you need to a new workbook, or save them as CSV."
_REFERENCE = re.compile(r"([A-Za-z]+)(\d+)")

Sheets = dict[str, list[list[str]]]


def is_workbook(path: Path) -> bool:
    """Tell whether a file is a ZIP or OLE container, as workbooks are, whatever its name."""
    try:
        if not path.is_file():  # looking into a pipe would use up its start
            return False
        with path.open("rb") as stream:
            return stream.read(len(_OLE)).startswith((_ZIP, _OLE))
    except (OSError, ValueError):
        return False


def sheets_of(path: Path) -> Sheets:
    """Return the rows of each visible sheet, by the sheet's name, starting from cell A1."""
    data = start_of(path, MOST_BYTES + 1)
    try:
        _check_bytes(len(data))
        if data.startswith(_ZIP):
            _check_unpacked_size(data)
        return _visible_sheets(data)
    except Invalid as mistake:
        raise InputError(mistake.at(Place(str(path)))) from None
    except BaseException as error:
        # The library fails in many ways on a damaged file, and a Rust panic is no Exception.
        if not isinstance(error, Exception) and type(error).__name__ != "PanicException":
            raise
        cause = "It is damaged, has a password, or is not a workbook."
        fix = "Open it in your spreadsheet, and save it as .xlsx or CSV with no password."
        raise InputError(Problem(cause, fix, Place(str(path)))) from None


def _check_unpacked_size(data: bytes) -> None:
    with ZipFile(io.BytesIO(data)) as archive:
        _check_bytes(sum(part.file_size for part in archive.infolist()))
        if "xl/workbook.bin" in archive.namelist():
            raise Invalid("A binary workbook (.xlsb) cannot be read.", "Save it as .xlsx or CSV.")
        counter = _SizeCounter()
        for part in sorted(archive.infolist(), key=lambda part: "shared" not in part.filename):
            if part.filename.lower().endswith(".xml") and part.file_size:
                with archive.open(part) as stream:
                    counter.measure(stream)


def _visible_sheets(data: bytes) -> Sheets:
    book, sheets, cells = CalamineWorkbook.from_filelike(io.BytesIO(data)), {}, 0
    for about in book.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
            # A merged cell's text is in its first cell anyway.
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
            last_row, last_column = sheet.end or (0, 0)
            _check_cells(cells := cells + (last_row + 1) * (last_column + 1))
            sheets[about.name] = _as_text(sheet.to_python(skip_empty_area=False))
    return sheets


def _as_text(rows: Iterable[Iterable[object]]) -> list[list[str]]:
    """Convert every cell to text. A number that lost digits keeps its exponent, to show that."""
    return [
        [f"{cell:.15G}" if isinstance(cell, float) else str(cell).strip() for cell in row]
        for row in rows
    ]


def _check_bytes(count: int) -> None:
    if count > MOST_BYTES:
        raise Invalid(f"It unpacks to more than the limit of {MOST_BYTES:,} bytes.", _FIX_TOO_LARGE)


def _check_cells(count: int) -> None:
    if count > MOST_CELLS:
        raise Invalid(
            f"Its sheets spread over more than the limit of {MOST_CELLS:,} cells.", _FIX_TOO_LARGE
        )


class _SizeCounter:
    """A counter of the cells and text that a reader would hold, which enforces the limits.

    A tiny file can name a distant cell, or repeat one many times.
    """

    def __init__(self) -> None:
        self._earlier_cells = self._height = self._width = self._row = self._column = 0
        self._letters, self._rows, self._copies = 0, 1, 1
        self._shared: list[int] = []  # the lengths of the texts that cells may point to
        self._within = ""  # a shared text, or a cell that points to one

    def measure(self, stream: IO[bytes]) -> None:
        parser, self._within = ParserCreate(), ""
        parser.StartElementHandler = self._start
        parser.CharacterDataHandler = self._text
        parser.buffer_text = True
        parser.EntityDeclHandler = self._refuse_entity
        parser.ParseFile(stream)

    def _refuse_entity(self, *_: object) -> None:
        raise ValueError("no spreadsheet declares entities")

    def _start(self, tag: str, given: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "sheetData" | "table":
                self._earlier_cells += self._height * self._width
                self._height = self._width = self._row = self._column = 0
            case "row":
                self._row, self._column = int(given.get("r", self._row + 1)), 0
            case "table-row":
                self._rows = max(1, int(given.get("table:number-rows-repeated", 1)))
                self._row, self._column = self._row + self._rows, 0
            case "sst":
                _check_cells(int(given.get("uniqueCount", 0)))
            case "si":
                self._within = "text"
                self._shared.append(0)
            case "c":
                self._within = "pointer" if given.get("t") == "s" else ""
                self._column += 1
                if reference := _REFERENCE.fullmatch(given.get("r", "")):
                    self._row, self._column = int(reference[2]), 0
                    for letter in reference[1].upper():
                        self._column = 26 * self._column + ord(letter) - ord("A") + 1
            case "table-cell" | "covered-table-cell":
                columns = max(1, int(given.get("table:number-columns-repeated", 1)))
                self._column, self._copies = self._column + columns, self._rows * columns
                self._add_text(len(given.get("office:string-value", "")))
                if any(key.startswith("office:") for key in given):
                    self._fill()
            case "v" | "is":
                self._fill()
            case "s":  # a run of spaces
                self._add_text(abs(int(given.get("text:c", 1))))

    def _text(self, text: str) -> None:
        if self._within == "text":
            self._shared[-1] += len(text)
        elif self._within == "pointer" and text.strip().isdecimal():
            self._add_text(sum(self._shared[int(text) : int(text) + 1]))
        else:
            self._add_text(len(text.strip()))

    def _add_text(self, letters: int) -> None:
        self._letters += letters * self._copies
        _check_bytes(self._letters)

    def _fill(self) -> None:
        self._height, self._width = max(self._height, self._row), max(self._width, self._column)
        _check_cells(self._earlier_cells + self._height * self._width)
