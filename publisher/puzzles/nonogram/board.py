"""A position, as the shaded and the blank cells of each row and then of each column."""

from collections.abc import Iterable, Iterator, Sequence

from publisher.logic.model import bits_in
from publisher.logic.steps import Fault, Line, TwoValued
from publisher.puzzles.nonogram.lines import Runs, settle
from publisher.puzzles.nonogram.model import BLANK, SHADED, Nonogram
from publisher.puzzles.nonogram.techniques import settle_by


class Board(TwoValued):
    """A nonogram's `Position`."""

    def __init__(self, runs: Sequence[Runs], height: int) -> None:
        self.runs, self.height, self.width = runs, height, len(runs) - height
        self.lengths = [self.width] * height + [height] * self.width
        self.shaded, self.blank = [0] * len(runs), [0] * len(runs)
        self.changed = set(range(len(runs)))  # the lines that `spread` has yet to look at

    @classmethod
    def of(cls, puzzle: Nonogram) -> "Board":
        board = cls((*puzzle.rows, *puzzle.columns), len(puzzle.rows))
        for site, cell in enumerate(cell for row in puzzle.givens for cell in row):
            if cell is not None:
                board.place(site, cell)
        return board

    def copy(self) -> "Board":
        twin = Board(self.runs, self.height)
        twin.shaded, twin.blank, twin.changed = self.shaded[:], self.blank[:], {*self.changed}
        return twin

    def place(self, site: int, value: int) -> None:
        row, column = divmod(site, self.width)
        known = self.shaded if value else self.blank
        known[row] |= 1 << column
        known[self.height + column] |= 1 << row
        self.changed.update((row, self.height + column))

    def value(self, site: int) -> int | None:
        row, column = divmod(site, self.width)
        if self.shaded[row] >> column & 1:
            return SHADED
        return BLANK if self.blank[row] >> column & 1 else None

    def open_sites(self) -> Iterable[int]:
        every = (1 << self.width) - 1
        for row in range(self.height):
            if undecided := every ^ (self.shaded[row] | self.blank[row]):
                yield from (row * self.width + column for column in bits_in(undecided))

    @property
    def left(self) -> int:
        """The number of undecided cells."""
        known = (*self.shaded[: self.height], *self.blank[: self.height])
        return self.width * self.height - sum(map(int.bit_count, known))

    def lines(self) -> Iterator[tuple[Runs, int, int, int]]:
        """Yield each line's runs, its length, and its shaded and its blank cells."""
        return zip(self.runs, self.lengths, self.shaded, self.blank, strict=True)

    def sites_of(self, line: int) -> range:
        """Return the cells of a row or a column, in order."""
        if line < self.height:
            return range(line * self.width, (line + 1) * self.width)
        return range(line - self.height, self.width * self.height, self.width)

    def facts_of(self, line: int) -> dict[str, object]:
        """Return a line's name and its numbers, as a sentence needs them."""
        name = Line("row", line) if line < self.height else Line("column", line - self.height)
        return {"line": name, "runs": " ".join(map(str, self.runs[line])) or "0"}

    def fault(self) -> Fault | None:
        across, down = (
            sum(map(sum, own)) for own in (self.runs[: self.height], self.runs[self.height :])
        )
        if across != down:
            return Fault((0,), "totals", {"rows": across, "columns": down})
        for at, line in enumerate(self.lines()):
            if settle(*line) is None:
                return Fault(self.sites_of(at), "no-fit", self.facts_of(at))
        return None

    def spread(self, grade: str = "hard") -> bool:
        """Mark all that a grade's techniques find in lines, and tell whether the runs still fit."""
        waiting, shaded, blank = self.changed, self.shaded, self.blank
        while waiting:
            line = waiting.pop()
            found = settle_by(grade, self.runs[line], self.lengths[line], shaded[line], blank[line])
            if found is None:
                return False
            first, place = (self.height, line) if line < self.height else (0, line - self.height)
            for known, cells in ((shaded, found[0]), (blank, found[1])):
                fresh, known[line] = cells & ~known[line], cells
                while fresh:
                    at = fresh.bit_length() - 1
                    known[first + at] |= 1 << place
                    waiting.add(first + at)
                    fresh ^= 1 << at
        return True

    def harder(self, grade: str) -> "Board":
        """Return a copy that has been taken on as far as a harder grade's techniques go."""
        twin = self.copy()
        twin.changed.update(range(len(self.runs)))
        twin.spread(grade)
        return twin
