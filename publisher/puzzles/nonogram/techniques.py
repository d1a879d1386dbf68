"""The techniques that look along one row or column. Each is a function of what the line holds.

None finds less when more cells are known, so the order in which they are used changes no grade.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from publisher.puzzles.nonogram.lines import Runs, settle


class Finding(NamedTuple):
    """The cells of a line that a technique shades and leaves blank, some of them known already."""

    shaded: int
    blank: int = 0
    run: int = 0  # the length that its sentence names
    wording: str = ""  # in place of the technique's name in its phrase's key


class End(NamedTuple):
    """A line as seen from one end, past its blanks and the runs that are finished there."""

    runs: Runs  # those that are left, from the nearest
    shaded: int  # with the first unfinished cell as the lowest bit
    blank: int  # likewise, with one more after the last unfinished cell
    length: int
    first: int  # the place of the first unfinished cell in the whole line
    is_reversed: bool

    def cells(self, start: int, stop: int) -> int:
        """Return a bit mask over the whole line for this part's cells `start` up to `stop`."""
        stop = min(stop, self.length)
        lowest = self.first + 1 - stop if self.is_reversed else self.first + start
        return (1 << stop - start) - 1 << lowest if start < stop else 0


class View(NamedTuple):
    """A line that has an undecided cell, and in which the runs can fit."""

    runs: Runs
    length: int
    shaded: int
    blank: int
    ends: tuple[End, End]


Rule = Callable[[View], Iterator[Finding]]


def _lowest(cells: int) -> int:
    return (cells & -cells).bit_length() - 1


def _reversed(cells: int, length: int) -> int:
    return int(f"{cells:0{length}b}"[::-1], 2)


def _stretches(cells: int) -> Iterator[int]:
    """Yield each unbroken stretch of some cells."""
    while cells:
        rest = cells & cells + (cells & -cells)
        yield cells ^ rest
        cells = rest


@lru_cache(maxsize=1 << 12)
def _view(runs: Runs, length: int, shaded: int, blank: int) -> View:
    undecided = (1 << length) - 1 & ~(shaded | blank)
    start = (blank & (undecided & -undecided) - 1).bit_length()
    after = blank >> undecided.bit_length()
    stop = undecided.bit_length() + _lowest(after) if after else length
    run_starts, span = shaded & ~(shaded << 1), stop - start
    done_before = (run_starts & (1 << start) - 1).bit_count()
    left = runs[done_before : len(runs) - (run_starts >> stop).bit_count()]
    dark, light = (cells >> start & (1 << span) - 1 for cells in (shaded, blank))
    near = End(left, dark, light | 1 << span, span, start, False)
    dark, light = _reversed(dark, span), _reversed(light, span)
    far = End(left[::-1], dark, light | 1 << span, span, stop - 1, True)
    return View(runs, length, shaded, blank, (near, far))


def exact_fit(line: View) -> Iterator[Finding]:
    """Fill a line whose runs, with one blank between them, take all of its length."""
    every = (1 << line.length) - 1
    if not line.runs:
        yield Finding(0, every, wording="empty-line")
    elif sum(line.runs) + len(line.runs) - 1 == line.length:
        shaded = 0
        for run in reversed(line.runs):
            shaded = shaded << run + 1 | (1 << run) - 1
        yield Finding(shaded, every & ~shaded, line.length)


def finished_line(line: View) -> Iterator[Finding]:
    """Leave the rest of a line blank once all of its runs are shaded."""
    if line.shaded.bit_count() == sum(line.runs):
        yield Finding(0, (1 << line.length) - 1 & ~line.shaded)


def edge(line: View) -> Iterator[Finding]:
    """Finish a run that starts at an end, and put a blank after it."""
    for end in line.ends:
        if end.runs and end.shaded & 1:
            run = end.runs[0]
            yield Finding(end.cells(0, run), end.cells(run, run + 1), run)


def overlap(line: View) -> Iterator[Finding]:
    """Shade the cells that a run covers when it is pushed to either end."""
    end, start = line.ends[0], 0
    slack, shaded = end.length - sum(end.runs) - len(end.runs) + 1, 0
    for run in end.runs:
        shaded |= end.cells(start + slack, start + run)
        start += run + 1
    yield Finding(shaded, 0, end.length)


def small_gap(line: View) -> Iterator[Finding]:
    """Leave a gap blank if it is too short for the only runs that could lie in it."""
    for end in line.ends:
        if end.runs and (gap := _lowest(end.blank)) < end.runs[0]:
            yield Finding(0, end.cells(0, gap), end.runs[0], "small-first-gap")
    end = line.ends[0]
    for gap in _stretches((1 << end.length) - 1 & ~end.blank):
        if gap.bit_count() < min(end.runs, default=0):
            yield Finding(0, gap << end.first, min(end.runs))


def near_edge(line: View) -> Iterator[Finding]:
    """Extend a shaded cell that is so near an end that it must belong to the first run."""
    for end in line.ends:
        if end.runs and end.shaded and (at := _lowest(end.shaded)) <= (run := end.runs[0]):
            reach = at + _lowest(~(end.shaded >> at))
            yield Finding(end.cells(at, run), end.cells(0, reach - run), run)


def one_run_left(line: View) -> Iterator[Finding]:
    """Join the shaded cells of a line's last run, and leave blank what it cannot reach."""
    end = line.ends[0]
    if len(end.runs) == 1 and end.shaded:
        first, stop, run = _lowest(end.shaded), end.shaded.bit_length(), end.runs[0]
        too_far = end.cells(0, stop - run) | end.cells(first + run, end.length)
        walled = end.cells(0, (end.blank & (1 << first) - 1).bit_length())
        walled |= end.cells(stop + _lowest(end.blank >> stop), end.length)
        yield Finding(end.cells(first, stop), too_far | walled, run)


def longest_run(line: View) -> Iterator[Finding]:
    """Put a blank at each end of a block that is as long as the longest run left."""
    end = line.ends[0]
    for block in _stretches(end.shaded):
        if block.bit_count() == max(end.runs):
            sides = (block << 1 | block >> 1) & ~block & (1 << end.length) - 1
            yield Finding(0, sides << end.first, block.bit_count())


def whole_line(line: View) -> Iterator[Finding]:
    """Mark the cells on which all the ways to lay the runs agree."""
    if found := settle(*line[:4]):
        yield Finding(*found)


# Each technique's grade, rating and rule, from the easiest.
RULES: dict[str, tuple[str, float, Rule]] = {
    "exact-fit": ("easy", 1.0, exact_fit),
    "finished-line": ("easy", 1.1, finished_line),
    "edge": ("easy", 1.3, edge),
    "overlap": ("easy", 1.6, overlap),
    "one-run-left": ("medium", 2.0, one_run_left),
    "small-gap": ("medium", 2.2, small_gap),
    "near-edge": ("medium", 2.4, near_edge),
    "longest-run": ("medium", 2.6, longest_run),
    "whole-line": ("hard", 3.5, whole_line),
}


@lru_cache(maxsize=1 << 17)
def first_finding(name: str, runs: Runs, length: int, shaded: int, blank: int) -> Finding | None:
    """Return the first new cells that a technique finds in a line, if the line can be solved."""
    known = shaded | blank
    if known + 1 == 1 << length or settle(runs, length, shaded, blank) in (None, (shaded, blank)):
        return None
    for found in RULES[name][2](_view(runs, length, shaded, blank)):
        if (found.shaded | found.blank) & ~known:
            return found._replace(shaded=found.shaded & ~known, blank=found.blank & ~known)
    return None


@lru_cache(maxsize=1 << 16)
def settle_by(
    grade: str, runs: Runs, length: int, shaded: int, blank: int
) -> tuple[int, int] | None:
    """Return a line's shaded and blank cells once a grade's techniques have found all they can."""
    most = settle(runs, length, shaded, blank)
    if most is None or grade not in _UP_TO:
        return most
    while (shaded, blank) != most:
        line, before = _view(runs, length, shaded, blank), shaded | blank
        for rule in _UP_TO[grade]:
            for found in rule(line):
                shaded, blank = shaded | found.shaded, blank | found.blank
        if shaded | blank == before:
            break
    return shaded, blank


_UP_TO = {
    grade: [rule for own, _, rule in RULES.values() if own in ("easy", grade)]
    for grade in ("easy", "medium")
}
