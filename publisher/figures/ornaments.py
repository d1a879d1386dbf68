"""The meter that shows a grade, and the pattern that decorates a title page."""

from publisher.model.grades import GRADES
from publisher.model.puzzle import Puzzle
from publisher.page import shapes
from publisher.page.values import BLACK, Box, Item, Path, Stamp, tint
from publisher.units import Size

FAINT = tint(0.2)
_PITCH = 1.18


def grade_meter(grade: str, shape: str, height: float) -> Stamp:
    """A row of stars or the like: easy has one, each harder grade one more, beginner a half."""
    earned = list(GRADES).index(grade)
    total = max(5, earned)
    items: list[Item] = []
    for at in range(total):
        x = (at * _PITCH + 0.5) * height
        items.append(Path(_pip(shape, x, height), BLACK if at < earned else FAINT))
    if not earned:
        items.append(Path(_pip(shape, height / 2, height, half=True), BLACK))
    return Stamp(items, Size(((total - 1) * _PITCH + 1) * height, height))


def clue_pattern(puzzle: Puzzle, width: float, tiles: bool) -> list[Item]:
    """A dot or a tile for each cell, larger and darker where there is a given, or else a mark."""
    side = puzzle.rules.side
    pitch = width / side
    blanks: shapes.Outline = ()
    givens: shapes.Outline = ()
    labels = {mark.cells[0] for mark in puzzle.rules.marks if not puzzle.clues}
    for cell in puzzle.rules.cells:
        row, column = divmod(cell, side)
        x, y = (column + 0.5) * pitch, (row + 0.5) * pitch
        tile = shapes.rectangle(Box(column * pitch, row * pitch, 0.86 * pitch, 0.86 * pitch))
        if puzzle.givens[cell] or cell in labels:
            givens += tile if tiles else shapes.circle(x, y, 0.3 * pitch)
        else:
            blanks += tile if tiles else shapes.circle(x, y, 0.13 * pitch)
    faint = tint(0.15 if tiles else 0.35)
    return [Path(dots, color) for dots, color in ((blanks, faint), (givens, BLACK)) if dots]


def _pip(shape: str, x: float, height: float, half: bool = False) -> shapes.Outline:
    if shape == "stars":
        return shapes.polygon(
            shapes.star_points(x, 0.54 * height, 0.52 * height)[: 6 if half else 10]
        )
    reach = 0.4 * height
    if shape == "dots":
        return shapes.circle(x, height / 2, reach, 2 if half else 4)
    return shapes.rectangle(
        Box(x - reach, height / 2 - reach, reach * (1 if half else 2), 2 * reach)
    )
