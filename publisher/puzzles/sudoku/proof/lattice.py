"""Cells and houses, worked out from nothing but ruled lines."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import count, pairwise, product
from math import inf
from typing import NamedTuple

from publisher.verify.read.page import Rect, RuledLine

Houses = tuple[tuple[int, ...], ...]
Stretch = tuple[bool, int, int, int, int]  # a `RuledLine` in cells, with a weight of 0, 1 or 2

TOUCHING = 0.3
FEWEST_CELLS = 3  # along a side
HEAVIER = 1.25  # a box's rule is at least this many times the weight of a cell's


class Lattice(NamedTuple):
    """A grid found from its ruled lines. Cells count from 0, row by row, over the whole picture."""

    box: Rect  # through the middle of the frame
    columns: int
    rows: int
    houses: Houses  # none, if the heavy lines do not make boxes of one size
    areas: Houses  # what the heavy lines enclose

    @property
    def pitch(self) -> float:
        return (self.box.right - self.box.left) / self.columns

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
        """Return the cell at a point, or the nearest cell if the point is outside the grid."""
        left, bottom, right, top = self.box
        column = min(max(0, int(self.columns * (x - left) / (right - left))), self.columns - 1)
        row = min(max(0, int(self.rows * (top - y) / (top - bottom))), self.rows - 1)
        return row * self.columns + column


def find_lattices(rules: Sequence[RuledLine]) -> list[Lattice]:
    """Return the grids that a page's ruled lines make."""
    return list(_lattices(tuple(rules)))


@lru_cache(maxsize=8)  # page after page of a book has exactly the same lines
def _lattices(rules: tuple[RuledLine, ...]) -> list[Lattice]:
    found, squares = [], []
    for level, upright in _connected(rules):
        if len(level) == len(upright) == 2:
            xs, ys = [line.at for line in upright], [line.at for line in level]
            squares.append(Rect(min(xs), min(ys), max(xs), max(ys)))
        elif lattice := _lattice(level, upright):
            found.append(lattice)
    # What lies within a grid is a symbol, though an outlined cross has the lines of a small one.
    found.sort(key=lambda lattice: -lattice.pitch * lattice.columns)
    grids: list[Lattice] = []
    for candidate in found:
        if not any(
            grid.cell_box(grid.cell_at(candidate.box.x, candidate.box.y)).holds(candidate.box)
            for grid in grids
        ):
            grids.append(candidate)
    apart = [square for square in squares if not any(grid.box.holds(square) for grid in grids)]
    return grids + list(_of_separate_squares(apart))


def _of_separate_squares(squares: list[Rect]) -> Iterator[Lattice]:
    """Yield the grids whose cells are separate squares. Half of each gap counts as the cell's."""
    left = sorted(squares, key=lambda square: (-round(square.top), square.left))
    while len(left) >= FEWEST_CELLS**2:
        first, pitch = left[0], left[1].left - left[0].left
        square_at = partial(_square_at, left, pitch)
        side = next(at for at in count(1) if pitch < 1 or not square_at(0, at))
        own = [square_at(*divmod(cell, side)) for cell in range(side * side)]
        if side >= FEWEST_CELLS and all(own):
            x, y = first.x - pitch / 2, first.y + pitch / 2
            box = Rect(x, y - side * pitch, x + side * pitch, y)
            yield Lattice(box, side, side, (), (tuple(range(side * side)),))
        left = [square for square in left[1:] if square not in own]


def _square_at(squares: list[Rect], pitch: float, row: int, column: int) -> Rect | None:
    """Return the square at a row and column, counted from the first square, or None."""
    x, y = squares[0].x + column * pitch, squares[0].y - row * pitch
    return next(
        (square for square in squares if abs(square.x - x) + abs(square.y - y) < TOUCHING), None
    )


def _connected(rules: Sequence[RuledLine]) -> Iterator[tuple[list[RuledLine], list[RuledLine]]]:
    """Yield each group of ruled lines that touch, as its horizontal and its vertical lines."""
    left = {level: sorted(rule for rule in rules if rule.level == level) for level in (True, False)}
    while left[True] and left[False]:
        group = [left[True].pop()]
        for level, at, start, end, _ in group:
            low, high = start - TOUCHING, end + TOUCHING
            above, below, others = at + TOUCHING, at - TOUCHING, left[not level]
            # They are sorted by where they lie, so only a few need be looked at.
            first = bisect_right(others, (not level, low, inf))
            last = bisect_left(others, (not level, high))
            near = others[first:last]
            group += [line for line in near if line.start < above and line.end > below]
            others[first:last] = [line for line in near if line.start >= above or line.end <= below]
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

    weights = [rule.weight for rule in level + upright]
    heavy, heaviest = HEAVIER * min(weights), max(weights) - 0.01

    def weight(rule: RuledLine) -> int:
        if rule.weight <= heavy:
            return 0
        return 2 if rule.weight > heaviest else 1

    stretches = frozenset(
        [(True, row(r.at), column(r.start), column(r.end), weight(r)) for r in level]
        + [(False, column(r.at), row(r.end), row(r.start), weight(r)) for r in upright]
    )
    return Lattice(box, columns, rows, *_houses(columns, rows, stretches))


def _even_steps(rules: list[RuledLine]) -> list[float]:
    """Return the positions of parallel lines, or none if they are too few or unevenly spaced."""
    places: list[float] = []
    for at in sorted(rule.at for rule in rules):
        if not places or at - places[-1] > TOUCHING:
            places.append(at)
    steps = [after - before for before, after in pairwise(places)]
    return places if len(steps) >= FEWEST_CELLS and max(steps) < 1.1 * min(steps) else []


@lru_cache(maxsize=32)
def _houses(columns: int, rows: int, stretches: frozenset[Stretch]) -> tuple[Houses, Houses]:
    """Return the houses of a ruled grid, and the areas that its heavy lines enclose."""
    weights: dict[tuple[bool, int, int], int] = {}
    for level, line, start, end, weight in stretches:
        for at in range(start, end):
            weights[level, line, at] = max(weight, weights.get((level, line, at), 0))
    joined: dict[int, list[int]] = {}  # for each cell, those that no heavy line parts it from
    for cell in range(columns * rows):
        row, column = divmod(cell, columns)
        sides = {
            cell - columns: (True, row, column),
            cell + columns: (True, row + 1, column),
            cell - 1: (False, column, row),
            cell + 1: (False, column + 1, row),
        }
        if all(side in weights for side in sides.values()):
            joined[cell] = [other for other, side in sides.items() if not weights[side]]
    cells, boxes = set(joined), tuple(regions_of(joined))
    if len({len(box) for box in boxes}) != 1:
        return (), boxes
    # Each full square of size x size cells is a grid. If any has a frame, only those count.
    size, grids = len(boxes[0]), dict[bool, list[Houses]]()
    for top, left in product(range(rows - size + 1), range(columns - size + 1)):
        starts = range(top * columns + left, (top + size) * columns, columns)
        square = [tuple(range(start, start + size)) for start in starts]
        if all(cells.issuperset(line) for line in square):
            frame = (
                side
                for at, far in product(range(size), (0, size))
                for side in ((True, top + far, left + at), (False, left + far, top + at))
            )
            is_framed = all(weights[side] == 2 for side in frame)
            grids.setdefault(is_framed, []).append((*square, *zip(*square, strict=True)))
    lines = [line for grid in grids.get(True) or grids.get(False, []) for line in grid]
    return ((*boxes, *lines) if lines and size > 1 else ()), boxes


def regions_of(joined: dict[int, list[int]]) -> Iterator[tuple[int, ...]]:
    """Yield each connected group of cells, given the neighbours that each cell is joined to."""
    left = dict(joined)
    while left:
        region, reached = [], [min(left)]
        for cell in reached:
            if cell in left:
                region.append(cell)
                reached += left.pop(cell)
        yield tuple(sorted(region))
