"""Reads a printed grid's cells back. A family's proof adds its rules, and a search of its own."""

import re
from abc import abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from publisher.logic.model import NO_CELL, Rows, Size
from publisher.verify.claims import Claim, Statement
from publisher.verify.proof import AsPrinted, Proof, Reading, Solved
from publisher.verify.proving import last_numbers, with_grade
from publisher.verify.read.page import PrintedPage, Rect, RuledLine, Shape, TextRun

NEAR = 0.6  # points


class PrintedCell(NamedTuple):
    box: Rect
    runs: Sequence[TextRun]  # from the left
    shapes: Sequence[Shape]  # those that lie within it, such as a ring, a block or a diagonal
    walls: tuple[float, ...]  # the weights of its top, right, bottom and left lines; 0 for none

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


Printed = list[list[PrintedCell]]


class GridProof(Proof):
    """The proof of a puzzle whose ruled lines make square cells."""

    # What a family supplies

    @abstractmethod
    def puzzle_in(self, grid: Printed, claimed: Any) -> Any:
        """Return the puzzle that is printed, or None if it is no puzzle of this kind.

        Take from the `claimed` puzzle only what no grid shows.
        """

    @abstractmethod
    def solutions(self, puzzle: Any) -> Sequence[Hashable] | None:
        """Return up to two solutions, or None to give up. This must not use the family's solver."""

    # What it may change

    def value_in(self, cell: PrintedCell) -> object:
        """Return what a cell holds, as the manifest has it. Text that is no number stays text."""
        if re.fullmatch(r"0|[1-9][0-9]{0,3}", cell.text):
            return int(cell.text)
        return cell.text or (None if all(cell.walls) else NO_CELL)

    def answer_in(self, grid: Printed) -> Rows:
        """Return the solution that a printed answer shows."""
        return self.values_in(grid)

    def values_in(self, grid: Printed) -> Rows:
        return tuple(tuple(self.value_in(cell) for cell in row) for row in grid)

    # The rest of `Proof`

    def read(self, region: PrintedPage, box: Rect) -> Reading:
        grid = cells_in(region)
        placed = {run for row in grid for cell in row for run in cell.runs}
        is_full = bool(grid) and not any(None in row for row in self.values_in(grid))
        return Reading(box, grid, is_full, [run for run in region.runs if run not in placed])

    def misdrawn(self, grid: Printed, claim: Claim) -> str:
        size = Size.of(claim.puzzle.givens)
        return (
            "" if grid and (len(grid[0]), len(grid)) == size else f"is not a grid of {size} cells"
        )

    def as_printed(self, grid: Printed, claim: Claim) -> AsPrinted:
        if (puzzle := self.puzzle_in(grid, claim.puzzle)) is None:
            cells = difference(self.values_in(grid), claim.puzzle.givens)
            return AsPrinted(None, cells or "its lines or marks are wrong")
        other = "" if puzzle == claim.puzzle else "its lines or marks differ"
        return AsPrinted(puzzle, difference(puzzle.givens, claim.puzzle.givens) or other, puzzle)

    def solve(self, puzzle: Any) -> Solved:
        return with_grade(puzzle, self.solutions(puzzle))

    def answer_difference(self, grid: Printed, claim: Claim, solution: Rows) -> str:
        return difference(self.answer_in(grid), solution)

    def is_true_hint(self, hint: Statement, claim: Claim) -> bool:
        if not hint.heading:
            return True
        row, column, value = last_numbers(hint.text, 3)
        columns, rows = Size.of(claim.puzzle.givens)
        if not (1 <= row <= rows and 1 <= column <= columns):
            return False
        is_blank = claim.puzzle.givens[row - 1][column - 1] is None
        return bool(is_blank and claim.solution[row - 1][column - 1] == value)


def cells_in(region: PrintedPage) -> Printed:
    """Return the cells that a region's ruled lines make, or none if they are not even squares."""
    xs = (rule.at for rule in region.rules if not rule.level)
    return cells_at(region, xs, (rule.at for rule in region.rules if rule.level))


def cells_at(region: PrintedPage, across: Iterable[float], up: Iterable[float]) -> Printed:
    """Return the cells whose sides are at some places, or none if they are not even squares."""
    level = [rule for rule in region.rules if rule.level]
    upright = [rule for rule in region.rules if not rule.level]
    xs, ys = _places(across), _places(up)[::-1]
    pitches = [abs(second - first) for line in (xs, ys) for first, second in pairwise(line)]
    if min(len(xs), len(ys)) < 2 or max(pitches) - min(pitches) > NEAR:
        return []
    runs = sorted(region.runs, key=lambda run: run.box.left)

    def cells(top: float, bottom: float) -> Iterable[PrintedCell]:
        in_row = [run for run in runs if bottom < run.box.y < top]
        drawn = [shape for shape in region.shapes if bottom < shape.box.y < top]
        for left, right in pairwise(xs):
            box = Rect(left, bottom, right, top)
            room = box.grown(0.15 * (right - left))
            walls = (
                _weight(level, top, box.x),
                _weight(upright, right, box.y),
                _weight(level, bottom, box.x),
                _weight(upright, left, box.y),
            )
            own = [run for run in in_row if box.holds(run.box)]
            yield PrintedCell(box, own, [one for one in drawn if room.holds(one.box)], walls)

    return [list(cells(top, bottom)) for top, bottom in pairwise(ys)]


def difference(found: Rows, due: Rows) -> str:
    """Return words for the first cell in which two grids of one size differ, or ""."""
    for row, pair in enumerate(zip(found, due, strict=True), 1):
        for column, cells in enumerate(zip(*pair, strict=True), 1):
            if cells[0] != cells[1]:
                has, wanted = ("a blank" if cell is None else cell for cell in cells)
                return f"row {row}, column {column} has {has} in place of {wanted}"
    return ""


def _places(measured: Iterable[float]) -> list[float]:
    places: list[float] = []
    for at in sorted(measured):
        if not places or at - places[-1] > NEAR:
            places.append(at)
    return places


def _weight(rules: Iterable[RuledLine], at: float, along: float) -> float:
    weights = (r.weight for r in rules if abs(r.at - at) <= NEAR and r.start < along < r.end)
    return max(weights, default=0)
