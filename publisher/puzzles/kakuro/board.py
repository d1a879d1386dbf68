"""A Kakuro that is partly solved."""

from collections.abc import Iterator, Sequence
from copy import copy
from typing import NamedTuple

from publisher.logic.steps import Fault
from publisher.puzzles.kakuro.model import Kakuro, is_block
from publisher.puzzles.kakuro.runs import Runs
from publisher.puzzles.kakuro.sums import ALL, Notes, digits_in, still_wanted, ways


class RunName(NamedTuple):
    """A fact that is worded as "the 16 across from R2C3"."""

    total: int
    way: str
    first: int


class Board:
    """A Kakuro's `Position`. A cell's candidates always suit what is left of both its sums."""

    def __init__(self, runs: Runs, totals: Sequence[int]) -> None:
        self.runs, self.totals = runs, totals
        self.notes = [ALL * (cell in runs.through) for cell in range(runs.open[-1] + 1)]
        self.blanks = dict.fromkeys(runs.open)  # a set that keeps its order
        self.known = [0] * len(totals)  # the digits placed in each run
        self._fault: Fault | None = None
        self._changes = list(range(len(totals)))  # runs, as they changed
        self._seen: dict[str, int] = {}  # how many changes each technique has found nothing in
        for run in range(len(totals)):
            self._update(run)

    @classmethod
    def of(cls, puzzle: Kakuro) -> "Board":
        cells = [cell for row in puzzle.givens for cell in row]
        runs = Runs(len(puzzle.givens[0]), (at for at, c in enumerate(cells) if not is_block(c)))
        heads = (runs.head(run) for run in range(len(runs.cells)))
        clues = (None if head is None else cells[head] for head in heads)
        totals = [c[at < runs.across] if isinstance(c, tuple) else 0 for at, c in enumerate(clues)]
        board = cls(runs, totals)
        for site in runs.open:
            if cells[site]:
                board.place(site, cells[site])
        return board

    def copy(self) -> "Board":
        twin = copy(self)
        twin.notes, twin.blanks, twin.known = self.notes[:], dict(self.blanks), self.known[:]
        twin._changes, twin._seen = self._changes[:], dict(self._seen)
        return twin

    def filled(self, notes: Sequence[int]) -> "Board":
        """Return a copy in which each blank holds its one candidate in `notes`."""
        twin = self.copy()
        for site in self.blanks:
            twin.place(site, notes[site].bit_length() - 1)
        return twin

    def place(self, site: int, value: int) -> None:
        del self.blanks[site]
        self.notes[site] = 1 << value
        for run in self.runs.through[site]:
            if self.known[run] >> value & 1:
                self._break(run)
            self.known[run] |= 1 << value
            self._changes.append(run)
            self._update(run)

    def remove(self, site: int, value: int) -> None:
        self._keep(site, ~(1 << value))

    def value(self, site: int) -> int | None:
        is_placed = site in self.runs.through and site not in self.blanks
        return self.notes[site].bit_length() - 1 if is_placed else None

    def candidates(self, site: int) -> Sequence[int]:
        return digits_in(self.notes[site])

    def open_sites(self) -> Iterator[int]:
        return iter(self.blanks)

    def fault(self) -> Fault | None:
        return self._fault

    def fresh_runs(self, technique: str) -> Iterator[int]:
        """Yield each unfinished run that has changed since a technique last passed it over."""
        changes = self._changes
        for at in range(self._seen.get(technique, 0), len(changes)):
            self._seen[technique], run = at, changes[at]
            if self.known[run].bit_count() < len(self.runs.cells[run]):
                yield run
        self._seen[technique] = len(changes)

    def blanks_in(self, run: int) -> list[int]:
        return [cell for cell in self.runs.cells[run] if cell in self.blanks]

    def notes_in(self, run: int) -> Notes:
        return tuple(self.runs.notes_of[run](self.notes))

    def rest(self, run: int) -> int:
        """Return what a run's blanks must add up to."""
        return self.totals[run] - sum(digits_in(self.known[run]))

    def wanted(self, run: int) -> int:
        """Return the digits that a run's sum allows in its blanks."""
        return still_wanted(self.totals[run], len(self.runs.cells[run]), self.known[run])[0]

    def ways_left(self, run: int) -> list[int]:
        """Return each set of digits that would complete a run's sum."""
        known, every = self.known[run], ways(self.totals[run], len(self.runs.cells[run]))
        return [way & ~known for way in every if way & known == known]

    def in_sight(self, site: int) -> list[int]:
        """Return the cells of both runs through a cell."""
        return [cell for run in self.runs.through[site] for cell in self.runs.cells[run]]

    def name(self, run: int) -> RunName:
        way = "across" if run < self.runs.across else "down"
        return RunName(self.totals[run], way, self.runs.cells[run][0])

    def _update(self, run: int) -> None:
        wanted, blanks = self.wanted(run), self.blanks_in(run)
        if not (wanted if blanks else self.ways_left(run)):
            self._break(run)
        for site in blanks:
            self._keep(site, wanted)

    def _keep(self, site: int, digits: int) -> None:
        if self.notes[site] & ~digits:
            self.notes[site] &= digits
            self._changes += self.runs.through[site]
            if not (self.notes[site] or self._fault):
                self._fault = Fault([site, *self.in_sight(site)])

    def _break(self, run: int) -> None:
        self._fault = self._fault or Fault(self.runs.cells[run], "run", {"run": self.name(run)})
