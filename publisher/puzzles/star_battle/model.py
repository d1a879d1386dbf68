"""A Star Battle."""

from dataclasses import dataclass
from functools import cached_property

from publisher.logic.model import GridPuzzle, Rows, Size

NAME = "star-battle"
EMPTY, STAR = 0, 1  # a cell's values
ONE_STAR, TWO_STARS = Size(8, 8), Size(10, 10)  # the usual size for each
MOST_STARS = 8  # in a puzzle from elsewhere; no more fit a grid of 30


@dataclass(frozen=True)
class StarBattle(GridPuzzle):
    type = NAME
    regions: Rows  # as `numbered` returns them, so that equal puzzles compare equal
    stars: int  # in each row, column and region

    @cached_property
    def givens(self) -> Rows:  # type: ignore[override]
        return ((None,) * len(self.regions),) * len(self.regions)


def stars_at(size: Size) -> int:
    """Return the stars in each row of a new puzzle of this size."""
    return 2 if size.rows > ONE_STAR.rows else 1
