"""A position as two sets of edges: the lines, and the ways, which are those not crossed out."""

from collections.abc import Iterator, Sequence

from publisher.logic.model import Size, bits_in, each_bit
from publisher.logic.steps import Cells, Fault, TwoValued
from publisher.puzzles.loop.lattice import Lattice, lattice_of, lowest
from publisher.puzzles.loop.model import CROSS, LINE, Loop

Marks = tuple[int, int]  # the open edges to draw, and those to cross out


class Board(TwoValued):
    """A loop puzzle's `Position`. `numbers` has the cells that hold 0, 1, 2 and 3."""

    __slots__ = ("lattice", "lines", "numbers", "ways")

    def __init__(self, lattice: Lattice, numbers: Sequence[int], lines: int, ways: int) -> None:
        self.lattice, self.numbers, self.lines, self.ways = lattice, numbers, lines, ways

    @classmethod
    def of(cls, puzzle: Loop) -> "Board":
        lattice, numbers = lattice_of(Size.of(puzzle.givens)), [0] * 4
        cells = (cell for row in puzzle.givens for cell in row)
        for spot, number in zip(lattice.cell_spots, cells, strict=True):
            if number is not None:
                numbers[number] |= 1 << spot
        return cls(lattice, numbers, 0, lattice.edges)

    @property
    def open(self) -> int:
        return self.ways ^ self.lines

    @property
    def ends(self) -> int:
        """The dots at which a line stops."""
        return self.lattice.outline(self.lines) & self.lattice.dots

    def number_at(self, node: int) -> int | None:
        """Return the number in a node, which is given as a set of one."""
        return next((number for number, cells in enumerate(self.numbers) if cells & node), None)

    def counts(self) -> tuple[int, int, int]:
        """Return the nodes that take no more lines, those that need every way, and the broken."""
        line_1, line_2, line_3, line_4 = self.lattice.tally(self.lines)
        way_1, way_2, way_3, way_4 = self.lattice.tally(self.ways)
        (zeros, ones, twos, threes), dots = self.numbers, self.lattice.dots
        # A dot that has a line is like a 2.
        twos |= dots & line_1
        counted = ones | twos | threes
        full = zeros | ones & line_1 | twos & line_2 | threes & line_3 | dots ^ dots & way_2
        short = counted ^ (ones & way_2 | twos & way_3 | threes & way_4)
        over = zeros & line_1 | ones & line_2 | twos & line_3 | threes & line_4
        return full, short, over | counted ^ (ones & way_1 | twos & way_2 | threes & way_3)

    def sparing_one(self) -> int:
        """Return the numbered cells that have just one way more than they need."""
        _, way_2, way_3, way_4 = self.lattice.tally(self.ways)
        _, ones, twos, threes = self.numbers
        return threes & way_4 | twos & (way_3 ^ way_4) | ones & (way_2 ^ way_3)

    def path_from(self, spots: int) -> int:
        """Return the lines that are joined to some dots or lines."""
        return self.lattice.flood(spots, self.lines | self.lattice.dots) & self.lines

    def is_solved_by(self, loop: int) -> bool:
        """Tell whether a closed loop holds every line so far, and suits every number."""
        closed = Board(self.lattice, self.numbers, loop, loop)
        return self.lines | loop == loop and not closed.counts()[2]

    def stray_loop(self) -> int:
        """Return a loop that has closed and is no solution, or 0."""
        closed = self.lines ^ self.path_from(self.ends)
        loop = closed and self.path_from(lowest(closed))
        return 0 if not loop or self.is_solved_by(loop) else loop

    # The rest is `Position`.

    def copy(self) -> "Board":
        return Board(self.lattice, self.numbers, self.lines, self.ways)

    def place(self, site: int, value: int) -> None:
        edge = 1 << self.lattice.spot(site)
        if value == LINE:
            self.lines |= edge
        else:
            self.ways &= ~edge

    def value(self, site: int) -> int | None:
        edge = 1 << self.lattice.spot(site) & self.lattice.edges
        return None if not edge or edge & self.open else LINE if edge & self.lines else CROSS

    def open_sites(self) -> Iterator[int]:
        return map(self.lattice.site, each_bit(self.open))

    def fault(self) -> Fault | None:
        lattice = self.lattice
        if node := lowest(self.counts()[2]):
            edges, number = lattice.around(node) & lattice.edges, self.number_at(node)
            is_over = len(bits_in(edges & self.lines)) > (2 if number is None else number)
            wordings = ("stops", "branches") if number is None else ("too-few", "too-many")
            used = edges & self.lines if is_over else edges & ~self.ways
            facts = {"place": Cells(lattice.sites(node)), "number": number}
            return Fault(lattice.sites(node | used), wordings[is_over], facts)
        if loop := self.stray_loop():
            return Fault(lattice.sites(loop), "closes", {"place": Cells(lattice.sites(loop)[:1])})
        return None if self.ways else Fault(lattice.sites(lattice.edges), "no-loop")
