"""Houses: the sets of cells that hold every digit exactly once."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import NamedTuple

BOX_SHAPES = {4: (2, 2), 6: (2, 3), 8: (2, 4), 9: (3, 3), 12: (3, 4), 16: (4, 4)}  # high, wide
SIZES = (3, 4, 5, 6, 7, 8, 9, 12, 16)  # those without a box shape have regions, or no boxes
Grids = Mapping[str, tuple[int, int]]  # by name, the top row and left column of each square grid


class House(NamedTuple):
    """Cells that hold every digit exactly once. Its `kind` is its name's key in a locale."""

    kind: str
    number: int
    cells: tuple[int, ...]
    grid: str = ""  # which grid it is in, where several overlap
    is_line: bool = False  # whether a solver scans it as a line, and not as an area
    is_shaded: bool = False

    @property
    def is_bordered(self) -> bool:
        """Whether this is a box or a region: a house that tiles the board, within heavy lines."""
        return not (self.is_line or self.is_shaded)


class GridLines(NamedTuple):
    """The rows and columns of one square grid, as indexes into `Rules.houses`."""

    columns: range
    rows: range


def house_total(size: int) -> int:
    """Return the sum of the digits in any house."""
    return size * (size + 1) // 2


def block(side: int, top: int, left: int, high: int, wide: int) -> tuple[int, ...]:
    """Return the cells of a rectangle, on a board `side` cells across."""
    return tuple(
        row * side + column for row in range(top, top + high) for column in range(left, left + wide)
    )


def boxes(size: int, side: int, grids: Grids) -> Iterator[House]:
    """Yield every grid's boxes. A box that two grids share belongs to the first."""
    high, wide = BOX_SHAPES[size]
    found: dict[tuple[int, ...], House] = {}
    for grid, (top, left) in grids.items():
        corners = ((y, x) for y in range(0, size, high) for x in range(0, size, wide))
        for number, (y, x) in enumerate(corners, 1):
            cells = block(side, top + y, left + x, high, wide)
            found.setdefault(cells, House("box", number, cells, grid))
    yield from found.values()


def numbered_regions(labels: Iterable[Hashable]) -> tuple[int, ...]:
    """Return each cell's region number, counting labels from 0 in order of first appearance."""
    numbers: dict[Hashable, int] = {}
    return tuple(numbers.setdefault(label, len(numbers)) for label in labels)


def region_houses(regions: tuple[int, ...], size: int) -> Iterator[House]:
    """Yield a house for each irregular region, given each cell's region number."""
    for region in range(size):
        cells = tuple(cell for cell, owner in enumerate(regions) if owner == region)
        yield House("region", region + 1, cells)


def columns_and_rows(size: int, side: int, grids: Grids) -> Iterator[House]:
    for grid, (top, left) in grids.items():
        for x in range(left, left + size):
            yield House("column", x + 1, block(side, top, x, size, 1), grid, is_line=True)
        for y in range(top, top + size):
            yield House("row", y + 1, block(side, y, left, 1, size), grid, is_line=True)
