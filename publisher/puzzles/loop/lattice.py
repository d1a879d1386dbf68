"""A grid's cells, edges and dots, as the bits of one integer.

Each has a *spot* on a lattice of half cells, with a ring of outside cells round the grid. A cell or
a dot is a *node*, and its four edges are at 1 and at `stride` from it. So the same four shifts
count the lines round every cell and at every dot.

A cell's site is its usual number. The site of an edge or a dot is its spot, after the cells.
"""

from functools import cache

from publisher.logic.model import Rows, Size, bits_in

Tally = tuple[int, int, int, int]  # the nodes that have at least 1, 2, 3 and 4 of some edges


class Lattice:
    """All that depends only on a grid's size."""

    def __init__(self, size: Size) -> None:
        self.size, self.stride = size, 2 * size.columns + 3
        height, stride = 2 * size.rows + 3, self.stride

        def spots(top: int, left: int) -> int:
            row = sum(1 << x for x in range(left, stride - left, 2))
            return sum(row << y * stride for y in range(top, height - top, 2))

        self.cells, self.dots, self.edges = spots(2, 2), spots(1, 1), spots(1, 2) | spots(2, 1)
        self.ring = spots(0, 0) ^ self.cells
        self.nodes = self.cells | self.dots | self.ring
        self.cell_spots = bits_in(self.cells)  # by site
        self.paces = (-stride, 1, stride, -1)  # to a cell's top, right, bottom and left
        self._cell_sites = {spot: site for site, spot in enumerate(self.cell_spots)}
        self._first = size.cells

    def site(self, spot: int) -> int:
        return self._cell_sites.get(spot, self._first + spot)

    def spot(self, site: int) -> int:
        return self.cell_spots[site] if site < self._first else site - self._first

    def sites(self, spots: int) -> list[int]:
        return [self.site(spot) for spot in bits_in(spots)]

    def around(self, spots: int) -> int:
        """Return the edges of some nodes, or the cells and dots of some edges."""
        stride = self.stride
        return spots << 1 | spots >> 1 | spots << stride | spots >> stride

    def tally(self, edges: int) -> Tally:
        """Count how many of some edges each node has."""
        left, right, up, down = edges << 1, edges >> 1, edges << self.stride, edges >> self.stride
        across, both_across, upright, both_upright = (
            left | right,
            left & right,
            up | down,
            up & down,
        )
        return (
            across | upright,
            both_across | both_upright | across & upright,
            both_across & upright | both_upright & across,
            both_across & both_upright,
        )

    def flood(self, start: int, through: int) -> int:
        """Return the spots in `through` that can be reached from `start`, and `start` itself."""
        stride = self.stride
        while True:
            near = start | (start << 1 | start >> 1 | start << stride | start >> stride) & through
            grown = near | (near << 1 | near >> 1 | near << stride | near >> stride) & through
            if grown == near:
                return grown
            start = grown

    def outline(self, inside: int) -> int:
        """Return the edges that have one of some cells on just one side."""
        return inside << 1 ^ inside >> 1 ^ inside << self.stride ^ inside >> self.stride

    def lines_of(self, solution: Rows) -> int:
        """Return the edges that are lines in a solution."""
        cells = zip(self.cell_spots, (cell for row in solution for cell in row), strict=True)
        return self.outline(sum(1 << spot for spot, is_inside in cells if is_inside))


@cache
def lattice_of(size: Size) -> Lattice:
    return Lattice(size)


def lowest(spots: int) -> int:
    """Return the first of some spots, as a set of one."""
    return spots & -spots


def moved(spots: int, pace: int) -> int:
    """Return some spots, each moved by a pace that may be negative."""
    return spots << pace if pace > 0 else spots >> -pace
