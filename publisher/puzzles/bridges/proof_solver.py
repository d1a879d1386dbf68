"""Solves a printed puzzle for `verify`, with rules and a search that the maker does not use."""

from collections.abc import Iterable, Mapping
from itertools import pairwise

from publisher.base.job import checkpoint
from publisher.puzzles.bridges.model import Place, Solution
from publisher.verify.proving import first_two

MOST_GUESSES = 5000

Pair = tuple[Place, Place]
Ranges = dict[Pair, tuple[int, int]]  # the fewest and the most bridges between two islands


class Recount:
    """Narrows the range of bridges between each two facing islands, and guesses when stuck."""

    def __init__(self, numbers: Mapping[Place, int]) -> None:
        by_row, by_column = sorted(numbers), sorted(numbers, key=lambda place: place[::-1])
        level = [(a, b) for a, b in pairwise(by_row) if a[0] == b[0]]
        upright = [(a, b) for a, b in pairwise(by_column) if a[1] == b[1]]
        self.numbers, self.pairs = numbers, sorted(level + upright)
        self.at: dict[Place, list[Pair]] = {place: [] for place in numbers}
        self.crossed: dict[Pair, list[Pair]] = {pair: [] for pair in self.pairs}
        for pair in self.pairs:
            for place in pair:
                self.at[place].append(pair)
        for left, right in level:
            for top, bottom in upright:
                if top[0] < left[0] < bottom[0] and left[1] < top[1] < right[1]:
                    self.crossed[left, right].append((top, bottom))
                    self.crossed[top, bottom].append((left, right))

    def solutions(self) -> list[Solution] | None:
        """Return up to two solutions, or None to give up."""
        if not (start := self._narrowed(dict.fromkeys(self.pairs, (0, 2)), self.numbers)):
            return []
        return first_two(start, self._trimmed, self._cases, _bridges_in, MOST_GUESSES)

    def _cases(self, ranges: Ranges) -> list[Ranges]:
        """Return the guesses for the first pair that is undecided. After `_trimmed` it has some."""
        pair = next((pair for pair, (low, high) in ranges.items() if low < high), None)
        return self._guesses(ranges, pair) if pair else []

    def _guesses(self, ranges: Ranges, pair: Pair) -> list[Ranges]:
        """Return what follows from each number of bridges that a pair can have."""
        low, high = ranges[pair]
        tried = (self._narrowed(ranges | {pair: (n, n)}, pair) for n in range(low, high + 1))
        return [one for one in tried if one]

    def _trimmed(self, ranges: Ranges) -> Ranges | None:
        """Drop each number of bridges that soon breaks a rule. Return None if a pair has none."""
        before = None
        while ranges != before:
            before = ranges
            for pair in self.pairs:
                if (now := ranges[pair])[0] < now[1]:
                    checkpoint()
                    if not (left := self._guesses(ranges, pair)):
                        return None
                    kept = left[0][pair][0], left[-1][pair][1]
                    ranges = left[0] if len(left) == 1 else ranges | {pair: kept}
        return ranges

    def _narrowed(self, ranges: Ranges, changed: Iterable[Place]) -> Ranges | None:
        """Apply the rules in place, from some islands outwards. Return None if one is broken."""
        waiting = set(changed)
        while waiting:
            own = self.at[place := waiting.pop()]
            above = self.numbers[place] - sum(ranges[pair][0] for pair in own)
            below = sum(ranges[pair][1] for pair in own) - self.numbers[place]
            if above < 0 or below < 0:
                return None
            for pair in own:
                low, high = ranges[pair]
                if (narrower := (max(low, high - below), min(high, low + above))) != (low, high):
                    ranges[pair] = narrower
                    waiting.update(pair)
                for other in self.crossed[pair] if narrower[0] else ():
                    if ranges[other][0]:
                        return None
                    if ranges[other][1]:
                        ranges[other] = 0, 0
                        waiting.update(other)
        return ranges if self._can_be_joined(ranges) else None

    def _can_be_joined(self, ranges: Ranges) -> bool:
        reached, waiting = set[Place](), [next(iter(self.numbers))]
        while waiting:
            if (place := waiting.pop()) not in reached:
                reached.add(place)
                for pair in self.at[place]:
                    if ranges[pair][1]:
                        waiting += pair
        return len(reached) == len(self.numbers)


def _bridges_in(ranges: Ranges) -> Solution:
    return tuple((*a, *b, count) for (a, b), (count, _) in ranges.items() if count)
