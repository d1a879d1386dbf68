"""Puzzles with no givens: invent marks, then change them in patches towards the grade."""

from collections.abc import Iterator, Sequence
from itertools import product

from publisher.puzzles.sudoku.generate.sketching import marked_rules
from publisher.puzzles.sudoku.model.graded import Graded
from publisher.puzzles.sudoku.model.grades import Span
from publisher.puzzles.sudoku.model.marks import Cage
from publisher.puzzles.sudoku.model.puzzle import Grid, Puzzle
from publisher.puzzles.sudoku.model.rules import Rules
from publisher.puzzles.sudoku.model.variant import Sketch
from publisher.puzzles.sudoku.solve.board.board import Board, State
from publisher.puzzles.sudoku.solve.board.marked import board_for
from publisher.puzzles.sudoku.solve.rating.rater import climb

CHANGES_PER_GRID = 30
MENDS_PER_CHANGE = 20


def reshaped_puzzles(sketch: Sketch, ratings: Span) -> Iterator[Graded | None]:
    """Vary the marks, and yield for each try a puzzle with no givens within `ratings`, or None.

    Steps alone solve the puzzle, which proves that it has one solution.
    """
    every_cell = sketch.rules.cells
    blank = (0,) * len(sketch.solution)
    rules = best = marked_rules(sketch)
    stuck: Sequence[int] = every_cell
    for _ in range(CHANGES_PER_GRID):
        rules = _without_swaps(sketch, rules)
        board = board_for(rules)
        hardest, left, state = climb(
            board, board.empty, ratings.high, board.everywhere, ratings.below
        )
        hit = not left and hardest.value >= ratings.low
        yield Graded(Puzzle(rules, blank), sketch.solution, *hardest) if hit else None
        empty = _empty_cells(board, state)
        if len(empty) <= len(stuck):
            best, stuck = rules, empty or every_cell
        rules = _varied(sketch, best, stuck, is_stuck=stuck is not every_cell)


def _varied(sketch: Sketch, rules: Rules, cells: Sequence[int], is_stuck: bool) -> Rules:
    """Return the rules with new marks round one of `cells`, chosen at random."""
    vary = rules.variant.vary_marks
    assert vary
    cell = sketch.random.choice(cells)
    return rules.with_marks(vary(sketch._replace(rules=rules), cell, is_stuck))


def _without_swaps(sketch: Sketch, rules: Rules) -> Rules:
    """Return the rules, recut wherever digits could change places within their cages.

    That is why most random cages have a second solution, and it is found at a small part of the
    cost of a solve.
    """
    loose = _loose_cells(rules, sketch.solution)
    for _ in range(MENDS_PER_CHANGE):
        if not loose:
            break
        mended = _varied(sketch, rules, loose, is_stuck=True)
        still_loose = _loose_cells(mended, sketch.solution)
        if len(still_loose) <= len(loose):
            rules, loose = mended, still_loose
    return rules


def _loose_cells(rules: Rules, solution: Grid) -> list[int]:
    """Return the cells that singles leave empty, even for a solver who knows each cage's digits."""
    board = board_for(rules.unmarked)
    state = board.empty & ~board.everywhere  # every cell is open, but has no candidates yet
    cage_kinds = [kind.name for kind in rules.variant.marks if isinstance(kind.look, Cage)]
    for mark in rules.marks:
        if mark.kind in cage_kinds:
            for cell, other in product(mark.cells, repeat=2):
                state |= board.spots[cell][solution[other]]
    return _empty_cells(board, board.fill_singles(state, board.everywhere, board.everywhere))


def _empty_cells(board: Board, state: State) -> list[int]:
    return [cell for cell, mask in enumerate(board.candidates(state)) if mask]
