"""A partly solved Star Battle. A unit is a row, a column or a region."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from publisher.logic.model import bits_in, each_bit
from publisher.logic.steps import Cells, Fault, Line, TwoValued
from publisher.puzzles.star_battle.grid import Grid, grid_of
from publisher.puzzles.star_battle.model import StarBattle


class Regions(NamedTuple):
    """A fact that is worded as "the region of R1C2", or as "the regions of R1C2 and R3C3"."""

    sites: Sequence[int]


class Band(NamedTuple):
    """Rows or columns that lie side by side. As a fact it is worded as "rows 2 to 4"."""

    kind: str  # "row" or "column"
    first: int  # from 0
    last: int


class Position(TwoValued):
    """Holds the stars and the open cells. All other cells are known to be empty."""

    def __init__(self, grid: Grid, regions: list[int], each: int) -> None:
        self.grid, self.regions, self.each = grid, regions, each
        self.units = [*regions, *grid.rows, *grid.columns]
        self.open, self.stars = grid.every, 0

    @classmethod
    def of(cls, puzzle: StarBattle) -> "Position":
        regions = [0] * len(puzzle.regions)
        for site, region in enumerate(region for row in puzzle.regions for region in row):
            regions[region] |= 1 << site
        return cls(grid_of(len(regions)), regions, puzzle.stars)

    def need(self, unit: int) -> int:
        """Return how many stars a unit still lacks."""
        return self.each - (self.stars & unit).bit_count()

    def unfinished(self, units: Iterable[int]) -> list[tuple[int, int, int]]:
        """Return each of `units` that has open cells, with those cells and the stars it lacks."""
        each, stars, free = self.each, self.stars, self.open
        return [(u, u & free, each - (stars & u).bit_count()) for u in units if u & free]

    def name_of(self, unit: int) -> Line | Regions:
        """Return a unit as a fact."""
        kind, at = divmod(self.units.index(unit), self.grid.side)
        return Line(("row", "column")[kind - 1], at) if kind else regions_named([unit])

    def copy(self) -> "Position":
        other = Position(self.grid, self.regions, self.each)
        other.open, other.stars = self.open, self.stars
        return other

    def place(self, site: int, value: int) -> None:
        self.open &= ~(1 << site)
        self.stars |= value << site

    def value(self, site: int) -> int | None:
        return None if self.open >> site & 1 else self.stars >> site & 1

    def open_sites(self) -> Iterator[int]:
        return each_bit(self.open)

    def fault(self) -> Fault | None:
        grid, stars = self.grid, self.stars
        for site in bits_in(stars):
            if (touching := grid.around[site] & stars) != 1 << site:
                return Fault(pair := bits_in(touching), "touch", {"cells": Cells(pair)})
        for unit in self.units:
            need = self.each - (stars & unit).bit_count()
            if need < 0:
                return Fault(bits_in(unit & stars), "too-many", {"unit": self.name_of(unit)})
            if need and not grid.fit(unit & self.open, need):
                facts = {"unit": self.name_of(unit), "count": self.each}
                return Fault(bits_in(unit), "no-room", facts)
        return None


def regions_named(regions: Iterable[int]) -> Regions:
    """Return some regions as a fact, which names each by its first cell."""
    return Regions(sorted((region & -region).bit_length() - 1 for region in regions))
