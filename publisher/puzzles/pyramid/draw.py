"""A pyramid as rounded bricks, on a page and on a cover."""

from math import sqrt

from publisher.layout.cover.layers.art import in_pencil
from publisher.layout.design import Design, GridStyle
from publisher.layout.offers import CoverArt, Paint
from publisher.page import shapes
from publisher.page.fonts import Face
from publisher.page.text import Style
from publisher.page.values import WHITE, Box, Color, Item, Path, Stroke
from publisher.puzzles.extent import Blank, Extent, line_scale
from publisher.puzzles.pyramid.model import Graded, Place, places
from publisher.puzzles.pyramid.section import PyramidSection
from publisher.puzzles.pyramid.solve import steps_for
from publisher.puzzles.section import Spot

# All in heights of a row.
LARGEST_TYPE, MORTAR, CORNER = 0.66, 0.07, 0.14
NARROWEST, PADDING, FIGURE = 1.35, 0.7, 0.33


def extent_of(section: PyramidSection) -> Extent:
    """Return the extent of a section's pyramids, in square cells about as roomy as a brick."""
    brick = _brick_width(section)
    cell = sqrt(NARROWEST * brick)
    return Extent(section.size * brick / cell, section.size / cell, LARGEST_TYPE / cell)


def _brick_width(section: PyramidSection) -> float:
    return max(NARROWEST, PADDING + FIGURE * section.figures)


class Wall:
    """Places the bricks and numbers of one pyramid."""

    def __init__(self, spot: Spot, width: float, style: GridStyle) -> None:
        assert isinstance(spot.section, PyramidSection)
        self._size, self._style = spot.section.size, style
        self._wide = width / self._size
        self._high = self._wide / _brick_width(spot.section)
        weight = 0.6 * style.weights[1] * line_scale(self._high)
        self._pen = Stroke(max(weight, style.finest_line), is_round=True)

    def brick(self, place: Place, fill: Color | None) -> Path:
        """Draw the outline of a brick."""
        return Path(shapes.rounded(self.inside(place), CORNER * self._high), fill, self._pen)

    def inside(self, place: Place) -> Box:
        """Return the box of a brick without its mortar."""
        return self._box(place).inset(self._pen.width / 2 + MORTAR * self._high / 2)

    def number(self, place: Place, number: int, face: Face, scale: float = 1) -> list[Item]:
        """Draw a number in the middle of its brick."""
        share, box = min(0.9 * self._style.digit_size, LARGEST_TYPE), self._box(place)
        style = Style(face, max(scale * share * self._high, self._style.smallest_type))
        baseline = box.middle + style.ink_span("8")[0] / 2
        return [*style.line(str(number).replace("-", "−"), box.centre, baseline, "centre")]

    def _box(self, place: Place) -> Box:
        row, brick = place
        left = (brick + (self._size - 1 - row) / 2) * self._wide
        return Box(left, row * self._high, self._wide, self._high)


def draw(spot: Spot, graded: Graded, width: float, style: GridStyle, is_answer: bool) -> list[Item]:
    """Draw a pyramid or its answer, with its givens on shaded bricks."""
    wall, givens, every = (
        Wall(spot, width, style),
        graded.puzzle.givens,
        places(len(graded.solution)),
    )
    items: list[Item] = [wall.brick(at, style.shade if at in givens else None) for at in every]
    for row, brick in every if is_answer else givens:
        face = style.given if (row, brick) in givens else style.solved
        items += wall.number((row, brick), graded.solution[row][brick], face)
    return items


def blanks(spot: Spot, graded: Graded, width: float, style: GridStyle) -> list[Blank]:
    """Return a pyramid's empty bricks, from the top down."""
    wall = Wall(spot, width, style)
    return [
        Blank(row, brick, wall.inside((row, brick)), graded.solution[row][brick])
        for row, brick in sorted(places(len(graded.solution)))
        if (row, brick) not in graded.puzzle.givens
    ]


class PyramidCoverArt(CoverArt):
    def painted(
        self, spot: Spot, graded: Graded, width: float, design: Design, paint: Paint
    ) -> list[Item]:
        style, givens, items = design.puzzle_grid, graded.puzzle.givens, list[Item]()
        wall, steps = Wall(spot, width, style), steps_for(graded.puzzle)
        for row, brick in places(len(graded.solution)):
            tint = paint.tints[row % len(paint.tints)]
            fill = tint if (row, brick) in givens else tint.towards(WHITE, 0.6)
            items.append(wall.brick((row, brick), fill))
        for place, number in givens.items():
            items += wall.number(place, number, style.given)
        for step in steps[: round(paint.pencilled * len(steps))]:
            written = wall.number(step.place, step.number, style.solved, 1.3)
            items += [in_pencil(text, paint.pencil) for text in written]
        return items
