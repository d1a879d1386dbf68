"""The calls to PDFium that are made for every object and letter, with plain numbers for pointers.

That takes a third of the time of pypdfium2's own, and a book needs a million of them.
"""

from ctypes import (
    CFUNCTYPE,
    addressof,
    c_float,
    c_int,
    c_void_p,
    cast,
    create_string_buffer,
)
from struct import Struct
from typing import Any

import pypdfium2.raw as pdfium

from publisher.verify.read.geometry import Matrix, moved, moved_box, product
from publisher.verify.read.page import Point, Rect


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
_stroke = _plain(pdfium.FPDFPageObj_GetStrokeColor, *[c_void_p] * 5)
_draw_mode = _plain(pdfium.FPDFPath_GetDrawMode, *[c_void_p] * 3)
_segment_at = _plain(pdfium.FPDFPath_GetPathSegment, c_void_p, c_int, gives=c_void_p)
_point = _plain(pdfium.FPDFPathSegment_GetPoint, *[c_void_p] * 3)
_kind_of_segment = _plain(pdfium.FPDFPathSegment_GetType, c_void_p)
_TEXT, _POINT, _BOX, _MATRIX = Struct("11f3I"), Struct("2f"), Struct("4f"), Struct("6f")
_COLOR, _MODE = Struct("3I"), Struct("2i")
_CURVE_WEIGHTS = [
    ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3)
    for t in (sixths / 6 for sixths in range(1, 6))
]


def as_object(address: int) -> Any:
    return cast(address, pdfium.FPDF_PAGEOBJECT)


class Measurer:
    """Measures objects. It has a buffer, so each reader needs its own."""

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

    def bounds(self, item: Any, outer: Matrix) -> Rect:
        at = self._at
        _bounds(addressof(item.contents), at, at + 4, at + 8, at + 12)
        return moved_box(_BOX.unpack_from(self._buffer), outer)

    def matrix(self, item: Any, outer: Matrix) -> Matrix:
        """From its own measures to the page's."""
        _matrix(addressof(item.contents), self._at)
        return product(_MATRIX.unpack_from(self._buffer), outer)

    def outline(self, path: Any, outer: Matrix) -> tuple[list[Point], list[tuple[Point, Point]]]:
        """A path's points, and the pairs of them that straight lines join."""
        address, at = addressof(path.contents), self._at
        ends, straight = list[Point](), list[int]()
        for number in range(pdfium.FPDFPath_CountSegments(path)):
            segment = _segment_at(address, number)
            _point(segment, at, at + 4)
            ends.append(_POINT.unpack_from(self._buffer))
            if number and _kind_of_segment(segment) == pdfium.FPDF_SEGMENT_LINETO:
                straight.append(number)
        points = moved(ends, self.matrix(path, outer))
        return points, [(points[number - 1], points[number]) for number in straight]

    def painting(self, path: Any) -> tuple[bool, bool]:
        """Whether it is filled, and whether it is stroked."""
        _draw_mode(addressof(path.contents), self._at, self._at + 4)
        filled, stroked = _MODE.unpack_from(self._buffer)
        return bool(filled), bool(stroked)

    def stroke_width(self, path: Any) -> float:
        width = c_float()
        pdfium.FPDFPageObj_GetStrokeWidth(path, width)
        return width.value

    def color(self, path: Any, of_stroke: bool = False) -> tuple[bool, int]:
        """Whether it is white, and its level of green. One that cannot be told counts as black."""
        get_color, at = _stroke if of_stroke else _fill, self._at
        if not get_color(addressof(path.contents), at, at + 4, at + 8, at + 12):
            return False, 0
        red, green, blue = _COLOR.unpack_from(self._buffer)
        return red & green & blue == 255, green


def along_curves(item: Any, points: list[Point]) -> list[Point]:
    """Points on a path's ink. Those that steer a curve lie outside it."""
    found, at = list[Point](), 0
    while at < len(points):
        kind = pdfium.FPDFPathSegment_GetType(pdfium.FPDFPath_GetPathSegment(item, at))
        if kind == pdfium.FPDF_SEGMENT_BEZIERTO and 0 < at < len(points) - 2:
            (x0, y0), (x1, y1), (x2, y2), (x3, y3) = points[at - 1 : at + 3]
            found += [
                (a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3)
                for a, b, c, d in _CURVE_WEIGHTS
            ]
            at += 2
        found.append(points[at])
        at += 1
    return found
