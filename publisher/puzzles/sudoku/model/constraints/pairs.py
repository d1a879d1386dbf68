"""Constraints on one cell, on two, and on a line of cells that rise."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property, reduce
from operator import or_

from publisher.puzzles.sudoku.model.constraints.constraint import (
    Constraint,
    Options,
    from_to,
    highest,
    lowest,
    members,
    unless_empty,
)

PairTable = tuple[int, ...]  # by the first cell's digit, the mask of those that the second may have


@cache
def pair_table(size: int, allows: Callable[[int, int], bool]) -> PairTable:
    """Return, for each digit of one cell, the mask of digits that `allows` lets another have.

    Equal digits are left out, since the two cells share a house.
    """
    digits = range(1, size + 1)
    return (0, *(sum(1 << b for b in digits if a != b and allows(a, b)) for a in digits))


class Partners(dict[int, int]):
    """A table from one cell's options to the digits that they leave the other cell of a pair."""

    def __init__(self, table: PairTable) -> None:
        self._table = table

    def __missing__(self, options: int) -> int:
        self[options] = reached = reduce(or_, [self._table[d] for d in members(options)], 0)
        return reached


_partners = cache(Partners)


@cache
def _turned(table: PairTable) -> PairTable:
    """Return the table of the same pairs of digits, by the second cell's digit."""
    digits = range(len(table))
    return tuple(sum(1 << a for a in digits if table[a] >> b & 1) for b in digits)


@dataclass(frozen=True)
class Allowed(Constraint):
    """The constraint that one cell holds a digit from the mask `digits`."""

    digits: int

    def narrowed(self, options: Options) -> Options | None:
        return unless_empty((options[0] & self.digits,))


@dataclass(frozen=True)
class Relation(Constraint):
    """The constraint that two cells hold a pair of digits that `table` allows."""

    table: PairTable

    def narrowed(self, options: Options) -> Options | None:
        first, second = options
        kept = first & self.partners_of_second[second]
        return (kept, second & self.partners_of_first[first]) if kept else None

    @cached_property
    def partners_of_first(self) -> Partners:
        return _partners(self.table)

    @cached_property
    def partners_of_second(self) -> Partners:
        return _partners(_turned(self.table))


class Rising(Constraint):
    """The constraint that each cell's digit is greater than the one before."""

    def narrowed(self, options: Options) -> Options | None:
        kept, floor, ceiling = list(options), 0, self.size + 1
        for at, mask in enumerate(kept):
            kept[at] = mask = mask & from_to(floor + 1, self.size)
            if not mask:
                return None
            floor = lowest(mask)
        for at in reversed(range(len(kept))):
            kept[at] &= from_to(1, ceiling - 1)
            ceiling = highest(kept[at])
        return tuple(kept)
