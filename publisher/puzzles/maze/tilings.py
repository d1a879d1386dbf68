"""Where a grid's cells lie, and which of them touch. A passage is about 1 wide, and y runs down."""

from collections.abc import Container, Sequence
from functools import lru_cache
from math import cos, dist, pi, sin, sqrt, tau
from typing import NamedTuple

from publisher.page.shapes import Point
from publisher.puzzles.maze.model import HEXAGONS, RINGS, Grid, Maze
from publisher.puzzles.size import Size

NO_CELL = -1
HEXAGON_PITCH, _HEXAGON_SIDE = sqrt(3) / 2, 1 / sqrt(3)
_HUB, _ROUND_HUB, _WIDEST_ARC = 1.5, 12, 1.55  # its radius; the cells round it; before they double
INSET = 0.14  # where passages cross, each has its own walls, this far inside its cells


class Side(NamedTuple):
    start: Point
    end: Point
    middle: Point
    beyond: int  # the cell on its other side
    is_arc: bool = False  # then it runs clockwise round (0, 0)


class Cell(NamedTuple):
    centre: Point
    sides: tuple[Side, ...]  # a square's are its top, right, bottom and left


@lru_cache(maxsize=16)
def cells_of(grid: Grid) -> Sequence[Cell]:
    """Return a grid's cells: row by row, or from the hub outwards and clockwise from the top."""
    if grid.tiling == RINGS:
        return _rings(_rings_in(grid.size))
    cell = _hexagon if grid.tiling == HEXAGONS else _square
    columns, rows = grid.size
    return [cell(column, row, grid.size) for row in range(rows) for column in range(columns)]


def span_of(grid: Grid) -> tuple[float, float]:
    """Return the width and the height of a whole grid."""
    columns, rows = grid.size
    if grid.tiling == RINGS:
        across = 2 * (_HUB + _rings_in(grid.size))
        return across, across
    if grid.tiling == HEXAGONS:
        return columns * HEXAGON_PITCH + _HEXAGON_SIDE / 2, rows + 0.5
    return columns, rows


def facing(cell: Cell, side: Side) -> Point:
    """Return the step of length 1 that leads out of a cell through a side."""
    (x, y), (to_x, to_y), length = cell.centre, side.middle, dist(cell.centre, side.middle)
    return (to_x - x) / length, (to_y - y) / length


def door_of(cell: Cell, used: Container[int], down: int) -> Side | None:
    """Return a cell's outer side that faces most nearly down (1) or up (-1), if it has any."""
    outer = (side for side in cell.sides if side.beyond not in used)
    return max(outer, key=lambda side: round(down * facing(cell, side)[1], 6), default=None)


def bridges_in(maze: Maze) -> dict[int, tuple[int, int]]:
    """Return each cell that a passage runs under, with the cells at that passage's ends."""
    if not maze.grid or maze.grid.tiling in (HEXAGONS, RINGS):
        return {}
    columns = maze.grid.size.columns
    jumps = {2, 2 * columns} - {columns}  # in two columns, cells 2 apart are neighbours
    return {(a + b) // 2: (a, b) for a, b in maze.passages if b - a in jumps}


def _polygon(centre: Point, corners: list[Point], near: list[tuple[int, int]], size: Size) -> Cell:
    sides = []
    for start, end, (column, row) in zip(corners, [*corners[1:], corners[0]], near, strict=True):
        is_cell = 0 <= column < size.columns and 0 <= row < size.rows
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        sides.append(Side(start, end, middle, row * size.columns + column if is_cell else NO_CELL))
    return Cell(centre, tuple(sides))


def _square(x: int, y: int, size: Size) -> Cell:
    corners: list[Point] = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]
    near = [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]
    return _polygon((x + 0.5, y + 0.5), corners, near, size)


def _hexagon(column: int, row: int, size: Size) -> Cell:
    """Return a hexagon with a flat top. Every second column is half a cell lower."""
    low, unit = row + column % 2, _HEXAGON_SIDE / 2
    x, y = 3 * column + 2, row + 0.5 + column % 2 / 2
    steps = ((-1, -0.5), (1, -0.5), (2, 0), (1, 0.5), (-1, 0.5), (-2, 0))
    near = [(column, row - 1), (column + 1, low - 1), (column + 1, low)]
    near += [(column, row + 1), (column - 1, low), (column - 1, low - 1)]
    return _polygon((x * unit, y), [((x + a) * unit, y + b) for a, b in steps], near, size)


def _rings_in(size: Size) -> int:
    return max(1, (min(size) - 2) // 2)


def _polar(radius: float, turns: float) -> Point:
    angle = tau * (turns % 1) - pi / 2
    return round(radius * cos(angle), 9), round(radius * sin(angle), 9)


def _arc(radius: float, at: int, count: int, beyond: int) -> Side:
    start, end, middle = (_polar(radius, (at + share) / count) for share in (0, 1, 0.5))
    return Side(start, end, middle, beyond, is_arc=True)


def _rings(rings: int) -> list[Cell]:
    counts = [1, _ROUND_HUB]
    for ring in range(1, rings):
        counts.append(counts[-1] * (2 if tau * (_HUB + ring) / counts[-1] > _WIDEST_ARC else 1))
    cells = [Cell((0, 0), tuple(_arc(_HUB, at, _ROUND_HUB, 1 + at) for at in range(_ROUND_HUB)))]
    for ring, count in enumerate(counts[1:], 1):
        first, inner, within = len(cells), _HUB + ring - 1, counts[ring - 1]
        split = counts[ring + 1] // count if ring < rings else 1
        for at in range(count):
            sides = [_arc(inner, at, count, first - within + at * within // count)]
            for part in range(split * at, split * (at + 1)):
                beyond = first + count + part if ring < rings else NO_CELL
                sides.append(_arc(inner + 1, part, split * count, beyond))
            for edge, other in ((at, at - 1), (at + 1, at + 1)):
                start, end, middle = (_polar(inner + out, edge / count) for out in (0, 1, 0.5))
                sides.append(Side(start, end, middle, first + other % count))
            cells.append(Cell(_polar(inner + 0.5, (at + 0.5) / count), tuple(sides)))
    return cells
