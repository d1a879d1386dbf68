"""Deductions from the sum of one cage.

A step's `marks` holds the cage, and its `sets` the combinations that could still fill the cage.
"""

from collections.abc import Iterator

from publisher.puzzles.sudoku.model.constraints.constraint import members
from publisher.puzzles.sudoku.model.constraints.sums import Fit, Sum, fit
from publisher.puzzles.sudoku.solve.board.board import Candidate, State
from publisher.puzzles.sudoku.solve.board.marked import MarkedBoard
from publisher.puzzles.sudoku.solve.board.watch import Depth
from publisher.puzzles.sudoku.solve.position import Position
from publisher.puzzles.sudoku.solve.step import Step


def cage_combination(position: Position) -> Iterator[Step]:
    """Yield a step for each cage with candidates that fit none of its remaining combinations.

    A digit may be in no combination, or unable to take that cell in any of them.
    """
    for cage, before, (after, sets) in _fits(position):
        if after != before:
            victims = lost_candidates(cage.cells, before, after)
            yield _step("cage-combination", cage, sets)._replace(
                cells=cage.cells, eliminations=victims
            )


def after_cage_combinations(position: Position) -> State:
    """Return the state after every step of `cage_combination`."""
    board, state, spots = position.board, position.state, 0
    if isinstance(board, MarkedBoard):
        options = board.packed_options(state, Depth.FILLINGS)
        for mask, watch in board.watches(Depth.FILLINGS):
            if isinstance(watch.constraint, Sum) and (found := watch[options & mask]) > 0:
                spots |= found
    return state ^ (state & spots)


def cage_pointing(position: Position) -> Iterator[Step]:
    """Yield a step for each digit that a cage must hold, removing it from cells outside.

    The digit is in every remaining combination, so no cell that sees all its places can have it.
    """
    candidates = position.candidates
    for cage, options, (_, sets) in _fits(position):
        if not sets:
            continue
        needed = -1
        for cell, mask in zip(cage.cells, options, strict=True):
            if not candidates[cell]:
                needed &= ~mask
        for digits in sets:
            needed &= digits
        for digit in members(needed):
            places = tuple(cell for cell in cage.cells if candidates[cell] >> digit & 1)
            if len(places) > 1 and (victims := position.seen_by_all(places, digit)):
                step = _step("cage-pointing", cage, sets)
                yield step._replace(cells=places, digits=(digit,), eliminations=victims)


def lost_candidates(
    cells: tuple[int, ...], before: tuple[int, ...], after: tuple[int, ...]
) -> tuple[Candidate, ...]:
    """Return the candidates of `cells` that are in the masks `before` but not in `after`."""
    return tuple(
        (cell, digit)
        for cell, had, has in zip(cells, before, after, strict=True)
        for digit in members(had ^ has)
    )


def _fits(position: Position) -> Iterator[tuple[Sum, tuple[int, ...], Fit]]:
    options, size = position.options, position.rules.size
    for cage in position.rules.sums:
        before = tuple([options[cell] for cell in cage.cells])
        yield cage, before, fit(size, before, cage.mark.value)


def _step(technique: str, cage: Sum, sets: tuple[int, ...]) -> Step:
    return Step(technique, marks=(cage.mark,), sets=tuple(map(members, sets)))
