"""Reads the lines, shapes and clues on a grid by their look. `meanings` interprets them."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import floor
from typing import NamedTuple

from publisher.puzzles.sudoku.proof.lattice import Lattice
from publisher.verify.read.page import Point, Shape, TextRun

NEAR = 0.09  # of a cell: how far a sign may be from its place
FAINTEST = 0.1


class Sign(NamedTuple):
    look: str
    cells: tuple[int, ...]
    text: str = ""


def drawn_signs(lattice: Lattice, shapes: Iterable[Shape]) -> Iterator[Sign]:
    frame = lattice.box
    for shape in shapes:
        if not frame.holds(shape.box):
            continue
        is_sign = shape.is_round or (shape.filled and shape.weight is None)
        if is_sign and shape.tone >= FAINTEST and (sign := _sign(lattice, shape)):
            yield sign
        elif not is_sign and _is_stray_stroke(lattice, shape):
            yield Sign("stray", (lattice.cell_at(shape.box.x, shape.box.y),))


def _is_stray_stroke(lattice: Lattice, shape: Shape) -> bool:
    """Tell whether a short, slanting stroke lies between cells, where it would pass for a sign."""
    box = shape.box
    if shape.white or shape.filled:
        return False
    return (
        max(box.right - box.left, box.top - box.bottom) < 0.7 * lattice.pitch
        and any(min(abs(a[0] - b[0]), abs(a[1] - b[1])) > 0.1 for a, b in pairwise(shape.outline))
        and not lattice.cell_box(lattice.cell_at(box.x, box.y)).holds(box)
    )


def written_sign(lattice: Lattice, run: TextRun) -> Sign | None:
    """Return the sign that a text makes: a letter on an edge, or a clue beyond a row or column."""
    x, y = _in_cells(lattice, (run.box.x, run.box.y))
    count, column, row = lattice.columns, floor(x), floor(y)
    if 0 <= x < count and 0 <= y < count:
        pair = _edge_at(lattice, x, y)
        return Sign("letter", pair, run.text) if pair else None
    if 0 <= y < count and abs(y - row - 0.5) < 2 * NEAR:
        line = tuple(range(row * count, (row + 1) * count))
        return Sign("clue", line if x < 0 else line[::-1], run.text)
    if 0 <= x < count and abs(x - column - 0.5) < 2 * NEAR:
        line = tuple(range(column, count * count, count))
        return Sign("clue", line if y < 0 else line[::-1], run.text)
    return Sign("stray", (lattice.cell_at(run.box.x, run.box.y),), run.text)


def _sign(lattice: Lattice, shape: Shape) -> Sign | None:
    box, cell = shape.box, lattice.cell_at(shape.box.x, shape.box.y)
    x, y = _in_cells(lattice, (box.x, box.y))
    extent = max(box.right - box.left, box.top - box.bottom) / lattice.pitch
    pair = _edge_at(lattice, x, y) if extent < 0.7 else None
    is_centred = abs(x % 1 - 0.5) < NEAR and abs(y % 1 - 0.5) < NEAR
    if shape.filled:
        if pair and shape.tone > 0.7:
            return Sign("dot", pair)
        if is_centred and 0.6 < extent < 0.92 and shape.tone < 0.5:
            return Sign("square" if shape.solid else "disc", (cell,))
        return None
    points, cells = shape.outline, [lattice.cell_at(*point) for point in shape.outline]
    if len(points) > 8 and extent < 1:
        return Sign("ring", pair) if pair else Sign("circle" if is_centred else "stray", (cell,))
    if pair and len(points) == 2:
        return Sign("bar", pair)
    if len(points) == 3 and extent < 0.7:
        if pair:
            return Sign("chevron", pair if cells[1] == pair[1] else pair[::-1])
        return Sign("head", (cells[1],))
    return Sign("band" if (shape.weight or 0) > 0.14 * lattice.pitch else "shaft", tuple(cells))


def _in_cells(lattice: Lattice, point: Point) -> Point:
    (x, y), pitch = point, lattice.pitch
    return (x - lattice.box.left) / pitch, (lattice.box.top - y) / pitch


def _edge_at(lattice: Lattice, x: float, y: float) -> tuple[int, int] | None:
    """Return the two cells whose shared edge has its midpoint at (x, y), in cells, or None."""
    count = lattice.columns
    if abs(x - round(x)) < NEAR and abs(y % 1 - 0.5) < NEAR and 0 < round(x) < count:
        return floor(y) * count + round(x) - 1, floor(y) * count + round(x)
    if abs(y - round(y)) < NEAR and abs(x % 1 - 0.5) < NEAR and 0 < round(y) < count:
        return (round(y) - 1) * count + floor(x), round(y) * count + floor(x)
    return None
