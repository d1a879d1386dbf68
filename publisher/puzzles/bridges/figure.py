"""A Bridges puzzle's look: numbers in circles, on a framed field of dots."""

from collections.abc import Iterable, Mapping
from math import sqrt
from typing import Any

from publisher.layout.design import GridStyle
from publisher.logic.figure import Figure, cross
from publisher.logic.steps import Step
from publisher.page import shapes
from publisher.page.text import Style
from publisher.page.values import BLACK, WHITE, Box, Color, Item, Path, Stroke
from publisher.puzzles.bridges.chart import FIRST_SITE, bounds, chart_of, sites_of, span_at
from publisher.puzzles.bridges.model import EXACT, Bridges, lattice

# These are in cells.
RADIUS, CROWDED_RADIUS = 0.49, 0.38  # to an island's outer edge; the second if two are side by side
GAP = 0.24  # between two bridges
DOT, MARK = 0.035, 0.13  # the radius of a dot, and half the width of a cross


class BridgesFigure(Figure):
    LARGEST_TYPE = 0.62
    HAS_NOTES = False

    def __init__(self, puzzle: Bridges, width: float, style: GridStyle) -> None:
        super().__init__(puzzle, width, style)
        self.outer = Box(0, 0, width, width * self.size.rows / self.size.columns)
        self.cell, self.left, self.top = lattice(self.size, width)
        self.chart = chart = chart_of(tuple(puzzle.islands))
        is_crowded = not all(map(chart.water, range(len(chart.ends))))
        self.pen = Stroke(max(0.045 * self.cell, style.finest_line))
        self.radius = (CROWDED_RADIUS if is_crowded else RADIUS) * self.cell - self.pen.width / 2

    def ground(self) -> list[Item]:
        """Draw a fine frame, which keeps a puzzle apart from the next."""
        outline = shapes.rounded(self.outer.inset(self.fine.width / 2), 0.4 * self.cell)
        return [Path(outline, None, self.fine)]

    def values_in(self, solution: Any) -> dict[int, int]:
        return self.given_values() | dict.fromkeys(sites_of(self.chart.built_in(solution)), 1)

    def draw(self, values: Mapping[int, int]) -> list[Item]:
        spans = bounds(pair for pair in values.items() if pair[0] >= FIRST_SITE)
        built = sum(1 << 2 * span for span, (fewest, _) in spans.items() if fewest)
        items = self.ground() + self._dots(spans)
        for span, (fewest, most) in sorted(spans.items()):
            offsets = (GAP * (at - (fewest - 1) / 2) for at in range(fewest))
            items += (self._bridge(span, offset, self.pen) for offset in offsets)
            if most < 2:
                items += self._limit(span, most, self.pen, built)
        for site, number in self.given_values().items():
            items += self._island(site, number)
        return items

    def value(self, site: int, value: int, is_given: bool, scale: float = 1) -> list[Item]:
        """Draw one slot's bridge, or its absence. A value in a trial is dashed and fine."""
        (span, before), weight = span_at(site), max(scale * self.pen.width, self.style.finest_line)
        if not value:
            return self._limit(span, before, Stroke(weight)) if scale < 1 else []
        dash = (0.12 * self.cell, 0.09 * self.cell) if scale < 1 else ()
        return [self._bridge(span, before * 0.8 * GAP, Stroke(weight, dash=dash))]

    def shading(self, sites: Iterable[int], color: Color) -> list[Item]:
        """Fill the islands among some sites with a colour."""
        outline = tuple(part for site in sites if site < FIRST_SITE for part in self._disc(site))
        return [Path(outline, color)] if outline else []

    def ring(self, site: int, color: Color = BLACK, dash: tuple[float, ...] = ()) -> Item:
        """Draw a dotted outline round the span that a slot is on."""
        span, reach = span_at(site)[0], 0.3 * self.cell
        (left, top), (right, bottom) = self._ends(span, -reach, 0)[0], self._ends(span, reach, 0)[1]
        box = Box(left, top, right - left, bottom - top)
        pen = Stroke(self.pen.width, color, dash or (0.01, 2 * self.pen.width), is_round=True)
        return Path(shapes.rounded(box, min(box.width, box.height) / 2), None, pen)

    def findings(self, step: Step) -> list[Item]:
        """Mark also each new bridge that may yet become a double one."""
        marks = (self._bound(self._middle(span), 1, self.pen) for span in _unsettled(step))
        return [*(item for mark in marks for item in mark), *super().findings(step)]

    @classmethod
    def shown_with(cls, step: Step, values: Mapping[int, int]) -> Mapping[int, int]:
        """Leave out the earlier crosses and limits on which a step does not rely."""
        return {at: one for at, one in values.items() if one or step.trial or at in step.area}

    @classmethod
    def legend_for(cls, step: Step, values: Mapping[int, int]) -> dict[str, object]:
        shown = (*cls.shown_with(step, values).items(), *step.placed, *step.supposed)
        limits = {span_at(site)[1] for site, value in shown if site >= FIRST_SITE and not value}
        has_paler = any(site < FIRST_SITE for site in {*step.area} - {*step.why})
        return {
            "legend_shaded": step.why and not has_paler,
            "legend_shades": has_paler,
            "legend_cross": 0 in limits,
            "legend_not_double": 1 in limits,
            "legend_some": _unsettled(step),
        }

    def _disc(self, site: int) -> shapes.Outline:
        box = self.box(site)
        return shapes.circle(box.centre, box.middle, self.radius)

    def _island(self, site: int, number: int) -> list[Item]:
        box, style = self.box(site), self.style
        size = max(min(style.digit_size * self.cell, 1.4 * self.radius), style.smallest_type)
        digit = Style(style.given, size).centred(str(number), box.centre, box.middle)
        return [Path(self._disc(site), None, self.pen), digit]

    def _dots(self, bridged: Iterable[int]) -> list[Item]:
        """Draw a dot in each cell of open water, which leads the eye along rows and columns."""
        columns, radius = self.size.columns, max(DOT * self.cell, self.style.finest_line)
        hidden = {*self.chart.places, *(one for span in bridged for one in self.chart.water(span))}
        # Each stretch of a row is one path, so that no path's bounds take in an island's number.
        stretches: dict[int, shapes.Outline] = {}
        for at in range(self.size.cells):
            if divmod(at, columns) not in hidden:
                before = stretches.pop(at - 1, ()) if at % columns else ()
                box = self.box(at)
                stretches[at] = before + shapes.circle(box.centre, box.middle, radius)
        return [Path(dots, self.style.cell_color) for dots in stretches.values()]

    def _ends(self, span: int, aside: float, clear: float) -> tuple[shapes.Point, shapes.Point]:
        """Return the ends of a line along a span, `aside` from its middle.

        The line stops `clear` inside each island's outline, or outside it if that is negative.
        """
        places = (self.chart.places[end] for end in self.chart.ends[span])
        first, last = (self.box(row * self.size.columns + column) for row, column in places)
        x, y, to_x, to_y = first.centre, first.middle, last.centre, last.middle
        short = self.radius - clear
        if y == to_y:
            return (x + short, y + aside), (to_x - short, y + aside)
        return (x + aside, y + short), (x + aside, to_y - short)

    def _bridge(self, span: int, offset: float, pen: Stroke) -> Item:
        aside = offset * self.cell
        bulge = self.radius - sqrt(self.radius**2 - aside**2)
        return Path(shapes.line(*self._ends(span, aside, bulge - pen.width / 2)), None, pen)

    def _middle(self, span: int) -> shapes.Point:
        (x, y), (to_x, to_y) = self._ends(span, 0, 0)
        return (x + to_x) / 2, (y + to_y) / 2

    def _limit(self, span: int, most: int, pen: Stroke, built: int = 0) -> list[Item]:
        """Draw a cross on a span that has no bridge, or ≤1 on a span with at most one."""
        x, y = self._middle(span)
        if built & self.chart.crossing[span] and len(self.chart.water(span)) % 2:
            # Another bridge may pass through the very middle.
            is_level = self._ends(span, 0, 0)[0][1] == y
            x, y = (x - self.cell / 3, y) if is_level else (x, y - self.cell / 3)
        if most:
            return self._bound((x, y), -1, pen)
        return [Path(cross(x, y, MARK * self.cell), None, pen._replace(is_round=True))]

    def _bound(self, middle: shapes.Point, way: int, pen: Stroke) -> list[Item]:
        """Draw ≥1 if `way` is 1, or ≤1 if it is -1, in strokes on a white patch."""
        (x, y), unit = middle, self.radius / 13
        back, tip = -2.5 - 2 * way, -2.5 + 2 * way
        sign = (back, -3.5, tip, -1.2), (tip, -1.2, back, 1.1), (back, 3.5, tip, 3.5)
        one = (1.8, -2.2, 3.3, -3.5), (3.3, -3.5, 3.3, 3.5), (1.8, 3.5, 4.8, 3.5)
        lines = (
            shapes.line((x + a * unit, y + b * unit), (x + c * unit, y + d * unit))
            for a, b, c, d in (*sign, *one)
        )
        pen = Stroke(max(0.7 * pen.width, self.style.finest_line), is_round=True)
        return [Path(shapes.circle(x, y, 6.8 * unit), WHITE), Path(sum(lines, ()), None, pen)]


def _unsettled(step: Step) -> list[int]:
    """Return the spans to which a step gives one bridge, where a second may follow."""
    spans = {} if step.technique in EXACT else bounds(step.placed)
    return [span for span, limits in spans.items() if limits == (1, 2)]
