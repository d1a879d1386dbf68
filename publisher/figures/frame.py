"""Where a grid's cells lie, and how heavy its lines are, at one width."""

from typing import NamedTuple

from publisher.figures.borders import BOX, CELL, FRAME
from publisher.model.puzzle import SYMBOLS
from publisher.model.rules import Rules
from publisher.page.fonts import Face
from publisher.page.shapes import Point
from publisher.page.values import Box, Color
from publisher.units import INCH


class GridStyle(NamedTuple):
    weights: tuple[float, float, float]  # of cell, box and frame lines, for half-inch cells
    finest_line: float
    cell_color: Color
    shade: Color
    given: Face
    solved: Face
    digit_size: float
    smallest_type: float
    checkered: bool
    symbols: str = SYMBOLS[1:]


class GridFrame:
    """The measures of a grid. All ink lies within `width`, frame included."""

    def __init__(self, rules: Rules, width: float, style: GridStyle) -> None:
        self.rules, self.width, self.style = rules, width, style
        scale = (width / rules.side / (INCH / 2)) ** 0.55
        # Where the finest line allowed thickens the cell's line, the others keep their lead.
        cell = max(style.weights[CELL] * scale, style.finest_line)
        box = max(style.weights[BOX] * scale, 1.75 * cell)
        frame = max(style.weights[FRAME] * scale, 1.4 * box)
        # Uneven regions are harder to follow than boxes, so their borders are nearly the frame.
        self.weights = cell, 0.85 * frame if rules.regions else box, frame
        self.edge = frame / 2
        self.cell = (width - 2 * self.edge) / rules.side

    def box(self, cell: int) -> Box:
        row, column = divmod(cell, self.rules.side)
        return Box(*self.point((column, row)), self.cell, self.cell)

    def point(self, point: Point) -> Point:
        """From units of cells to points."""
        return self.edge + point[0] * self.cell, self.edge + point[1] * self.cell
