"""Reads artwork, which is decoration made from puzzles and marked in a PDF as one picture."""

from collections.abc import Iterator
from ctypes import c_float
from typing import Any

import pypdfium2.raw as pdfium

from publisher.verify.read.calls import bounds_of, draw_mode_of, matrix_of, stroke_width_of
from publisher.verify.read.geometry import Matrix, around, moved, scale_of
from publisher.verify.read.page import Point, Rect, Shape


def artwork_shape(form: Any, outer: Matrix, order: int) -> Shape:
    """Return a piece of artwork as one shape, with its cropped box and its finest line."""
    box = bounds_of(form, outer)
    for points in _clips(form):
        clip = around(moved(points, outer))
        box = Rect(*map(max, box[:2], clip[:2]), *map(min, box[2:], clip[2:]))
    return Shape(box, min(_weights(form, outer), default=None), False, False, False, order)


def _clips(item: Any) -> Iterator[list[Point]]:
    """Yield the corners of each path that crops a PDF object."""
    clip, x, y = pdfium.FPDFPageObj_GetClipPath(item), c_float(), c_float()
    for path in range(pdfium.FPDFClipPath_CountPaths(clip)):
        points = []
        for at in range(pdfium.FPDFClipPath_CountPathSegments(clip, path)):
            pdfium.FPDFPathSegment_GetPoint(
                pdfium.FPDFClipPath_GetPathSegment(clip, path, at), x, y
            )
            points.append((x.value, y.value))
        yield points


def _weights(item: Any, outer: Matrix) -> Iterator[float]:
    """Yield the thickness of each line in a PDF object."""
    kind = pdfium.FPDFPageObj_GetType(item)
    if kind == pdfium.FPDF_PAGEOBJ_FORM:
        inner = matrix_of(item, outer)
        for at in range(pdfium.FPDFFormObj_CountObjects(item)):
            yield from _weights(pdfium.FPDFFormObj_GetObject(item, at), inner)
    elif kind == pdfium.FPDF_PAGEOBJ_PATH and draw_mode_of(item)[1]:
        yield stroke_width_of(item) * scale_of(matrix_of(item, outer))
