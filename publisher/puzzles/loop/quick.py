"""The ladder's deductions, made all at once and with no evidence, for making and for searching."""

from collections.abc import Callable, Iterator, Sequence

from publisher.base.job import checkpoint
from publisher.logic.steps import Candidate
from publisher.puzzles.loop.board import Board, Marks
from publisher.puzzles.loop.corners import chains, corners, twos_in_corners
from publisher.puzzles.loop.lattice import lowest
from publisher.puzzles.loop.model import CROSS, LINE
from publisher.puzzles.loop.patterns import closing, threes
from publisher.puzzles.loop.sides import by_sides

Rules = Sequence[Callable[[Board], Marks]]  # those that are used when counting finds nothing

EASY: Rules = (threes,)
MEDIUM: Rules = (threes, corners, closing, twos_in_corners)
HARD: Rules = (threes, chains, closing, twos_in_corners, by_sides)
NO_LIMIT = 10**6


def deduce(board: Board, rules: Rules, most_rounds: int = NO_LIMIT) -> int:
    """Make every deduction. Return the round in which a count was broken, or 0 if none was."""
    around = board.lattice.around
    for number in range(1, most_rounds + 1):
        full, short, broken = board.counts()
        if broken:
            return number
        if not (undecided := board.ways ^ board.lines):
            break
        draw, cross = around(short) & undecided, around(full) & undecided
        if not (draw or cross):
            for rule in rules:
                draw, cross = rule(board)
                if draw or cross:
                    break
            else:
                break
        if draw & cross:
            return number
        board.lines |= draw
        board.ways ^= cross
    return 0


def doomed(
    board: Board, rules: Rules, most_rounds: int, suspects: Marks | None = None
) -> Iterator[tuple[int, Marks]]:
    """Yield each mark that leads to a broken rule, after the rounds of deductions that it takes.

    Only the `suspects` are tried, if any are given. The board may be changed between marks.
    """
    untried = suspects or (board.open, board.open)
    while edge := lowest((untried[0] | untried[1]) & board.open):
        checkpoint()
        draw, cross = (edge, 0) if edge & untried[0] else (0, edge)
        supposed = Board(board.lattice, board.numbers, board.lines | draw, board.ways ^ cross)
        rounds = deduce(supposed, rules, most_rounds) or (supposed.stray_loop() and most_rounds)
        if rounds:
            untried = untried[0] ^ draw, untried[1] ^ cross
            yield rounds, (draw, cross)
        else:  # what follows from a harmless mark is harmless too
            untried = untried[0] & ~supposed.lines, untried[1] & supposed.ways


def refute(board: Board, marks: Marks) -> None:
    """Make the opposite of some marks."""
    board.ways &= ~marks[0]
    board.lines |= marks[1]


def candidate_for(board: Board, mark: Marks) -> Candidate:
    """Return a single mark as a site and its value."""
    return board.lattice.sites(mark[0] | mark[1])[0], LINE if mark[0] else CROSS
