"""Finds the solutions of a puzzle that the ladder cannot finish."""

from itertools import chain

from publisher.logic.search import solutions as searched
from publisher.logic.steps import Candidate
from publisher.puzzles.loop.board import Board
from publisher.puzzles.loop.lattice import lowest
from publisher.puzzles.loop.model import CROSS, LINE
from publisher.puzzles.loop.quick import HARD, NO_LIMIT, deduce, doomed, refute

MOST_GUESSES = 30_000


def solutions(board: Board) -> list[Board] | None:
    """Return up to two solutions, or None to give up. The board is changed."""
    guesser = _Guesser()
    return searched(board, guesser.settle, MOST_GUESSES, guesser.choices) if _probed(board) else []


class _Guesser:
    """Guesses first at the edges where guesses last failed, so as to stay where the trouble is."""

    def __init__(self) -> None:
        self._waiting = [0]  # the edge that was guessed, for each board that is still to settle
        self._failed: dict[int, None] = {}  # the latest last

    def settle(self, board: Board) -> bool:
        edge = self._waiting.pop()
        if not (is_sound := _settled(board)):
            self._failed[edge] = self._failed.pop(edge, None)
        return is_sound

    def choices(self, board: Board) -> list[Candidate]:
        lattice, undecided = board.lattice, board.open
        at_ends, at_numbers = lattice.around(board.ends), lattice.around(sum(board.numbers))
        options = chain(
            reversed(self._failed), (at_ends & at_numbers, at_numbers, at_ends, undecided)
        )
        edge = lowest(next(edges & undecided for edges in options if edges & undecided))
        self._waiting += edge, edge
        return [(lattice.sites(edge)[0], value) for value in (CROSS, LINE)]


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
