"""The way through a puzzle, one step at a time."""

from collections.abc import Iterator

from publisher.model.puzzle import Puzzle
from publisher.solve.board.marked import board_for
from publisher.solve.position import Position
from publisher.solve.rating.ladder import ladder, next_step
from publisher.solve.step import Step


def solving_path(puzzle: Puzzle) -> Iterator[tuple[Position, Step]]:
    """Each step for a puzzle with one solution, with the position before it.

    Every step is the easiest one open, so the first of the hardest is the puzzle's rating.
    """
    board = board_for(puzzle.rules)
    state = board.start(puzzle.givens)
    rungs = ladder(puzzle.rules.variant)
    while state and state & board.everywhere:
        position = Position(board, state)
        if not (step := next_step(position, rungs)):
            return
        yield position, step
        state = step.applied(board, state)
