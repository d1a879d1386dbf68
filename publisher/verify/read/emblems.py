"""Reading emblems: pictures that stand for digits. A PDF marks an emblem's parts as one thing."""

from ctypes import c_ulong, c_ushort, create_string_buffer
from typing import Any, NamedTuple
from zlib import crc32

import pypdfium2.raw as pdfium

from publisher.verify.read.calls import bounds_of, draw_mode_of, stroke_width_of, trace_of
from publisher.verify.read.geometry import UNMOVED, Matrix, around, moved, moved_box, scale_of
from publisher.verify.read.page import Figure, Point, Rect, Shape


def is_tagged(form: Any, tag: str) -> bool:
    """Tell whether a PDF form object is marked with a tag, such as Emblem."""
    for at in range(pdfium.FPDFPageObj_CountMarks(form)):
        wanted = f"{tag}\0".encode("utf-16-le")
        name, length = (c_ushort * (len(wanted) // 2))(), c_ulong()
        pdfium.FPDFPageObjMark_GetName(
            pdfium.FPDFPageObj_GetMark(form, at), name, len(wanted), length
        )
        if bytes(name) == wanted:
            return True
    return False


class _Traced(NamedTuple):
    ink: Rect
    finest_line: float | None
    points: list[Point]  # enough to tell it from others


class EmblemReader:
    """Reads the emblems of one page, and traces each drawing once however often it appears."""

    def __init__(self) -> None:
        self._drawings: dict[tuple[Rect, ...], _Traced] = {}  # by the bounds of their parts

    def shape(self, parts: list[Any], outer: Matrix, order: int) -> Shape | None:
        """Return the PDF objects that draw one picture symbol as a single shape.

        Return None unless they are one image or all paths.
        """
        kinds = [pdfium.FPDFPageObj_GetType(part) for part in parts]
        likeness: Figure
        if kinds == [pdfium.FPDF_PAGEOBJ_IMAGE]:
            box, weight = bounds_of(parts[0], outer), None
            likeness = _digest_of_image(parts[0])
        elif set(kinds) == {pdfium.FPDF_PAGEOBJ_PATH}:
            key = tuple(bounds_of(part, UNMOVED) for part in parts)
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
            trace = trace_of(path, UNMOVED)
            box = around(trace.along_curves())
            _, is_stroked = draw_mode_of(path)
            if is_stroked:
                weights.append(stroke_width_of(path))
                box = box.grown(weights[-1] / 2)
            every += trace.points()
            corners += [(box.left, box.bottom), (box.right, box.top)]
        return _Traced(around(corners), min(weights, default=None), every[::3])


def _digest_of_image(image: Any) -> str:
    length = pdfium.FPDFImageObj_GetImageDataRaw(image, None, 0)
    data = create_string_buffer(length)
    pdfium.FPDFImageObj_GetImageDataRaw(image, data, length)
    return f"{length}:{crc32(data.raw)}"
