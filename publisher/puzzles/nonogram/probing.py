"""The short trial: suppose a cell, and follow whole lines until one cannot be met."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from publisher.base.job import checkpoint
from publisher.logic.model import bits_in
from publisher.logic.steps import Candidate
from publisher.puzzles.nonogram.board import Board
from publisher.puzzles.nonogram.lines import settle
from publisher.puzzles.nonogram.model import BLANK, SHADED

ROUNDS = 3  # the cell's own two lines, those that cross them, and those that cross these


class Move(NamedTuple):
    """The new cells that one line gives."""

    line: int
    shaded: int
    blank: int


class Refutation(NamedTuple):
    supposed: Candidate
    moves: list[Move]
    broken: int  # the line whose runs no longer fit


def refutations(board: Board, is_thorough: bool = False) -> Iterator[Refutation]:
    """Yield the suppositions that soon fail, where whole lines give nothing more.

    Solvers try shading the outermost undecided cells. A thorough look then tries all the others.
    """
    yield from _refuted(board, ((site, SHADED) for site in outermost(board)), ROUNDS)
    if is_thorough:
        every = ((site, value) for site in board.open_sites() for value in (SHADED, BLANK))
        yield from _refuted(board, every, ROUNDS + 1)


def outermost(board: Board) -> list[int]:
    """Return the first and the last undecided cell of each line, with the corners first."""
    found: dict[int, int] = {}
    for line, (_, length, shaded, blank) in enumerate(board.lines()):
        if undecided := (1 << length) - 1 ^ (shaded | blank):
            sites = board.sites_of(line)
            for cell in {(undecided & -undecided).bit_length(), undecided.bit_length()}:
                found[sites[cell - 1]] = found.get(sites[cell - 1], 0) + 1
    return sorted(found, key=lambda site: (-found[site], site))


def _refuted(board: Board, suspects: Iterable[Candidate], rounds: int) -> Iterator[Refutation]:
    for supposed in suspects:
        checkpoint()
        if found := _follow(board, supposed, rounds):
            yield found


def _follow(board: Board, supposed: Candidate, rounds: int) -> Refutation | None:
    shaded, blank, height = board.shaded[:], board.blank[:], board.height
    row, column = divmod(supposed[0], board.width)
    (shaded if supposed[1] else blank)[row] |= 1 << column
    (shaded if supposed[1] else blank)[height + column] |= 1 << row
    waiting, moves = {row, height + column}, list[Move]()
    for remaining in reversed(range(rounds)):
        lines, waiting = sorted(waiting), set()
        for line in lines:
            found = settle(board.runs[line], board.lengths[line], shaded[line], blank[line])
            if found is None:
                return Refutation(supposed, moves, line)
            if remaining and found != (shaded[line], blank[line]):
                moves.append(move := Move(line, found[0] ^ shaded[line], found[1] ^ blank[line]))
                shaded[line], blank[line] = found
                first, place = (height, line) if line < height else (0, line - height)
                for known, cells in ((shaded, move.shaded), (blank, move.blank)):
                    for at in bits_in(cells):
                        known[first + at] |= 1 << place
                        waiting.add(first + at)
    return None
