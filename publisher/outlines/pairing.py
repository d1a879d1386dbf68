"""Shares the pictures among the pairs of a start and a goal, so that each suits its line."""

from collections.abc import Mapping, Sequence
from functools import cache

from publisher.outlines.library import least_sides, pairs


@cache
def shapes_by_pair() -> Mapping[tuple[str, str], Sequence[str]]:
    """Return the shapes that go with each pair. The simplest shapes and their pairs come first.

    A shape goes with a pair that it is part of, and any other with a pair that has fewest so far.
    """
    least = least_sides()
    shared: dict[tuple[str, str], list[str]] = {pair[:2]: [] for pair in pairs()}

    def claim(pair: tuple[str, str]) -> tuple[int, int]:
        """Put last the pairs that will soon have a shape of their own."""
        waiting = (least[name] for name in pair if name in least and name not in shared[pair])
        return len(shared[pair]), -min(waiting, default=99)

    for name in sorted(least, key=least.__getitem__):
        own = [pair for pair in shared if name in pair]
        shared[min(own or shared, key=claim)].append(name)
    return dict(sorted(shared.items(), key=lambda item: least[item[1][0]]))
