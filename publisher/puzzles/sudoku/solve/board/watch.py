"""A cache of what one constraint rules out, for each arrangement of its cells' options."""

from collections.abc import Callable
from enum import IntEnum

from publisher.puzzles.sudoku.model.constraints.constraint import Constraint, Options, members
from publisher.puzzles.sudoku.model.constraints.pairs import Relation
from publisher.puzzles.sudoku.solve.board.board import Board

BROKEN = -1  # in place of spots, where the constraint cannot be met
MOST_REMEMBERED = 256


class Depth(IntEnum):
    """How thoroughly a constraint is examined. The first two levels use only the placed digits."""

    SINGLES = 0  # gives the spots to place, and not those to remove
    LIMITS = 1
    BOUNDS = 2
    FEW_FILLINGS = 3
    FILLINGS = 4


def _narrower(depth: Depth, constraint: Constraint) -> Callable[[Options], Options | None]:
    """Return the function that narrows the options of the constraint's cells at this depth.

    `depth` decides whether it lists the constraint's fillings or only applies its bounds.
    """
    if depth < Depth.FEW_FILLINGS:
        return constraint.bounded
    return constraint.narrowed if depth == Depth.FILLINGS else constraint.narrowed_if_few


class Watch(dict[int, int]):
    """A cache from the options of one constraint's cells to the spots that it rules out.

    A key is `options & mask`, where `options` packs the options of every cell side by side. At
    `Depth.SINGLES` the values are the spots to place instead.
    """

    __slots__ = ("_depth", "_digits", "_narrowed", "_shifts", "_spots", "constraint", "mask")

    def __init__(self, board: Board, constraint: Constraint, depth: Depth) -> None:
        self.constraint, self._depth, self._spots = constraint, depth, board.spots
        self._narrowed = _narrower(depth, constraint)
        self._digits = (1 << board.width) - 2
        self._shifts = [cell * board.width for cell in constraint.cells]
        self.mask = sum([self._digits << shift for shift in self._shifts])

    def __missing__(self, key: int) -> int:
        digits, spots = self._digits, 0
        before = tuple([key >> shift & digits for shift in self._shifts])
        after = self._narrowed(before) if all(before) else None
        if after is None:
            spots = BROKEN if self._depth else 0
        elif after != before:
            for at, cell in enumerate(self.constraint.cells):
                has = after[at]
                if not (lost := before[at] ^ has):
                    continue
                own = self._spots[cell]
                if self._depth:
                    for digit in members(lost):
                        spots |= own[digit]
                elif not has & (has - 1):
                    spots |= own[has.bit_length() - 1]
        if len(self) >= MOST_REMEMBERED:
            self.clear()
        self[key] = spots
        return spots


class _CellSpots(dict[int, int]):
    """A table from a mask of digits to their spots in one cell."""

    def __init__(self, spots: list[int]) -> None:
        self._spots = spots

    def __missing__(self, digits: int) -> int:
        self[digits] = spots = sum([self._spots[digit] for digit in members(digits)])
        return spots


class _PairWatch(Watch):
    """A watch on a relation between two cells, which reads what it rules out from tables.

    Making a puzzle meets so many arrangements of such pairs that the cache often misses.
    """

    __slots__ = ("_partners", "_tables")

    def __init__(self, board: Board, relation: Relation, depth: Depth) -> None:
        super().__init__(board, relation, depth)
        self._partners = relation.partners_of_first, relation.partners_of_second
        self._tables = [_CellSpots(board.spots[cell]) for cell in relation.cells]

    def __missing__(self, key: int) -> int:
        (of_first, of_second), (in_first, in_second) = self._partners, self._tables
        first = key >> self._shifts[0] & self._digits
        second = key >> self._shifts[1] & self._digits
        spots = BROKEN
        if kept := first & of_second[second]:
            spots = in_first[first ^ kept] | in_second[second & ~of_first[first]]
        if len(self) >= MOST_REMEMBERED:
            self.clear()
        self[key] = spots
        return spots


def watch_for(board: Board, constraint: Constraint, depth: Depth) -> Watch:
    """Return an empty cache of what a constraint deduces at this depth."""
    if isinstance(constraint, Relation) and depth > Depth.SINGLES:
        return _PairWatch(board, constraint, depth)
    return Watch(board, constraint, depth)
