"""Solving a nonogram one whole line at a time, quickly and with no evidence.

A set of cells in a line is an integer, whose lowest bit is the first cell.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby

Runs = tuple[int, ...]


def runs_of(cells: Iterable[int]) -> Runs:
    """Return the lengths of the runs of shaded cells in a line."""
    return tuple(len(list(run)) for shaded, run in groupby(cells) if shaded)


@lru_cache(maxsize=1 << 16)
def starts_of(runs: Runs, length: int, shaded: int, blank: int) -> tuple[int, ...] | None:
    """Return the cells at which each run can start, or None if the runs do not fit the line."""
    # One more cell, which is blank, lets the last run be followed by a gap like the others.
    may_be_blank = (2 << length) - 1 & ~shaded
    may_be_shaded = (1 << length) - 1 & ~blank
    reached, forward = 1, []
    for run in runs:
        reached |= (reached & may_be_blank) + may_be_blank ^ may_be_blank
        starts = reached & may_be_blank >> run
        for offset in range(run):
            starts &= may_be_shaded >> offset
        forward.append(starts)
        reached = starts << run + 1
    reached |= (reached & may_be_blank) + may_be_blank ^ may_be_blank
    if not reached >> length + 1 & 1:
        return None
    later = 2 << length
    for index in reversed(range(len(runs))):
        forward[index] &= _spread_back(later, may_be_blank) >> runs[index] + 1
        later = forward[index]
    return tuple(forward)


def ways_of(runs: Runs, length: int, shaded: int, blank: int) -> Iterator[tuple[range, ...]]:
    """Yield each way in which the runs can lie, as the cells of each run."""
    places = starts_of(runs, length, shaded, blank)

    def onward(index: int, first: int) -> Iterator[tuple[range, ...]]:
        if index == len(runs):
            yield from () if shaded >> first else [()]
            return
        for start in range(first, length):
            if places and places[index] >> start & 1:
                own = range(start, start + runs[index])
                yield from ((own, *rest) for rest in onward(index + 1, own.stop + 1))
            if shaded >> start & 1:
                break

    return onward(0, 0) if places is not None else iter(())


def _spread_back(cells: int, passable: int) -> int:
    """Return `cells`, and those from which `passable` cells lead up to one of them."""
    stride = 1
    while passable:
        cells |= cells >> stride & passable
        passable &= passable >> stride
        stride *= 2
    return cells


@lru_cache(maxsize=1 << 16)
def settle(runs: Runs, length: int, shaded: int, blank: int) -> tuple[int, int] | None:
    """Return the cells that must be shaded and must be blank, or None if the runs do not fit."""
    places = starts_of(runs, length, shaded, blank)
    if places is None:
        return None
    may_be_blank = (2 << length) - 1 & ~shaded
    covered = gaps = 0
    after = 1
    for run, starts in zip((*runs, 0), (*places, 2 << length), strict=True):
        onward = after | (after & may_be_blank) + may_be_blank ^ may_be_blank
        gaps |= onward & may_be_blank & _spread_back(starts, may_be_blank) >> 1 | starts << run
        for offset in range(run):
            covered |= starts << offset
        after = starts << run + 1
    every = (1 << length) - 1
    return every & ~gaps, every & ~covered
