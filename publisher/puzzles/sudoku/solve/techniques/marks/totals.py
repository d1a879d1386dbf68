"""A line has a known sum and a known product, so cages within it may leave one cell over.

A step's `marks` are those cages, its `partners` the line's other filled cells, and its `form` is
"sum" or "product".
"""

from collections.abc import Iterator
from functools import lru_cache
from math import factorial, prod

from publisher.puzzles.sudoku.model.constraints.constraint import highest
from publisher.puzzles.sudoku.model.houses import house_total
from publisher.puzzles.sudoku.model.marks import Mark
from publisher.puzzles.sudoku.model.rules import Rules
from publisher.puzzles.sudoku.solve.position import Position
from publisher.puzzles.sudoku.solve.step import Step

MOST_FACTORS = 6  # a longer line's product is too large to be a medium step


def line_total(position: Position) -> Iterator[Step]:
    """Yield a placement wherever a line's sum or product fixes its one uncaged empty cell."""
    rules, candidates, size = position.rules, position.candidates, position.rules.size
    for (index, op), cages in _cages_by_line(rules).items():
        house, caged = rules.houses[index], {cell for cage in cages for cell in cage.cells}
        rest = [cell for cell in house.cells if cell not in caged]
        empty = [cell for cell in rest if candidates[cell]]
        if len(empty) == 1 and any(candidates[cell] for cell in caged):
            filled = tuple(cell for cell in rest if not candidates[cell])
            known = [cage.value for cage in cages]
            known += [highest(position.options[cell]) for cell in filled]
            digit = _digit_left(op, known, size)
            yield Step(
                "line-total",
                (house,),
                cells=(empty[0],),
                digits=(digit,),
                placements=((empty[0], digit),),
                form="sum" if op == "+" else "product",
                partners=filled,
                marks=tuple(cages),
            )


def _digit_left(op: str, known: list[int], size: int) -> int:
    if op == "+":
        return house_total(size) - sum(known)
    return factorial(size) // prod(known)


@lru_cache(maxsize=8)
def _cages_by_line(rules: Rules) -> dict[tuple[int, str], list[Mark]]:
    found: dict[tuple[int, str], list[Mark]] = {}
    for constraint in rules.constraints:
        first, *others = constraint.cells
        if not (constraint.total and others):
            continue
        op, _ = constraint.total
        if op == "+" or rules.size <= MOST_FACTORS:
            for index in rules.houses_of[first]:
                if all(index in rules.houses_of[cell] for cell in others):
                    found.setdefault((index, op), []).append(constraint.mark)
    return found
