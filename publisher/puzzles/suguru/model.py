"""A Suguru."""

from typing import NamedTuple

from publisher.logic.model import Rows

NAME = "suguru"
LARGEST_REGION = 9  # in a puzzle from elsewhere


class Suguru(NamedTuple):
    givens: Rows
    regions: Rows  # as `numbered` returns them, so that equal puzzles compare equal

    @property
    def type(self) -> str:
        return NAME

    @property
    def clues(self) -> int:
        return sum(cell is not None for row in self.givens for cell in row)

    @property
    def is_full(self) -> bool:
        return not any(None in row for row in self.givens)

    @property
    def region_of(self) -> tuple[int, ...]:
        """Each cell's region, in reading order."""
        return tuple(region for row in self.regions for region in row)
