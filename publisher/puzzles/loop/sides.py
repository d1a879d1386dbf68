"""Works out which cells are inside the loop, and what follows from that."""

from collections.abc import Iterator
from typing import NamedTuple

from publisher.puzzles.loop.board import Board, Marks


class Sides(NamedTuple):
    inside: int
    outside: int  # with the ring round the grid


def sides_of(board: Board) -> Sides:
    """Return the cells that lines and crosses link to the outside: each line changes the side."""
    lattice, lines = board.lattice, board.lines
    around, unknown, crosses = lattice.around, lattice.cells, lattice.edges ^ board.ways
    inside, outside = 0, lattice.ring
    while True:
        inner, outer = around(inside), around(outside)
        new_inside = around(inner & crosses | outer & lines) & unknown
        new_outside = around(outer & crosses | inner & lines) & (unknown ^ new_inside)
        if not (new_inside or new_outside):
            return Sides(inside, outside)
        inside, outside = inside | new_inside, outside | new_outside
        unknown ^= new_inside | new_outside


def between(board: Board, sides: Sides) -> Marks:
    """Return the marks for the open edges whose two cells both have a known side."""
    inner, outer = board.lattice.tally(sides.inside), board.lattice.tally(sides.outside)
    return inner[0] & outer[0] & board.open, (inner[1] | outer[1]) & board.open


def beside_numbers(board: Board, sides: Sides, cells: int) -> Iterator[tuple[str, Marks]]:
    """Yield what follows for those of some cells that have room for one more line, or one cross.

    The edges towards two neighbours on the same side are alike. Towards one inside and one outside
    they differ, so those two take the last line or cross.
    """
    lattice, (_, ones, twos, threes), undecided = board.lattice, board.numbers, board.open
    around, cells = lattice.around, cells & ~(sides.inside | sides.outside)
    inner, outer = around(sides.inside) & undecided, around(sides.outside) & undecided
    (one_in, two_in, _, _), (one_out, two_out, _, _) = lattice.tally(inner), lattice.tally(outer)
    mixed = one_in & one_out & cells
    if not (mixed or (two_in | two_out) & cells):
        return
    line_1, line_2, line_3, _ = lattice.tally(board.lines)
    one_line = cells & (ones & ~line_1 | twos & (line_1 ^ line_2) | threes & (line_2 ^ line_3))
    one_cross = cells & board.sparing_one()
    for edges, alike in ((inner, two_in), (outer, two_out)):
        yield "alike", (around(alike & one_cross) & edges, around(alike & one_line) & edges)
    rest = undecided & ~(inner | outer)
    yield "unlike", (around(mixed & one_cross) & rest, around(mixed & one_line) & rest)


def by_sides(board: Board) -> Marks:
    """Return all that follows from the cells whose side is known."""
    draw, cross = between(board, sides := sides_of(board))
    for _, (lines, crosses) in beside_numbers(board, sides, board.lattice.cells):
        draw, cross = draw | lines, cross | crosses
    return draw, cross
