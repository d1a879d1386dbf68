"""Reads a printed loop puzzle from its dots, numbers and lines."""

from collections.abc import Sequence

from publisher.logic.model import Rows, Size
from publisher.logic.proof import GridProof, Printed, PrintedCell, cells_at, difference
from publisher.puzzles.loop.model import SIDES, Loop
from publisher.puzzles.loop.proof_solver import loops
from publisher.verify.claims import Claim, Statement
from publisher.verify.proof import Reading
from publisher.verify.proving import last_numbers
from publisher.verify.read.page import PrintedPage, Rect

_BEYOND = ((-1, 0), (0, 1), (1, 0), (0, -1))  # a cell's top, right, bottom and left


class LoopProof(GridProof):
    def read(self, region: PrintedPage, box: Rect) -> Reading:
        dots = {
            (round(shape.box.x, 1), round(shape.box.y, 1))
            for shape in region.shapes
            if shape.filled and not shape.solid and shape.tone > 0.7 and shape.weight is None
        }
        grid = cells_at(region, (x for x, _ in dots), (y for _, y in dots))
        if grid and len(dots) != (len(grid) + 1) * (len(grid[0]) + 1):
            grid = []
        placed = {run for row in grid for cell in row for run in cell.runs}
        return Reading(box, grid, _has_lines(grid), [r for r in region.runs if r not in placed])

    def value_in(self, cell: PrintedCell) -> object:
        return int(cell.text) if cell.text in ("0", "1", "2", "3") else cell.text or None

    def puzzle_in(self, grid: Printed, claimed: Loop) -> Loop | None:
        rows = self.values_in(grid)
        is_sound = not any(isinstance(cell, str) for row in rows for cell in row)
        return Loop(rows) if is_sound and not _has_lines(grid) else None

    def solutions(self, puzzle: Loop) -> Sequence[Rows] | None:
        return loops(puzzle.givens)

    def answer_difference(self, grid: Printed, claim: Claim, solution: Rows) -> str:
        for row, cells in enumerate(grid):
            for column, cell in enumerate(cells):
                for side, name in enumerate(SIDES):
                    if bool(cell.walls[side]) != _is_line(solution, row, column, side):
                        verb = "has a stray line" if cell.walls[side] else "lacks a line"
                        return f"row {row + 1}, column {column + 1} {verb} at its {name}"
        return difference(self.values_in(grid), claim.puzzle.givens)

    def is_true_hint(self, hint: Statement, claim: Claim) -> bool:
        """Read a hint by its heading, which has its words for the four sides, cross and line."""
        if not hint.heading:
            return True
        row, column = last_numbers(hint.text, 2)
        words, (columns, rows) = hint.heading.split("|"), Size.of(claim.puzzle.givens)
        said = [at for at, word in enumerate(words) if word in hint.text]
        if not (1 <= row <= rows and 1 <= column <= columns and len(said) == 2 and said[0] < 4):
            return False
        return said[1] == 4 + _is_line(claim.solution, row - 1, column - 1, said[0])


def _has_lines(grid: Printed) -> bool:
    return any(any(cell.walls) for row in grid for cell in row)


def _is_line(solution: Rows, row: int, column: int, side: int) -> bool:
    y, x = row + _BEYOND[side][0], column + _BEYOND[side][1]
    beyond = solution[y][x] if 0 <= y < len(solution) and 0 <= x < len(solution[0]) else 0
    return bool(beyond != solution[row][column])
