"""Deductions that work for a mark of any kind.

A step's `marks` holds the mark, or the absence of a mark where that is the clue.
"""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_

from publisher.puzzles.sudoku.model.constraints.constraint import Constraint, members
from publisher.puzzles.sudoku.model.constraints.sums import Sum
from publisher.puzzles.sudoku.solve.board.marked import MarkedBoard
from publisher.puzzles.sudoku.solve.board.watch import Depth
from publisher.puzzles.sudoku.solve.position import Position, cells_at
from publisher.puzzles.sudoku.solve.step import Step


def mark_single(technique: str, position: Position) -> Iterator[Step]:
    """Yield a placement wherever a mark and its placed digits leave a cell only one digit.

    The technique "cage-remainder" looks only at sums, and any other looks at the other marks.
    """
    for constraint, spots in _found(position, Depth.SINGLES):
        if isinstance(constraint, Sum) == (technique == "cage-remainder"):
            for cell, digit in sorted(position.board.candidates_at(spots)):
                yield Step(
                    technique,
                    cells=(cell,),
                    digits=(digit,),
                    placements=((cell, digit),),
                    marks=(constraint.mark,),
                )


def mark_limits(position: Position) -> Iterator[Step]:
    """Yield a step for each mark that rules out candidates, judging by placed digits alone.

    Steps that lead to a single come first.
    """
    board, found = position.board, list(_found(position, Depth.LIMITS))
    limited = position.state & ~reduce(or_, (spots for _, spots in found), 0)
    singles = board.singles(limited, board.boxes) or board.singles(limited, board.everywhere)
    field = 0
    if singles:
        lowest_single = (singles & -singles).bit_length() - 1
        field = (1 << board.size) - 1 << lowest_single // board.width * board.width
    for constraint, spots in sorted(found, key=lambda pair: not pair[1] & field):
        yield _elimination_step("mark-limits", constraint, spots, position)


def by_candidates(technique: str, depth: Depth, position: Position) -> Iterator[Step]:
    """Yield a step for each mark with candidates that conflict with those in its other cells."""
    for constraint, spots in _found(position, depth):
        yield _elimination_step(technique, constraint, spots, position)


def mark_pointing(position: Position) -> Iterator[Step]:
    """Yield a step wherever a mark needs a digit in a house, whose other cells then lose it."""
    candidates, options, rules = position.candidates, position.options, position.rules
    for constraint in rules.constraints:
        empty = [cell for cell in constraint.cells if candidates[cell]]
        if len(empty) < 2 or isinstance(constraint, Sum):
            continue
        for index in sorted({index for cell in empty for index in rules.houses_of[cell]}):
            house = rules.houses[index]
            inside = [cell for cell in empty if index in rules.houses_of[cell]]
            for digit in members(_bits_set_twice(candidates[cell] for cell in inside)):
                places = cells_at(house, position.places[index][digit])
                victims = tuple((cell, digit) for cell in places if cell not in inside)
                if victims and not _can_do_without(digit, inside, constraint, options):
                    yield Step(
                        "mark-pointing",
                        covers=(house,),
                        cells=tuple(cell for cell in places if cell in inside),
                        digits=(digit,),
                        eliminations=victims,
                        marks=(constraint.mark,),
                    )


def _can_do_without(
    digit: int, cells: list[int], constraint: Constraint, options: list[int]
) -> bool:
    """Tell whether the constraint can still be met if `digit` is in none of `cells`."""
    bit = 1 << digit
    left = tuple([options[cell] & ~(bit if cell in cells else 0) for cell in constraint.cells])
    return all(left) and bool(constraint.narrowed_if_few(left))


def sight_pointing(position: Position) -> Iterator[Step]:
    """Yield a step wherever a cell outside a house sees all of a digit's places in that house.

    That cell cannot have the digit.
    """
    for house, places in zip(position.rules.houses, position.places, strict=True):
        for digit, mask in enumerate(places):
            if 1 < mask.bit_count() <= 4:
                cells = cells_at(house, mask)
                seen = position.seen_by_all(cells, digit)
                outside = (
                    victim for victim in seen if not position.houses_with((victim[0], *cells))
                )
                if victims := tuple(outside):
                    yield Step(
                        "sight-pointing", (house,), (), cells, (digit,), eliminations=victims
                    )


def _bits_set_twice(masks: Iterable[int]) -> int:
    once = twice = 0
    for mask in masks:
        once, twice = once | mask, twice | once & mask
    return twice


def _found(position: Position, depth: Depth) -> Iterator[tuple[Constraint, int]]:
    """Yield each variant constraint that deduces something, with the candidate bits affected."""
    board = position.board
    if isinstance(board, MarkedBoard):
        options = board.packed_options(position.state, depth)
        for mask, watch in board.watches(depth):
            if (spots := watch[options & mask]) > 0 and spots & position.state:
                yield watch.constraint, spots & position.state


def _elimination_step(
    technique: str, constraint: Constraint, spots: int, position: Position
) -> Step:
    victims = tuple(sorted(position.board.candidates_at(spots)))
    return Step(technique, cells=constraint.cells, eliminations=victims, marks=(constraint.mark,))
