"""A picture that stands for a digit. It has many parts, and a PDF marks it as one thing."""

from ctypes import c_ulong, c_ushort, create_string_buffer
from typing import Any, NamedTuple
from zlib import crc32

import pypdfium2.raw as pdfium

from publisher.verify.read.calls import Measurer, along_curves, as_object, kind_of_object
from publisher.verify.read.geometry import UNMOVED, Matrix, around, moved, moved_box, scale_of
from publisher.verify.read.page import Figure, Point, Rect, Shape

_TAG = "Emblem\0".encode("utf-16-le")


def is_emblem(form: Any) -> bool:
    for at in range(pdfium.FPDFPageObj_CountMarks(form)):
        name, length = (c_ushort * (len(_TAG) // 2))(), c_ulong()
        pdfium.FPDFPageObjMark_GetName(
            pdfium.FPDFPageObj_GetMark(form, at), name, len(_TAG), length
        )
        if bytes(name) == _TAG:
            return True
    return False


class _Traced(NamedTuple):
    ink: Rect
    finest_line: float | None
    points: list[Point]  # enough to tell it from others


class EmblemReader:
    """For one page, which has each drawing many times."""

    def __init__(self, measurer: Measurer) -> None:
        self._measurer = measurer
        self._drawings: dict[tuple[Rect, ...], _Traced] = {}  # by the bounds of their parts

    def shape(self, addresses: list[int], outer: Matrix, order: int) -> Shape | None:
        """Its parts as one shape, if they are one image or nothing but paths."""
        kinds, parts = list(map(kind_of_object, addresses)), list(map(as_object, addresses))
        likeness: Figure
        if kinds == [pdfium.FPDF_PAGEOBJ_IMAGE]:
            box, weight = self._measurer.bounds(parts[0], outer), None
            likeness = _digest_of_image(parts[0])
        elif set(kinds) == {pdfium.FPDF_PAGEOBJ_PATH}:
            key = tuple(self._measurer.bounds(each, UNMOVED) for each in parts)
            if key not in self._drawings:
                self._drawings[key] = self._trace(parts)
            ink, finest, points = self._drawings[key]
            box, weight = moved_box(ink, outer), finest and finest * scale_of(outer)
            likeness = tuple(moved(points, outer))
        else:
            return None
        return Shape(box, weight, True, False, False, order, likeness=likeness)

    def _trace(self, paths: list[Any]) -> _Traced:
        every, corners, weights = list[Point](), list[Point](), list[float]()
        for path in paths:
            points, _ = self._measurer.outline(path, UNMOVED)
            box = around(along_curves(path, points))
            _, is_stroked = self._measurer.painting(path)
            if is_stroked:
                weights.append(self._measurer.stroke_width(path))
                box = box.grown(weights[-1] / 2)
            every += points
            corners += [(box.left, box.bottom), (box.right, box.top)]
        return _Traced(around(corners), min(weights, default=None), every[::3])


def _digest_of_image(image: Any) -> str:
    length = pdfium.FPDFImageObj_GetImageDataRaw(image, None, 0)
    data = create_string_buffer(length)
    pdfium.FPDFImageObj_GetImageDataRaw(image, data, length)
    return f"{length}:{crc32(data.raw)}"
