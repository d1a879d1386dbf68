"""A Bridges puzzle, and its solution."""

from typing import NamedTuple

from publisher.logic.model import Rows, Size

NAME = "bridges"
EXACT = ("one-partner", "just-enough")  # the techniques whose spans can get no more bridges
MARGIN = 0.25  # between the cells and the frame, in cells

Place = tuple[int, int]  # a row and a column
# Sorted, with the upper or left island's place, the other's, and the number of bridges.
Solution = tuple[tuple[int, int, int, int, int], ...]


class Bridges(NamedTuple):
    givens: Rows

    @property
    def type(self) -> str:
        return NAME

    @property
    def islands(self) -> dict[Place, int]:
        """Each island's number, in reading order."""
        return {
            (row, column): number
            for row, cells in enumerate(self.givens)
            for column, number in enumerate(cells)
            if number is not None
        }

    @property
    def clues(self) -> int:
        return len(self.islands)

    @property
    def is_full(self) -> bool:
        return False


def lattice(size: Size, width: float) -> tuple[float, float, float]:
    """Return the side of a cell in a puzzle of some width, and the margins at its left and top."""
    cell = width / size.columns * min(size) / (min(size) + 2 * MARGIN)
    left = (width - cell * size.columns) / 2
    return cell, left, left * size.rows / size.columns
