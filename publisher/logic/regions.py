"""Regions of cells: how they are numbered, read from JSON and drawn."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import count, product
from typing import Any

from publisher.base.errors import Invalid
from publisher.layout.design import GridStyle
from publisher.logic.figure import Figure
from publisher.logic.model import Rows, Size, in_rows
from publisher.logic.stored import grid_in
from publisher.page.values import Item, Stroke
from publisher.puzzles.family import Fields

ONE_NUMBER_EACH = 'Give each region its own number in "regions", and write it in all of its cells.'
HEAVIER = 2.5  # a region's border is a rule, so it is at least so many times a fine line

Place = tuple[int, int]  # a row and a column, from 0


def numbered(names: Iterable[Hashable], columns: int) -> Rows:
    """Return the names of the cells' regions as a grid of numbers, from 0 in reading order."""
    numbers: dict[Hashable, int] = {}
    return in_rows([numbers.setdefault(name, len(numbers)) for name in names], columns)


def members(regions: Rows) -> dict[int, list[Place]]:
    """Return each region's cells, by its number."""
    found: dict[int, list[Place]] = {}
    for row, line in enumerate(regions):
        for column, name in enumerate(line):
            found.setdefault(name, []).append((row, column))
    return found


def load_regions(fields: Fields, size: Size, largest: int | None = None) -> Rows:
    """Read a puzzle's `regions` grid. Raise Invalid if a region is in pieces or too large."""
    names = grid_in(fields, "regions", lambda cell: isinstance(cell, int), ONE_NUMBER_EACH, size)
    for name, cells in members(names).items():
        if largest and len(cells) > largest:
            cause = f"Region {name} has {len(cells)} cells, and the most is {largest}."
            raise Invalid(cause, ONE_NUMBER_EACH)
        joined, apart = cells[:1], set(cells[1:])
        for r, c in joined:
            joined += (beside := apart & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)})
            apart -= beside
        if apart:
            r, c = min(apart)
            cause = f"Row {r + 1}, column {c + 1} is not joined to the rest of region {name}."
            raise Invalid(cause, ONE_NUMBER_EACH)
    return numbered((name for line in names for name in line), size.columns)


class RegionFigure(Figure):
    """Draws fine lines between cells, and heavy ones round a puzzle's `regions`."""

    def __init__(self, puzzle: Any, width: float, style: GridStyle) -> None:
        super().__init__(puzzle, width, style)
        # Winding borders need more weight than straight ones, to be taken in at a glance.
        weight = max((self.heavy.width + self.frame.width) / 2, HEAVIER * self.fine.width)
        self.heavy, self.frame = Stroke(weight), Stroke(max(self.frame.width, weight))

    def ground(self) -> list[Item]:
        return self.ruling([region for row in self.puzzle.regions for region in row])

    def patches(self) -> Sequence[Sequence[int]]:
        """Return groups of whole regions, in which no two touch. One more group stays white."""
        groups: dict[int, list[Place]] = {}
        for cells in members(self.puzzle.regions).values():
            near = {at for r, c in cells for at in product((r - 1, r, r + 1), (c - 1, c, c + 1))}
            free = next(at for at in count() if near.isdisjoint(groups.get(at, ())))
            groups.setdefault(free, []).extend(cells)
        return [[r * self.size.columns + c for r, c in group] for group in groups.values()][1:]
