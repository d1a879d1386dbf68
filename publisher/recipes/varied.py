"""What `pattern: varied` promises: symmetry, and givens in every house and of every digit."""

from collections.abc import Callable
from functools import cache

from publisher.model.puzzle import Grid, Puzzle
from publisher.model.rules import Rules
from publisher.model.symmetry import SYMMETRIES, Orbit

Move = Callable[[int, int, int], tuple[int, int]]
Orbits = tuple[Orbit, ...]

_HALF, _QUARTER, _MIRROR = (SYMMETRIES[name] for name in ("rotational", "quarter", "mirror"))


def _slant(row: int, column: int, _: int) -> tuple[int, int]:
    return column, row


# The eightfold one has the fewest patterns, so it comes up least.
_RICH = (*[(_HALF, _MIRROR), (_QUARTER,), (_HALF, _slant)] * 4, (_QUARTER, _MIRROR))
_SIMPLE = ((_HALF,), (_MIRROR,), (_slant,))


@cache
def rich_symmetries(rules: Rules) -> list[Orbits]:
    """The orbits of each fourfold or eightfold symmetry that the grids have."""
    return [each for moves in _RICH if (each := _orbits(moves, rules))]


@cache
def simple_symmetries(rules: Rules) -> list[Orbits]:
    """Likewise the twofold ones. Each rich symmetry includes one of them."""
    return [each for moves in _SIMPLE if (each := _orbits(moves, rules))]


def _orbits(moves: tuple[Move, ...], rules: Rules) -> Orbits:
    side, found = rules.side, set()
    for first in rules.cells:
        orbit = [first]
        for cell in orbit:
            places = (move(*divmod(cell, side), side - 1) for move in moves)
            orbit += {row * side + column for row, column in places} - set(orbit)
        found.add(tuple(sorted(orbit)))
    return tuple(sorted(found)) if sum(map(len, found)) == len(rules.cells) else ()


def sets_to_show(rules: Rules, solution: Grid) -> list[Orbit]:
    """Sets of cells that must each have a given: every row, column, box and digit.

    Marks, or more houses in a small grid, leave too few givens to go round.
    """
    variant = rules.variant
    if variant.marks or (variant.extra_houses and rules.size <= 6):
        return []
    digits = range(1, rules.size + 1)
    return [house.cells for house in rules.houses if not house.is_shaded] + [
        tuple(cell for cell in rules.cells if solution[cell] == digit) for digit in digits
    ]


def is_varied(puzzle: Puzzle, solution: Grid) -> bool:
    rules, givens = puzzle
    is_spread = all(any(givens[cell] for cell in cells) for cells in sets_to_show(rules, solution))
    return is_spread and any(
        all(len({not givens[cell] for cell in orbit}) == 1 for orbit in orbits)
        for orbits in simple_symmetries(Rules(rules.size, rules.variant))
    )
