"""What each shortcut in writing and reading PDFs saves, as the plain way's cost over ours.

    python benchmarks/pdf_shortcuts.py

Both ways run in this process, on the same book of 252 puzzles with their answers.
"""

import io
from collections.abc import Callable
from contextlib import AbstractContextManager
from ctypes import c_ushort
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any
from unittest.mock import patch

import pypdfium2.raw as pdfium

import publisher
from publisher.page.values import Document
from publisher.puzzles.sudoku.proof import lattice
from publisher.render.pdf import write_pdf
from publisher.verify.read.objects import read_objects
from publisher.verify.read.page import PIXELS, Pixels, PrintedPage, Rect

BOOK = "template: compact\npage: {size: 8.5x11}\npuzzles: {easy: 252}\nledger: none"
Work = Callable[[], object]


def seconds(work: Work) -> float:
    started = process_time()
    work()
    return process_time() - started


def compare(label: str, work: Work, plain_way: AbstractContextManager[object]) -> None:
    """Print the least CPU time of three turns, with and without the plain way patched in."""
    ours, plain = [], []
    for _ in range(3):
        ours.append(seconds(work))
        with plain_way:
            plain.append(seconds(work))
    print(f"{label}: {min(plain) / min(ours):.2f}x, {min(plain):.2f} s against {min(ours):.2f} s")


def build_book(folder: Path) -> Document:
    """Build the book in a folder, and return its pages as values."""
    documents = []

    def record(document: Document, stream: io.BytesIO) -> str | None:
        documents.append(document._replace(pages=list(document.pages)))
        return write_pdf(documents[-1], stream)

    with patch.dict("publisher.render.files._WRITERS", pdf=record):
        publisher.build(publisher.parse_config(BOOK, folder=folder), out=folder, seed=1, jobs=1)
    return next(document for document in documents if document.name == "book.pdf")


class ExtractedWords:
    """Stands in for `PageWords`, and asks PDFium for each object's words."""

    def __init__(self, text_page: Any) -> None:
        self._text_page = text_page

    def of(self, items: list[Any]) -> list[str]:
        return list(map(self._words_of, items))

    def _words_of(self, item: Any) -> str:
        length = pdfium.FPDFTextObj_GetText(item, self._text_page, None, 0)
        units = (c_ushort * (length // 2))()
        pdfium.FPDFTextObj_GetText(item, self._text_page, units, length)
        return bytes(units).decode("utf-16-le").strip("\0 ")


class NoCache(dict[object, float]):
    def __setitem__(self, key: object, value: float) -> None:
        pass


def read_uncached(page: Any, text: Any, number: int, inks: dict[object, float]) -> PrintedPage:
    return read_objects(page, text, number, NoCache())


def within_by_rows(picture: Pixels, box: Rect, spare: int = 1) -> bytes:
    levels, stride, height = picture
    first, last = int(PIXELS * box.left) - spare, int(PIXELS * box.right) + 1 + spare
    high = int(PIXELS * (height - box.top)) - spare
    low = int(PIXELS * (height - box.bottom)) + 1 + spare
    starts = range(max(0, high) * stride, low * stride, stride)
    return b"".join([levels[start + first : start + last] for start in starts])


def main(folder: Path) -> None:
    book = build_book(folder)
    compare(
        "Writing, with each page compressed as it ends",
        lambda: write_pdf(book, io.BytesIO()),
        patch("publisher.base.pdffile._compress_page", lambda page, operators: None),
    )
    for label, plain_way in {
        "a page's words gathered in one pass": patch(
            "publisher.verify.read.texts.PageWords", ExtractedWords
        ),
        "each text's ink cached": patch("publisher.verify.read.pdf.read_objects", read_uncached),
        "each path worked out once": patch("publisher.verify.read.paths.MOST_REMEMBERED", -1),
        "each page's lines made into grids once": patch.object(
            lattice, "_lattices", lattice._lattices.__wrapped__
        ),
        "only crowded text searched for overlaps": patch(
            "publisher.verify.press.legibility._crowded", list
        ),
        "tall boxes sliced by columns": patch.object(Pixels, "within", within_by_rows),
    }.items():
        compare(f"Verifying, with {label}", lambda: publisher.verify_build(folder), plain_way)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
