"""A position as two integers: the cells that hold 0, and those that hold 1.

A cell's bit is its site. So shifting by 1 moves along a row, and by the columns moves down.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from publisher.logic.model import Size, bits_in, each_bit
from publisher.logic.steps import Cells, Fault, Line, TwoValued
from publisher.puzzles.binary.model import Binary


class Lane(NamedTuple):
    """A row or a column."""

    mask: int
    start: int  # its first site
    pace: int  # from one of its sites to the next
    half: int  # how many of each digit it holds
    line: Line


class Shape(NamedTuple):
    """All that depends only on a grid's size."""

    full: int
    ways: tuple[tuple[int, int], ...]  # across and down: the pace, and where three cells can start
    sides: tuple[tuple[Lane, ...], ...]  # the rows, and the columns
    lanes: tuple[Lane, ...]


@cache
def shape_of(size: Size) -> Shape:
    """Return the lines of a grid."""
    width, height = size
    full, row = (1 << size.cells) - 1, (1 << width) - 1
    column = full // row
    rows = tuple(
        Lane(row << at * width, at * width, 1, width // 2, Line("row", at)) for at in range(height)
    )
    columns = tuple(
        Lane(column << at, at, width, height // 2, Line("column", at)) for at in range(width)
    )
    ways = (1, column * (row >> 2)), (width, full >> 2 * width)
    return Shape(full, ways, (rows, columns), rows + columns)


class Board(TwoValued):
    """A binary puzzle's `Position`."""

    def __init__(self, shape: Shape, zeros: int, ones: int, distinct: bool = True) -> None:
        self.shape, self.held, self.distinct = shape, [zeros, ones], distinct

    @classmethod
    def of(cls, puzzle: Binary) -> "Board":
        cells = [cell for row in puzzle.givens for cell in row]
        zeros, ones = (sum(1 << at for at, c in enumerate(cells) if c == digit) for digit in (0, 1))
        return cls(shape_of(Size.of(puzzle.givens)), zeros, ones, puzzle.distinct)

    @property
    def empty(self) -> int:
        return self.shape.full & ~(self.held[0] | self.held[1])

    def copy(self) -> "Board":
        return Board(self.shape, self.held[0], self.held[1], self.distinct)

    def place(self, site: int, value: int) -> None:
        self.held[value] |= 1 << site

    def value(self, site: int) -> int | None:
        return 1 if self.held[1] >> site & 1 else 0 if self.held[0] >> site & 1 else None

    def open_sites(self) -> Iterator[int]:
        return each_bit(self.empty)

    def fault(self) -> Fault | None:
        for digit, own in enumerate(self.held):
            for pace, starts in self.shape.ways:
                if three := own & own >> pace & own >> 2 * pace & starts:
                    sites = [three.bit_length() - 1 + at * pace for at in range(3)]
                    return Fault(sites, "three", {"cells": Cells(sites), "digit": digit})
            for lane in self.shape.lanes:
                if (own & lane.mask).bit_count() > lane.half:
                    facts = {"line": lane.line, "digit": digit, "half": lane.half}
                    return Fault(bits_in(own & lane.mask), "too-many", facts)
        empty = self.empty
        for lanes in self.shape.sides if self.distinct else ():
            seen: dict[int, Lane] = {}
            for lane in (lane for lane in lanes if not empty & lane.mask):
                twin = seen.setdefault((self.held[1] & lane.mask) >> lane.start, lane)
                if twin is not lane:
                    facts = {"line": lane.line, "other": twin.line}
                    return Fault(bits_in(lane.mask | twin.mask), "equal", facts)
        return None


def places_for(free: int, pace: int) -> list[int]:
    """Return the stretches of a line that must each get a digit, or three of the other would meet.

    `free` has the line's cells that lack the digit. The stretches do not overlap. If the line needs
    just that many more of the digit, each goes in its own stretch.
    """
    three = 1 | 1 << pace | 1 << 2 * pace
    starts = early = free & free >> pace & free >> 2 * pace
    stretches = []
    while early:
        stretches.append(three * (early & -early))
        early &= ~stretches[-1]
    # Threes packed from the far end must each get one too, which narrows those from the near end.
    for at in reversed(range(len(stretches))):
        last = three << starts.bit_length() - 1
        stretches[at] &= last
        starts &= ~(last >> 2 * pace)
    return stretches
