"""Counts a position's solutions, for a puzzle that whole lines cannot finish."""

from publisher.logic import search
from publisher.logic.steps import Candidate
from publisher.puzzles.nonogram.board import Board
from publisher.puzzles.nonogram.model import BLANK, SHADED
from publisher.puzzles.nonogram.probing import outermost, refutations

MOST_GUESSES = 1500
COMPARED = 8  # cells, from which the one to guess is taken


def solutions(board: Board, most_guesses: int = MOST_GUESSES) -> list[Board] | None:
    """Return up to two full boards that follow from one, or None if that takes too long."""
    return search.solutions(board, _settle, most_guesses, _choices)


def _settle(board: Board) -> bool:
    while board.spread():
        if not (found := next(refutations(board), None)):
            return True
        board.remove(*found.supposed)
    return False


def _choices(board: Board) -> list[Candidate]:
    """Return both values of the corner that decides most when it is shaded."""

    def left_after(site: int) -> int:
        (after := board.copy()).place(site, SHADED)
        return after.left if after.spread() else 0

    site = min(outermost(board)[:COMPARED], key=left_after)
    return [(site, BLANK), (site, SHADED)]
