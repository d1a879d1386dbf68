"""Outlines, as the segments of a `Path`."""

from collections.abc import Iterable
from math import cos, pi, sin

from publisher.page.values import Box, Segment

Point = tuple[float, float]
Outline = tuple[Segment, ...]

ARC = 0.5523  # how far a curve's handles reach to draw a quarter circle


def box_round(points: Iterable[Point]) -> Box:
    """Return the smallest box that holds some points."""
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def moved(outline: Outline, scale: float, x: float, y: float) -> Outline:
    """Return an outline that is scaled about the origin, and then moved by `x` and `y`."""
    return tuple(
        (kind, *(scale * value + (y if at % 2 else x) for at, value in enumerate(values)))
        for kind, *values in outline
    )


def line(start: Point, end: Point) -> Outline:
    return ("M", *start), ("L", *end)


def polyline(points: Iterable[Point]) -> Outline:
    return polygon(points)[:-1]


def polygon(points: Iterable[Point]) -> Outline:
    first, *others = points
    return ("M", *first), *(("L", *point) for point in others), ("Z",)


def rectangle(box: Box) -> Outline:
    return polygon(
        [(box.left, box.top), (box.right, box.top), (box.right, box.bottom), (box.left, box.bottom)]
    )


def rounded(box: Box, radius: float) -> Outline:
    """Return the outline of a box with rounded corners, which are square if `radius` is 0."""
    if not radius:
        return rectangle(box)
    segments: list[Segment] = []
    left, top = box.left + radius, box.top + radius
    right, bottom = box.right - radius, box.bottom - radius
    for at, (x, y) in enumerate(((left, top), (left, bottom), (right, bottom), (right, top))):
        start, *arcs = circle(x, y, radius)
        _, *before = arcs[at - 1] if at else start
        segments += [("L" if at else "M", *before[-2:]), arcs[at]]
    return *segments, ("Z",)


def circle(x: float, y: float, radius: float, quarters: int = 4) -> Outline:
    """Return the outline of a circle, or of some quarters of one.

    It runs anticlockwise from the top, so two quarters are the left half.
    """
    segments: list[Segment] = [("M", x, y - radius)]
    out_x, out_y = 0.0, -radius
    for _ in range(quarters):
        next_x, next_y = out_y, -out_x
        first = x + out_x + ARC * next_x, y + out_y + ARC * next_y
        second = x + next_x + ARC * out_x, y + next_y + ARC * out_y
        segments.append(("C", *first, *second, x + next_x, y + next_y))
        out_x, out_y = next_x, next_y
    return *segments, ("Z",)


def star_points(x: float, y: float, radius: float) -> list[Point]:
    """Return the ten corners of a five-pointed star, anticlockwise from the top."""
    reaches = [radius, 0.44 * radius] * 5
    return [
        (x - reach * sin(at * pi / 5), y - reach * cos(at * pi / 5))
        for at, reach in enumerate(reaches)
    ]
