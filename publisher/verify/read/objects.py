"""A page's objects, read as runs of text, ruled lines and shapes."""

from ctypes import c_ulong
from itertools import groupby, repeat
from typing import Any

import pypdfium2.raw as pdfium

from publisher.verify.read.artwork import artwork_shape
from publisher.verify.read.calls import bounds_of, matrix_of, unchecked
from publisher.verify.read.emblems import EmblemReader, is_tagged
from publisher.verify.read.geometry import Matrix
from publisher.verify.read.page import PrintedPage, Shape
from publisher.verify.read.paths import read_path
from publisher.verify.read.texts import TextReader

_object_at = unchecked(pdfium.FPDFPage_GetObject, pdfium.FPDF_PAGEOBJECT)
_part_at = unchecked(pdfium.FPDFFormObj_GetObject, pdfium.FPDF_PAGEOBJECT)
_kind_of = unchecked(pdfium.FPDFPageObj_GetType)


def read_objects(page: Any, text: Any, number: int, inks: dict[object, float]) -> PrintedPage:
    """Return a page's text, lines and shapes, without its picture.

    `inks` caches the ink of each text from page to page.
    """
    left, bottom, right, top = page.get_bbox()
    sheet = PrintedPage(number, right - left, top - bottom, [], [], [], [], [])
    items = map(_object_at, repeat(page.raw), range(pdfium.FPDFPage_CountObjects(page.raw)))
    _ObjectReader(sheet, TextReader(page, text, inks)).read(
        list(items), (1, 0, 0, 1, -left, -bottom)
    )
    return sheet


class _ObjectReader:
    """Reads a page's objects, and adds each to a `PrintedPage`."""

    def __init__(self, sheet: PrintedPage, texts: TextReader) -> None:
        self._sheet, self._texts, self._emblems = sheet, texts, EmblemReader()
        self._order = 0

    def read(self, items: list[Any], outer: Matrix) -> None:
        """Read the objects of a page or a form. `outer` is the matrix that places them."""
        sheet = self._sheet
        for kind, group in groupby(items, _kind_of):
            if kind == pdfium.FPDF_PAGEOBJ_TEXT:
                texts = list(group)
                sheet.runs.extend(self._texts.runs(texts, outer, self._order + 1))
                self._order += len(texts)
                continue
            for item in group:
                self._order += 1
                if kind == pdfium.FPDF_PAGEOBJ_PATH:
                    read_path(item, outer, self._order, sheet)
                elif kind == pdfium.FPDF_PAGEOBJ_FORM:
                    self._read_form(item, outer)
                else:
                    box = bounds_of(item, outer)
                    sheet.shapes.append(Shape(box, None, True, True, False, self._order))

    def _read_form(self, form: Any, outer: Matrix) -> None:
        if is_tagged(form, "Artifact"):
            self._sheet.shapes.append(artwork_shape(form, outer, self._order))
            return
        inner, count = matrix_of(form, outer), pdfium.FPDFFormObj_CountObjects(form)
        parts = [_part_at(form, c_ulong(at)) for at in range(count)]
        if is_tagged(form, "Emblem") and (emblem := self._emblems.shape(parts, inner, self._order)):
            self._sheet.shapes.append(emblem)
        else:
            self.read(parts, inner)
