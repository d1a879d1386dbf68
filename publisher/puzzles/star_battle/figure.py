"""A Star Battle's look: heavy borders round regions, stars, and dots in empty cells."""

from publisher.logic.model import Rows
from publisher.logic.regions import RegionFigure
from publisher.page import shapes
from publisher.page.values import BLACK, Item, Path

STAR_RADIUS, DOT_RADIUS = 0.36, 0.07  # in cells


class StarFigure(RegionFigure):
    HAS_NOTES = False

    def values_in(self, solution: Rows) -> dict[int, int]:
        """Return only the stars, since an answer has no dots."""
        return {site: value for site, value in super().values_in(solution).items() if value}

    def value(self, site: int, value: int, is_given: bool, scale: float = 1) -> list[Item]:
        box, cell = self.box(site), min(scale, 1) * self.cell
        if not value:
            return [Path(shapes.circle(box.centre, box.middle, DOT_RADIUS * cell), BLACK)]
        corners = shapes.star_points(box.centre, box.middle + 0.02 * cell, STAR_RADIUS * cell)
        return [Path(shapes.polygon(corners), BLACK)]
