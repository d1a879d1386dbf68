"""Counts a Kakuro's solutions. Parts that share no run are searched apart, or large grids stall."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import fsum

from publisher.base.job import checkpoint
from publisher.puzzles.kakuro.runs import Runs
from publisher.puzzles.kakuro.sums import by_fitting, digits_in

MOST_GUESSES, DEEPEST = 5_000, 300

Notes = list[int]


class _TooLong(Exception):
    """The search is given up."""


def solutions(runs: Runs, totals: Sequence[int], notes: Notes) -> list[Notes] | None:
    """Return up to two ways to leave one candidate in each cell, or None if that takes too long."""
    notes = notes.copy()
    if not runs.narrow(notes, totals, by_fitting, range(len(totals))):
        return []
    try:
        return _Search(runs, totals).fillings(notes, runs.open, 2, 0)
    except _TooLong:
        return None


class _Search:
    def __init__(self, runs: Runs, totals: Sequence[int]) -> None:
        self._runs, self._totals, self._guesses = runs, totals, 0
        self._failures = Counter[int]()  # by run; cells where guesses fail are tried sooner

    def fillings(self, notes: Notes, cells: Sequence[int], most: int, depth: int) -> list[Notes]:
        """Return up to `most` ways to settle some cells."""
        found = [notes.copy() for _ in range(most)]
        count = 1
        for part in sorted(self._parts(notes, cells), key=len):
            if not (own := self._guessed(notes, part, most if count == 1 else 1, depth)):
                return []
            count = max(count, len(own))
            for whole, filled in zip(found, (own[0], own[-1]), strict=False):
                for cell in part:
                    whole[cell] = filled[cell]
        return found[:count]

    def _guessed(self, notes: Notes, part: list[int], most: int, depth: int) -> list[Notes]:
        through, failures, found = self._runs.through, self._failures, list[Notes]()

        def freedom(cell: int) -> float:
            across, down = through[cell]
            return notes[cell].bit_count() / (1 + failures[across] + failures[down])

        cell = min(part, key=freedom)
        likely = sum(self._share(notes, run, cell) for run in through[cell]) / 2
        for digit in sorted(digits_in(notes[cell]), key=lambda digit: abs(digit - likely)):
            checkpoint()
            self._guesses += 1
            if self._guesses > MOST_GUESSES or depth > DEEPEST:
                raise _TooLong
            supposed = notes.copy()
            supposed[cell] = 1 << digit
            if self._runs.narrow(supposed, self._totals, by_fitting, through[cell]):
                found += self.fillings(supposed, part, most - len(found), depth + 1)
            else:
                failures.update(through[cell])
            if len(found) == most:
                break
        return found

    def _share(self, notes: Notes, run: int, cell: int) -> float:
        """Return what a run leaves for a cell, if its other cells have middling candidates."""
        others = (digits_in(notes[at]) for at in self._runs.cells[run] if at != cell)
        return self._totals[run] - fsum(sum(digits) / len(digits) for digits in others)

    def _parts(self, notes: Notes, cells: Sequence[int]) -> Iterator[list[int]]:
        """Yield the groups of unsettled cells that runs join."""
        runs, left = self._runs, {cell for cell in cells if notes[cell].bit_count() > 1}
        while left:
            part = [left.pop()]
            for cell in part:
                for run in runs.through[cell]:
                    part += (joined := left.intersection(runs.cells[run]))
                    left -= joined
            yield part
