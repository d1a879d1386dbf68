"""The room that a maze needs on paper, and the largest one that some room holds."""

from collections.abc import Iterator

from publisher.base import units
from publisher.puzzles.maze.board import PICTURE
from publisher.puzzles.maze.model import SIDES, Grid
from publisher.puzzles.maze.tilings import INSET, span_of
from publisher.puzzles.size import Size

# In cells.
MARGIN, GAP, LEAST_ARROW = 0.07, 0.25, 0.6
LEAST_PICTURE = 0.9
ARROW = 0.028  # of the maze's longer side
PICTURE_GAP = 0.12  # of a picture's side, where that is less than `GAP`
NARROWEST, NARROWEST_IN_KEY = 2.5 * units.MM, 1.2 * units.MM  # a passage, from wall to wall


def mark_side(width: float, height: float, is_picture: bool) -> float:
    """Return the side of the picture or arrow at each end of a maze, in cells."""
    least, share = (LEAST_PICTURE, PICTURE) if is_picture else (LEAST_ARROW, ARROW)
    return max(least, share * max(width, height))


def span_with_marks(grid: Grid, has_pictures: bool) -> tuple[float, float]:
    """Return the width and the height of a maze with its start and goal, in cells."""
    width, height = span_of(grid)
    band = GAP + mark_side(width, height, has_pictures)
    return width + 2 * MARGIN, height + 2 * (MARGIN + band)


def cell_in(room: units.Size, grid: Grid, has_pictures: bool) -> float:
    """Return the width of a cell, when a maze is as large as some room allows."""
    across, down = span_with_marks(grid, has_pictures)
    return min(room.width / across, room.height / down)


def least_cell(has_crossings: bool, is_answer: bool = False) -> float:
    """Return the narrowest cell that may be printed. Passages that cross fill only part of one."""
    return (NARROWEST_IN_KEY if is_answer else NARROWEST) / (1 - 2 * INSET * has_crossings)


def sizes_down_from(size: Size) -> Iterator[Size]:
    """Yield a size, and then ever smaller ones in the same proportions."""
    for side in range(max(size), SIDES[0] - 1, -1):
        yield Size(*(max(SIDES[0], round(cells * side / max(size))) for cells in size))
