"""A position: the slots that hold a bridge, and those that still could.

What a reader sees at a glance takes no step. A slot closes by itself when a bridge crosses it, or
when one of its islands has no need of it.
"""

from collections.abc import Iterator, Sequence

from publisher.logic.model import bits_in, each_bit
from publisher.logic.steps import Cells, Fault, TwoValued
from publisher.puzzles.bridges.chart import FIRST_SITE, Chart, chart_of, sites_of
from publisher.puzzles.bridges.model import Bridges

MOST_NAMED = 4  # islands of a group


class Board(TwoValued):
    """A Bridges puzzle's `Position`."""

    __slots__ = ("built", "chart", "columns", "needs", "numbers", "open")

    def __init__(self, chart: Chart, numbers: Sequence[int], columns: int) -> None:
        self.chart, self.numbers, self.columns = chart, numbers, columns
        self.needs = list(numbers)  # how many more bridges each island must get
        self.built, self.open = 0, chart.all_slots
        for slots, number in zip(chart.slots, numbers, strict=True):
            if number == 1:
                self.open &= ~slots | chart.firsts

    @classmethod
    def of(cls, puzzle: Bridges) -> "Board":
        islands = puzzle.islands
        return cls(chart_of(tuple(islands)), list(islands.values()), len(puzzle.givens[0]))

    def copy(self) -> "Board":
        twin = Board.__new__(Board)
        twin.chart, twin.numbers, twin.columns = self.chart, self.numbers, self.columns
        twin.needs, twin.built, twin.open = self.needs[:], self.built, self.open
        return twin

    def build(self, slots: int) -> None:
        """Put a bridge in each of some empty slots, and close the slots that they rule out."""
        chart, needs, free = self.chart, self.needs, self.open & ~slots
        self.built |= slots
        while slots:
            slot = slots.bit_length() - 1
            slots ^= 1 << slot
            free &= ~chart.crossing[slot >> 1]
            for island in chart.ends[slot >> 1]:
                needs[island] = need = needs[island] - 1
                if need == 1:
                    free &= ~((free & chart.slots[island] & chart.firsts) << 1)
                elif need < 1:
                    free &= ~chart.slots[island]
        self.open = free

    def place(self, site: int, value: int) -> None:
        slot = site - FIRST_SITE
        if value:
            self.build((1 << slot | 1 << (slot & ~1)) & ~self.built)
        else:
            self.open &= ~(1 << slot | 1 << (slot | 1))

    def value(self, site: int) -> int | None:
        slot = site - FIRST_SITE
        return None if slot < 0 or self.open >> slot & 1 else self.built >> slot & 1

    def open_sites(self) -> Iterator[int]:
        return each_bit(self.open, FIRST_SITE)

    def fault(self) -> Fault | None:
        # No step builds on a closed slot, so bridges cannot cross or be too many for an island.
        chart, free = self.chart, self.open
        for island, need in enumerate(self.needs):
            if need and not 0 < need <= (free & chart.slots[island]).bit_count():
                facts = {"island": self.named(1 << island), "number": self.numbers[island]}
                return Fault([self.cell(island), *self.evidence(1 << island)], "short", facts)
        group, *others = chart.groups(self.built | free)
        if not others:
            return None
        wording = "cut-off" if group.bit_count() <= MOST_NAMED else "group-cut-off"
        facts = {"islands": self.named(group), "count": group.bit_count()}
        return Fault([*self.cells(group), *self.evidence(group)], wording, facts)

    # What steps and faults are told with

    def cell(self, island: int) -> int:
        """Return the site of an island's cell."""
        row, column = self.chart.places[island]
        return row * self.columns + column

    def cells(self, islands: int) -> list[int]:
        """Return the sites of some islands' cells."""
        return [self.cell(island) for island in bits_in(islands)]

    def named(self, islands: int) -> Cells:
        """Return the fact that names some islands, or only the first if they are many."""
        cells = self.cells(islands)
        return Cells(cells if len(cells) <= MOST_NAMED else cells[:1])

    def evidence(self, islands: int) -> list[int]:
        """Return the sites of some islands' slots, and of the bridges that closed any of them."""
        chart, built, slots = self.chart, self.built, 0
        for island in bits_in(islands):
            slots |= chart.slots[island]
            for pair, other in chart.ways[island]:
                if pair & ~(built | self.open):
                    crossing = built & chart.crossing[pair.bit_length() // 2 - 1]
                    is_sated = self.needs[other] < (pair & ~built).bit_count()
                    slots |= crossing or (built & chart.slots[other] if is_sated else 0)
        return sites_of(slots)
