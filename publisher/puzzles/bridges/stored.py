"""Reads a puzzle's JSON object, which may have been typed, and writes a solution as text."""

from publisher.base.errors import Invalid
from publisher.logic.model import Rows
from publisher.logic.stored import grid_in
from publisher.puzzles.bridges.model import Bridges, Solution
from publisher.puzzles.family import Fields


def load(fields: Fields) -> Bridges:
    """Return the puzzle in a JSON object, or raise Invalid."""
    fix = "Write 1 to 8 with no quotes for an island, and null for water."
    puzzle = Bridges(grid_in(fields, "givens", lambda cell: cell in (None, *range(1, 9)), fix))
    if puzzle.clues < 2:
        raise Invalid('"givens" has fewer than two islands.', fix)
    return puzzle


def load_solution(fields: Fields) -> Solution:
    """Return the solution in a JSON object, or raise Invalid."""

    def is_bridge(one: object) -> bool:
        return isinstance(one, list) and [*map(type, one)] == [int] * 5

    listed = fields.get("solution")
    if not (isinstance(listed, list) and all(map(is_bridge, listed))):
        fix = "Write each as [row, column, row, column, bridges]."
        raise Invalid('"solution" is not a list of bridges.', fix)
    return tuple(sorted(map(tuple, listed)))


def as_grid(puzzle: Bridges, solution: Solution) -> Rows:
    """Return a puzzle's grid with a sign in each cell that bridges pass over."""
    grid = [list(row) for row in puzzle.givens]
    for top, left, bottom, right, count in solution:
        for column in range(left + 1, right):
            grid[top][column] = "-="[count - 1]
        for row in range(top + 1, bottom):
            grid[row][left] = "|‖"[count - 1]
    return tuple(map(tuple, grid))
