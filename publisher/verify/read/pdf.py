"""A PDF's pages as PDFium sees them, one at a time, each with its picture."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from ctypes import byref, c_ubyte
from math import ceil
from pathlib import Path
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium
from PIL.Image import Image

from publisher.base.job import checkpoint
from publisher.base.pdfium import PDFIUM_LOCK
from publisher.verify.read.objects import read_objects
from publisher.verify.read.page import PIXELS, Pixels, PrintedPage, Rect, Unreadable

MOST_PIXELS = 200_000_000


def read_pages(path: Path, numbers: Sequence[int] | None = None) -> Iterator[PrintedPage]:
    """Yield the pages with these numbers, counted from 1, or every page."""
    with _opened(path) as (document, count):
        inks: dict[object, float] = {}
        for number in numbers or range(1, count + 1):
            checkpoint()
            with (
                PDFIUM_LOCK,
                closing(document[number - 1]) as page,
                closing(page.get_textpage()) as text,
            ):
                sheet = read_objects(page, text.raw, number, inks)
                sheet = sheet._replace(picture=_picture_of(page))
            yield sheet


def close_up(path: Path, number: int, boxes: Sequence[Rect], scale: float) -> list[Image]:
    """Return grey pictures of parts of a page, at `scale` pixels to the point."""
    with _opened(path) as (document, _), PDFIUM_LOCK, closing(document[number - 1]) as page:
        width, height = page.get_size()
        cuts = ((left, low, width - right, height - top) for left, low, right, top in boxes)
        pictures = []
        for cut in cuts:
            crop = tuple(max(0, margin) for margin in cut)
            with closing(page.render(scale=scale, crop=crop, grayscale=True)) as bitmap:
                pictures.append(bitmap.to_pil().copy())
        return pictures


def _picture_of(page: Any) -> Pixels:
    """Render a page in grey, at exactly `PIXELS` to the point.

    pypdfium2's `render` would stretch the page to a whole number of pixels.
    """
    width, height = page.get_size()
    wide, high = ceil(PIXELS * width), ceil(PIXELS * height)
    if wide * high > MOST_PIXELS:
        raise Unreadable
    levels = bytearray(b"\xff") * (wide * high)  # PDFium draws straight into this
    buffer = (c_ubyte * len(levels)).from_buffer(levels)
    bitmap = pdfium.FPDFBitmap_CreateEx(wide, high, pdfium.FPDFBitmap_Gray, byref(buffer), wide)
    if not bitmap:
        raise Unreadable
    try:
        scaling = pdfium.FS_MATRIX(PIXELS, 0, 0, PIXELS, 0, 0)
        clip = pdfium.FS_RECTF(0, 0, wide, high)
        pdfium.FPDF_RenderPageBitmapWithMatrix(bitmap, page, scaling, clip, pdfium.FPDF_ANNOT)
    finally:
        pdfium.FPDFBitmap_Destroy(bitmap)
    return Pixels(levels, wide, height)


@contextmanager
def _opened(path: Path) -> Iterator[tuple[Any, int]]:
    """Yield a PDF with its page count, and turn PDFium's failures in the block into Unreadable.

    PDFium's lock is not held in the block.
    """
    try:
        with PDFIUM_LOCK:
            document = pypdfium2.PdfDocument(path)
            count = len(document)
            is_sound = pdfium.FPDF_DocumentHasValidCrossReferenceTable(document)
        try:
            if not is_sound:  # PDFium mends a broken file silently, which a printer may not
                raise Unreadable
            yield document, count
        finally:
            with PDFIUM_LOCK:
                document.close()
    except (pypdfium2.PdfiumError, OSError) as error:
        raise Unreadable from error
