"""Counts the lines at every corner at once.

A *corner* is the two sides of a cell that meet at one of its dots, and it holds 0, 1 or 2 lines. A
cell's opposite corners add up to its number, and a dot's add up to 0 or 2. So what is known of one
corner passes along a diagonal. A corner is kept at its upper node, and its lower node is one `pace`
further on: `stride + 1` or `stride - 1`.
"""

from collections.abc import Iterator

from publisher.puzzles.loop.board import Board, Marks
from publisher.puzzles.loop.lattice import moved

Counts = tuple[int, int, int]  # the corners that may hold 0 lines, 1 and 2


class Diagonals:
    """The corners that lie along the diagonals which run down to the right (1) or left (-1)."""

    __slots__ = ("board", "own", "pace", "side")

    def __init__(self, board: Board, side: int) -> None:
        stride, nodes = board.lattice.stride, board.lattice.nodes
        self.board, self.side, self.pace = board, side, stride + side
        way, way_below = moved(board.ways, -side), board.ways >> stride
        gap, gap_below = nodes ^ moved(board.lines, -side), nodes ^ board.lines >> stride
        self.own = gap & gap_below, way & gap_below | way_below & gap, way & way_below

    def edges_of(self, corners: int) -> int:
        return moved(corners, self.side) | corners << self.board.lattice.stride

    def past_dots(self, known: Counts, onto: Counts) -> Counts:
        """Return `onto`, less the counts that the `known` corner across each dot rules out."""
        (zero, one, two), pace, lattice = known, self.pace, self.board.lattice
        below, even = lattice.dots, zero | two
        above = below >> pace
        others = lattice.nodes ^ (below | above)
        return (
            onto[0] & (even << pace & below | even >> pace & above | others),
            onto[1] & (one << pace & below | one >> pace & above | others),
            onto[2] & (zero << pace & below | zero >> pace & above | others),
        )

    def past_numbers(self, known: Counts) -> Counts:
        """Return some counts, less those that the corner across each numbered cell rules out."""
        (zero, one, two), pace, (_, ones, twos, threes) = known, self.pace, self.board.numbers
        # The cells whose upper corner may hold each count; the lower corner is at the cell itself.
        top_0, top_1, top_2 = zero << pace, one << pace, two << pace
        one_low, two_low, three_low = ones & top_1 & zero, twos & top_2 & zero, threes & top_2 & one
        one_up, two_up, three_up = ones & top_0 & one, twos & top_0 & two, threes & top_1 & two
        shared, numbered = twos & top_1 & one, ones | twos | threes
        others = self.board.lattice.nodes ^ (numbered | numbered >> pace)
        return (
            zero & others | one_low | two_low | (one_up | two_up) >> pace,
            one & others | one_up | shared | three_low | (one_low | shared | three_up) >> pace,
            two & others | two_up | three_up | (two_low | three_low) >> pace,
        )

    def marks(self, known: Counts) -> Marks:
        """Return the open edges that are decided by corners with just one count left."""
        (zero, one, two), (may_be_bare, _, may_be_full) = known, self.own
        single = one ^ one & (zero | two)
        draw = two ^ two & (zero | one) | single ^ single & may_be_full
        cross = zero ^ zero & (one | two) | single ^ single & may_be_bare
        undecided = self.board.open
        return draw and self.edges_of(draw) & undecided, cross and self.edges_of(cross) & undecided

    def by_one_number(self) -> Iterator[Counts]:
        """Yield what one number and its dots show of its own corners, and of those beyond."""
        yield (inner := self.past_numbers(self.past_dots(self.own, self.own)))
        yield self.past_dots(inner, self.own)

    def by_twos(self, twos: int) -> Counts:
        """Return the counts beyond some 2s, whose corners on these diagonals each hold one line."""
        (zero, one, two), single = self.own, twos | twos >> self.pace
        return self.past_dots((zero & ~single, one, two & ~single), self.own)

    def by_all_numbers(self) -> Counts:
        """Return the counts that are left once they have passed along the whole diagonals."""
        known = self.past_dots(self.own, self.own)
        while (inner := self.past_numbers(known)) != known:
            known = self.past_dots(inner, inner)
        return known


def cornered_twos(board: Board, side: int) -> int:
    """Return the untouched 2s that have a dot with no other way, on the diagonals to one side."""
    lattice, pace = board.lattice, board.lattice.stride + side
    _, _, three_open, four_open = lattice.tally(board.open)
    bends = lattice.dots & ~(three_open | lattice.around(board.lines))
    return board.numbers[2] & four_open & (bends << pace | bends >> pace)


def corners(board: Board) -> Marks:
    """Return what follows from the corners of any one number."""
    draw = cross = 0
    for side in (1, -1):
        diagonals = Diagonals(board, side)
        for known in diagonals.by_one_number():
            lines, crosses = diagonals.marks(known)
            draw, cross = draw | lines, cross | crosses
    return draw, cross


def twos_in_corners(board: Board) -> Marks:
    """Return what follows from 2s whose lines must turn together."""
    for side in (1, -1):
        if twos := cornered_twos(board, -side):
            diagonals = Diagonals(board, side)
            if any(marks := diagonals.marks(diagonals.by_twos(twos))):
                return marks
    return 0, 0


def chains(board: Board) -> Marks:
    """Return what follows from the corners of numbers that lie along a diagonal."""
    falling, rising = Diagonals(board, 1), Diagonals(board, -1)
    first, second = falling.marks(falling.by_all_numbers()), rising.marks(rising.by_all_numbers())
    return first[0] | second[0], first[1] | second[1]
