"""The measurements of a page's objects, from PDFium's functions, as ordinary values."""

from ctypes import PYFUNCTYPE, byref, c_float, c_int, c_uint, c_void_p, cast
from itertools import repeat
from struct import Struct
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium

from publisher.verify.read.geometry import UNMOVED, Matrix, Trace, moved_box, product
from publisher.verify.read.page import Rect

WHITE = (255, 255, 255)

_SIX_FLOATS = Struct("6f")


class Pen(NamedTuple):
    """How a path is stroked."""

    width: float  # before the path's matrix scales it
    color: tuple[int, int, int]
    cap: int
    is_dashed: bool


def unchecked(function: Any, result: Any = c_int) -> Any:
    """Return a copy of a PDFium function that takes half the time, as it converts no argument.

    It is for quick calls that are made for every letter or point, and so it keeps the GIL. Pass
    handles, ints and `byref`s.
    """
    return PYFUNCTYPE(result)(cast(function, c_void_p).value or 0)


get_bounds = unchecked(pdfium.FPDFPageObj_GetBounds)
get_matrix = unchecked(pdfium.FPDFPageObj_GetMatrix)
get_fill = unchecked(pdfium.FPDFPageObj_GetFillColor)
_get_stroke = unchecked(pdfium.FPDFPageObj_GetStrokeColor)
_get_mode = unchecked(pdfium.FPDFPath_GetDrawMode)
_get_width = unchecked(pdfium.FPDFPageObj_GetStrokeWidth)
_get_segment = unchecked(pdfium.FPDFPath_GetPathSegment, pdfium.FPDF_PATHSEGMENT)
_get_point = unchecked(pdfium.FPDFPathSegment_GetPoint)
_get_kind = unchecked(pdfium.FPDFPathSegment_GetType)


def bounds_of(item: Any, outer: Matrix) -> Rect:
    """Return an object's box on the page. `outer` is the matrix of the forms that contain it."""
    left, bottom, right, top = c_float(), c_float(), c_float(), c_float()
    get_bounds(item, byref(left), byref(bottom), byref(right), byref(top))
    box = Rect(left.value, bottom.value, right.value, top.value)
    return box if outer == UNMOVED else moved_box(box, outer)


def matrix_of(item: Any, outer: Matrix) -> Matrix:
    """Return the matrix from an object's own coordinates to the page's."""
    own = pdfium.FS_MATRIX()
    get_matrix(item, byref(own))
    matrix = _SIX_FLOATS.unpack(own)
    return matrix if outer == UNMOVED else product(matrix, outer)


def font_size_of(text: Any) -> float:
    """Return a text object's font size, before its matrix scales it."""
    size = c_float()
    pdfium.FPDFTextObj_GetFontSize(text, size)
    return size.value


def rgb_of(item: Any, of_stroke: bool = False) -> tuple[int, int, int]:
    """Return an object's fill or stroke colour, in levels to 255. An unknown colour is black."""
    read = _get_stroke if of_stroke else get_fill
    red, green, blue, alpha = c_uint(), c_uint(), c_uint(), c_uint()
    if not read(item, byref(red), byref(green), byref(blue), byref(alpha)):
        return 0, 0, 0
    return red.value, green.value, blue.value


def trace_of(path: Any, outer: Matrix) -> Trace:
    """Return a path's points, with how each is reached and the matrix that places them."""
    segments, x, y = _segments_of(path), c_float(), c_float()
    to_x, to_y, ends = byref(x), byref(y), []
    for segment in segments:
        _get_point(segment, to_x, to_y)
        ends.append((x.value, y.value))
    return Trace(tuple(ends), tuple(map(_get_kind, segments)), matrix_of(path, outer))


def is_curved(path: Any) -> bool:
    """Tell whether a path has any curve."""
    return pdfium.FPDF_SEGMENT_BEZIERTO in map(_get_kind, _segments_of(path))


def _segments_of(path: Any) -> list[Any]:
    return list(map(_get_segment, repeat(path), range(pdfium.FPDFPath_CountSegments(path))))


def draw_mode_of(path: Any) -> tuple[bool, bool]:
    """Tell whether a path is filled, and whether it is stroked."""
    filled, stroked = c_int(), c_int()
    _get_mode(path, byref(filled), byref(stroked))
    return bool(filled.value), bool(stroked.value)


def stroke_width_of(path: Any) -> float:
    """Return the width of a path's stroke, before its matrix scales it."""
    width = c_float()
    _get_width(path, byref(width))
    return width.value


def pen_of(path: Any) -> Pen:
    """Return how a path is stroked."""
    cap, dashes = pdfium.FPDFPageObj_GetLineCap(path), pdfium.FPDFPageObj_GetDashCount(path)
    return Pen(stroke_width_of(path), rgb_of(path, of_stroke=True), cap, dashes > 0)
