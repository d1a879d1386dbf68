"""A page's objects, read as runs of text, ruled lines and shapes."""

from math import hypot
from typing import Any

import pypdfium2.raw as pdfium

from publisher.verify.read.artwork import artwork_shape
from publisher.verify.read.calls import (
    WHITE,
    TextGauge,
    along_curves,
    bounds_of,
    draw_mode_of,
    is_curved,
    matrix_of,
    outline_of,
    rgb_of,
    stroke_width_of,
    unchecked,
)
from publisher.verify.read.emblems import EmblemReader, is_tagged
from publisher.verify.read.geometry import Matrix, around, scale_of
from publisher.verify.read.letters import PageWords, ink_of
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
_object_at = unchecked(pdfium.FPDFPage_GetObject, pdfium.FPDF_PAGEOBJECT)
_kind_of = unchecked(pdfium.FPDFPageObj_GetType)
_mode_of = unchecked(pdfium.FPDFTextObj_GetTextRenderMode)


def read_objects(page: Any, text: Any, number: int, inks: dict[object, float]) -> PrintedPage:
    """Return a page's text, lines and shapes, without its picture.

    `inks` caches the ink of each text from page to page.
    """
    left, bottom, right, top = page.get_bbox()
    sheet = PrintedPage(number, right - left, top - bottom, [], [], [], [], [])
    reader = _ObjectReader(sheet, page, text, inks)
    outer = (1, 0, 0, 1, -left, -bottom)
    for at in range(pdfium.FPDFPage_CountObjects(page.raw)):
        reader.read(_object_at(page.raw, at), outer)
    return sheet


class _ObjectReader:
    """Reads a page's objects, and adds each to a `PrintedPage`."""

    def __init__(self, sheet: PrintedPage, page: Any, text: Any, inks: dict[object, float]) -> None:
        self._sheet, self._page = sheet, page
        self._words, self._inks = PageWords(text), inks
        self._order = 0
        self._emblems, self._gauge = EmblemReader(), TextGauge()

    def read(self, item: Any, outer: Matrix) -> None:
        self._order += 1
        kind = _kind_of(item)
        if kind == pdfium.FPDF_PAGEOBJ_TEXT:
            self._read_text(item, outer)
        elif kind == pdfium.FPDF_PAGEOBJ_PATH:
            is_filled, is_stroked = draw_mode_of(item)
            if is_stroked:
                self._read_stroke(item, outer)
            if is_filled:
                self._read_fill(item, outer, is_stroked)
        elif kind == pdfium.FPDF_PAGEOBJ_FORM and is_tagged(item, "Artifact"):
            self._sheet.shapes.append(artwork_shape(item, outer, self._order))
        elif kind == pdfium.FPDF_PAGEOBJ_FORM:
            inner, count = matrix_of(item, outer), pdfium.FPDFFormObj_CountObjects(item)
            parts = [pdfium.FPDFFormObj_GetObject(item, at) for at in range(count)]
            is_emblem = is_tagged(item, "Emblem")
            if is_emblem and (emblem := self._emblems.shape(parts, inner, self._order)):
                self._sheet.shapes.append(emblem)
                return
            for part in parts:
                self.read(part, inner)
        else:
            box = bounds_of(item, outer)
            self._sheet.shapes.append(Shape(box, None, True, True, False, self._order))

    def _read_text(self, item: Any, outer: Matrix) -> None:
        box, size, (a, b, c, d, _, baseline), color = self._gauge.measure(item, outer)
        mode = _mode_of(item)
        if box.top <= box.bottom or mode == pdfium.FPDF_TEXTRENDERMODE_INVISIBLE:
            return
        words, (red, green, blue) = self._words.of(item), color
        tone = 1 - (30 * red + 59 * green + 11 * blue) / 25500
        if a > 0 and d > 0:
            facing = "up"
        elif a * d < b * c:
            facing = "mirrored"
        else:
            facing = "down" if a < 0 else "sideways"
        # The same words at one size, in a box of the same measures, are in the same font.
        # Without this cache, verifying is about a fifth slower: see benchmarks/pdf_shortcuts.py.
        key = words, green, size, (box.right - box.left) // 0.005, (box.top - box.bottom) // 0.005
        if (ink := self._inks.get(key)) is None:
            scale = PIXELS * hypot(*outer[:2])
            ink = self._inks[key] = ink_of(self._page, item, words, scale, tone)
        size *= hypot(c, d)
        self._sheet.runs.append(
            TextRun(words, box, baseline, size, color == WHITE, self._order, tone, ink, facing)
        )

    def _read_fill(self, item: Any, outer: Matrix, is_stroked: bool) -> None:
        sheet = self._sheet
        color = rgb_of(item)
        white, green = color == WHITE, color[1]
        count, is_light = pdfium.FPDFPath_CountSegments(item), not white and green > LIGHT_FROM
        may_be_panels = is_light and count % BOX_POINTS == 0
        is_traced = count <= FEW_POINTS or may_be_panels
        points, lines = outline_of(item, outer) if is_traced else ([], [])
        if _is_small_curve(points, lines):
            box = around(along_curves(item, points))
        elif is_stroked:  # PDFium's bounds allow too much for a stroke
            box = around(points or outline_of(item, outer)[0])
        else:
            box = bounds_of(item, outer)
        is_boxy = bool(lines) and all(_is_straight(*line) for line in lines)
        if is_boxy and is_light:
            starts = range(0, count, BOX_POINTS)
            sheet.panels.extend(around(points[at : at + BOX_POINTS]) for at in starts)
        solid, weight = is_boxy and count <= BOX_POINTS, None
        if solid and not white and (rule := _as_ruled_line(box)):
            sheet.rules.append(rule)
            weight = rule.weight
        outline, tone = () if is_light else tuple(points), 1 - green / 255
        count = 0 if count > FEW_POINTS and count % BOX_POINTS == 0 and is_curved(item) else count
        shape = Shape(box, weight, True, solid, white, self._order, outline, tone, points=count)
        sheet.shapes.append(shape._replace(strength=1 - min(color) / 255))

    def _read_stroke(self, item: Any, outer: Matrix) -> None:
        sheet, order = self._sheet, self._order
        points, lines = outline_of(item, outer)
        if not points:
            return
        weight = stroke_width_of(item) * scale_of(matrix_of(item, outer))
        color = rgb_of(item, of_stroke=True)
        white, green = color == WHITE, color[1]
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
    """Return a filled rectangle as a ruled line if it is long and thin, and otherwise None."""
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
