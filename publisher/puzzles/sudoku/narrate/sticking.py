"""Finds the point in solving a puzzle that its second and third hints are about."""

from collections.abc import Iterator
from functools import lru_cache

from publisher.puzzles.sudoku.model.graded import Graded
from publisher.puzzles.sudoku.model.puzzle import Grid, Puzzle
from publisher.puzzles.sudoku.solve.board.board import Candidate
from publisher.puzzles.sudoku.solve.position import Position
from publisher.puzzles.sudoku.solve.rating.crux import Crux, crux_of, placed_digits
from publisher.puzzles.sudoku.solve.rating.ladder import FINDERS, ladder
from publisher.puzzles.sudoku.solve.rating.path import solving_path
from publisher.puzzles.sudoku.solve.rating.rater import BOX_SINGLE
from publisher.puzzles.sudoku.solve.step import Step

LAST_FEW = 3  # nobody is stuck with so few cells left


@lru_cache(maxsize=256)
def sticking_point(graded: Graded) -> Crux:
    """Return the point in solving a puzzle at which a reader is most likely to need a hint.

    That is the hardest point. A small or marked easy puzzle has none, so it gets an early, useful
    one.
    """
    puzzle, crux = graded.puzzle, crux_of(graded)
    rules = puzzle.rules

    def left(grid: Grid) -> int:
        return sum(not grid[cell] for cell in rules.cells)

    if max(graded.rating, *(step.rating for step in crux.steps)) > BOX_SINGLE.value:
        return crux
    if not rules.marks and rules.size >= 9 and left(crux.grid) > LAST_FEW:
        return crux
    path = list(solving_path(puzzle))
    obvious, early = _easy_placements(path[0][0]), max(LAST_FEW + 1, left(puzzle.givens) / 2)

    def weakness(point: Crux) -> tuple[int, ...]:
        last = point.steps[-1]
        return (
            graded.technique == "full-house" != last.technique,  # keep to a beginner's step
            left(point.grid) < early,
            last.placements[0] in obvious,
            not any(step.marks for step in point.steps),
            last.technique == "full-house",
            point.grid == puzzle.givens,  # the first hint is about that
            len(point.steps) == 1,  # a digit that takes two steps is more likely to be missed
            len(point.steps),
            -left(point.grid),
        )

    grids = dict.fromkeys(placed_digits(position, graded.solution) for position, _ in path)
    points = (
        point
        for grid in grids
        if left(grid) >= early or grid == puzzle.givens
        for point in _next_moves(Puzzle(rules, grid))
    )
    return min([*points, crux], key=weakness)


def _easy_steps(position: Position) -> Iterator[Step]:
    """Yield a step for every digit that can be placed at a glance."""
    for rung in ladder(position.rules.variant):
        if rung.rating <= BOX_SINGLE.value and rung.technique != "mark-limits":
            yield from FINDERS[rung.technique](position)


def _easy_placements(position: Position) -> set[Candidate]:
    return {placement for step in _easy_steps(position) for placement in step.placements}


def _next_moves(puzzle: Puzzle) -> Iterator[Crux]:
    """Yield each easy first move of a Sudoku: a digit that can be placed at a glance.

    If there is none, yield those that can be placed after applying one mark's limits.
    """
    position, _ = next(solving_path(puzzle))
    easiest: dict[Candidate, Step] = {}
    for step in _easy_steps(position):
        easiest.setdefault(step.placements[0], step)
    yield from (Crux(puzzle.givens, [step]) for step in easiest.values())
    if not easiest and puzzle.rules.variant.has_limiting_marks:
        board = position.board
        for limit in FINDERS["mark-limits"](position):
            limited = Position(board, limit.applied(board, position.state))
            yield from (Crux(puzzle.givens, [limit, step]) for step in _easy_steps(limited))
