"""Constraints: what a mark demands of its cells' digits, in a form that a solver can use.

A cell's *options* are a mask, with bit `d` set if digit `d` can be there. A filled cell has one.
"""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from publisher.model.marks import Mark
from publisher.model.sums import fit

Options = tuple[int, ...]  # for each of a constraint's cells


class Constraint(Protocol):
    @property
    def cells(self) -> tuple[int, ...]: ...

    @property
    def mark(self) -> Mark:
        """The mark that states it."""

    def narrowed(self, options: Options) -> Options | None:
        """The options that it leaves, or None if it cannot be met."""

    def last_digit(self, others: Iterable[int]) -> int:
        """The digit that completes it, given those in all its other cells."""


class Sum(NamedTuple):
    """Different digits that add up to `total`."""

    cells: tuple[int, ...]
    total: int
    size: int
    mark: Mark

    def narrowed(self, options: Options) -> Options | None:
        kept, sets = fit(self.size, options, self.total)
        return kept if sets else None

    def last_digit(self, others: Iterable[int]) -> int:
        return self.total - sum(others)
