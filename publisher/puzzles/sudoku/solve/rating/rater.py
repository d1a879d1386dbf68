"""Rates a puzzle by the hardest step on its path, where each step is the easiest one open."""

from functools import cache
from math import inf
from typing import NamedTuple

from publisher.base.job import checkpoint
from publisher.puzzles.sudoku.model.grades import TECHNIQUES
from publisher.puzzles.sudoku.model.puzzle import Puzzle
from publisher.puzzles.sudoku.model.variant import Variant
from publisher.puzzles.sudoku.solve.board.board import Board, State
from publisher.puzzles.sudoku.solve.board.marked import MarkedBoard, set_up
from publisher.puzzles.sudoku.solve.board.watch import Depth
from publisher.puzzles.sudoku.solve.position import Position
from publisher.puzzles.sudoku.solve.rating.ladder import SWEEPS, Rung, ladder, next_step


class Rating(NamedTuple):
    value: float
    technique: str


class Climb(NamedTuple):
    """The result of `climb`: its hardest step, the wanted spots left open, and the final state."""

    hardest: Rating
    left: int  # the wanted spots that are still open
    state: State


FULL_HOUSE, LAST_OF_A_MARK, BOX_SINGLE, LINE_SINGLE, NAKED_SINGLE = (
    Rating(TECHNIQUES[name].low, name)
    for name in (
        "full-house",
        "cage-remainder",
        "hidden-single-box",
        "hidden-single-line",
        "naked-single",
    )
)
# Up to here no step spoils another, so any order ends in the same position.
ORDER_MATTERS_ABOVE = TECHNIQUES["xyz-wing"].high


def rate(puzzle: Puzzle, ceiling: float = inf) -> Rating | None:
    """Return the rating of a puzzle with one solution, or None if it is above `ceiling`."""
    board, state = set_up(puzzle)
    assert state is not None
    hardest, left, _ = climb(board, state, ceiling, wanted=board.everywhere)
    return None if left else hardest


def climb(board: Board, state: State, ceiling: float, wanted: int, free_up_to: float = 0) -> Climb:
    """Solve with techniques rated up to `ceiling`, and report the hardest one needed.

    Stop when the `wanted` candidate bits are settled or no step is left. Steps no harder than the
    hardest so far cannot change the result, so they are taken in bulk. So are those up to
    `free_up_to`, for a caller that need not tell them apart.
    """
    hardest = Rating(free_up_to, "") if free_up_to >= LINE_SINGLE.value else FULL_HOUSE
    variant = board.rules.variant
    singles = iter(_scanning_steps(variant))
    while (state := fill_singles(board, state, hardest.value, wanted)) & wanted:
        if hardest.value < LINE_SINGLE.value:
            harder = next(singles)
            if harder.value > ceiling:
                break
            hardest = harder
            continue
        checkpoint()
        position = Position(board, state)
        free_rungs, harder_rungs = _split_rungs(hardest.value, variant)
        if (state := _all_steps_taken(position, free_rungs)) != position.state:
            continue
        if not (found := _easiest_taken(position, harder_rungs, ceiling)):
            break
        rating, state = found
        if rating.value > hardest.value:
            hardest = rating
    return Climb(hardest, state & wanted, state)


def stalled_at(board: Board, state: State, ceiling: float) -> State:
    """Return the state in which steps rated up to `ceiling` run out, which may be solved.

    Which of the steps was the hardest is not worked out.
    """
    if ceiling < LINE_SINGLE.value:
        return fill_singles(board, state, ceiling, board.everywhere)
    return climb(board, state, ceiling, board.everywhere, ceiling).state


def is_solved_by(board: Board, state: State, ceiling: float) -> bool:
    """Tell whether steps rated up to `ceiling` fill every cell."""
    return not stalled_at(board, state, ceiling) & board.everywhere


@cache
def _scanning_steps(variant: Variant) -> list[Rating]:
    """Return the ratings of the simple techniques that `fill_singles` applies, easiest first.

    The easiest of all, filling a house's last cell, is left out.
    """
    rungs = (rung for rung in ladder(variant)[1:] if rung.rating <= LINE_SINGLE.value)
    first = {rung.rating: rung.technique for rung in reversed(list(rungs))}
    return [Rating(*pair) for pair in sorted(first.items())]


@cache
def _split_rungs(hardest: float, variant: Variant) -> tuple[tuple[Rung, ...], tuple[Rung, ...]]:
    """Split the solving techniques into those that cannot raise the rating, and the others.

    `hardest` is the rating so far. The first group is sorted quickest first. Both leave out what
    `fill_singles` already does.
    """
    in_any_order = min(hardest, ORDER_MATTERS_ABOVE)
    rungs = [rung for rung in ladder(variant) if rung.rating > LINE_SINGLE.value]
    free = {rung.technique: rung for rung in rungs if rung.rating <= in_any_order}
    # Singles are in already, and a technique finds all that its direct form would.
    needless = {NAKED_SINGLE.technique, *_DEPTHS, *(f"direct-{technique}" for technique in free)}
    needed = [rung for technique, rung in free.items() if technique not in needless]
    return (
        tuple(sorted(needed, key=lambda rung: rung.technique.startswith("direct-"))),
        tuple(rung for rung in rungs if rung.rating > in_any_order),
    )


def _all_steps_taken(position: Position, rungs: tuple[Rung, ...]) -> State:
    """Apply every step of the first solving technique that finds any, and return the state."""
    state = position.state
    for rung in rungs:
        if sweep := SWEEPS.get(rung.technique):
            state = sweep(position)
        else:
            for step in rung.find(position):
                state = step.applied(position.board, state)
        if state != position.state:
            break
    return state


def _easiest_taken(
    position: Position, rungs: tuple[Rung, ...], ceiling: float
) -> tuple[Rating, State] | None:
    """Return the rating of the easiest open step, and the state after it.

    A technique that has a sweep takes all its steps. Return None if no step is within `ceiling`.
    """
    for at, rung in enumerate(rungs):
        if rung.rating > ceiling:
            break
        if sweep := SWEEPS.get(rung.technique):
            if (state := sweep(position)) != position.state:
                return Rating(rung.rating, rung.technique), state
            continue
        # The hardest techniques' ratings overlap, so they are compared with one another.
        is_last = rung.rating > ORDER_MATTERS_ABOVE
        if step := next_step(position, rungs[at:] if is_last else (rung,), ceiling):
            return Rating(step.rating, step.technique), step.applied(position.board, position.state)
        if is_last:
            break
    return None


# The techniques that a board applies to all its marks at once, each with its depth.
_DEPTHS = {
    "mark-limits": Depth.LIMITS,
    "mark-candidates": Depth.BOUNDS,
    "mark-fillings": Depth.FEW_FILLINGS,
    "wide-fillings": Depth.FILLINGS,
}


def scope_of_singles(board: Board, ceiling: float) -> int:
    """Return the scope in which singles are rated up to `ceiling`."""
    if ceiling >= NAKED_SINGLE.value:
        return board.everywhere
    if ceiling >= LINE_SINGLE.value:
        return board.houses
    return board.boxes if ceiling >= BOX_SINGLE.value else 0


def fill_singles(board: Board, state: State, ceiling: float, wanted: int) -> State:
    """Return the state after placing singles and applying marks, by steps rated up to `ceiling`.

    Stop early once the `wanted` spots are settled.
    """
    scope = scope_of_singles(board, ceiling)
    marked = board if isinstance(board, MarkedBoard) and ceiling >= LAST_OF_A_MARK.value else None
    depth = depth_within(board.rules.variant, ceiling) if marked else None
    while (state := board.fill_singles(state, scope, wanted)) & wanted:
        if marked and depth and (ruled_out := marked.found_by_marks(state, depth)) > 0:
            state ^= ruled_out
            continue
        spots = board.full_houses(state) if ceiling < LINE_SINGLE.value else 0
        # With naked singles and mark limits both in use, a mark's singles are found already.
        if marked and not spots and not (depth and scope == board.everywhere):
            spots = marked.found_by_marks(state, Depth.SINGLES)
        if not spots:
            break
        state = board.place(state, spots)
    return state


@cache
def depth_within(variant: Variant, ceiling: float) -> Depth | None:
    """Return how deeply a solver may reason about marks, such as cages, at this difficulty.

    Return None if no such technique is rated within `ceiling`.
    """
    allowed = (name for name in _DEPTHS if variant.uses(name) and TECHNIQUES[name].low <= ceiling)
    return max(map(_DEPTHS.__getitem__, allowed), default=None)
