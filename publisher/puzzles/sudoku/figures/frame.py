"""Where a grid's cells lie, and how heavy its lines are, at one width."""

from typing import NamedTuple

from publisher.layout.design import GridStyle
from publisher.page.shapes import Point
from publisher.page.text import Style
from publisher.page.values import BLACK, Box, Color, Stroke
from publisher.puzzles.extent import line_scale
from publisher.puzzles.sudoku.model.marks import Cage, Edge, Outside
from publisher.puzzles.sudoku.model.rules import Rules
from publisher.puzzles.sudoku.model.variant import Variant

CLUE_ROOM = 0.8  # beyond the frame, in cells
GAP = 0.38  # between cells that stand apart


class Spacing(NamedTuple):
    """The room that a variant's marks take, in cells."""

    before: float = 0  # above, and on the left
    gap: float = 0
    after: float = 0

    def across(self, side: int) -> float:
        """Return the total width, in cells, of a grid of `side` cells with this spacing."""
        return self.before + side + (side - 1) * self.gap + self.after


def spacing_for(variant: Variant) -> Spacing:
    for look in variant.looks:
        if isinstance(look, Outside):
            return Spacing(CLUE_ROOM, 0, CLUE_ROOM if look.on_all_sides else 0)
        if isinstance(look, Edge) and look.in_gaps:
            return Spacing(GAP / 2, GAP, GAP / 2)
    return Spacing()


def cells_across(rules: Rules) -> float:
    """Return the width of a puzzle with these rules, in cells, including room for its marks."""
    return spacing_for(rules.variant).across(rules.side)


class GridFrame:
    """The measures of a grid. All ink lies within `width`, frame and marks included."""

    def __init__(self, rules: Rules, width: float, style: GridStyle) -> None:
        self.rules, self.width, self.style = rules, width, style
        self.spacing = spacing_for(rules.variant) if rules.marks else Spacing()
        across = self.spacing.across(rules.side)
        cell, box, frame = style.rules_at(line_scale(width / across))
        if rules.regions or Cage(dashed=False) in rules.variant.looks:
            box = 0.85 * frame  # uneven areas are harder to follow than boxes
        elif rules.variant.shows_grids:
            frame *= 1.3  # each grid's frame must stand out among the boxes
        self.weights = cell, box, frame
        self.edge = frame / 2
        self.cell = (width - 2 * self.edge) / across

    def box(self, cell: int) -> Box:
        row, column = divmod(cell, self.rules.side)
        return Box(*self.point((column, row)), self.cell, self.cell)

    def middle(self, cell: int) -> Point:
        box = self.box(cell)
        return box.centre, box.top + self.cell / 2

    def point(self, point: Point) -> Point:
        """Convert a cell's top left corner from (column, row) to a position in points."""
        before, gap, _ = self.spacing
        x, y = (self.edge + (before + index * (1 + gap)) * self.cell for index in point)
        return x, y

    def pen(self, share: float, color: Color = BLACK) -> Stroke:
        """Return a round stroke whose width is `share` of a cell, or the finest line allowed."""
        return Stroke(max(self.style.finest_line, share * self.cell), color, is_round=True)

    def type_of(self, share: float) -> Style:
        """Return a text style whose size is `share` of a cell, or the smallest type allowed."""
        return Style(self.style.given, max(share * self.cell, self.style.smallest_type))
