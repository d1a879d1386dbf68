"""A Bridges puzzle, and its solution."""

from dataclasses import dataclass

from publisher.logic.model import GridPuzzle, Rows, Size

NAME = "bridges"
EXACT = ("one-partner", "just-enough")  # the techniques whose spans can get no more bridges
MARGIN = 0.25  # between the cells and the frame, in cells

Place = tuple[int, int]  # a row and a column
# Sorted, with the upper or left island's place, the other's, and the number of bridges.
Solution = tuple[tuple[int, int, int, int, int], ...]


@dataclass(frozen=True)
class Bridges(GridPuzzle):
    type = NAME
    is_full = False  # the givens hold no bridges
    givens: Rows

    @property
    def islands(self) -> dict[Place, int]:
        """Each island's number, in reading order."""
        return {
            (row, column): number
            for row, cells in enumerate(self.givens)
            for column, number in enumerate(cells)
            if number is not None
        }


def lattice(size: Size, width: float) -> tuple[float, float, float]:
    """Return the side of a cell in a puzzle of some width, and the margins at its left and top."""
    cell = width / size.columns * min(size) / (min(size) + 2 * MARGIN)
    left = (width - cell * size.columns) / 2
    return cell, left, left * size.rows / size.columns
