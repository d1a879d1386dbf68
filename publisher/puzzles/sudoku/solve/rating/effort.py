"""How long a person will take: the expected minutes, as fitted to times on 9x9 puzzles.

People scan for hidden singles, and turn to anything else only when there are none. So the
puzzle is solved in *waves* of all the hidden singles open at once, with a *stall* wherever they
run out. The time is that for writing digits, for searching and for stalls, stretched by the
rating. `benchmarks/effort.py` fits the constants.
"""

from itertools import pairwise
from math import fsum
from typing import NamedTuple

from publisher.puzzles.sudoku.model.graded import Graded
from publisher.puzzles.sudoku.solve.board.board import Board, State
from publisher.puzzles.sudoku.solve.board.marked import MarkedBoard, set_up
from publisher.puzzles.sudoku.solve.board.watch import Depth


class Wave(NamedTuple):
    """One round of solving, in which all the available hidden singles are placed at once."""

    empty: int  # the number of empty cells before the wave
    in_boxes: int  # hidden singles that a box shows
    in_lines: int  # those that only a row or column shows


class Survey(NamedTuple):
    """The work that a puzzle asks of a solver: its empty cells, waves, stalls and rating."""

    empty: int
    waves: list[Wave]
    stalls: list[int]  # the empty cells at each stall, so that an early one counts for more
    rating: float


class Weights(NamedTuple):
    cell_seconds: float  # to fill a cell
    look_seconds: float  # to look at an empty cell, in search of a single
    line_visibility: float  # how readily a single is seen in a line, where 1 is as in a box
    stall_seconds: float  # for each empty cell at a stall
    rating_power: float


FITTED = Weights(3.157, 0.382, 0.425, 2.222, 0.208)
# Mean times lie between these multiples of the effort for four puzzles in five.
QUICK, SLOW = 0.77, 1.48
_ROUND_MINUTES = (*range(1, 11), 12, 15, 20, 25, 30, 40, 50, 60, 75, 90, 120, 150, 180, 240)


def effort_of(graded: Graded) -> float:
    """Return the minutes that a person is expected to take over the puzzle."""
    return round(expected_minutes(survey(graded), FITTED), 2)


def minutes_for(effort: float) -> tuple[int, int]:
    """Return a target time for `effort`, as the lower and upper bounds in round minutes."""
    spans = list(pairwise(_ROUND_MINUTES))
    low, next_up = min(spans, key=lambda span: abs(span[0] - effort * QUICK))
    high = min(_ROUND_MINUTES, key=lambda minutes: abs(minutes - effort * SLOW))
    return low, max(high, next_up)


def expected_minutes(work: Survey, weights: Weights) -> float:
    # Finding a single takes as many looks as there are empty cells for each one in sight.
    looks = fsum(
        (in_boxes + in_lines) * empty / (in_boxes + weights.line_visibility * in_lines)
        for empty, in_boxes, in_lines in work.waves
    )
    seconds = (
        weights.cell_seconds * work.empty
        + weights.look_seconds * looks
        + weights.stall_seconds * sum(work.stalls)
    )
    stretch: float = work.rating**weights.rating_power
    return seconds * stretch / 60


def survey(graded: Graded) -> Survey:
    """Solve a Sudoku in rounds of easy placements, as data for estimating its solving time.

    Return a record of the rounds (waves of hidden singles), and of where they stall.
    """
    puzzle = graded.puzzle
    board, state = set_up(puzzle)
    empty = len(puzzle.rules.cells) - puzzle.clues
    work = Survey(empty, [], [], graded.rating)
    heeds_marks = puzzle.rules.variant.has_limiting_marks
    while state and state & board.everywhere:
        if heeds_marks and isinstance(board, MarkedBoard):
            state ^= board.found_by_marks(state, Depth.LIMITS)
        if hidden := board.singles(state, board.houses):
            state = board.place(state, hidden & board.boxes)
            after_boxes = board.empty_cells(state)
            state = board.place(state, hidden & state)
            after_lines = board.empty_cells(state)
            work.waves.append(Wave(empty, empty - after_boxes, after_boxes - after_lines))
        else:
            state = board.place(state, _spots_to_end_stall(board, state, graded))
            work.stalls.append(empty)
        empty = board.empty_cells(state)
    return work


def _spots_to_end_stall(board: Board, state: State, graded: Graded) -> int:
    """Return the spots to place to end a stall: naked singles, or else one cell's right digit.

    The cell is the one with the fewest candidates, and its digit is read from the solution. The
    rating already says how hard that is to deduce, and this way an extreme puzzle costs no more to
    survey than an easy one.
    """
    if naked := board.singles(state, board.everywhere):
        return naked
    candidates = board.candidates(state)
    _, cell = min((mask.bit_count(), cell) for cell, mask in enumerate(candidates) if mask)
    return board.spots[cell][graded.solution[cell]]
