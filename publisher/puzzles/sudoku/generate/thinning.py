"""Finds the givens and marks that a puzzle needs, where it is solved by singles and marks alone.

The result is that of trying to drop each clue in turn. But those tries would repeat most of each
other's work, so the clues are halved again and again. What can be deduced without one half is
worked out once, for every clue in that half.
"""

from collections.abc import Sequence
from typing import NamedTuple

from publisher.base.job import checkpoint
from publisher.puzzles.sudoku.generate.dig import ClueGroup, Dug
from publisher.puzzles.sudoku.model.marks import Mark
from publisher.puzzles.sudoku.solve.board.board import State
from publisher.puzzles.sudoku.solve.board.marked import MarkedBoard, Watches
from publisher.puzzles.sudoku.solve.board.watch import Depth


class _Clue(NamedTuple):
    """Some givens, or some marks, that stay or go together."""

    place: int  # in the order of trying
    keep: State  # what its givens leave of a state
    givens: int
    watches: Watches


def needed_givens(board: MarkedBoard, depth: Depth, order: Sequence[ClueGroup], fewest: int) -> Dug:
    """Remove in turn each group of givens that the puzzle can spare, down to `fewest` givens."""
    clues = [_Clue(at, group.keep, len(group.cells), []) for at, group in enumerate(order)]
    spare = sum(clue.givens for clue in clues) - fewest
    needed = _needed(board, depth, clues, board.empty, board.watches(depth), spare)
    state = board.empty
    for clue in needed:
        state &= clue.keep
    return Dug([order[clue.place] for clue in needed], state)


def spare_marks(
    board: MarkedBoard, depth: Depth, sets: Sequence[list[Mark]], state: State
) -> set[Mark]:
    """Drop in turn each set of marks that the puzzle at `state` can spare, and return them all."""
    clues = [_Clue(at, board.empty, 0, []) for at in range(len(sets))]
    watches_of = {mark: clue.watches for clue in clues for mark in sets[clue.place]}
    fixed: Watches = []
    for mask, watch in board.watches(depth):
        watches_of.get(watch.constraint.mark, fixed).append((mask, watch))
    needed = _needed(board, depth, clues, state, fixed, 0)
    return set(watches_of).difference(*(sets[clue.place] for clue in needed))


def _needed(
    board: MarkedBoard, depth: Depth, clues: list[_Clue], start: State, fixed: Watches, spare: int
) -> list[_Clue]:
    """Return the clues that are needed besides the state `start` and the watches `fixed`.

    No more than `spare` givens are dropped.
    """

    def needed_of(
        tried: list[_Clue], added: list[_Clue], state: State, watches: Watches
    ) -> list[_Clue]:
        """Return those of `tried` that are needed, once `added` join the state and its watches."""
        nonlocal spare
        if added:
            for clue in added:
                state &= clue.keep
            watches = watches + [watch for clue in added for watch in clue.watches]
            state = board.stalled_under(watches, state, depth)
        if not state & board.everywhere:
            givens = sum([clue.givens for clue in tried])
            if givens <= spare:
                spare -= givens
                return []
        if len(tried) <= 1:
            return tried
        first, second = tried[: len(tried) // 2], tried[len(tried) // 2 :]
        kept = needed_of(first, second, state, watches)
        return kept + needed_of(second, kept, state, watches)

    checkpoint()
    return needed_of(clues, [], board.stalled_under(fixed, start, depth), fixed)
