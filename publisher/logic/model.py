"""A logic puzzle's grid, and what one is made from.

A site is a place that the reader decides. A cell's site is `row * columns + column`. A family whose
reader draws edges or bridges numbers those after the cells.
"""

from collections.abc import Iterator
from typing import Any, ClassVar, NamedTuple

from publisher.puzzles.size import Size as Size
from publisher.puzzles.values import Made

NO_CELL = "#"
LONGEST_SIDE = 30  # of a puzzle from elsewhere

Rows = tuple[tuple[Any, ...], ...]  # as the manifest has a grid: None is a cell to fill
Graded = Made[Any, Any]


class GridPuzzle:
    """A puzzle on a grid of square cells. Each family extends this as a frozen dataclass."""

    type: ClassVar[str]
    givens: Rows

    @property
    def clues(self) -> int:
        return sum(isinstance(cell, int) for row in self.givens for cell in row)

    @property
    def is_full(self) -> bool:
        return not any(None in row for row in self.givens)


class Recipe(NamedTuple):
    type: str
    difficulty: str
    size: Size
    technique: None = None

    @property
    def name(self) -> str:
        return f"{self.size} {self.type.replace('-', ' ')}"

    @property
    def key(self) -> str:
        return f"type={self.type} difficulty={self.difficulty} size={self.size.key}"


def in_rows(cells: list[Any], columns: int) -> Rows:
    """Return the values of all the cells as a grid."""
    return tuple(tuple(cells[at : at + columns]) for at in range(0, len(cells), columns))


def bits_in(mask: int) -> list[int]:
    """Return the members of a set that is held as an integer's bits, from the least."""
    found = []
    while mask:
        lowest = mask & -mask
        found.append(lowest.bit_length() - 1)
        mask ^= lowest
    return found


def each_bit(mask: int, first: int = 0) -> Iterator[int]:
    """Yield what `bits_in` lists, one at a time, with `first` added to each."""
    while mask:
        yield first + (mask & -mask).bit_length() - 1
        mask &= mask - 1
