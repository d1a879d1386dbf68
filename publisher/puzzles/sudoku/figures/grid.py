"""Draws a grid: its ruled lines, shading and marks, and the symbols in it."""

from collections import Counter
from functools import cached_property
from itertools import compress, count

from publisher.base.units import Size
from publisher.config.values.symbols import SHAPES, is_picture
from publisher.layout.design import GridStyle
from publisher.layout.figures.symbols import drawn_picture, shape_outline
from publisher.page import shapes
from publisher.page.shapes import Point
from publisher.page.text import Style
from publisher.page.values import BLACK, WHITE, Box, Color, Item, Path, Segment, Stamp, Stroke
from publisher.puzzles.sudoku.figures.borders import BOX, CELL, ruled_lines
from publisher.puzzles.sudoku.figures.frame import GridFrame
from publisher.puzzles.sudoku.figures.marks.cages import room_under_label
from publisher.puzzles.sudoku.figures.marks.drawing import DrawnMarks, drawn_marks, shaft_with_gaps
from publisher.puzzles.sudoku.model.houses import BOX_SHAPES
from publisher.puzzles.sudoku.model.marks import Outside
from publisher.puzzles.sudoku.model.puzzle import Grid
from publisher.puzzles.sudoku.model.rules import Rules
from publisher.puzzles.symbols import TWO_FIGURES

NUDGE, MOST_NUDGE = 0.05, 0.1  # how far digits move aside for a label, in cells


class GridFigure(GridFrame):
    """Draws grids with the same rules at one size."""

    def __init__(self, rules: Rules, width: float, style: GridStyle) -> None:
        super().__init__(rules, width, style)
        self.has_corner_labels = bool(rules.marks) and rules.variant.has_corner_labels
        is_crowded = rules.marks and any(
            not isinstance(look, Outside) for look in rules.variant.looks
        )
        share = (
            min(style.digit_size, 0.54) if is_crowded and not self.spacing.gap else style.digit_size
        )
        self.digit_size = max(share * self.cell, style.smallest_type)
        self._nudge = self._make_way_for_labels() if self.has_corner_labels else (0.0, 0.0)
        self._digits: dict[tuple[int, int, bool], Item] = {}

    def _make_way_for_labels(self) -> Point:
        """Return how far digits move from a cell's middle to clear a cage's label.

        In a small cell, this also reduces `digit_size`.
        """
        (top, bottom), middle = room_under_label(self), self.cell / 2
        tall = Style(self.style.given, 1).ink_span("8")[0]
        most = min(bottom - top, 2 * (middle + MOST_NUDGE * self.cell - top))
        self.digit_size = max(min(self.digit_size, most / tall), self.style.smallest_type)
        down = max(NUDGE * self.cell, top + tall * self.digit_size / 2 - middle)
        return NUDGE * self.cell / 2, min(down, MOST_NUDGE * self.cell)

    def draw(self, givens: Grid, solution: Grid | None = None) -> list[Item]:
        """Draw the grid with its givens, or with all of `solution` if that is passed."""
        shown, drawn = solution or givens, self._digits.get
        keys = compress(zip(count(), shown, map(bool, givens)), shown)
        digits = [drawn(key) or self.digit(*key) for key in keys]
        ground = self._stamp(self.lines_around(shown)) if self.marks.shafts else self.empty
        return [ground, *self.marks.labels, *digits]

    def lines_around(self, grid: Grid) -> list[Path]:
        """Return the grid's lines, with a gap in each arrow's shaft where it meets a digit."""
        gapped = {
            shaft: shaft_with_gaps(
                shaft, [bool(grid[at]) for at in cells], 0.54 * self.digit_size, self.cell
            )
            for shaft, cells in self.marks.shafts.items()
        }
        return [gapped.get(path, path) for path in self.lines]

    def digit(self, cell: int, digit: int, given: bool) -> Item:
        """Draw a digit in a cell, in the style of a given or of a solved digit."""
        key = cell, digit, given
        if key not in self._digits:
            x, y = self.digit_middle(cell)
            self._digits[key] = self.symbol(digit, x, y, self.digit_size, given)
        return self._digits[key]

    def digit_middle(self, cell: int) -> Point:
        (x, y), (right, down) = self.middle(cell), self._nudge
        return x + right, y + down

    def symbol(
        self, digit: int, x: float, y: float, size: float, given: bool, room: float = 0
    ) -> Item:
        """Draw a digit's symbol, centred on (x, y).

        A shape or picture is solid if `given`, and otherwise an outline. `room` is how wide a
        two-figure number may be, if it has to share the cell.
        """
        symbol, style = self.style.symbols[digit - 1], self.style
        face = style.given if given else style.solved
        if symbol in TWO_FIGURES:
            room = room or min(1.05 * size, 0.72 * self.cell)
            return Style(face, size).centred_number(TWO_FIGURES[symbol], x, y, room)
        if is_picture(symbol):
            side = min(1.3 * size, 0.78 * self.cell)
            return drawn_picture(
                symbol, x, y, side, style.finest_line, BLACK, given, style.has_color
            )
        if symbol not in SHAPES:
            return Style(face, size).centred(symbol, x, y, 0.45 * self.cell)
        outline = shape_outline(symbol, x, y, min(0.47 * size, 0.33 * self.cell))
        pen = Stroke(max(style.finest_line, 0.04 * size))
        return Path(outline, BLACK) if given else Path(outline, None, pen)

    @cached_property
    def empty(self) -> Stamp:
        """The grid without digits or labels, as a reusable stamp."""
        return self._stamp(self.lines)

    def _stamp(self, lines: list[Path]) -> Stamp:
        size = Size(self.width, self.width)
        # The ground shows a reader, and `verify`, that what is beyond the frame belongs to it.
        ground = [Path(shapes.rectangle(Box(0, 0, *size)), WHITE)] if self.spacing.before else []
        return Stamp([*ground, *self.shades, *lines], size)

    @cached_property
    def shades(self) -> list[Path]:
        """The paths that fill the shaded cells.

        The shade is darker where more grids overlap, so that each grid can be followed.
        """
        deep = [cell for cell in self.shaded if self._grids_at[cell] > 2]
        light = [cell for cell in self.shaded if cell not in deep]
        return [*self.shading(light), *self.shading(deep, self.style.shade.towards(BLACK, 0.1))]

    @cached_property
    def _grids_at(self) -> Counter[int]:
        size, side = self.rules.size, self.rules.side
        return Counter(
            (top + row) * side + left + column
            for top, left in self.rules.variant.grids.values()
            for row in range(size)
            for column in range(size)
        )

    def shading(self, cells: list[int], color: Color | None = None) -> list[Path]:
        """Return one path that fills these cells with a shade, or no path if there are no cells."""
        outline = tuple(segment for cell in cells for segment in shapes.rectangle(self.box(cell)))
        return [Path(outline, color or self.style.shade)] if outline else []

    @cached_property
    def lines(self) -> list[Path]:
        """The grid's ruled lines and the paths of its marks, without the marks' labels."""
        if self.spacing.gap:
            squares = (
                segment for cell in self.rules.cells for segment in shapes.rectangle(self.box(cell))
            )
            return [Path(tuple(squares), None, Stroke(0.8 * self.weights[BOX])), *self.marks.over]
        segments: list[list[Segment]] = [[], [], []]
        for weight, start, end in ruled_lines(self.rules):
            segments[weight] += shapes.line(self.point(start), self.point(end))
        strokes = Stroke(self.weights[CELL], self.style.cell_color), *map(Stroke, self.weights[1:])
        paths = [
            Path(tuple(outline), None, pen)
            for outline, pen in zip(segments, strokes, strict=True)
            if outline
        ]
        return [*self.marks.under, *paths, *self.marks.over]

    @cached_property
    def marks(self) -> DrawnMarks:
        return drawn_marks(self)

    @cached_property
    def shaded(self) -> list[int]:
        """The cells to shade: overlaps of grids, shaded houses, or every other box if checkered."""
        rules, variant = self.rules, self.rules.variant
        if variant.shows_grids:
            return [cell for cell in rules.cells if self._grids_at[cell] > 1]
        cells = {cell for house in rules.houses if house.is_shaded for cell in house.cells}
        if (
            cells
            or rules.regions
            or rules.marks
            or not (variant.has_boxes and self.style.checkered)
        ):
            return sorted(cells)
        side, (high, wide) = rules.side, BOX_SHAPES[rules.size]
        return [cell for cell in rules.cells if (cell // side // high + cell % side // wide) % 2]
