"""Cells and houses, worked out from nothing but ruled lines."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from publisher.verify.read.page import Rect, RuledLine

Houses = tuple[tuple[int, ...], ...]
Stretch = tuple[
    bool, int, int, int, bool
]  # a `RuledLine` counted in cells, and whether it is heavy

TOUCHING = 0.3
FEWEST_CELLS = 4  # along a side
HEAVIER = 1.25  # a box's rule is at least this many times the weight of a cell's


class Lattice(NamedTuple):
    """Cells count from 0, row by row, over the whole picture."""

    box: Rect  # through the middle of the frame
    columns: int
    rows: int
    houses: Houses  # none, if the heavy rules do not make boxes of one size

    def cell_box(self, cell: int) -> Rect:
        (left, bottom, right, top), (row, column) = self.box, divmod(cell, self.columns)
        wide, high = (right - left) / self.columns, (top - bottom) / self.rows
        return Rect(
            left + column * wide,
            top - (row + 1) * high,
            left + (column + 1) * wide,
            top - row * high,
        )

    def cell_at(self, x: float, y: float) -> int:
        """The nearest, for a point outside."""
        left, bottom, right, top = self.box
        column = min(max(0, int(self.columns * (x - left) / (right - left))), self.columns - 1)
        return (
            self.columns * min(max(0, int(self.rows * (top - y) / (top - bottom))), self.rows - 1)
            + column
        )


def find_lattices(rules: Sequence[RuledLine]) -> list[Lattice]:
    return [lattice for group in _connected(rules) if (lattice := _lattice(*group))]


def _connected(rules: Sequence[RuledLine]) -> Iterator[tuple[list[RuledLine], list[RuledLine]]]:
    """Level and upright rules, in groups that touch."""
    left = {level: [rule for rule in rules if rule.level == level] for level in (True, False)}
    while left[True] and left[False]:
        group = [left[True].pop()]
        for level, at, start, end, _ in group:
            low, high = start - TOUCHING, end + TOUCHING
            apart: list[RuledLine] = []
            for other in left[not level]:
                meets = low < other.at < high and other.start - TOUCHING < at < other.end + TOUCHING
                (group if meets else apart).append(other)
            left[not level] = apart
        yield [rule for rule in group if rule.level], [rule for rule in group if not rule.level]


def _lattice(level: list[RuledLine], upright: list[RuledLine]) -> Lattice | None:
    xs, ys = _even_steps(upright), _even_steps(level)
    if not xs or not ys:
        return None
    box, columns, rows = Rect(xs[0], ys[0], xs[-1], ys[-1]), len(xs) - 1, len(ys) - 1
    wide, high = (box.right - box.left) / columns, (box.top - box.bottom) / rows

    def column(x: float) -> int:
        return round((x - box.left) / wide)

    def row(y: float) -> int:
        return round((box.top - y) / high)

    heavy = HEAVIER * min(rule.weight for rule in level + upright)
    stretches = frozenset(
        [(True, row(r.at), column(r.start), column(r.end), r.weight > heavy) for r in level]
        + [(False, column(r.at), row(r.end), row(r.start), r.weight > heavy) for r in upright]
    )
    return Lattice(box, columns, rows, _houses(columns, rows, stretches))


def _even_steps(rules: list[RuledLine]) -> list[float]:
    """Where parallel rules lie, if they are evenly spaced and enough for a grid."""
    places: list[float] = []
    for at in sorted(rule.at for rule in rules):
        if not places or at - places[-1] > TOUCHING:
            places.append(at)
    steps = [after - before for before, after in pairwise(places)]
    return places if len(steps) >= FEWEST_CELLS and max(steps) < 1.1 * min(steps) else []


@lru_cache(maxsize=32)
def _houses(columns: int, rows: int, stretches: frozenset[Stretch]) -> Houses:
    heavy: dict[tuple[bool, int, int], bool] = {}
    for level, line, start, end, is_heavy in stretches:
        for at in range(start, end):
            heavy[level, line, at] = is_heavy or heavy.get((level, line, at), False)
    joined: dict[int, list[int]] = {}  # for each cell, those that no heavy rule parts it from
    for cell in range(columns * rows):
        row, column = divmod(cell, columns)
        sides = {
            cell - columns: (True, row, column),
            cell + columns: (True, row + 1, column),
            cell - 1: (False, column, row),
            cell + 1: (False, column + 1, row),
        }
        if all(side in heavy for side in sides.values()):
            joined[cell] = [other for other, side in sides.items() if not heavy[side]]
    cells, boxes = set(joined), list(regions_of(joined))
    if len({len(box) for box in boxes}) != 1:
        return ()
    # Any whole square as wide as a box is large has rows and columns. A samurai has five.
    size = len(boxes[0])
    lines: Houses = ()
    for top in range(rows - size + 1):
        for corner in range(top * columns, (top + 1) * columns - size + 1):
            starts = range(corner, corner + size * columns, columns)
            square = [tuple(range(start, start + size)) for start in starts]
            if all(cells.issuperset(line) for line in square):
                lines += (*square, *zip(*square, strict=True))
    return (*boxes, *lines) if lines and size > 1 else ()


def regions_of(joined: dict[int, list[int]]) -> Iterator[tuple[int, ...]]:
    left = dict(joined)
    while left:
        region, reached = [], [min(left)]
        for cell in reached:
            if cell in left:
                region.append(cell)
                reached += left.pop(cell)
        yield tuple(sorted(region))
