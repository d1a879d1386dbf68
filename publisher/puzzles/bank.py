"""The puzzles that a section takes from a user's file."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from pydantic import PrivateAttr

from publisher.config.values.schema import Settings
from publisher.puzzles.values import Graded, Puzzle


class Bank(NamedTuple):
    """The puzzles that a section takes from a user's file, once that has been read."""

    pool: tuple[Graded, ...]  # to draw from, in this order
    any_grade: bool = False  # then the section's `difficulty` is only that of the hardest
    is_part: bool = False  # of a section whose file holds several grades or kinds
    is_whole_file: bool = False  # since no count was given
    bylines: Mapping[Puzzle, str] | None = None


class BankHolder(Settings):
    """Holds the bank that a build gives to a section with `from`."""

    _bank: Bank | None = PrivateAttr(default=None)

    @property
    def bank(self) -> Bank | None:
        return self._bank

    @property
    def imported(self) -> list[Any]:
        """The puzzles that this section takes from a file, if it does."""
        return [graded.puzzle for graded in self._bank.pool] if self._bank else []

    def with_bank(self, bank: Bank) -> Self:
        """Return a copy of this section that takes its puzzles from these imported ones."""
        section = self.model_copy()
        section._bank = bank
        return section

    def byline_of(self, graded: Graded) -> str:
        """Return an imported puzzle's own title and credit, or "" if none is to be printed."""
        bylines = self._bank and self._bank.bylines
        return bylines.get(graded.puzzle, "") if bylines else ""
