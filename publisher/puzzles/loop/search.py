"""Finds the solutions of a puzzle that the ladder cannot finish."""

from publisher.logic.search import solutions as searched
from publisher.logic.steps import Candidate
from publisher.puzzles.loop.board import Board
from publisher.puzzles.loop.lattice import lowest
from publisher.puzzles.loop.model import CROSS, LINE
from publisher.puzzles.loop.quick import HARD, NO_LIMIT, deduce, doomed, refute

PLAIN_GUESSES = 4000
PROBED_CELLS = 60_000  # the guesses that may be made with trials, times the cells of the grid


def solutions(board: Board) -> list[Board] | None:
    """Return up to two solutions, or None to give up. The board is changed."""
    if not _probed(board):
        return []
    found = searched(board, _settled, PLAIN_GUESSES, _choices)
    if found is None:
        return searched(board, _probed, PROBED_CELLS // board.lattice.size.cells, _choices)
    return found


def _settled(board: Board) -> bool:
    """Make every deduction, drop the ways that no line can reach, and tell if the rules hold."""
    lattice = board.lattice
    while not deduce(board, HARD) and not board.stray_loop():
        if not board.lines:
            return bool(board.ways)
        reached = lattice.flood(lowest(board.lines), board.ways | lattice.dots) & board.ways
        if reached == board.ways:
            return True
        if board.lines & ~reached:
            break
        board.ways = reached
    return False


def _probed(board: Board) -> bool:
    """Settle a board, and rule out every mark that would break a rule."""
    before = None
    while _settled(board):
        if before == board.open:
            return True
        before = board.open
        for _, mark in doomed(board, HARD[1:], NO_LIMIT):
            refute(board, mark)
            if deduce(board, HARD):
                return False
    return False


def _choices(board: Board) -> list[Candidate]:
    """Return both values of an edge, preferably one that touches both a line's end and a number."""
    lattice, undecided = board.lattice, board.open
    at_ends, at_numbers = lattice.around(board.ends), lattice.around(sum(board.numbers))
    options = at_ends & at_numbers, at_numbers, at_ends, undecided
    edges = next(edges & undecided for edges in options if edges & undecided)
    return [(lattice.sites(lowest(edges))[0], value) for value in (CROSS, LINE)]
