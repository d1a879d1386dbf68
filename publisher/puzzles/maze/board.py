"""The cells that a recipe's mazes fill, and the places where they may start and end."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, hypot
from random import Random
from typing import NamedTuple

from publisher.outlines.masks import cells_inside, mask_of
from publisher.outlines.shape import Shape
from publisher.page.shapes import box_round
from publisher.page.values import Box
from publisher.puzzles.maze.model import RINGS, SQUARES, Grid
from publisher.puzzles.maze.tilings import NO_CELL, cells_of, door_of, facing, span_of
from publisher.puzzles.size import Size

Neighbours = Sequence[Sequence[int]]

PICTURE = 0.125  # the side of a start's or a goal's picture, as a share of the maze's longer one
_LEAST_CLEARING = 1.1  # cells; the width that is kept clear for a picture outside a door
_NEAR_THE_END = 0.25  # of the height; the doors lie this near to the top and the foot
_OUTSKIRTS = 0.4  # of the way from the rim to the deepest cell; the rest is the heart
_BRIDGES = 0.5  # the share of the cells that are tried as the place for one


class Board(NamedTuple):
    grid: Grid
    cells: tuple[int, ...]
    neighbours: Neighbours  # for every cell of the grid; one outside the shape has none
    rim: frozenset[int]  # the cells on an outer wall
    inwards: Sequence[int]  # for every cell, the steps to the heart of the maze; 0 within it
    starts: tuple[int, ...]
    ends: tuple[int, ...]


@lru_cache(maxsize=128)
def board_for(tiling: str, size: Size, shape: Shape | None) -> Board:
    """Return a maze's cells and possible doors, or raise Invalid if the shape is too fine."""
    grid = Grid(tiling, size)
    if shape and tiling == RINGS:  # they must reach the shape's corners
        grid = Grid(tiling, Size(*[ceil(hypot(*size)) + 2] * 2))
    cells = cells_of(grid)
    used = _inside(shape, grid, size) if shape else frozenset(range(len(cells)))
    neighbours = [
        [side.beyond for side in cell.sides if side.beyond in used] if at in used else []
        for at, cell in enumerate(cells)
    ]
    rim = frozenset(at for at in used if len(neighbours[at]) < len(cells[at].sides))
    starts, ends = (_doors(grid, used, rim, down) for down in (-1, 1))
    return Board(
        grid, tuple(sorted(used)), neighbours, rim, _inwards(neighbours, rim), starts, ends
    )


def with_bridges(board: Board, random: Random) -> Neighbours:
    """Return the neighbours of squares where, here and there, one passage may cross another."""
    neighbours, columns = [list(near) for near in board.neighbours], board.grid.size.columns
    barred = set(board.rim)
    for _ in range(round(_BRIDGES * len(board.cells))):
        cell = board.cells[int(random.random() * len(board.cells))]
        around = [cell + down + across for down in (-columns, 0, columns) for across in (-1, 0, 1)]
        if cell not in barred and all(board.neighbours[near] for near in around):
            barred.update(around)
            step = 1 if random.random() < 0.5 else columns
            if all(len(neighbours[near]) == 4 or near in board.rim for near in around):
                barred.update((cell - 2 * step, cell + 2 * step))
                for near, far in ((cell - step, cell + step), (cell + step, cell - step)):
                    neighbours[cell].remove(near)
                    neighbours[near][neighbours[near].index(cell)] = far
    return neighbours


def _inwards(neighbours: Neighbours, rim: frozenset[int]) -> list[int]:
    depths, reached = dict.fromkeys(rim, 0), list(rim)
    for cell in reached:
        for other in neighbours[cell]:
            if other not in depths:
                depths[other] = depths[cell] + 1
                reached.append(other)
    heart = ceil(_OUTSKIRTS * max(depths.values(), default=0))
    return [max(0, heart - depths.get(cell, 0)) for cell in range(len(neighbours))]


def _inside(shape: Shape, grid: Grid, size: Size) -> frozenset[int]:
    if grid.tiling == SQUARES:
        return frozenset(row * size.columns + column for row, column in mask_of(shape, *size))
    cells, box = cells_of(grid), Box(0, 0, *span_of(grid))
    if grid.tiling == RINGS:
        box = Box(-size.columns / 2, -size.rows / 2, *size)
    room = box.fitting(shape.aspect, 1)
    return cells_inside(
        shape,
        [[point for side in cell.sides for point in (side.start, side.end)] for cell in cells],
        [[side.beyond for side in cell.sides if side.beyond != NO_CELL] for cell in cells],
        box,
        ceil(max(room.width, room.height) - 0.01),
    )


def _doors(grid: Grid, used: frozenset[int], rim: frozenset[int], down: int) -> tuple[int, ...]:
    """Return the cells at the foot (1) or the top (-1) that have room for a picture outside."""
    cells = cells_of(grid)
    corners = [point for at in rim for side in cells[at].sides for point in side[:2]]
    box = box_round(corners)
    half = max(_LEAST_CLEARING, PICTURE * max(box.width, box.height)) / 2
    furthest = max(down * y for _, y in corners)
    found = []
    for at in sorted(rim):
        door = door_of(cells[at], used, down)
        if door and down * facing(cells[at], door)[1] > 0.8:
            x = min(max(door.middle[0], box.left + half), box.right - half)
            level = down * door.middle[1]
            if furthest - level <= _NEAR_THE_END * box.height and not any(
                down * y > level + 0.2 and abs(other - x) < half + 0.05 for other, y in corners
            ):
                found.append(at)
    return tuple(found) or (max(sorted(rim), key=lambda at: down * cells[at].centre[1]),)
