"""Putting a page of another PDF into ours, as a form with its fonts or as a picture."""

import io
import zlib
from math import sqrt
from typing import Any

from publisher.base.pdffile import PdfFile, RawObject
from publisher.base.units import INCH
from publisher.page.borrowed import PdfPage
from publisher.page.printout import Area
from publisher.page.values import Press
from publisher.render.ink import PdfImage, cmyk_pixels, number, packed

GREY_DPI, COLOR_DPI, MOST_PIXELS = 600, 300, 36_000_000

_LEFT_BEHIND = ("/Parent", "/Length", "/Metadata", "/PieceInfo", "/StructParent", "/StructParents")


class Borrower:
    """Copies pages of other PDFs into a file. An object that pages share is copied once."""

    def __init__(self, file: PdfFile) -> None:
        self._file = file
        self._references: dict[int, bytes] = {}

    def add_form(self, name: str, page: PdfPage) -> None:
        """Store a page as a form that `PdfFile.show` can paint by `name`."""
        assert page.vectors
        data, corners = zlib.compress(page.vectors.operators), " ".join(map(number, page.corners))
        head = b"<< /Type /XObject /Subtype /Form /Filter /FlateDecode /BBox [%s] /Resources %s" % (
            corners.encode(),
            self._serialized(page.vectors.resources),
        )
        self._file.add_form(name, RawObject(_with_stream(head, data)))

    def _serialized(self, value: Any) -> bytes:
        """Return a pypdf object in PDF syntax, and copy every object that it refers to."""
        from pypdf.generic import IndirectObject, StreamObject  # slow to load, and seldom needed

        if value is None:
            return b"null"
        if isinstance(value, IndirectObject):
            target = value.get_object()
            if id(target) not in self._references:
                copy = RawObject()
                self._references[id(target)] = self._file.add_object(copy)
                copy.text = self._serialized(target)
            return self._references[id(target)]
        if isinstance(value, dict):
            kept = (entry for entry in value.items() if entry[0] not in _LEFT_BEHIND)
            head = b"<< " + b" ".join(self._serialized(part) for entry in kept for part in entry)
            if isinstance(value, StreamObject):
                return _with_stream(head, value._data)
            return head + b" >>"
        if isinstance(value, list):
            return b"[" + b" ".join(map(self._serialized, value)) + b"]"
        text = io.BytesIO()
        value.write_to_stream(text)
        return text.getvalue()


def _with_stream(head: bytes, data: bytes) -> bytes:
    return b"%s /Length %d >>\nstream\n%s\nendstream" % (head, len(data), data)


def picture_of(page: PdfPage, part: Area, shrink: float, press: Press) -> PdfImage:
    """Return a picture of part of a page."""
    in_color = page.survey.is_in_color and bool(press.color or press.most_ink)
    scale = shrink * (COLOR_DPI if in_color else GREY_DPI) / INCH
    scale = min(scale, sqrt(MOST_PIXELS / part.extent))
    pixels = page.printout.pixels(part, scale, in_color, shrink)
    if in_color and press.most_ink:
        pixels = cmyk_pixels(pixels, press.most_ink)
    # JPEG would speckle the paper round plain text, and could push inks past their limit.
    return packed(pixels, as_jpeg=pixels.mode != "CMYK" and page.survey.is_shaded, level=1)


def placing_of(page: PdfPage, width: float, height: float) -> list[float]:
    """Return the matrix that fits a page, upright, into a box with its bottom left at 0, 0."""
    left, bottom, right, top = page.corners
    wide, high = right - left, top - bottom
    across, up = (width / high, height / wide) if page.turns % 2 else (width / wide, height / high)
    return [
        [across, 0, 0, up, -across * left, -up * bottom],
        [0, -up, across, 0, -across * bottom, up * right],
        [-across, 0, 0, -up, across * right, up * top],
        [0, up, -across, 0, across * top, -up * left],
    ][page.turns]
