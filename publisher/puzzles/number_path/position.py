"""A puzzle part of the way through: the numbers so far, and where each of the rest could go."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple, Self

from publisher.logic.model import NO_CELL, Size, bits_in, each_bit
from publisher.logic.steps import Cells, Fault
from publisher.puzzles.number_path.board import Board, board_of, only
from publisher.puzzles.number_path.model import NumberPath

UNKNOWN = -1


class Gap(NamedTuple):
    """The missing numbers between two that are placed, below the lowest or above the highest."""

    low: int  # 0 below the lowest
    high: int  # one more than the last number, above the highest
    cells: int = UNKNOWN  # all that its numbers can reach

    @property
    def numbers(self) -> range:
        return range(self.low + 1, self.high)


class Position:
    """Sets of cells are integers, as on a `Board`. Lists by number have a spare at each end."""

    def __init__(self, board: Board, cells: int, givens: Mapping[int, int]) -> None:
        self.board, self.last, self._numbers = board, cells.bit_count(), dict(givens)
        self.placed = [0] * (self.last + 2)  # each number's cell, if it has one
        for cell, number in givens.items():
            self.placed[number] = 1 << cell
        self.empty = cells ^ sum(self.placed)
        self._places = [cell or self.empty for cell in self.placed]
        known = (0, *sorted(givens.values()), self.last + 1)
        self.gaps = [Gap(low, high) for low, high in pairwise(known) if high - low > 1]
        self._is_walked, self._changed = False, 0
        self._clash: Fault | None = None

    @classmethod
    def of(cls, puzzle: NumberPath) -> Self:
        """Return a position that has only a puzzle's givens, which may break the rules."""
        flat = [cell for row in puzzle.givens for cell in row]
        cells = sum(1 << at for at, cell in enumerate(flat) if cell != NO_CELL)
        givens = {at: cell for at, cell in enumerate(flat) if isinstance(cell, int)}
        position = cls(board_of(*Size.of(puzzle.givens)), cells, givens)
        position._clash = next(position._clashes(), None)
        return position

    def _clashes(self) -> Iterator[Fault]:
        for cell, number in self._numbers.items():
            own, following = self.placed[number], self.placed[number + 1]
            if own != 1 << cell:
                cells = cell, only(own)
                yield Fault(cells, "twice", {"number": number, "cells": Cells(cells)})
            elif following & ~self.board.near[cell]:
                facts = {"number": number, "next": number + 1}
                yield Fault((cell, only(following)), "apart", facts)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _numbers={**self._numbers}, _changed=0)
        twin.placed, twin._places = [*self.placed], [*self._places]
        return twin

    def place(self, site: int, value: int) -> None:
        bit, gaps = 1 << site, list[Gap]()
        self._numbers[site], self.placed[value], self._places[value] = value, bit, bit
        self.empty ^= bit
        self._changed |= bit
        for gap in self.gaps:
            low, high, cells = gap
            if low < value < high:
                gaps += [Gap(a, b) for a, b in ((low, value), (value, high)) if b - a > 1]
            else:
                gaps.append(Gap(low, high) if cells > 0 and cells & bit else gap)
        self.gaps, self._is_walked = gaps, False

    def remove(self, site: int, value: int) -> None:
        self._places[value] &= ~(1 << site)
        self._changed |= 1 << site
        self.gaps = [Gap(*gap[:2]) if gap.low < value < gap.high else gap for gap in self.gaps]
        self._is_walked = False

    def value(self, site: int) -> int | None:
        return self._numbers.get(site)

    def candidates(self, site: int) -> list[int]:
        places, bit = self.places(), 1 << site
        return [n for gap in self.gaps if gap.cells & bit for n in gap.numbers if places[n] & bit]

    def open_sites(self) -> Iterator[int]:
        return each_bit(self.empty)

    def fault(self) -> Fault | None:
        """Return a gap that cannot be crossed, or a cell that the path cannot take in.

        It relies on every cell that has changed since the copy, as any may have closed a route.
        """
        if self._clash:
            return self._clash
        reached, _ = self.reached()
        for gap in self.gaps:
            if not gap.cells:
                wording = "no_cell" if len(gap.numbers) == 1 else "no_route"
                facts = {"first": gap.low + 1, "last": gap.high - 1}
                return Fault(bits_in(self.ends_of(gap) | self._changed), wording, facts)
        unfilled = (cell for cell, numbers in self.pockets() if not numbers)
        stranded = self.empty & ~reached
        if (cell := only(stranded) if stranded else next(unfilled, None)) is None:
            return None
        return Fault((cell, *bits_in(self._changed)), "stranded", {"cell": Cells([cell])})

    def places(self) -> list[int]:
        """Return the cells that each number can reach, and bring `Gap.cells` up to date."""
        if not self._is_walked:
            self.gaps = [self._walked(gap) if gap.cells == UNKNOWN else gap for gap in self.gaps]
            self._is_walked = True
        return self._places

    def _walked(self, gap: Gap) -> Gap:
        """Narrow a gap's places to those the right count of steps from both of its ends."""
        (low, high, _), places, around, cells = gap, self._places, self.board.around, 0
        walk = self.placed[low]
        for number in range(low + 1, high):
            places[number] &= around(walk) & self.empty if number > 1 else self.empty
            walk = places[number]
        walk = self.placed[high]
        for number in range(high - 1, low, -1):
            if number < self.last:
                places[number] &= around(walk)
            cells |= (walk := places[number])
        return Gap(low, high, cells if walk else 0)

    def reached(self) -> tuple[int, int]:
        """Return the cells that some gap can reach, and those that two or more can."""
        self.places()
        once = twice = 0
        for _, _, cells in self.gaps:
            twice |= once & cells
            once |= cells
        return once, twice

    def pockets(self) -> Iterator[tuple[int, list[int]]]:
        """Yield each empty cell that touches at most one other, and the numbers that could fill it.

        The path cannot both come and go by empty cells, so it joins a placed number, or ends.
        """
        places = self.places()
        for cell in bits_in(self.empty & ~self.board.twice_around(self.empty)):
            bit, numbers = 1 << cell, list[int]()
            for low, high, cells in self.gaps:
                if cells & bit:
                    numbers += [number for number in {low + 1, high - 1} if places[number] & bit]
            yield cell, numbers

    def ends_of(self, gap: Gap) -> int:
        """Return the cells of the numbers on each side of a gap."""
        return self.placed[gap.low] | self.placed[gap.high]
