"""A Suguru."""

from dataclasses import dataclass

from publisher.logic.model import GridPuzzle, Rows

NAME = "suguru"
LARGEST_REGION = 9  # in a puzzle from elsewhere


@dataclass(frozen=True)
class Suguru(GridPuzzle):
    type = NAME
    givens: Rows
    regions: Rows  # as `numbered` returns them, so that equal puzzles compare equal

    @property
    def region_of(self) -> tuple[int, ...]:
        """Each cell's region, in reading order."""
        return tuple(region for row in self.regions for region in row)
