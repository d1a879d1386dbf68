"""The calls to PDFium that are made for every object and letter, with plain numbers for pointers.

That takes a third of the time of pypdfium2's own, and a book needs a million of them.
"""

from ctypes import CFUNCTYPE, addressof, c_int, c_void_p, cast, create_string_buffer
from struct import Struct
from typing import Any

import pypdfium2.raw as pdfium


def _plain(function: Any, *arguments: Any, gives: Any = c_int) -> Any:
    return cast(function, CFUNCTYPE(gives, *arguments))


object_at = _plain(pdfium.FPDFPage_GetObject, c_void_p, c_int, gives=c_void_p)
object_in_form = _plain(pdfium.FPDFFormObj_GetObject, c_void_p, c_int, gives=c_void_p)
kind_of_object = _plain(pdfium.FPDFPageObj_GetType, c_void_p)
code_at = _plain(pdfium.FPDFText_GetUnicode, c_void_p, c_int)
object_of_letter = _plain(pdfium.FPDFText_GetTextObject, c_void_p, c_int, gives=c_void_p)
render_mode = _plain(pdfium.FPDFTextObj_GetTextRenderMode, c_void_p)
_bounds = _plain(pdfium.FPDFPageObj_GetBounds, *[c_void_p] * 5)
_matrix = _plain(pdfium.FPDFPageObj_GetMatrix, c_void_p, c_void_p)
_size = _plain(pdfium.FPDFTextObj_GetFontSize, c_void_p, c_void_p)
_fill = _plain(pdfium.FPDFPageObj_GetFillColor, *[c_void_p] * 5)
_segment_at = _plain(pdfium.FPDFPath_GetPathSegment, c_void_p, c_int, gives=c_void_p)
_point = _plain(pdfium.FPDFPathSegment_GetPoint, *[c_void_p] * 3)
_kind_of_segment = _plain(pdfium.FPDFPathSegment_GetType, c_void_p)
_TEXT, _POINT = Struct("11f3I"), Struct("2f")


def as_object(address: int) -> Any:
    return cast(address, pdfium.FPDF_PAGEOBJECT)


class Measurer:
    """Has a buffer, so each reader needs its own."""

    def __init__(self) -> None:
        self._buffer = create_string_buffer(64)
        self._at = addressof(self._buffer)

    def text(self, item: int) -> tuple[Any, ...]:
        """Its four bounds, the six numbers of its matrix, its size, and red, green and blue."""
        at = self._at
        _bounds(item, at, at + 4, at + 8, at + 12)
        _matrix(item, at + 16)
        _size(item, at + 40)
        is_coloured = _fill(item, at + 44, at + 48, at + 52, at + 56)
        measures = _TEXT.unpack_from(self._buffer)
        return measures if is_coloured else (*measures[:11], 0, 0, 0)

    def segments(self, path: Any) -> list[tuple[float, float, bool]]:
        """Where each ends, and whether it is a straight line."""
        address, at, found = addressof(path.contents), self._at, []
        for number in range(pdfium.FPDFPath_CountSegments(path)):
            segment = _segment_at(address, number)
            _point(segment, at, at + 4)
            x, y = _POINT.unpack_from(self._buffer)
            found.append((x, y, _kind_of_segment(segment) == pdfium.FPDF_SEGMENT_LINETO))
        return found
