"""Turns a picture into a puzzle of one grade, with as little change as can be.

Where a picture is ambiguous, a cell that the original only half covers may be changed. Wherever a
grade's techniques are still stuck, a cell is given.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, reduce
from random import Random
from typing import NamedTuple

from publisher.base.chance import shuffled
from publisher.base.job import checkpoint
from publisher.logic.model import Rows, Size, in_rows
from publisher.logic.rating import LEFT_AT_CRUX
from publisher.puzzles.nonogram.board import Board
from publisher.puzzles.nonogram.model import Nonogram
from publisher.puzzles.nonogram.pictures import Picture
from publisher.puzzles.nonogram.probing import refutations
from publisher.puzzles.nonogram.techniques import settle_by

GRADE_BELOW = {"medium": "easy", "hard": "medium", "expert": "hard"}
DOUBTFUL = 0.4  # a cell that is surer than this is never changed
MOST_CHANGES = 3
TRIED = 6  # cells, from which the best one to change or to give is taken
MOST_TRIALS = 12
OPENING = 2  # lines in which an easy technique finds something at the start


class Adjusted(NamedTuple):
    puzzle: Nonogram
    cells: Rows  # its solution
    givens: int
    is_well_shaped: bool  # whether it opens easily, and gets hard well before its end


def unambiguous(picture: Picture) -> Rows:
    """Return a picture's cells, with a few doubtful ones changed if whole lines then solve it."""
    return _unambiguous(picture, picture.coverage)


@lru_cache(maxsize=2048)
def _unambiguous(picture: Picture, coverage: object) -> Rows:
    cells, (width, _) = picture.rows, picture.size
    board = _spread(cells)
    for _ in range(MOST_CHANGES if coverage and board.left else 0):
        sureness = {site: picture.sureness(*divmod(site, width)) for site in board.open_sites()}
        doubtful = sorted(sureness, key=sureness.__getitem__)[:TRIED]
        options = [_flipped(cells, site) for site in doubtful if sureness[site] <= DOUBTFUL]
        if not options:
            break
        board, cells = min(((_spread(one), one) for one in options), key=lambda pair: pair[0].left)
        if not board.left:
            return cells
    return picture.rows


def nudged(picture: Picture, count: int) -> list[Rows]:
    """Return some copies of a picture, each with a few doubtful cells changed."""
    (width, height), random = picture.size, Random(picture.key)
    sites = range(width * height if picture.coverage and count else 0)
    doubtful = [site for site in sites if picture.sureness(*divmod(site, width)) <= DOUBTFUL]
    draws = (
        shuffled(doubtful, random)[: 1 + at % MOST_CHANGES]
        for at in range(count if doubtful else 0)
    )
    return list(dict.fromkeys(reduce(_flipped, draw, picture.rows) for draw in draws))


def outlined(cells: Rows) -> Rows:
    """Return a picture as a line drawing, whose many short runs make a harder puzzle."""
    shaded = {(y, x) for y, row in enumerate(cells) for x, cell in enumerate(row) if cell}
    around = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1)]
    inside = {(y, x) for y, x in shaded if all((y + a, x + b) in shaded for a, b in around)}
    # A hole of a cell or two would look like a speck, so it stays shaded.
    hollow = {(y, x) for y, x in inside if sum((y + a, x + b) in inside for a, b in around) > 2}
    return tuple(
        tuple(int(cell and (y, x) not in hollow) for x, cell in enumerate(row))
        for y, row in enumerate(cells)
    )


def adjusted(cells: Rows, grade: str, most_givens: int) -> Adjusted | None:
    """Return the puzzle of some cells that has just this grade, or None if none was found."""
    puzzle, answer = Nonogram.showing(cells), [cell for row in cells for cell in row]
    start = Board.of(puzzle)
    if _left_for(grade, start) == 0:
        return None
    board, given = start.copy(), list[int]()
    while not _finishes(board, grade):
        checkpoint()
        if len(given) == most_givens:
            return None
        given.append(_best_to_give(board, answer, grade))
        board.place(given[-1], answer[given[-1]])
    for site in given[:-1]:
        others = [other for other in given if other != site]
        if _finishes(_giving(start, others, answer), grade):
            given = others
    start = _giving(start, given, answer)
    if not (left := _left_for(grade, start)):
        return None
    shown = [cell if site in given else None for site, cell in enumerate(answer)]
    openings = sum(settle_by("easy", *line) != line[2:] for line in start.lines())
    is_good = left >= LEFT_AT_CRUX * start.left and openings >= OPENING
    puzzle = replace(puzzle, givens=in_rows(shown, Size.of(cells).columns))
    return Adjusted(puzzle, cells, len(given), is_good)


def _spread(cells: Rows) -> Board:
    return Board.of(Nonogram.showing(cells)).harder("hard")


def _flipped(cells: Rows, site: int) -> Rows:
    every = [cell for row in cells for cell in row]
    every[site] = 1 - every[site]
    return in_rows(every, len(cells[0]))


def _giving(board: Board, sites: Sequence[int], answer: Sequence[int]) -> Board:
    board = board.copy()
    for site in sites:
        board.place(site, answer[site])
    return board


def _left_for(grade: str, start: Board) -> int:
    """Return how many cells are undecided when a grade's own techniques are first needed."""
    return (start.harder(GRADE_BELOW[grade]) if grade in GRADE_BELOW else start).left


def _finishes(board: Board, grade: str) -> bool:
    """Take a board as far as a grade's techniques go, and tell whether it is full."""
    board.spread(grade)
    for _ in range(MOST_TRIALS if grade == "expert" else 0):
        if not (found := next(refutations(board), None)):
            break
        board.remove(*found.supposed)
        board.spread()
    return not board.left


def _best_to_give(board: Board, answer: Sequence[int], grade: str) -> int:
    """Return the cell that decides most, from a few shaded ones that are spread over the rest."""

    def left_after(site: int) -> int:
        (after := _giving(board, [site], answer)).spread(grade)
        return after.left

    undecided = list(board.open_sites())
    shaded = [site for site in undecided if answer[site]] or undecided
    return min(shaded[:: -(-len(shaded) // TRIED)], key=left_after)
