"""The ladder's deductions without their steps, for the maker and for a search."""

from publisher.base.job import checkpoint
from publisher.logic import search
from publisher.logic.steps import Candidate
from publisher.puzzles.bridges import joins
from publisher.puzzles.bridges.board import Board
from publisher.puzzles.bridges.chart import FIRST_SITE


def count_out(board: Board, is_easy: bool = False) -> bool:
    """Place each bridge that the numbers force. Return whether all numbers can still be met."""
    needs, slots, firsts, before = board.needs, board.chart.slots, board.chart.firsts, -1
    while board.open != before:
        before = board.open
        for island, need in enumerate(needs):
            if need:
                free = board.open & slots[island]
                spare = free.bit_count() - need
                if not spare:
                    board.build(free)
                elif spare < 0:
                    return False
                elif spare == 1 and not is_easy and (needed := free & free >> 1 & firsts):
                    board.build(needed)
    return True


def finish_medium(board: Board) -> None:
    """Make every easy and medium deduction in a position that has a solution."""
    board.open &= ~joins.lonely_slots(board)
    count_out(board)


def finish_hard(board: Board) -> None:
    """Make every hard deduction, and all that follow, where the medium ones are exhausted."""
    finders = joins.closed_groups, joins.reaches_out, joins.only_exits
    while board.open and (join := next((one for find in finders for one in find(board)), None)):
        board.place(FIRST_SITE + join.slot, join.value)
        count_out(board)


def settle(board: Board) -> bool:
    """Count out a position that may be wrong, and tell whether it keeps the rules."""
    chart = board.chart
    return count_out(board) and chart.joined_to(0, board.built | board.open) == chart.all_islands


def solutions(board: Board) -> list[Board] | None:
    """Return up to two solutions, or None to give up."""
    is_wary = False

    def settled(position: Board) -> bool:
        # Probing is slow, but after a dead end it saves guessing on in an unrelated corner.
        nonlocal is_wary
        is_wary = not (settle(position) and (not is_wary or _probed(position)))
        return not is_wary

    return search.solutions(board, settled, choices=first_slot)


def first_slot(board: Board) -> list[Candidate]:
    """Return both values of the first open slot, as the next guess of a search."""
    site = next(iter(board.open_sites()))
    return [(site, 0), (site, 1)]


def _probed(board: Board) -> bool:
    """Rule out each value that counting refutes, and tell whether the position keeps the rules."""
    before = -1
    while board.open != before:
        before = board.open
        for site in board.open_sites():
            checkpoint()
            for value in (0, 1):
                if board.value(site) is None:
                    (supposed := board.copy()).place(site, value)
                    if not settle(supposed):
                        board.remove(site, value)
                        if not settle(board):
                            return False
    return True
