"""What `pattern: varied` promises: symmetry, and givens in every house and of every digit."""

from collections.abc import Callable
from functools import cache

from publisher.model.puzzle import Puzzle
from publisher.model.rules import Rules
from publisher.model.symmetry import SYMMETRIES, Orbit
from publisher.model.variant import Variant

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


def is_spread_for(variant: Variant) -> bool:
    """Marks that take the place of givens leave too few to go round."""
    return not variant.uses("mark-limits")


def is_varied(puzzle: Puzzle) -> bool:
    rules, givens = puzzle
    is_spread = all(any(pick(givens)) for pick in rules.pickers) and len(set(givens)) > rules.size
    return (is_spread or not is_spread_for(rules.variant)) and any(
        all(len({not givens[cell] for cell in orbit}) == 1 for orbit in orbits)
        for orbits in simple_symmetries(Rules(rules.size, rules.variant))
    )
