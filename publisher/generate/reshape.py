"""Puzzles with no givens: invent marks, then change them in patches towards the grade."""

from collections.abc import Iterator, Sequence

from publisher.model.graded import Graded
from publisher.model.grades import Span
from publisher.model.puzzle import Puzzle
from publisher.model.rules import Rules
from publisher.model.variant import Draft
from publisher.solve.board.marked import board_for
from publisher.solve.rating.rater import climb

CHANGES_PER_GRID = 30


def marked(draft: Draft) -> Rules:
    """The draft's rules, with any marks that its variant invents."""
    invent = draft.rules.variant.invent_marks
    return draft.rules.with_marks((*draft.rules.marks, *invent(draft))) if invent else draft.rules


def reshaped(draft: Draft, ratings: Span) -> Iterator[Graded | None]:
    """For each try, a puzzle with no givens that is rated in the span, or None.

    Steps alone solve it, which proves that it has one solution.
    """
    every_cell, vary = draft.rules.cells, draft.rules.variant.vary_marks
    assert vary
    blank = (0,) * len(draft.solution)
    rules = best = marked(draft)
    stuck: Sequence[int] = every_cell
    for _ in range(CHANGES_PER_GRID):
        board = board_for(rules)
        hardest, left, state = climb(board, board.empty, ratings.high, board.everywhere)
        hit = not left and hardest.value >= ratings.low
        yield Graded(Puzzle(rules, blank), draft.solution, *hardest) if hit else None
        empty = [cell for cell, mask in enumerate(board.candidates(state)) if mask]
        if len(empty) <= len(stuck):
            best, stuck = rules, empty or every_cell
        cell = draft.random.choice(stuck)
        rules = best.with_marks(vary(draft._replace(rules=best), cell, stuck is not every_cell))
