"""The deductions from 3s that touch, and from a line that would close too early."""

from collections.abc import Iterator

from publisher.puzzles.loop.board import Board, Marks
from publisher.puzzles.loop.lattice import lowest


def pairs_of_threes(board: Board) -> Iterator[tuple[int, int]]:
    """Yield the pace from a 3 to one that touches it, with the first cell of each such pair."""
    threes, stride = board.numbers[3], board.lattice.stride
    for pace in (2, 2 * stride, 2 * stride + 2, 2 * stride - 2):
        if firsts := threes & threes >> pace:
            yield pace, firsts


def marks_of_threes(board: Board, pace: int, firsts: int) -> Marks:
    """Return what follows from some pairs of 3s that all lie the same way."""
    stride, seconds, undecided = board.lattice.stride, firsts << pace, board.open
    if pace in (2, 2 * stride):
        half, aside = pace // 2, 2 * stride + 2 - pace
        draw, middles = firsts >> half | seconds << half, firsts << half
        # With no other 2 or 3, the whole loop might just go round the pair.
        if (board.numbers[2] | board.numbers[3]).bit_count() > 2:
            draw |= middles
        return draw & undecided, (middles << aside | middles >> aside) & undecided
    sides = firsts >> 1 | seconds << 1 if pace > 2 * stride else firsts << 1 | seconds >> 1
    return (sides | firsts >> stride | seconds << stride) & undecided, 0


def threes(board: Board) -> Marks:
    """Return what follows from all the pairs of 3s."""
    draw = cross = 0
    for pace, firsts in pairs_of_threes(board):
        lines, crosses = marks_of_threes(board, pace, firsts)
        draw, cross = draw | lines, cross | crosses
    return draw, cross


def early_closings(board: Board) -> Iterator[tuple[int, int]]:
    """Yield each open edge that would close a loop that is no solution, with the rest of it."""
    lattice, ends = board.lattice, board.ends
    gaps = lattice.tally(ends)[1] & board.open
    while gaps:
        gaps ^= (gap := lowest(gaps))
        dots = lattice.around(gap) & ends
        reached = lattice.flood(lowest(dots), board.lines | lattice.dots)
        if reached & dots == dots and not board.is_solved_by(reached & board.lines | gap):
            yield gap, reached & board.lines


def closing(board: Board) -> Marks:
    """Return the crosses that keep every loop from closing too early."""
    return 0, sum(gap for gap, _ in early_closings(board))
