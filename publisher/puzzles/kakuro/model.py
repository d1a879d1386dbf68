"""A Kakuro."""

from dataclasses import dataclass

from publisher.logic.model import NO_CELL, GridPuzzle, Rows

NAME = "kakuro"
LARGEST_SUM, LONGEST_RUN = 45, 9


@dataclass(frozen=True)
class Kakuro(GridPuzzle):
    type = NAME
    givens: Rows  # each cell is a blank, a digit, a block, or a clue: its sums down and across

    @property
    def clues(self) -> int:
        pairs = (cell for row in self.givens for cell in row if isinstance(cell, tuple))
        return sum(total > 0 for pair in pairs for total in pair)


def is_block(cell: object) -> bool:
    """Tell whether a cell takes no digit. A block may have a clue."""
    return cell == NO_CELL or isinstance(cell, tuple)
