"""A grid of words that cross: white cells on a panel, with their letters and numbers."""

from collections.abc import Iterable, Mapping

from publisher.base.units import INCH
from publisher.layout.design import GridStyle
from publisher.page import shapes
from publisher.page.fonts import Face
from publisher.page.text import Style
from publisher.page.values import WHITE, Box, Color, Item, Path, Stroke
from publisher.puzzles.extent import Blank, Extent, ListSize
from publisher.words.crossed import BLOCK, Cell, Grid

# All in cells.
RIM, CORNER, LETTER, NUMBER = 0.25, 0.25, 0.66, 0.3
LARGEST_LETTER, LARGEST_NUMBER = 0.82, 0.6
CLEAR_NUMBER, ROOMY_NUMBER = 9.5, 0.38  # numbers grow to so many points, up to this share


def extent_of(sizes: Iterable[tuple[int, int]], has_numbers: bool, size: ListSize | None) -> Extent:
    """Return an extent that holds a grid of any of these columns and rows, with its list."""
    largest = LARGEST_NUMBER if has_numbers else LARGEST_LETTER
    each = (Extent(columns + 2 * RIM, rows + 2 * RIM, largest) for columns, rows in sizes)
    return Extent.holding(each)._replace(list_size=size)


class CrossedFigure:
    """Places the parts of one grid."""

    def __init__(
        self, grid: Grid, width: float, style: GridStyle, numbers: Mapping[Cell, int] | None = None
    ) -> None:
        self._grid, self._style, self._numbers = grid, style, numbers or {}
        self._cell = width / (len(grid[0]) + 2 * RIM)
        self._panel = Box(0, 0, width, (len(grid) + 2 * RIM) * self._cell)
        weight = 0.5 * style.weights[1] * (self._cell / (INCH / 2)) ** 0.55
        self._pen = Stroke(max(weight, style.finest_line))
        clear = min(CLEAR_NUMBER, ROOMY_NUMBER * self._cell)
        self._number_size = max(NUMBER * self._cell, clear, style.smallest_type)

    def blank(self, ground: Color | None = None) -> list[Item]:
        """Draw the panel, the cells and their numbers."""
        cells = tuple(
            segment
            for r, row in enumerate(self._grid)
            for c, cell in enumerate(row)
            if cell != BLOCK
            for segment in shapes.rectangle(self._box((r, c)))
        )
        edge = Stroke(max(self._pen.width / 2, self._style.finest_line), is_round=True)
        panel = shapes.rounded(self._panel.inset(edge.width / 2), CORNER * self._cell)
        items: list[Item] = [Path(panel, ground or self._style.shade, edge)]
        if self._style.saves_toner:
            gaps = (shapes.rectangle(self._box(gap)) for gap in _enclosed_gaps(self._grid))
            items = [Path(panel, None, edge), *(Path(gap, self._style.shade) for gap in gaps)]
        items.append(Path(cells, WHITE, self._pen))
        style = Style(self._style.solved, self._number_size)
        for cell, number in self._numbers.items():
            box = self._box(cell).inset(0.05 * self._cell + self._pen.width / 2)
            items += style.line(str(number), box.left, box.top + style.ink_span("8")[0])
        return items

    def letters(self, letters: Mapping[Cell, str], face: Face, scale: float = 1) -> list[Item]:
        """Draw letters in their cells. In a numbered grid they are smaller, and sit lower."""
        share = scale * min(self._style.digit_size, 0.52 if self._numbers else LETTER)
        style = Style(face, max(share * self._cell, self._style.smallest_type))
        is_crowded = self._number_size > 0.34 * self._cell
        drop = (0.22 if is_crowded else 0.11) if self._numbers else 0
        return [
            style.centred(
                letter,
                self._box(cell).centre + drop * self._cell / 2,
                self._box(cell).middle + drop * self._cell,
                (0.46 - drop) * self._cell,
            )
            for cell, letter in letters.items()
        ]

    def puzzle(self, solution: Grid | None = None) -> list[Item]:
        """Draw the grid with its starting letters, and with all the others of any solution."""
        given = letters_of(self._grid)
        found = {at: letter for at, letter in letters_of(solution or ()).items() if at not in given}
        return [
            *self.blank(),
            *self.letters(given, self._style.given),
            *self.letters(found, self._style.solved),
        ]

    def blanks(self, solution: Grid) -> list[Blank]:
        """Return the cells that have no starting letter, in reading order."""
        given, found = letters_of(self._grid), letters_of(solution)
        return [Blank(*at, self._box(at), found[at]) for at in found if at not in given]

    def _box(self, cell: Cell) -> Box:
        side = self._cell
        return Box((cell[1] + RIM) * side, (cell[0] + RIM) * side, side, side)


def _enclosed_gaps(grid: Grid) -> list[Cell]:
    """Return the gaps that have a cell on every side. Left white, they would pass for cells."""
    return [
        (r, c)
        for r in range(1, len(grid) - 1)
        for c in range(1, len(grid[0]) - 1)
        if grid[r][c] == BLOCK
        and BLOCK not in (grid[r - 1][c], grid[r + 1][c], grid[r][c - 1], grid[r][c + 1])
    ]


def letters_of(grid: Grid) -> dict[Cell, str]:
    return {
        (r, c): letter
        for r, row in enumerate(grid)
        for c, letter in enumerate(row)
        if letter and letter != BLOCK
    }
