"""The rules of one puzzle as data: its houses, and its marks with their constraints."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from operator import itemgetter
from typing import Any

from publisher.puzzles.sudoku.model.constraints.constraint import Constraint
from publisher.puzzles.sudoku.model.constraints.sums import Sum
from publisher.puzzles.sudoku.model.houses import (
    BOX_SHAPES,
    GridLines,
    House,
    boxes,
    columns_and_rows,
    region_houses,
)
from publisher.puzzles.sudoku.model.marks import Mark, Reason
from publisher.puzzles.sudoku.model.variant import Variant

FEWEST_CLUES_EVER = 17  # for a plain 9x9: McGuire, Tugemann and Civario's proof


@dataclass(frozen=True)
class Rules:
    """Everything about a puzzle but its givens. Cells count from 0, row by row."""

    size: int
    variant: Variant
    regions: tuple[int, ...] = ()  # by cell, counted from 0; they take the place of boxes
    marks: tuple[Mark, ...] = ()  # sorted

    def __reduce__(self) -> tuple[Any, ...]:
        # Workers send rules with every puzzle: leave the derived tables behind.
        return shared_rules, (self.size, self.variant, self.regions, self.marks)

    @cached_property
    def side(self) -> int:
        """The number of cells across the whole board, which may hold several grids."""
        return self.size + max(max(corner) for corner in self.variant.grids.values())

    @property
    def is_standard(self) -> bool:
        """Whether these are the rules of an ordinary 9x9 Sudoku."""
        return self.size == 9 and self.variant.is_plain

    @property
    def name(self) -> str:
        return f"{self.variant} {self.size}x{self.size}"

    def with_marks(self, marks: Iterable[Mark]) -> "Rules":
        """Return a copy of these rules with `marks` in place of their own."""
        return Rules(self.size, self.variant, self.regions, tuple(sorted(marks)))

    def with_figure(self, marks: Iterable[Mark]) -> "Rules":
        """Return these rules with the marks, such as lines, that are drawn before solving the grid.

        More marks may follow, so the lack of a mark is not yet a constraint.
        """
        rules = self.with_marks(marks)
        vars(rules)["constraints"] = tuple(
            constraint for constraint in rules.constraints if constraint.mark in rules.marks
        )
        return rules

    def without(self, marks: Collection[Mark]) -> "Rules":
        """Return a copy of these rules without some optional marks.

        The remaining constraints are reused, and not worked out again.
        """
        kept = [mark for mark in self.marks if mark not in marks]
        constraints = [
            constraint for constraint in self.constraints if constraint.mark not in marks
        ]
        fewer = Rules(self.size, self.variant, self.regions, tuple(kept))
        vars(fewer)["constraints"] = tuple(constraints)
        return fewer

    def why_not(self, mark: Mark, cell: int, digit: int) -> Reason | None:
        """Return why a mark forbids a digit in a cell, or None if its kind gives no reason."""
        why = self.variant.kind_of(mark).why_not if mark in self.marks else None
        return why(mark, cell, digit, self.size) if why else None

    def why_forced(self, mark: Mark, cell: int, digit: int) -> Reason | None:
        """Return why a mark forces a digit into a cell, or None if its kind gives no reason."""
        why = self.variant.kind_of(mark).why_forced if mark in self.marks else None
        return why(mark, cell, digit, self.size) if why else None

    @cached_property
    def unmarked(self) -> "Rules":
        """These rules without their marks.

        Rules that differ only in their marks share this instance's tables.
        """
        return shared_rules(self.size, self.variant, self.regions) if self.marks else self

    @cached_property
    def constraints(self) -> tuple[Constraint, ...]:
        """Every constraint that a mark, or the lack of a mark, puts on the digits."""
        if not self.marks:
            return ()
        kinds = {kind.name: kind.constraints for kind in self.variant.marks}
        found = [
            constraint
            for mark in self.marks
            for constraint in kinds[mark.kind](mark, self.unmarked)
        ]
        if self.variant.unmarked_constraints:
            found += self.variant.unmarked_constraints(self)
        return tuple(found)

    @cached_property
    def sums(self) -> tuple[Sum, ...]:
        return tuple(constraint for constraint in self.constraints if isinstance(constraint, Sum))

    @cached_property
    def houses(self) -> tuple[House, ...]:
        """Every house, in the order that a solver scans them: boxes and the like, then lines."""
        if self.marks:
            return self.unmarked.houses
        size, side, variant = self.size, self.side, self.variant
        houses: list[House] = []
        if self.regions:
            houses += region_houses(self.regions, size)
        elif variant.has_boxes and size in BOX_SHAPES:
            houses += boxes(size, side, variant.grids)
        houses += columns_and_rows(size, side, variant.grids)
        if variant.extra_houses:
            houses += variant.extra_houses(size)
        return tuple(sorted(houses, key=lambda house: house.is_line))

    @cached_property
    def grid_lines(self) -> tuple[GridLines, ...]:
        """The columns and rows of each square grid."""
        size, kinds = self.size, [house.kind for house in self.houses]
        first = kinds.index("column")
        return tuple(
            GridLines(range(at, at + size), range(at + size, at + 2 * size))
            for at in range(first, first + 2 * kinds.count("column"), 2 * size)
        )

    @cached_property
    def cells(self) -> tuple[int, ...]:
        """The cells of the board that lie in a grid, without the gaps between grids."""
        return tuple(cell for cell, houses in enumerate(self.houses_of) if houses)

    @cached_property
    def houses_of(self) -> tuple[tuple[int, ...], ...]:
        """For each cell, the indexes of its houses."""
        if self.marks:
            return self.unmarked.houses_of
        found: list[list[int]] = [[] for _ in range(self.side**2)]
        for index, house in enumerate(self.houses):
            for cell in house.cells:
                found[cell].append(index)
        return tuple(map(tuple, found))

    @cached_property
    def peers(self) -> tuple[frozenset[int], ...]:
        """For each cell, the cells that it *sees*, and so must differ from.

        They are the other cells of its houses, and any from `in_sight_of`.
        """
        if self.marks:
            return self.unmarked.peers
        return tuple(
            frozenset(self.in_sight_of(cell)).union(*(self.houses[house].cells for house in houses))
            - {cell}
            for cell, houses in enumerate(self.houses_of)
        )

    def overlaps(self, base: int) -> list[tuple[int, list[int]]]:
        """Return each other house that shares several cells with house `base`, and those cells."""
        shared: dict[int, list[int]] = {}
        for cell in self.houses[base].cells:
            for other in self.houses_of[cell]:
                shared.setdefault(other, []).append(cell)
        return [(at, cells) for at, cells in sorted(shared.items()) if at != base and cells[1:]]

    def in_sight_of(self, cell: int) -> list[int]:
        """Return the cells that must differ from `cell` by a rule such as the knight's move."""
        side, (row, column) = self.side, divmod(cell, self.side)
        places = ((row + down, column + across) for down, across in self.variant.sight)
        return [y * side + x for y, x in places if 0 <= y < side and 0 <= x < side]

    @cached_property
    def pickers(self) -> tuple[Callable[[Sequence[int]], tuple[int, ...]], ...]:
        """For each house, a fast function that picks its cells' values from a list of all cells."""
        if self.marks:
            return self.unmarked.pickers
        return tuple(itemgetter(*house.cells) for house in self.houses)


def shared_rules(
    size: int, variant: Variant, regions: tuple[int, ...] = (), marks: tuple[Mark, ...] = ()
) -> Rules:
    """Return a cached `Rules`, so that equal rules work out their tables only once."""
    return _shared(size, variant, regions, marks)


_shared = lru_cache(maxsize=64)(Rules)
