"""A nonogram's look: a heavy rule every fifth line, and the runs above and beside the grid."""

from collections.abc import Iterable, Mapping
from itertools import groupby

from publisher.layout.design import GridStyle
from publisher.logic.figure import Figure, cross
from publisher.logic.model import Rows, Size
from publisher.page import shapes
from publisher.page.text import Style
from publisher.page.values import BLACK, WHITE, Box, Color, Item, Path, Segment, Stroke, tint
from publisher.puzzles.nonogram.lines import Runs
from publisher.puzzles.nonogram.model import Nonogram

BLOCK = 5  # lines from one heavy rule to the next
HEAVIER = 2.4  # times a fine line, at least
# In cells: the size of a number, the room that it takes in a column and in a row, and a margin.
TYPE, DOWN, ACROSS, PADDING = 0.64, 0.78, 0.88, 0.22
WIDEST, HEADROOM = 0.58, 0.4  # in cells: a number of two digits, and the space under a caption
MARKED, LIGHTER = 0.72, 0.65  # the ink of a shaded cell in a diagram, and where toner is saved


def margin_of(puzzle: Nonogram) -> float:
    """Return the room that a puzzle's numbers take, as a share of its grid's width and height."""
    wide = ACROSS * max(len(runs) or 1 for runs in puzzle.rows)
    high = HEADROOM + DOWN * max(len(runs) or 1 for runs in puzzle.columns)
    return max((wide + PADDING) / len(puzzle.columns), (high + PADDING) / len(puzzle.rows))


def margin_for(size: Size, most_runs: int) -> float:
    """Return the most room that the numbers can take, in a grid with so many runs in a line."""
    return (max(ACROSS * most_runs, HEADROOM + DOWN * most_runs) + PADDING) / min(size)


class AnswerFigure(Figure):
    """The picture alone, in its grid."""

    LARGEST_TYPE = 0.74
    HAS_NOTES = False

    def __init__(self, puzzle: Nonogram, width: float, style: GridStyle) -> None:
        super().__init__(puzzle, width, style)
        self.ink = tint(LIGHTER) if style.saves_toner else BLACK

    def picture(self, solution: Rows) -> list[Item]:
        """Draw each run of a solution as one bar, under fine lines."""
        items: list[Item] = []
        for row, cells in enumerate(solution):
            for is_shaded, run in groupby(enumerate(cells), key=lambda pair: pair[1]):
                if is_shaded:
                    (column, _), *rest = run
                    bar = Box(*self.corner(row, column), (len(rest) + 1) * self.cell, self.cell)
                    items.append(Path(shapes.rectangle(bar), self.ink))
        return [*items, *self.ruling()]


class NonogramFigure(AnswerFigure):
    """The puzzle. Its numbers take the same share of its width and of its height."""

    LABELS_FOLLOW = True

    def __init__(self, puzzle: Nonogram, width: float, style: GridStyle) -> None:
        grid = width / (1 + margin_of(puzzle))
        super().__init__(puzzle, grid, style)
        # The fifth rules must stand out even in a small grid, whose lines are all at their finest.
        self.heavy = Stroke(max(self.heavy.width, HEAVIER * self.fine.width))
        extra = max(0, self.heavy.width - self.frame.width)
        self.frame, self.cell = (
            Stroke(self.frame.width + extra),
            self.cell - extra / 2 / min(self.size),
        )
        self._shaded: set[int] = set()
        self.left += width - grid
        self.top += (width - grid) * self.size.rows / self.size.columns

    def ground(self) -> list[Item]:
        (columns, rows), (left, top) = self.size, self.corner(0, 0)
        right, bottom = self.corner(rows, columns)
        heavy = self.heavy
        start = heavy.width / 2  # the rules run on between the numbers, as far as the edge
        lines: dict[Stroke, list[Segment]] = {self.fine: [], heavy: []}
        for row in range(rows + 1):
            y, pen = top + row * self.cell, self.fine if row % BLOCK and row < rows else heavy
            lines[pen] += shapes.line((start, y), (right, y))
        for at in range(columns + 1):
            x, pen = left + at * self.cell, self.fine if at % BLOCK and at < columns else heavy
            lines[pen] += shapes.line((x, HEADROOM * self.cell), (x, bottom))
        frame = Path(shapes.rectangle(Box(left, top, right - left, bottom - top)), None, self.frame)
        rules = (Path(tuple(path), None, pen) for pen, path in lines.items() if path)
        return [*rules, frame, *self._numbers()]

    def _numbers(self) -> list[Item]:
        pen = Style(self.style.given, max(TYPE * self.cell, self.style.smallest_type))
        cell, items = self.cell, list[Item]()

        def nearest_first(runs: Runs) -> Runs:
            return runs[::-1] or (0,)

        for row, runs in enumerate(self.puzzle.rows):
            x, y = self.left - 0.8 * PADDING * cell, self.top + (row + 0.5) * cell
            for at, run in enumerate(nearest_first(runs)):
                items.append(
                    pen.centred_number(str(run), x - (at + 0.5) * ACROSS * cell, y, WIDEST * cell)
                )
        for column, runs in enumerate(self.puzzle.columns):
            x, y = self.left + (column + 0.5) * cell, self.top - 0.8 * PADDING * cell
            for at, run in enumerate(nearest_first(runs)):
                items.append(
                    pen.centred_number(str(run), x, y - (at + 0.5) * DOWN * cell, WIDEST * cell)
                )
        return items

    def lanes(self) -> list[Box]:
        """Return the strip that holds the numbers of each row, and then of each column."""
        (columns, rows), cell, top = self.size, self.cell, HEADROOM * self.cell
        return [
            *(Box(0, self.top + at * cell, self.left, cell) for at in range(rows)),
            *(Box(self.left + at * cell, top, cell, self.top - top) for at in range(columns)),
        ]

    def shading(self, sites: Iterable[int], color: Color) -> list[Item]:
        """Fill some cells, and the numbers' strip of any whole line, which no dark cell hides."""
        own, (columns, rows) = sorted(sites), self.size
        lines = [range(at * columns, (at + 1) * columns) for at in range(rows)]
        lines += [range(at, rows * columns, columns) for at in range(columns)]
        lanes = (lane for lane, line in zip(self.lanes(), lines, strict=True) if [*line] == own)
        return [
            *super().shading(own, color),
            *(Path(shapes.rectangle(one), color) for one in lanes),
        ]

    def value(self, site: int, value: int, is_given: bool, scale: float = 1) -> list[Item]:
        return [self.mark(site, value, self.ink if is_given else tint(MARKED), scale)]

    def mark(self, site: int, value: int, color: Color, scale: float = 1) -> Item:
        """Draw a square in a shaded cell, or a cross in a blank one."""
        if value:
            square = self.box(site).inset((0.5 - 0.45 * scale**1.5) * self.cell)
            return Path(shapes.rectangle(square), color)
        box, reach = self.box(site), 0.18 * scale * self.cell
        weight = max(0.05 * self.cell, self.style.finest_line)
        return Path(
            cross(box.centre, box.middle, reach), None, Stroke(weight, color, is_round=True)
        )

    def draw(self, values: Mapping[int, int]) -> list[Item]:
        self._shaded = {site for site, value in values.items() if value}
        return super().draw(values)

    def ring(self, site: int, color: Color = BLACK, dash: tuple[float, ...] = ()) -> Item:
        """Draw a ring in a cell that has just been drawn, in white if the cell is shaded."""
        box, weight = self.box(site), max(0.05 * self.cell, self.style.finest_line)
        pen = Stroke(weight, WHITE if site in self._shaded else color, dash, is_round=True)
        return Path(shapes.circle(box.centre, box.middle, 0.35 * self.cell), None, pen)
