"""A Star Battle."""

from typing import NamedTuple

from publisher.logic.model import Rows, Size

NAME = "star-battle"
EMPTY, STAR = 0, 1  # a cell's values
ONE_STAR, TWO_STARS = Size(8, 8), Size(10, 10)  # the usual size for each
MOST_STARS = 8  # in a puzzle from elsewhere; no more fit a grid of 30


class StarBattle(NamedTuple):
    regions: Rows  # as `numbered` returns them, so that equal puzzles compare equal
    stars: int  # in each row, column and region

    @property
    def type(self) -> str:
        return NAME

    @property
    def givens(self) -> Rows:
        return ((None,) * len(self.regions),) * len(self.regions)

    @property
    def clues(self) -> int:
        return 0

    @property
    def is_full(self) -> bool:
        return False


def stars_at(size: Size) -> int:
    """Return the stars in each row of a new puzzle of this size."""
    return 2 if size.rows > ONE_STAR.rows else 1
