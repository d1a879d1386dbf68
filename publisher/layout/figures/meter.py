"""The meter that shows a grade."""

from publisher.base.units import Size
from publisher.page import shapes
from publisher.page.values import Box, Color, Item, Path, Stamp, Stroke, tint
from publisher.puzzles.grades import GRADES

FAINT = tint(0.2)
_PITCH = 1.18


def grade_meter(
    grade: str, shape: str, height: float, ink: Color, faint: Color, outline: Stroke | None
) -> Stamp:
    """Draw a grade as a row of stars, dots or squares.

    Beginner fills half of one, easy fills one, and each harder grade fills one more with `ink`.
    The other marks are `faint`, and have any `outline`.
    """
    earned = GRADES.index(grade)
    total = max(5, earned)
    items: list[Item] = []
    for at in range(total):
        pip = _pip(shape, (at * _PITCH + 0.5) * height, height)
        items.append(Path(pip, ink) if at < earned else Path(pip, faint, outline))
    if not earned:
        items.append(Path(_pip(shape, height / 2, height, half=True), ink))
    return Stamp(items, Size(((total - 1) * _PITCH + 1) * height, height))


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
