"""Matrices, as a PDF has them, the points of paths, and the boxes round points."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from pypdfium2.raw import FPDF_SEGMENT_BEZIERTO, FPDF_SEGMENT_LINETO

from publisher.verify.read.page import Point, Rect

Matrix = tuple[float, float, float, float, float, float]
Line = tuple[Point, Point]

UNMOVED: Matrix = (1, 0, 0, 1, 0, 0)
_CURVE_WEIGHTS = [
    ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3)
    for t in (sixths / 6 for sixths in range(1, 6))
]


class Trace(NamedTuple):
    """A path's points as the PDF gives them, and the matrix that puts them on the page."""

    ends: tuple[Point, ...]
    kinds: tuple[int, ...]  # whether a move, a line or a curve reaches each
    matrix: Matrix

    def points(self) -> list[Point]:
        """Return the path's points on the page."""
        return moved(self.ends, self.matrix)

    def outline(self) -> tuple[list[Point], list[Line]]:
        """Return the path's points on the page, and the pairs of them that straight lines join."""
        points = self.points()
        steps = zip(pairwise(points), self.kinds[1:], strict=True)
        return points, [line for line, kind in steps if kind == FPDF_SEGMENT_LINETO]

    def along_curves(self) -> list[Point]:
        """Return points that lie on the path, with samples in place of curves' control points."""
        points, found, at = self.points(), list[Point](), 0
        while at < len(points):
            if self.kinds[at] == FPDF_SEGMENT_BEZIERTO and 0 < at < len(points) - 2:
                (x0, y0), (x1, y1), (x2, y2), (x3, y3) = points[at - 1 : at + 3]
                found += [
                    (a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3)
                    for a, b, c, d in _CURVE_WEIGHTS
                ]
                at += 2
            found.append(points[at])
            at += 1
        return found


def product(inner: Matrix, outer: Matrix) -> Matrix:
    """Return the matrix that applies `inner` and then `outer`."""
    (p, q, r, s, x, y), (a, b, c, d, e, f) = inner, outer
    return (
        p * a + q * c,
        p * b + q * d,
        r * a + s * c,
        r * b + s * d,
        x * a + y * c + e,
        x * b + y * d + f,
    )


def moved(points: Iterable[Point], matrix: Matrix) -> list[Point]:
    """Return points as a matrix transforms them."""
    a, b, c, d, e, f = matrix
    return [(a * x + c * y + e, b * x + d * y + f) for x, y in points]


def moved_box(box: Sequence[float], matrix: Matrix) -> Rect:
    """Return the upright box that encloses `box` after a matrix transforms it."""
    (left, bottom, right, top), (a, b, c, d, e, f) = box, matrix
    if a > 0 and d > 0 and not b and not c:
        return Rect(a * left + e, d * bottom + f, a * right + e, d * top + f)
    return around(moved(((x, y) for x in (left, right) for y in (bottom, top)), matrix))


def scale_of(matrix: Matrix) -> float:
    """Return how many times thicker a matrix makes a line."""
    a, b, c, d, _, _ = matrix
    return sqrt(abs(a * d - b * c))


def around(points: Sequence[Point]) -> Rect:
    """Return the smallest upright box that holds all the points."""
    xs, ys = zip(*points or [(0, 0)], strict=True)
    return Rect(min(xs), min(ys), max(xs), max(ys))
