"""A loop puzzle's look: numbers among dots, with heavy lines and small crosses between them."""

from collections.abc import Iterable, Mapping

from publisher.layout.design import Design, GridStyle
from publisher.layout.offers import Paint
from publisher.logic.cover import LogicCoverArt
from publisher.logic.figure import Figure, cross
from publisher.logic.model import Graded, Rows, bits_in
from publisher.logic.steps import Step
from publisher.page import shapes
from publisher.page.values import BLACK, Box, Color, Item, Path, Stroke, tint
from publisher.puzzles.loop.lattice import lattice_of
from publisher.puzzles.loop.model import CROSS, LINE, Loop
from publisher.puzzles.loop.walk import walk_for
from publisher.puzzles.section import Spot

SUPPOSED = tint(0.55)
BY_SIDES = ("sides", "next-door")  # the techniques that ask which cells are inside the loop
# These are all in cells.
TIGHT, FRAMED = 0.12, 0.42  # the margin round the dots of an answer, and of a puzzle
DOT, WEIGHT, CROSS_ARM, RING = 0.056, 0.075, 0.085, 0.15
BAND, HALO = 0.36, 0.56  # the width of the shading along an edge, and round a dot


class LoopFigure(Figure):
    LARGEST_TYPE = 0.7
    MARGIN = 0.26  # in a diagram, where the outer edges may be ringed
    HAS_NOTES = False

    def __init__(
        self, puzzle: Loop, width: float, style: GridStyle, margin: float = MARGIN
    ) -> None:
        super().__init__(puzzle, width, style._replace(digit_size=min(style.digit_size, 0.62)))
        self.lattice, (columns, rows) = lattice_of(self.size), self.size
        self.cell = width / columns / (1 + 2 * margin / min(self.size))
        self.left = (width - self.cell * columns) / 2
        self.top = self.left * rows / columns
        self.pen = Stroke(max(WEIGHT * self.cell, style.finest_line))
        self.thin = Stroke(max(0.03 * self.cell, style.finest_line), is_round=True)

    def ground(self) -> list[Item]:
        (columns, rows), radius = self.size, max(DOT * self.cell, self.style.finest_line)
        dots = (self.corner(row, at) for row in range(rows + 1) for at in range(columns + 1))
        return [Path(shapes.circle(x, y, radius), BLACK) for x, y in dots]

    def border(self) -> Item:
        """Draw a fine line round the dots, or two puzzles on a page would look like one."""
        margin, (columns, rows) = min(self.left, self.top) - self.fine.width, self.size
        box = Box(self.left, self.top, columns * self.cell, rows * self.cell).inset(-margin)
        return Path(shapes.rounded(box, 0.7 * margin), None, self.fine._replace(is_round=True))

    def values_in(self, solution: Rows) -> dict[int, int]:
        """Return a solution's lines. An answer has no crosses."""
        return dict.fromkeys(self.lattice.sites(self.lattice.lines_of(solution)), LINE)

    def draw(self, values: Mapping[int, int]) -> list[Item]:
        lines = {self.lattice.spot(site) for site, value in values.items() if value == LINE}
        rest = super().draw({site: value for site, value in values.items() if value != LINE})
        return [Path(self._joined(lines), None, self.pen), *rest] if lines else rest

    def value(self, site: int, value: int, is_given: bool, scale: float = 1) -> list[Item]:
        """Draw a number, a line or a cross. A line or a cross that is only supposed is grey."""
        if site < self.size.cells:
            return super().value(site, value, is_given)
        color = SUPPOSED if scale < 1 else BLACK
        if value == LINE:
            pen = Stroke(self.pen.width, color, (0.14 * self.cell, 0.075 * self.cell) * (scale < 1))
            return [Path(shapes.line(*self.ends(self.lattice.spot(site))), None, pen)]
        box, arm, pen = self.box(site), CROSS_ARM * self.cell, self.thin._replace(color=color)
        return [Path(cross(box.centre, box.middle, arm), None, pen)]

    def box(self, site: int) -> Box:
        """Return a cell's square, the band along an edge, or the square round a dot."""
        if site < self.size.cells:
            return super().box(site)
        spot = self.lattice.spot(site)
        (left, top), (right, bottom) = self.ends(spot)
        side = (HALO if self.lattice.dots >> spot & 1 else BAND) * self.cell
        return Box(left - side / 2, top - side / 2, right - left + side, bottom - top + side)

    def ends(self, spot: int) -> tuple[shapes.Point, shapes.Point]:
        """Return the two ends of an edge. Both ends of a dot are the dot."""
        y, x = divmod(spot, self.lattice.stride)
        return self.corner((y - 1) // 2, (x - 1) // 2), self.corner(y // 2, x // 2)

    def shading(self, sites: Iterable[int], color: Color) -> list[Item]:
        """Shade some cells and dots. Edges are shaded only if there are no cells or dots."""
        spots = sum({1 << self.lattice.spot(site) for site in sites})
        if not spots & self.lattice.nodes:
            return super().shading(self.lattice.sites(spots), color)
        boxes = map(self.box, self.lattice.sites(spots & self.lattice.dots))
        halos = [Path(shapes.circle(box.centre, box.middle, box.width / 2), color) for box in boxes]
        return [*super().shading(self.lattice.sites(spots & self.lattice.cells), color), *halos]

    def ring(self, site: int, color: Color = BLACK, dash: tuple[float, ...] = ()) -> Item:
        """Draw a slim dotted outline along an edge, since a circle would look like a 0."""
        (left, top), (right, bottom) = self.ends(self.lattice.spot(site))
        reach = RING * self.cell
        x, y = (0.7 * reach, -reach) if top == bottom else (-reach, 0.7 * reach)
        box = Box(left + x, top + y, right - left - 2 * x, bottom - top - 2 * y)
        pen = self.thin._replace(color=color, dash=dash or (0.01, 2 * self.thin.width))
        return Path(shapes.rounded(box, reach), None, pen)

    def reasons(
        self, step: Step, values: Mapping[int, int], light: Color, dark: Color
    ) -> list[Item]:
        """For a step about inside and outside, shade only the inside, and show the walk there."""
        if step.technique not in BY_SIDES:
            return super().reasons(step, values, light, dark)
        arrows = (self._arrow(*move) for move in sorted(walk_for(step, self.lattice, values)))
        return [*self.shading(step.area, light), *arrows]

    @classmethod
    def legend_for(cls, step: Step, values: Mapping[int, int]) -> dict[str, object]:
        marks = {*values.values(), *(mark for _, mark in (*step.placed, *step.supposed))}
        is_walk = step.technique in BY_SIDES
        return {
            "legend_cross": CROSS in marks,
            "legend_shaded": step.why and not is_walk,
            "legend_shades": False,
            "legend_inside": is_walk,
            "legend_walk": is_walk,
        }

    def _arrow(self, start: int, end: int) -> Item:
        """Draw an arrow over the edge between two cells' spots, clear of the edge's cross."""
        box, unit = self.box(self.lattice.site((start + end) // 2)), self.cell
        way = unit if end > start else -unit
        dx, dy = (way, 0.0) if abs(end - start) == 2 else (0.0, way)
        x, y = box.centre + 0.27 * abs(dy), box.middle + 0.27 * abs(dx)

        def point(ahead: float, aside: float = 0) -> shapes.Point:
            return x + ahead * dx + aside * dy, y + ahead * dy + aside * dx

        tails = point(-0.23), point(0.13, 0.08), point(0.13, -0.08)
        return Path(sum((shapes.line(tail, point(0.27)) for tail in tails), ()), None, self.thin)

    def _joined(self, lines: set[int]) -> shapes.Outline:
        """Return the outline of some lines, with those that run straight on as one."""
        outline: shapes.Outline = ()
        for first in sorted(lines):
            pace, last = 2 if first // self.lattice.stride % 2 else 2 * self.lattice.stride, first
            if first - pace not in lines:
                while last + pace in lines:
                    last += pace
                outline += shapes.line(self.ends(first)[0], self.ends(last)[1])
        return outline


class LoopCoverArt(LogicCoverArt):
    def painted(
        self, spot: Spot, graded: Graded, width: float, design: Design, paint: Paint
    ) -> list[Item]:
        """Draw a puzzle whose loop is finished from the top down to some row, with its inside."""
        figure = LoopFigure(graded.puzzle, width, design.puzzle_grid, TIGHT)
        lattice, (columns, rows) = figure.lattice, figure.size
        done = round(paint.pencilled**0.5 * rows)
        inside = [site for site in inside_of(graded.solution) if site < done * columns]
        last = (2 * done + 1) * lattice.stride  # the first spot under the rows that are done
        lines = (one for one in bits_in(lattice.lines_of(graded.solution)) if one < last)
        pen = Stroke(1.7 * figure.pen.width, paint.pencil, is_round=True)
        return [
            *(figure.shading(inside, paint.tints[0]) if paint.tints else ()),
            *(Path(shapes.line(*figure.ends(one)), None, pen) for one in lines),
            *figure.draw({}),
        ]


def inside_of(solution: Rows) -> list[int]:
    """Return the cells that are inside a solution's loop."""
    return [site for site, cell in enumerate(cell for row in solution for cell in row) if cell]
