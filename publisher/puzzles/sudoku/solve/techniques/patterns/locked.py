"""Locked candidates: pointing and claiming.

If one house has a digit only where it crosses another, the rest of the other loses the digit.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, compress

from publisher.puzzles.sudoku.model.rules import Rules
from publisher.puzzles.sudoku.solve.position import Position, cells_at
from publisher.puzzles.sudoku.solve.step import Step

# For a house: places -> each house that holds them all, with its places outside the first.
Crossings = dict[int, list[tuple[int, int]]]


def pointing(position: Position) -> Iterator[Step]:
    """Yield the steps where a box or region confines a digit to its overlap with a house."""
    return _locked(position, "pointing", from_lines=False)


def claiming(position: Position) -> Iterator[Step]:
    """Yield the steps in which a line confines a digit to its overlap with another house."""
    return _locked(position, "claiming", from_lines=True)


def direct_pointing(position: Position) -> Iterator[Step]:
    return _direct(position, "direct-pointing", pointing(position))


def direct_claiming(position: Position) -> Iterator[Step]:
    return _direct(position, "direct-claiming", claiming(position))


def _locked(position: Position, technique: str, from_lines: bool) -> Iterator[Step]:
    houses, places = position.rules.houses, position.places
    digits = range(position.board.width)
    for base, crossings in _crossings(position.rules.unmarked, from_lines):
        for digit in compress(digits, map(crossings.__contains__, places[base])):
            mask = places[base][digit]
            for cover, outside in crossings[mask]:
                if victims := places[cover][digit] & outside:
                    yield Step(
                        technique,
                        houses=(houses[base],),
                        covers=(houses[cover],),
                        cells=cells_at(houses[base], mask),
                        digits=(digit,),
                        eliminations=tuple((c, digit) for c in cells_at(houses[cover], victims)),
                    )


def _direct(position: Position, technique: str, steps: Iterator[Step]) -> Iterator[Step]:
    """Yield, as placements, those of `steps` that leave a hidden single in another house.

    That house must be of the same kind as the step's own.
    """
    rules = position.rules
    for step in steps:
        (digit,) = step.digits
        victims = [cell for cell, _ in step.eliminations]
        for index in sorted({index for cell in victims for index in rules.houses_of[cell]}):
            house = rules.houses[index]
            if house.kind != step.houses[0].kind or house == step.covers[0]:
                continue
            places = cells_at(house, position.places[index][digit])
            left = [cell for cell in places if cell not in victims]
            if len(left) == 1:
                yield step._replace(
                    technique=technique,
                    covers=(*step.covers, house),
                    placements=((left[0], digit),),
                    eliminations=(),
                    implied=tuple((cell, digit) for cell in places if cell in victims),
                )


@lru_cache(maxsize=16)
def _crossings(rules: Rules, from_lines: bool) -> list[tuple[int, Crossings]]:
    """Return the index and crossings of each line if `from_lines`, or else of each other house."""
    found = []
    for base, house in enumerate(rules.houses):
        if house.is_line != from_lines:
            continue
        crossings: Crossings = {}
        for cover, shared in rules.overlaps(base):
            bits = [1 << house.cells.index(cell) for cell in shared]
            cells = rules.houses[cover].cells
            outside = sum(1 << at for at, cell in enumerate(cells) if cell not in house.cells)
            for count in range(2, len(bits) + 1):
                for some in combinations(bits, count):
                    crossings.setdefault(sum(some), []).append((cover, outside))
        found.append((base, crossings))
    return found
