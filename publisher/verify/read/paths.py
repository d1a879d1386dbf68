"""A page's paths, read as shapes, ruled lines and panels of shading."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium

from publisher.verify.read.calls import (
    WHITE,
    Pen,
    bounds_of,
    draw_mode_of,
    is_curved,
    pen_of,
    rgb_of,
    trace_of,
)
from publisher.verify.read.geometry import Line, Matrix, Trace, around, scale_of
from publisher.verify.read.page import Point, PrintedPage, Rect, RuledLine, Shape

STRAIGHT = 0.01  # how far a ruled line's ends may be out of line
HEAVIEST_RULE = 8  # a filled rectangle that is thicker is a panel
FEW_POINTS = 24
BOX_POINTS = 5  # in a rectangle's path, which ends where it starts
LIGHT_FROM = 120  # the level of green above which a fill is shading
MOST_REMEMBERED = 80  # points; longer paths, such as a maze's walls, seldom come again


class _Drawn(NamedTuple):
    """What a path's stroke or fill adds to a page."""

    shape: Shape  # without its place in the order of painting
    rules: Sequence[RuledLine] = ()
    dashes: Sequence[RuledLine] = ()
    panels: Sequence[Rect] = ()


def read_path(path: Any, outer: Matrix, order: int, sheet: PrintedPage) -> None:
    """Add a path's stroke and fill to `sheet`.

    Every path is measured. One with exactly the measures of an earlier path, as a grid has on
    page after page, is not worked out again.
    """
    (is_filled, is_stroked), count = draw_mode_of(path), pdfium.FPDFPath_CountSegments(path)
    is_short, parts = count <= MOST_REMEMBERED, []
    trace = trace_of(path, outer) if is_stroked else None
    if trace and count > 0:
        parts.append((_known_stroke if is_short else _stroke)(trace, pen_of(path)))
    if is_filled:
        color = rgb_of(path)
        box = around(trace.points()) if trace else bounds_of(path, outer)  # without the stroke
        is_traced = count <= FEW_POINTS or (_is_light(color) and count % BOX_POINTS == 0)
        trace = (trace or trace_of(path, outer)) if is_traced else None
        is_curvy = count > FEW_POINTS and count % BOX_POINTS == 0 and is_curved(path)
        parts.append((_known_fill if is_short else _fill)(trace, box, color, count, is_curvy))
    for shape, rules, dashes, panels in parts:
        sheet.shapes.append(shape._replace(order=order))
        sheet.rules.extend(rules)
        sheet.dashes.extend(dashes)
        sheet.panels.extend(panels)


def _fill(
    trace: Trace | None, box: Rect, color: tuple[int, int, int], count: int, is_curvy: bool
) -> _Drawn:
    """Return what a filled path of `count` points draws. A long one may have no trace."""
    white, is_light = color == WHITE, _is_light(color)
    points, lines = trace.outline() if trace else ([], [])
    if trace and _is_small_curve(points, lines):
        box = around(trace.along_curves())
    is_boxy = bool(lines) and all(_is_straight(*line) for line in lines)
    starts = range(0, count, BOX_POINTS) if is_boxy and is_light else ()
    panels = [around(points[at : at + BOX_POINTS]) for at in starts]
    solid = is_boxy and count <= BOX_POINTS
    rule = _as_ruled_line(box) if solid and not white else None
    shape = Shape(
        box,
        rule.weight if rule else None,
        filled=True,
        solid=solid,
        white=white,
        order=0,
        outline=() if is_light else tuple(points),
        tone=1 - color[1] / 255,
        points=0 if is_curvy else count,
        strength=1 - min(color) / 255,
    )
    return _Drawn(shape, [rule] if rule else [], panels=panels)


def _stroke(trace: Trace, pen: Pen) -> _Drawn:
    """Return what a stroked path draws."""
    points, lines = trace.outline()
    weight, white = pen.width * scale_of(trace.matrix), pen.color == WHITE
    box = around(trace.along_curves() if _is_small_curve(points, lines) else points)
    box = box.grown(weight / 2)
    if pen.cap == pdfium.FPDF_LINECAP_ROUND and not white:
        tone = 1 - pen.color[1] / 255
        return _Drawn(Shape(box, weight, False, False, False, 0, tuple(points), tone, True))
    if len(points) == 2 and pen.cap == pdfium.FPDF_LINECAP_BUTT:
        # Such a line stops dead at its ends.
        (x, y), (to_x, to_y) = points
        if abs(y - to_y) < STRAIGHT:
            box = box._replace(left=min(x, to_x), right=max(x, to_x))
        elif abs(x - to_x) < STRAIGHT:
            box = box._replace(bottom=min(y, to_y), top=max(y, to_y))
    outline = tuple(points) if len(points) <= FEW_POINTS else ()
    shape, rules = Shape(box, weight, False, False, white, 0, outline), []
    for (x, y), (to_x, to_y) in () if white else lines:
        if abs(y - to_y) < STRAIGHT < abs(x - to_x):
            rules.append(RuledLine(True, y, min(x, to_x), max(x, to_x), weight))
        elif abs(x - to_x) < STRAIGHT < abs(y - to_y):
            rules.append(RuledLine(False, x, min(y, to_y), max(y, to_y), weight))
    return _Drawn(shape, dashes=rules) if pen.is_dashed else _Drawn(shape, rules)


_known_fill, _known_stroke = lru_cache(maxsize=256)(_fill), lru_cache(maxsize=256)(_stroke)


def _as_ruled_line(box: Rect) -> RuledLine | None:
    """Return a filled rectangle as a ruled line if it is long and thin, and otherwise None."""
    wide, high = box.right - box.left, box.top - box.bottom
    if min(wide, high) >= min(HEAVIEST_RULE, max(wide, high) / 4):
        return None
    if wide > high:
        return RuledLine(True, box.y, box.left, box.right, high)
    return RuledLine(False, box.x, box.bottom, box.top, wide)


def _is_light(color: tuple[int, int, int]) -> bool:
    return color != WHITE and color[1] > LIGHT_FROM


def _is_small_curve(points: list[Point], lines: list[Line]) -> bool:
    return len(lines) + 1 < len(points) <= FEW_POINTS


def _is_straight(start: Point, end: Point) -> bool:
    return min(abs(start[0] - end[0]), abs(start[1] - end[1])) < STRAIGHT
