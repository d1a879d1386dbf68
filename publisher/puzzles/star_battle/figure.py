"""A Star Battle's look: heavy borders round regions, stars, and dots in empty cells."""

from collections.abc import Iterable, Mapping
from typing import Any

from publisher.layout.design import GridStyle
from publisher.logic.regions import RegionFigure
from publisher.page import shapes
from publisher.page.values import BLACK, Box, Color, Item, Path, Stroke

STAR_RADIUS, DOT_RADIUS = 0.36, 0.07  # in cells
DOT_RING, CLEARANCE = 0.17, 0.1  # in cells: a ring round a dot, and white beside a border
HEAVIER = 3.2  # times a fine line, as the borders are all that a puzzle has


class StarFigure(RegionFigure):
    HAS_NOTES = False
    _stars: frozenset[int] = frozenset()

    def __init__(self, puzzle: Any, width: float, style: GridStyle) -> None:
        super().__init__(puzzle, width, style)
        self.heavy = Stroke(max(self.heavy.width, HEAVIER * self.fine.width))
        self.frame = Stroke(max(self.frame.width, self.heavy.width))
        self.left = self.top = self.frame.width / 2
        self.cell = (width - self.frame.width) / self.size.columns

    def draw(self, values: Mapping[int, int]) -> list[Item]:
        self._stars = frozenset(site for site, value in values.items() if value)
        return super().draw(values)

    def ring(self, site: int, color: Color = BLACK, dash: tuple[float, ...] = ()) -> Item:
        """Draw a ring that fits the star or the dot that has just been drawn in a cell."""
        if site in self._stars:
            return super().ring(site, color, dash)
        box, pen = self.box(site), Stroke(self.fine.width, color, dash, is_round=True)
        return Path(shapes.circle(box.centre, box.middle, DOT_RING * self.cell), None, pen)

    def shading(self, sites: Iterable[int], color: Color) -> list[Item]:
        """Fill some cells, but stop short of the borders, so that each region stands apart."""
        outline = tuple(part for site in sites for part in shapes.rectangle(self._inner(site)))
        return [Path(outline, color)] if outline else []

    def _inner(self, site: int) -> Box:
        """Return a cell's box, less a strip along each side that is a region's border."""
        regions, box, span = self.puzzle.regions, self.box(site), range(self.size.rows)
        row, column = divmod(site, self.size.columns)
        beside = (row, column - 1), (row - 1, column), (row, column + 1), (row + 1, column)
        left, top, right, bottom = (
            0
            if r in span and c in span and regions[r][c] == regions[row][column]
            else CLEARANCE * self.cell
            for r, c in beside
        )
        return Box(
            box.left + left, box.top + top, self.cell - left - right, self.cell - top - bottom
        )

    def value(self, site: int, value: int, is_given: bool, scale: float = 1) -> list[Item]:
        box, cell = self.box(site), min(scale, 1) * self.cell
        if not value:
            return [Path(shapes.circle(box.centre, box.middle, DOT_RADIUS * cell), BLACK)]
        corners = shapes.star_points(box.centre, box.middle + 0.02 * cell, STAR_RADIUS * cell)
        return [Path(shapes.polygon(corners), BLACK)]
