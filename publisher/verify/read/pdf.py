"""A PDF's pages as pdfium sees them, one at a time.

A book holds tens of thousands of digits, so this calls pdfium directly and reuses its buffers.
"""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from ctypes import addressof, c_float, c_int, c_uint, memset
from math import ceil, hypot, sqrt
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pypdfium2
import pypdfium2.raw as pdfium

from publisher.job import checkpoint
from publisher.pdfium import PDFIUM_LOCK
from publisher.verify.read.calls import (
    Measurer,
    as_object,
    kind_of_object,
    object_at,
    object_in_form,
    render_mode,
)
from publisher.verify.read.emblems import digest_of_image, is_emblem
from publisher.verify.read.letters import ink_of, words_by_address
from publisher.verify.read.page import (
    PIXELS,
    Figure,
    Pixels,
    Point,
    PrintedPage,
    Rect,
    RuledLine,
    Shape,
    TextRun,
    Unreadable,
)

if TYPE_CHECKING:
    from PIL.Image import Image

Matrix = tuple[float, float, float, float, float, float]
_Traced = tuple[Rect, float | None, list[Point]]  # a drawing's ink, finest line and some points

STRAIGHT = 0.01  # how far a rule's ends may be out of line
HEAVIEST_RULE = 8  # a filled rectangle that is thicker is a panel
FEW_POINTS = 24
UNMOVED: Matrix = (1, 0, 0, 1, 0, 0)
MOST_PIXELS = 200_000_000
_CURVE_WEIGHTS = [
    ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3)
    for t in (sixths / 6 for sixths in range(1, 6))
]


_made: Any = tuple.__new__  # a named tuple, in half the time


def read_pages(path: Path, numbers: range | None = None) -> Iterator[PrintedPage]:
    """Some pages, counted from 1, or all."""
    try:
        with _opened(path) as (document, count):
            inks: dict[object, float] = {}
            for number in numbers or range(1, count + 1):
                checkpoint()
                with (
                    PDFIUM_LOCK,
                    closing(document[number - 1]) as page,
                    closing(page.get_textpage()) as text,
                ):
                    sheet = _PageReader(page, text.raw, number, inks).sheet
                    sheet = sheet._replace(picture=_picture_of(page))
                yield sheet
    except (pypdfium2.PdfiumError, OSError) as error:
        raise Unreadable from error


def close_up(path: Path, number: int, boxes: Sequence[Rect], scale: float) -> list["Image"]:
    """Pictures of parts of a page, at so many pixels to the point."""
    with _opened(path) as (document, _), PDFIUM_LOCK, closing(document[number - 1]) as page:
        width, height = page.get_size()
        cuts = ((left, low, width - right, height - top) for left, low, right, top in boxes)
        pictures = []
        for cut in cuts:
            crop = tuple(max(0, each) for each in cut)
            with closing(page.render(scale=scale, crop=crop, grayscale=True)) as bitmap:
                pictures.append(bitmap.to_pil().copy())
        return pictures


def _picture_of(page: Any) -> Pixels:
    """At exactly `PIXELS` to the point. PDFium's own way stretches a page to whole pixels."""
    width, height = page.get_size()
    wide, high = ceil(PIXELS * width), ceil(PIXELS * height)
    if wide * high > MOST_PIXELS:
        raise Unreadable
    with closing(pypdfium2.PdfBitmap.new_native(wide, high, pdfium.FPDFBitmap_Gray)) as bitmap:
        memset(bitmap.buffer, 255, high * bitmap.stride)
        scaling, clip = (
            pdfium.FS_MATRIX(PIXELS, 0, 0, PIXELS, 0, 0),
            pdfium.FS_RECTF(0, 0, wide, high),
        )
        pdfium.FPDF_RenderPageBitmapWithMatrix(bitmap, page, scaling, clip, pdfium.FPDF_ANNOT)
        return Pixels(bytes(bitmap.buffer), bitmap.stride, height)


@contextmanager
def _opened(path: Path) -> Iterator[tuple[Any, int]]:
    """The document and its number of pages. The lock is free meanwhile."""
    with PDFIUM_LOCK:
        document = pypdfium2.PdfDocument(path)
        count, is_sound = len(document), pdfium.FPDF_DocumentHasValidCrossReferenceTable(document)
    try:
        if not is_sound:  # PDFium mends a broken file silently, which a printer may not
            raise Unreadable
        yield document, count
    finally:
        with PDFIUM_LOCK:
            document.close()


class _PageReader:
    def __init__(self, page: Any, text: Any, number: int, inks: dict[object, float]) -> None:
        left, bottom, right, top = page.get_bbox()
        self.sheet = PrintedPage(number, right - left, top - bottom, [], [], [], [], [])
        self._page, self._texts, self._inks = page, words_by_address(text), inks
        self._order = 0
        self._drawings: dict[tuple[Rect, ...], _Traced] = {}
        self._floats = [c_float() for _ in range(4)]
        self._channels = [c_uint() for _ in range(4)]
        self._matrix = pdfium.FS_MATRIX()
        self._measurer, address = Measurer(), addressof(page.raw.contents)
        outer = (1, 0, 0, 1, -left, -bottom) if left or bottom else UNMOVED
        for at in range(pdfium.FPDFPage_CountObjects(page.raw)):
            self._read(object_at(address, at), outer)

    def _read(self, address: int, outer: Matrix) -> None:
        self._order += 1
        kind = kind_of_object(address)
        if kind == pdfium.FPDF_PAGEOBJ_TEXT:
            self._read_text(address, outer)
            return
        item = as_object(address)
        if kind == pdfium.FPDF_PAGEOBJ_PATH:
            self._read_path(item, outer)
        elif kind == pdfium.FPDF_PAGEOBJ_FORM:
            inner, count = self._within(item, outer), pdfium.FPDFFormObj_CountObjects(item)
            parts = [object_in_form(address, at) for at in range(count)]
            if not (is_emblem(item) and self._read_emblem(parts, inner)):
                for part in parts:
                    self._read(part, inner)
        else:
            box = self._bounds(item, outer)
            self.sheet.shapes.append(Shape(box, None, True, True, False, self._order))

    def _read_emblem(self, addresses: list[int], outer: Matrix) -> bool:
        """As one shape, if it is one image or nothing but paths."""
        kinds, parts = list(map(kind_of_object, addresses)), list(map(as_object, addresses))
        likeness: Figure
        if kinds == [pdfium.FPDF_PAGEOBJ_IMAGE]:
            box, weight, likeness = self._bounds(parts[0], outer), None, digest_of_image(parts[0])
        elif set(kinds) == {pdfium.FPDF_PAGEOBJ_PATH}:
            # A page has each drawing many times, and the bounds of its parts are enough to know it.
            key = tuple(self._bounds(each, UNMOVED) for each in parts)
            if key not in self._drawings:
                self._drawings[key] = self._traced(parts)
            (left, bottom, right, top), finest, points = self._drawings[key]
            a, b, c, d, e, f = outer
            corners = [(x, y) for x in (left, right) for y in (bottom, top)]
            placed = [(a * x + c * y + e, b * x + d * y + f) for x, y in corners + points]
            box, likeness = _around(placed[:4]), tuple(placed[4:])
            weight = finest and finest * sqrt(abs(a * d - b * c))
        else:
            return False
        self.sheet.shapes.append(
            Shape(box, weight, True, False, False, self._order, likeness=likeness)
        )
        return True

    def _traced(self, paths: list[Any]) -> _Traced:
        filled, stroked = c_int(), c_int()
        every, ink, weights = list[Point](), list[Point](), list[float]()
        for path in paths:
            points, _ = self._outline(path, UNMOVED)
            pdfium.FPDFPath_GetDrawMode(path, filled, stroked)
            box = _around(_along_curves(path, points))
            if stroked.value:
                pdfium.FPDFPageObj_GetStrokeWidth(path, self._floats[0])
                weights.append(self._floats[0].value)
                box = box.grown(weights[-1] / 2)
            every += points
            ink += [(box.left, box.bottom), (box.right, box.top)]
        return _around(ink), min(weights, default=None), every[::3]

    def _read_text(self, address: int, outer: Matrix) -> None:
        measures = self._measurer.text(address)
        left, bottom, right, top, a, b, c, d, _, baseline, size, red, green, blue = measures
        if outer is not UNMOVED:
            left, bottom, right, top = self._bounds(as_object(address), outer)
            a, b, c, d, _, baseline = self._within(as_object(address), outer)
        if top <= bottom or render_mode(address) == pdfium.FPDF_TEXTRENDERMODE_INVISIBLE:
            return
        words, tone = self._texts.get(address, ""), 1 - (30 * red + 59 * green + 11 * blue) / 25500
        facing = (
            "up" if a > 0 < d else "mirrored" if a * d < b * c else "down" if a < 0 else "sideways"
        )
        # The same words in a box of the same measures are in the same font.
        key = words, green, (right - left) // 0.02, (top - bottom) // 0.02
        if (ink := self._inks.get(key)) is None:
            scale = PIXELS * hypot(*outer[:2])
            ink = self._inks[key] = ink_of(self._page, as_object(address), words, scale, tone)
        box, white = _made(Rect, (left, bottom, right, top)), red & green & blue == 255
        run = words, box, baseline, size * hypot(c, d), white, self._order, tone, ink, facing
        self.sheet.runs.append(_made(TextRun, run))

    def _read_path(self, item: Any, outer: Matrix) -> None:
        filled, stroked = c_int(), c_int()
        pdfium.FPDFPath_GetDrawMode(item, filled, stroked)
        if stroked.value:
            self._read_stroke(item, outer)
        if not filled.value:
            return
        # pdfium's bounds allow too much for a stroke.
        box = _around(self._outline(item, outer)[0]) if stroked.value else self._bounds(item, outer)
        white = self._is_white(pdfium.FPDFPageObj_GetFillColor, item)
        count, light = (
            pdfium.FPDFPath_CountSegments(item),
            not white and self._channels[1].value > 120,
        )
        points, lines = (
            self._outline(item, outer)
            if count <= FEW_POINTS or (light and count % 5 == 0)
            else ([], [])
        )
        boxy = bool(lines) and all(_is_straight(*line) for line in lines)
        solid = boxy and count <= 5
        if boxy and light:
            self.sheet.panels.extend(_around(points[at : at + 5]) for at in range(0, count, 5))
        if len(lines) + 1 < len(points) <= FEW_POINTS:
            box = _around(_along_curves(item, points))
        wide, high = box.right - box.left, box.top - box.bottom
        weight = None
        if solid and not white and min(wide, high) < min(HEAVIEST_RULE, max(wide, high) / 4):
            weight = min(wide, high)
            level = RuledLine(True, box.y, box.left, box.right, weight)
            upright = RuledLine(False, box.x, box.bottom, box.top, weight)
            self.sheet.rules.append(level if wide > high else upright)
        self.sheet.shapes.append(
            Shape(
                box,
                weight,
                True,
                solid,
                white,
                self._order,
                () if light else tuple(points),
                self._tone,
                points=count,
            )
        )

    def _read_stroke(self, item: Any, outer: Matrix) -> None:
        a, b, c, d, _, _ = self._within(item, outer)
        pdfium.FPDFPageObj_GetStrokeWidth(item, self._floats[0])
        weight = self._floats[0].value * sqrt(abs(a * d - b * c))
        white = self._is_white(pdfium.FPDFPageObj_GetStrokeColor, item)
        points, lines = self._outline(item, outer)
        if not points:
            return
        is_curved = len(lines) + 1 < len(points) <= FEW_POINTS
        box = _around(_along_curves(item, points) if is_curved else points).grown(weight / 2)
        cap = pdfium.FPDFPageObj_GetLineCap(item)
        if cap == pdfium.FPDF_LINECAP_ROUND and not white:
            self.sheet.shapes.append(
                Shape(
                    box, weight, False, False, False, self._order, tuple(points), self._tone, True
                )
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
        self.sheet.shapes.append(Shape(box, weight, False, False, white, self._order, outline))
        rules = self.sheet.dashes if pdfium.FPDFPageObj_GetDashCount(item) > 0 else self.sheet.rules
        if white:
            return
        for (x, y), (to_x, to_y) in lines:
            if abs(y - to_y) < STRAIGHT < abs(x - to_x):
                rules.append(RuledLine(True, y, min(x, to_x), max(x, to_x), weight))
            elif abs(x - to_x) < STRAIGHT < abs(y - to_y):
                rules.append(RuledLine(False, x, min(y, to_y), max(y, to_y), weight))

    def _outline(self, item: Any, outer: Matrix) -> tuple[list[Point], list[tuple[Point, Point]]]:
        """A path's points, and the pairs of them that straight lines join."""
        (a, b, c, d, e, f), ends = self._within(item, outer), self._measurer.segments(item)
        points = [(a * x + c * y + e, b * x + d * y + f) for x, y, _ in ends]
        return points, [(points[at - 1], points[at]) for at in range(1, len(ends)) if ends[at][2]]

    def _within(self, item: Any, outer: Matrix) -> Matrix:
        own = self._matrix
        pdfium.FPDFPageObj_GetMatrix(item, own)
        a, b, c, d, e, f = outer
        return (
            own.a * a + own.b * c,
            own.a * b + own.b * d,
            own.c * a + own.d * c,
            own.c * b + own.d * d,
            own.e * a + own.f * c + e,
            own.e * b + own.f * d + f,
        )

    def _bounds(self, item: Any, outer: Matrix) -> Rect:
        pdfium.FPDFPageObj_GetBounds(item, *self._floats)
        left, bottom, right, top = [each.value for each in self._floats]
        a, b, c, d, e, f = outer
        if a > 0 and d > 0 and not b and not c:
            return Rect(a * left + e, d * bottom + f, a * right + e, d * top + f)
        corners = [(x, y) for x in (left, right) for y in (bottom, top)]
        return _around([(a * x + c * y + e, b * x + d * y + f) for x, y in corners])

    @property
    def _tone(self) -> float:
        """Of the colour that was last asked about."""
        return 1 - self._channels[1].value / 255

    def _is_white(self, get_color: Any, item: Any) -> bool:
        red, green, blue, _ = self._channels
        return (
            bool(get_color(item, *self._channels)) and red.value & green.value & blue.value == 255
        )


def _around(points: list[Point]) -> Rect:
    xs, ys = zip(*points or [(0, 0)], strict=True)
    return Rect(min(xs), min(ys), max(xs), max(ys))


def _along_curves(item: Any, points: list[Point]) -> list[Point]:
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


def _is_straight(start: Point, end: Point) -> bool:
    return min(abs(start[0] - end[0]), abs(start[1] - end[1])) < STRAIGHT
