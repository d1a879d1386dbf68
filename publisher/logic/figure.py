"""Draws a grid of square cells. A family extends `Figure` for its own look."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from publisher.layout.design import GridStyle
from publisher.logic.model import NO_CELL, Rows, Size
from publisher.logic.steps import Step
from publisher.page import shapes
from publisher.page.text import Style
from publisher.page.values import BLACK, Box, Color, Item, Path, Segment, Stroke
from publisher.puzzles.extent import line_scale

NOTE = 0.27  # the size of a candidate, in cells


class Figure:
    """Draws one puzzle at one width. By default it is a ruled grid with numbers in its cells."""

    LARGEST_TYPE = 0.8  # the most of a cell that its smallest type can take
    HAS_NOTES = True  # whether a diagram shows candidates
    MARGIN = 0.0  # the cells of space that a family leaves round its grid
    LABELS_FOLLOW = False  # whether a diagram numbers rows on the right, and columns below

    def __init__(self, puzzle: Any, width: float, style: GridStyle) -> None:
        self.puzzle, self.style, self.size = puzzle, style, Size.of(puzzle.givens)
        self.cells: list[Any] = [cell for row in puzzle.givens for cell in row]
        scale = line_scale(width / self.size.columns)
        fine, heavy, frame = style.rules_at(scale)
        self.fine, self.heavy = Stroke(fine, style.cell_color), Stroke(heavy)
        self.frame = Stroke(frame)
        # The cells stay square, and the frame stays inside the extent, whichever side is shorter.
        self.cell = width / self.size.columns - frame / min(self.size)
        self.left = (width - self.cell * self.size.columns) / 2
        self.top = self.left * self.size.rows / self.size.columns

    # What a family may change

    def ground(self) -> list[Item]:
        """Draw all that is printed apart from the values: lines, blocks, regions and sums."""
        return self.ruling()

    def given_values(self) -> dict[int, int]:
        """Return the values that are printed in the puzzle, by site."""
        return {site: cell for site, cell in enumerate(self.cells) if isinstance(cell, int)}

    def values_in(self, solution: Rows) -> dict[int, int]:
        """Return a solution's values, by site."""
        cells = (cell for row in solution for cell in row)
        return {site: cell for site, cell in enumerate(cells) if isinstance(cell, int)}

    def value(self, site: int, value: int, is_given: bool, scale: float = 1) -> list[Item]:
        """Draw a value at its site. By default that is a number."""
        style, box = self.style, self.box(site)
        share = min(style.digit_size, self.LARGEST_TYPE)
        size = max(scale * share * self.cell, style.smallest_type)
        pen = Style(style.given if is_given else style.solved, size)
        return [pen.centred_number(str(value), box.centre, box.middle, 0.8 * self.cell)]

    def box(self, site: int) -> Box:
        """Return the place of a site. A family with edges extends this to them."""
        row, column = divmod(site, self.size.columns)
        return Box(self.left + column * self.cell, self.top + row * self.cell, self.cell, self.cell)

    def patches(self) -> Sequence[Sequence[int]]:
        """Return the groups of cells that a cover tints, each in the next colour."""
        given = self.given_values()
        return [[site for site in given if given[site] == one] for one in sorted({*given.values()})]

    def reasons(
        self, step: Step, values: Mapping[int, int], light: Color, dark: Color
    ) -> list[Item]:
        """Draw what shows why a step can be taken. It lies under the puzzle."""
        area, why = sorted({*step.area} - {*step.why}), sorted({*step.why})
        return [*self.shading(area, light), *self.shading(why, dark)]

    def findings(self, step: Step) -> list[Item]:
        """Mark the values that a step has just found."""
        return [self.ring(site) for site, _ in step.placed]

    @classmethod
    def shown_with(cls, step: Step, values: Mapping[int, int]) -> Mapping[int, int]:
        """Return the earlier values that a step's diagram shows. By default it shows all."""
        return values

    @classmethod
    def legend_for(cls, step: Step, values: Mapping[int, int]) -> dict[str, object]:
        """Return the keys of legend sentences that a family adds (true) or leaves out (false)."""
        return {}

    # What it draws with

    def draw(self, values: Mapping[int, int]) -> list[Item]:
        """Draw the puzzle, with any values that have been found."""
        given = self.given_values()
        shown = sorted({**values, **given}.items())
        drawn = (item for site, value in shown for item in self.value(site, value, site in given))
        return [*self.ground(), *drawn]

    def ruling(self, regions: Sequence[object] | None = None) -> list[Item]:
        """Draw fine lines between cells, a frame round them, and heavy lines between regions.

        `regions` has a name for each cell's region, row by row.
        """
        inside = [None if cell == NO_CELL else True for cell in self.cells]
        named = regions or inside

        def is_inner(first: int | None, second: int | None) -> bool:
            return (
                first is not None and second is not None and bool(inside[first] and inside[second])
            )

        def is_outer(first: int | None, second: int | None) -> bool:
            return sum(site is not None and bool(inside[site]) for site in (first, second)) == 1

        def is_border(first: Any, second: Any) -> bool:
            return is_inner(first, second) and named[first] != named[second]

        kinds = (is_inner, self.fine), (is_border, self.heavy), (is_outer, self.frame)
        return [
            Path(lines, None, pen) for is_drawn, pen in kinds if (lines := self.sides(is_drawn))
        ]

    def sides(self, is_drawn: Callable[[int | None, int | None], bool]) -> tuple[Segment, ...]:
        """Return the lines between the pairs of cells that are chosen. None is off the grid."""
        (columns, rows), segments = self.size, list[Segment]()

        def site(row: int, column: int) -> int | None:
            return row * columns + column if 0 <= row < rows and 0 <= column < columns else None

        for row in range(rows + 1):
            drawn = [is_drawn(site(row - 1, at), site(row, at)) for at in range(columns)]
            for start, end in _stretches(drawn):
                segments += shapes.line(self.corner(row, start), self.corner(row, end))
        for column in range(columns + 1):
            drawn = [is_drawn(site(at, column - 1), site(at, column)) for at in range(rows)]
            for start, end in _stretches(drawn):
                segments += shapes.line(self.corner(start, column), self.corner(end, column))
        return tuple(segments)

    def corner(self, row: int, column: int) -> shapes.Point:
        """Return the top left corner of a cell."""
        return self.left + column * self.cell, self.top + row * self.cell

    def shading(self, sites: Iterable[int], color: Color) -> list[Item]:
        """Fill some sites with a colour."""
        outline = tuple(part for site in sites for part in shapes.rectangle(self.box(site)))
        return [Path(outline, color)] if outline else []

    def ring(self, site: int, color: Color = BLACK, dash: tuple[float, ...] = ()) -> Item:
        """Draw a circle round a site's value."""
        box, pen = self.box(site), Stroke(0.6 * self.heavy.width, color, dash, is_round=True)
        pen = pen._replace(width=max(pen.width, self.style.finest_line))
        return Path(shapes.circle(box.centre, box.middle, 0.43 * self.cell), None, pen)

    def square(self, site: int) -> Item:
        """Draw a dashed square in a cell, where there are no candidates to strike out."""
        dash, weight = (0.1 * self.cell, 0.09 * self.cell), max(0.035 * self.cell, self.fine.width)
        outline = shapes.rectangle(self.box(site).inset(0.12 * self.cell))
        return Path(outline, None, Stroke(weight, BLACK, dash, is_round=True))

    @property
    def fits_notes(self) -> bool:
        """Whether a diagram of this size can show candidates."""
        return self.HAS_NOTES and NOTE * self.cell >= self.style.smallest_type

    def notes(self, site: int, values: Sequence[int], struck: Sequence[int]) -> list[Item]:
        """Draw a site's candidates small, if they are few, with a stroke through some."""
        if len(values) > 9:
            return []
        box, pen = (
            self.box(site).inset(0.06 * self.cell),
            Style(self.style.solved, NOTE * self.cell),
        )
        are_digits, pitch, items = all(1 <= one <= 9 for one in values), box.width / 3, list[Item]()
        for at, value in enumerate(values):
            row, column = divmod(value - 1 if are_digits else at, 3)
            x, y = box.left + (column + 0.5) * pitch, box.top + (row + 0.5) * pitch
            items.append(pen.centred_number(str(value), x, y, 0.9 * pitch))
            if value in struck:
                reach, weight = 0.42 * pitch, max(0.02 * self.cell, self.style.finest_line)
                line = shapes.line((x - reach, y + reach), (x + reach, y - reach))
                items.append(Path(line, None, Stroke(weight, is_round=True)))
        return items


def cross(x: float, y: float, reach: float) -> shapes.Outline:
    """Return the two strokes of a cross, which reach so far each way from its middle."""
    falling = shapes.line((x - reach, y - reach), (x + reach, y + reach))
    return *falling, *shapes.line((x - reach, y + reach), (x + reach, y - reach))


def _stretches(flags: list[bool]) -> Iterable[tuple[int, int]]:
    """Return where each unbroken run of true flags starts, and where it has ended."""
    pairs = enumerate(zip([False, *flags], [*flags, False], strict=True))
    changes = [at for at, (before, after) in pairs if before != after]
    return zip(changes[::2], changes[1::2], strict=True)
