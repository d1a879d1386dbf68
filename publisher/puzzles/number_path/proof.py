"""Reads a printed number path, with its rings and the line in its key."""

from publisher.logic.model import NO_CELL, Rows
from publisher.logic.proof import GridProof, Printed, PrintedCell
from publisher.puzzles.number_path.model import NumberPath
from publisher.puzzles.number_path.proof_solver import solutions_of
from publisher.verify.claims import Claim

FAINT = 0.35  # the most ink that the path's line has


class NumberPathProof(GridProof):
    def value_in(self, cell: PrintedCell) -> object:
        is_solid = any(shape.solid and shape.tone > FAINT for shape in cell.shapes)
        return NO_CELL if is_solid and not cell.text else super().value_in(cell)

    def puzzle_in(self, grid: Printed, claimed: NumberPath) -> NumberPath | None:
        rows = self.values_in(grid)
        is_sound = not any(isinstance(v, str) and v != NO_CELL for row in rows for v in row)
        return NumberPath(rows) if is_sound and _has_its_rings(grid, rows) else None

    def solutions(self, puzzle: NumberPath) -> list[Rows] | None:
        rows = [[(r, c) for c in range(len(row))] for r, row in enumerate(puzzle.givens)]
        cells = {(r, c): puzzle.givens[r][c] for row in rows for r, c in row}
        found = solutions_of({place: cell for place, cell in cells.items() if cell != NO_CELL})
        if found is None:
            return None
        return [tuple(tuple(one.get(at, NO_CELL) for at in row) for row in rows) for one in found]

    def answer_difference(self, grid: Printed, claim: Claim, solution: Rows) -> str:
        if numbers := super().answer_difference(grid, claim, solution):
            return numbers
        return _astray(grid, solution) if _has_its_rings(grid, solution) else "its rings are wrong"


def _has_its_rings(grid: Printed, rows: Rows) -> bool:
    """Tell whether the first and the last number are ringed where they are shown, and no others."""
    last = sum(value != NO_CELL for row in rows for value in row)
    return all(
        any(shape.is_round and shape.tone > FAINT for shape in cell.shapes) == (value in (1, last))
        for cells, values in zip(grid, rows, strict=True)
        for cell, value in zip(cells, values, strict=True)
    )


def _astray(grid: Printed, solution: Rows) -> str:
    """Return words for the first cell whose line does not run towards its neighbours, or ""."""
    cells = {
        value: cell
        for printed, values in zip(grid, solution, strict=True)
        for cell, value in zip(printed, values, strict=True)
        if value != NO_CELL
    }
    for number, (box, _, shapes, _) in sorted(cells.items()):
        beside = [cells[n].box for n in (number - 1, number, number + 1) if n in cells]
        xs, ys = [(box.x + one.x) / 2 for one in beside], [(box.y + one.y) / 2 for one in beside]
        due, slack = (min(xs), min(ys), max(xs), max(ys)), 0.2 * (box.right - box.left)
        lines = [shape.box for shape in shapes if shape.is_round and shape.tone <= FAINT]
        if len(lines) != 1 or any(abs(a - b) > slack for a, b in zip(lines[0], due, strict=True)):
            return f"its line goes astray at {number}"
    return ""
