"""A page's objects, read as runs of text, ruled lines and shapes.

A book holds tens of thousands of digits, so this calls PDFium directly and reuses its buffers.
"""

from ctypes import addressof
from math import hypot
from typing import Any

import pypdfium2.raw as pdfium

from publisher.verify.read.calls import (
    Measurer,
    along_curves,
    as_object,
    kind_of_object,
    object_at,
    object_in_form,
    render_mode,
)
from publisher.verify.read.emblems import EmblemReader, is_emblem
from publisher.verify.read.geometry import UNMOVED, Matrix, around, scale_of
from publisher.verify.read.letters import ink_of, words_by_address
from publisher.verify.read.page import (
    PIXELS,
    Point,
    PrintedPage,
    Rect,
    RuledLine,
    Shape,
    TextRun,
)

STRAIGHT = 0.01  # how far a ruled line's ends may be out of line
HEAVIEST_RULE = 8  # a filled rectangle that is thicker is a panel
FEW_POINTS = 24
BOX_POINTS = 5  # in a rectangle's path, which ends where it starts
LIGHT_FROM = 120  # the level of green above which a fill is shading

_made: Any = tuple.__new__  # a named tuple, in half the time


def read_objects(page: Any, text: Any, number: int, inks: dict[object, float]) -> PrintedPage:
    """All but the page's picture. `inks` keeps the ink of each text from page to page."""
    left, bottom, right, top = page.get_bbox()
    sheet = PrintedPage(number, right - left, top - bottom, [], [], [], [], [])
    reader, address = _ObjectReader(sheet, page, text, inks), addressof(page.raw.contents)
    outer = (1, 0, 0, 1, -left, -bottom) if left or bottom else UNMOVED
    for at in range(pdfium.FPDFPage_CountObjects(page.raw)):
        reader.read(object_at(address, at), outer)
    return sheet


class _ObjectReader:
    """Adds each object that it is given to a `PrintedPage`."""

    def __init__(self, sheet: PrintedPage, page: Any, text: Any, inks: dict[object, float]) -> None:
        self._sheet, self._page = sheet, page
        self._texts, self._inks = words_by_address(text), inks
        self._order = 0
        self._measurer = Measurer()
        self._emblems = EmblemReader(self._measurer)

    def read(self, address: int, outer: Matrix) -> None:
        self._order += 1
        kind = kind_of_object(address)
        if kind == pdfium.FPDF_PAGEOBJ_TEXT:
            self._read_text(address, outer)
            return
        item = as_object(address)
        if kind == pdfium.FPDF_PAGEOBJ_PATH:
            is_filled, is_stroked = self._measurer.painting(item)
            if is_stroked:
                self._read_stroke(item, outer)
            if is_filled:
                self._read_fill(item, outer, is_stroked)
        elif kind == pdfium.FPDF_PAGEOBJ_FORM:
            inner, count = self._measurer.matrix(item, outer), pdfium.FPDFFormObj_CountObjects(item)
            parts = [object_in_form(address, at) for at in range(count)]
            if is_emblem(item) and (emblem := self._emblems.shape(parts, inner, self._order)):
                self._sheet.shapes.append(emblem)
                return
            for part in parts:
                self.read(part, inner)
        else:
            box = self._measurer.bounds(item, outer)
            self._sheet.shapes.append(Shape(box, None, True, True, False, self._order))

    def _read_text(self, address: int, outer: Matrix) -> None:
        measures = self._measurer.text(address)
        left, bottom, right, top, a, b, c, d, _, baseline, size, red, green, blue = measures
        if outer is not UNMOVED:
            item = as_object(address)
            left, bottom, right, top = self._measurer.bounds(item, outer)
            a, b, c, d, _, baseline = self._measurer.matrix(item, outer)
        if top <= bottom or render_mode(address) == pdfium.FPDF_TEXTRENDERMODE_INVISIBLE:
            return
        words, tone = self._texts.get(address, ""), 1 - (30 * red + 59 * green + 11 * blue) / 25500
        if a > 0 and d > 0:
            facing = "up"
        elif a * d < b * c:
            facing = "mirrored"
        else:
            facing = "down" if a < 0 else "sideways"
        # The same words at one size, in a box of the same measures, are in the same font.
        key = words, green, size, (right - left) // 0.005, (top - bottom) // 0.005
        if (ink := self._inks.get(key)) is None:
            scale = PIXELS * hypot(*outer[:2])
            ink = self._inks[key] = ink_of(self._page, as_object(address), words, scale, tone)
        box, white = _made(Rect, (left, bottom, right, top)), red & green & blue == 255
        run = words, box, baseline, size * hypot(c, d), white, self._order, tone, ink, facing
        self._sheet.runs.append(_made(TextRun, run))

    def _read_fill(self, item: Any, outer: Matrix, is_stroked: bool) -> None:
        measurer, sheet = self._measurer, self._sheet
        white, green = measurer.color(item)
        count, is_light = pdfium.FPDFPath_CountSegments(item), not white and green > LIGHT_FROM
        may_be_panels = is_light and count % BOX_POINTS == 0
        is_traced = count <= FEW_POINTS or may_be_panels
        points, lines = measurer.outline(item, outer) if is_traced else ([], [])
        if _is_small_curve(points, lines):
            box = around(along_curves(item, points))
        elif is_stroked:  # PDFium's bounds allow too much for a stroke
            box = around(points or measurer.outline(item, outer)[0])
        else:
            box = measurer.bounds(item, outer)
        is_boxy = bool(lines) and all(_is_straight(*line) for line in lines)
        if is_boxy and is_light:
            starts = range(0, count, BOX_POINTS)
            sheet.panels.extend(around(points[at : at + BOX_POINTS]) for at in starts)
        solid, weight = is_boxy and count <= BOX_POINTS, None
        if solid and not white and (rule := _as_ruled_line(box)):
            sheet.rules.append(rule)
            weight = rule.weight
        outline, tone = () if is_light else tuple(points), 1 - green / 255
        sheet.shapes.append(
            Shape(box, weight, True, solid, white, self._order, outline, tone, points=count)
        )

    def _read_stroke(self, item: Any, outer: Matrix) -> None:
        measurer, sheet, order = self._measurer, self._sheet, self._order
        points, lines = measurer.outline(item, outer)
        if not points:
            return
        weight = measurer.stroke_width(item) * scale_of(measurer.matrix(item, outer))
        white, green = measurer.color(item, of_stroke=True)
        inked = along_curves(item, points) if _is_small_curve(points, lines) else points
        box, cap = around(inked).grown(weight / 2), pdfium.FPDFPageObj_GetLineCap(item)
        if cap == pdfium.FPDF_LINECAP_ROUND and not white:
            tone = 1 - green / 255
            sheet.shapes.append(
                Shape(box, weight, False, False, False, order, tuple(points), tone, is_round=True)
            )
            return
        if len(points) == 2 and cap == pdfium.FPDF_LINECAP_BUTT:
            # Such a line stops dead at its ends.
            (x, y), (to_x, to_y) = points
            if abs(y - to_y) < STRAIGHT:
                box = box._replace(left=min(x, to_x), right=max(x, to_x))
            elif abs(x - to_x) < STRAIGHT:
                box = box._replace(bottom=min(y, to_y), top=max(y, to_y))
        outline = tuple(points) if len(points) <= FEW_POINTS else ()
        sheet.shapes.append(Shape(box, weight, False, False, white, order, outline))
        if white:
            return
        rules = sheet.dashes if pdfium.FPDFPageObj_GetDashCount(item) > 0 else sheet.rules
        for (x, y), (to_x, to_y) in lines:
            if abs(y - to_y) < STRAIGHT < abs(x - to_x):
                rules.append(RuledLine(True, y, min(x, to_x), max(x, to_x), weight))
            elif abs(x - to_x) < STRAIGHT < abs(y - to_y):
                rules.append(RuledLine(False, x, min(y, to_y), max(y, to_y), weight))


def _as_ruled_line(box: Rect) -> RuledLine | None:
    """A filled rectangle is one if it is long and thin."""
    wide, high = box.right - box.left, box.top - box.bottom
    if min(wide, high) >= min(HEAVIEST_RULE, max(wide, high) / 4):
        return None
    if wide > high:
        return RuledLine(True, box.y, box.left, box.right, high)
    return RuledLine(False, box.x, box.bottom, box.top, wide)


def _is_small_curve(points: list[Point], lines: list[tuple[Point, Point]]) -> bool:
    return len(lines) + 1 < len(points) <= FEW_POINTS


def _is_straight(start: Point, end: Point) -> bool:
    return min(abs(start[0] - end[0]), abs(start[1] - end[1])) < STRAIGHT
