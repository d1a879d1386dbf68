"""Where bridges could go, which depends only on where the islands are.

A span joins two islands that face each other. It has two slots, for its first bridge and its
second, and each slot holds 0 or 1. Sets of slots and of islands are held as an integer's bits.
"""

from collections.abc import Iterable
from functools import lru_cache

from publisher.logic.model import LONGEST_SIDE, bits_in
from publisher.puzzles.bridges.model import Place, Solution

FIRST_SITE = LONGEST_SIDE**2  # a slot's site is this much more than its bit, so it is no cell's


class Chart:
    """The islands, in reading order, and their spans. Span n has the slots 2n and 2n + 1."""

    def __init__(self, places: tuple[Place, ...]) -> None:
        self.places = places
        self.ends: list[tuple[int, int]] = []  # of each span, the upper or left island first
        self.ways: list[list[tuple[int, int]]] = [[] for _ in places]  # slots, and the partner
        self.slots = [0] * len(places)  # of each island
        self.crossing: list[int] = []  # for each span, the slots that it would cut
        self._passing: dict[Place, int] = {}
        above: dict[int, int] = {}
        for island, (row, column) in enumerate(places):
            if column in above:
                self._add_span(above[column], island)
            if island and places[island - 1][0] == row:
                self._add_span(island - 1, island)
            above[column] = island
        self.all_slots = (1 << 2 * len(self.ends)) - 1
        self.firsts = self.all_slots // 3
        self.all_islands = (1 << len(places)) - 1

    def _add_span(self, start: int, end: int) -> None:
        span = len(self.ends)
        self.ends.append((start, end))
        self.crossing.append(0)
        for island, other in ((start, end), (end, start)):
            self.ways[island].append((3 << 2 * span, other))
            self.slots[island] |= 3 << 2 * span
        for place in self.water(span):
            if (crossed := self._passing.setdefault(place, span)) != span:
                self.crossing[span] |= 3 << 2 * crossed
                self.crossing[crossed] |= 3 << 2 * span

    def water(self, span: int) -> list[Place]:
        """Return the places that a span passes over."""
        start, end = self.ends[span]
        (top, left), (bottom, right) = self.places[start], self.places[end]
        if top == bottom:
            return [(top, column) for column in range(left + 1, right)]
        return [(row, left) for row in range(top + 1, bottom)]

    def joined_to(self, island: int, slots: int) -> int:
        """Return the islands that can be reached from `island` over some slots."""
        reached, waiting, ways = 1 << island, [island], self.ways
        for own in waiting:
            for pair, other in ways[own]:
                if pair & slots and not reached >> other & 1:
                    reached |= 1 << other
                    waiting.append(other)
        return reached

    def groups(self, slots: int) -> list[int]:
        """Return the sets of islands that some slots join, the smallest first."""
        found, left = [], self.all_islands
        while left:
            found.append(self.joined_to(left.bit_length() - 1, slots))
            left ^= found[-1]
        return sorted(found, key=int.bit_count)

    def solution(self, built: int) -> Solution:
        """Return the bridges in some slots, as the manifest lists them."""
        counts = ((built >> 2 * span & 3).bit_count() for span in range(len(self.ends)))
        pairs = zip(self.ends, counts, strict=True)
        return tuple(sorted((*self.places[a], *self.places[b], n) for (a, b), n in pairs if n))

    def built_in(self, solution: Solution) -> int:
        """Return the slots that hold a solution's bridges."""
        counts = {bridge[:4]: bridge[4] for bridge in solution}
        return sum(
            (1 << counts.get((*self.places[start], *self.places[end]), 0)) - 1 << 2 * span
            for span, (start, end) in enumerate(self.ends)
        )


@lru_cache(maxsize=64)
def chart_of(places: tuple[Place, ...]) -> Chart:
    """Return the chart of some islands, which must be in reading order."""
    return Chart(places)


def sites_of(slots: int) -> list[int]:
    """Return the sites of some slots."""
    return [FIRST_SITE + slot for slot in bits_in(slots)]


def span_at(site: int) -> tuple[int, int]:
    """Return the span that a slot's site is on, and 0 for its first bridge or 1 for its second."""
    return divmod(site - FIRST_SITE, 2)


def bounds(values: Iterable[tuple[int, int]]) -> dict[int, tuple[int, int]]:
    """Return the fewest and the most bridges on each span, given the values of some slots."""
    found: dict[int, tuple[int, int]] = {}
    for site, value in values:
        span, before = span_at(site)
        fewest, most = found.get(span, (0, 2))
        found[span] = (max(fewest, before + 1), most) if value else (fewest, min(most, before))
    return found
