from random import Random

import pytest
from helpers import sat

from publisher.puzzles.sudoku.formats.record import puzzle_fields
from publisher.puzzles.sudoku.generate.maker import make_puzzle
from publisher.puzzles.sudoku.generate.reshape import _loose_cells, _without_swaps
from publisher.puzzles.sudoku.model.marks import Mark
from publisher.puzzles.sudoku.model.puzzle import grid_text
from publisher.puzzles.sudoku.model.rules import shared_rules
from publisher.puzzles.sudoku.model.variant import Sketch
from publisher.puzzles.sudoku.recipes.recipe import Recipe
from publisher.puzzles.sudoku.solve.board.marked import set_up
from publisher.puzzles.sudoku.solve.position import Position
from publisher.puzzles.sudoku.solve.rating.ladder import FINDERS, SWEEPS, ladder, next_step
from publisher.puzzles.sudoku.variants import VARIANTS

KILLER = VARIANTS["killer"]
SOLUTION = (1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1)
# The 1s and 2s of the first two cages can swap. The other cells are cages by themselves.
CAGES = [(0, 1), (8, 9), *((cell,) for cell in range(16) if cell not in (0, 1, 8, 9))]


def caged(cages):
    marks = [Mark("cage", cells, sum(SOLUTION[cell] for cell in cells)) for cells in cages]
    return shared_rules(4, KILLER).with_marks(marks)


def test_digits_that_can_swap_within_their_cages_are_loose():
    assert _loose_cells(caged(CAGES), SOLUTION) == [0, 1, 8, 9]
    assert _loose_cells(caged([(0,), (1,), *CAGES[1:]]), SOLUTION) == []


def test_loose_cages_are_recut():
    sketch = Sketch(shared_rules(4, KILLER), SOLUTION, "medium", Random(1))
    mended = _without_swaps(sketch, caged(CAGES))
    assert _loose_cells(mended, SOLUTION) == []
    assert sorted(cell for cage in mended.marks for cell in cage.cells) == list(range(16))


@pytest.mark.parametrize("grade", ["medium", "hard"])
def test_a_sat_solver_finds_only_the_stored_solution(grade):
    graded = make_puzzle(Recipe(grade, size=6, variant=KILLER), "1")
    assert sat.solutions(puzzle_fields(graded.puzzle), 2) == [grid_text(graded.solution)]


@pytest.mark.parametrize("technique", ["cage-combination", "rule-of-45"])
def test_a_sweep_does_what_all_its_steps_do(technique):
    board, state = set_up(make_puzzle(Recipe("medium", variant=KILLER), "1").puzzle)
    changes = 0
    while state & board.everywhere:
        position, expected = Position(board, state), state
        for step in FINDERS[technique](position):
            expected = step.applied(board, expected)
        assert SWEEPS[technique](position) == expected
        changes += expected != state
        state = next_step(position, ladder(KILLER)).applied(board, state)
    assert changes
