"""A maze as the fields of a JSON object."""

from typing import Any

from publisher.base.errors import Invalid, listing
from publisher.outlines.library import all_pairs, entries
from publisher.puzzles.family import Fields
from publisher.puzzles.maze.model import NAME, SIDES, SQUARES, TILINGS, Grid, Maze, Way
from publisher.puzzles.maze.tilings import bridges_in, cells_of, door_of
from publisher.puzzles.size import Size

_SIDES = range(1, 291)  # rings reach to the corners of a shape of the largest size
_MOST_PASSAGES = 2 * SIDES[-1] ** 2


def dump(maze: Maze) -> dict[str, Any]:
    """Return a maze's fields."""
    return {
        "type": NAME,
        "givens": [list(passage) for passage in maze.passages],
        "start": maze.start,
        "end": maze.end,
        **({"tiling": maze.grid.tiling, "size": list(maze.grid.size)} if maze.grid else {}),
        **({"pictures": list(maze.pictures)} if maze.pictures else {}),
        **({"shape": maze.shape} if maze.shape else {}),
    }


def load(fields: Fields) -> Maze:
    """Return the maze in some fields, or raise Invalid. It needs only its passages and its ends."""
    givens, start, end = (fields.get(key) for key in ("givens", "start", "end"))
    if isinstance(givens, list) and len(givens) > _MOST_PASSAGES:
        raise Invalid(
            f"The maze is over the limit of {_MOST_PASSAGES:,} passages.", "Use a smaller one."
        )
    if not (
        isinstance(givens, list)
        and all(_are_numbers(one) and len({*one}) == 2 == len(one) for one in givens)
    ):
        fix = "Write each open passage as two cells' numbers, as in [[0, 1], [1, 5]]."
        raise Invalid('"givens" is not a list of passages.', fix)
    if type(start) is not int or type(end) is not int or start == end:
        fix = 'Write them as in "start": 0, "end": 15.'
        raise Invalid('"start" and "end" are not the numbers of two cells.', fix)
    pictures = fields.get("pictures") or []
    if pictures and pictures not in [list(pair[:2]) for pair in all_pairs()]:
        fix = 'Remove it, or write a pair such as ["dog", "bone"].'
        raise Invalid('"pictures" is not a start and a goal that belong together.', fix)
    if (shape := fields.get("shape") or "") not in ["", *entries()]:
        raise Invalid(
            '"shape" is not the name of a picture.', 'Remove it, or write one like "cat".'
        )
    passages = tuple(sorted({(min(one), max(one)) for one in givens}))
    return Maze(passages, start, end, _grid_in(fields), tuple(pictures), shape)


def load_way(fields: Fields) -> Way:
    """Return the solution in some fields, or raise Invalid."""
    if not _are_numbers(way := fields.get("solution")):
        raise Invalid('"solution" is not a list of the cells from the start to the end.')
    return tuple(way or ())


def can_be_drawn(maze: Maze) -> bool:
    """Tell whether a maze's passages suit its grid, with a start and an end on an outer wall."""
    if not maze.grid:
        return False
    cells, used, bridges = cells_of(maze.grid), maze.cells, bridges_in(maze)
    if max(used) >= len(cells):
        return False
    near, passages = [{side.beyond for side in cell.sides} for cell in cells], set(maze.passages)
    for bridge, (a, b) in bridges.items():
        is_clear = passages.isdisjoint([(a, bridge), (bridge, b)]) and bridge in used
        if not (is_clear and {a, b} <= near[bridge] and bridges.keys().isdisjoint((a, b))):
            return False
    return all(b in near[a] for a, b in passages - {*bridges.values()}) and all(
        door_of(cells[cell], used, 1) for cell in (maze.start, maze.end)
    )


def _are_numbers(value: Any) -> bool:
    return isinstance(value, list) and all(type(one) is int and one >= 0 for one in value)


def _grid_in(fields: Fields) -> Grid | None:
    tiling, size = fields.get("tiling", SQUARES), fields.get("size")
    if size is None:
        return None
    if tiling not in TILINGS:
        raise Invalid('"tiling" is not a form of cells.', f"Use {listing(TILINGS)}.")
    size = [size, size] if type(size) is int else size
    if not (_are_numbers(size) and len(size) == 2 and all(side in _SIDES for side in size)):
        fix = f"Write its columns and rows, each from {_SIDES[0]} to {_SIDES[-1]}, as in [15, 20]."
        raise Invalid('"size" is not the size of a maze.', fix)
    return Grid(tiling, Size(*size))
