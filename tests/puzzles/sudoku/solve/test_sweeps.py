"""A sweep leads to the same state as all the steps of its technique's finder."""

from collections import Counter
from random import Random

import pytest

from publisher.base.chance import shuffled
from publisher.puzzles.sudoku.generate.sketching import marked_rules, solved_sketch
from publisher.puzzles.sudoku.recipes.recipe import Recipe
from publisher.puzzles.sudoku.solve.board.marked import board_for
from publisher.puzzles.sudoku.solve.position import Position
from publisher.puzzles.sudoku.solve.rating.ladder import FINDERS, SWEEPS
from publisher.puzzles.sudoku.variants import parse_variant

LOCKED = ("pointing", "claiming", "direct-pointing", "direct-claiming")
SUBSETS = ("naked-pair", "direct-hidden-pair", "direct-hidden-triple")


def positions(recipe, random, count):
    """Positions with no hidden single, on random ways from an empty grid to a full one."""
    while count > 0:
        if not (sketch := solved_sketch(recipe, random)):
            continue
        board, solution = board_for(marked_rules(sketch)), sketch.solution
        state, cells = board.empty, board.rules.cells
        for cell in shuffled(cells, random):
            if not state & board.spots[cell][solution[cell]]:
                continue
            state &= board.keep[cell][solution[cell]]
            state = board.fill_singles(state, board.houses, board.everywhere)
            if 0 < board.empty_cells(state) < 0.7 * len(cells):
                count -= 1
                yield Position(board, state)


@pytest.mark.parametrize(
    ("variant", "size", "count"),
    [
        ("classic", 9, 150),
        ("classic", 16, 30),
        ("diagonal", 9, 100),
        ("windoku", 9, 100),
        ("jigsaw", 9, 60),
        ("killer", 9, 100),
        ("twin", 9, 40),
    ],
)
def test_a_sweep_takes_exactly_its_finders_steps(variant, size, count):
    recipe, used = Recipe("hard", size=size, variant=parse_variant(variant)), Counter()
    for position in positions(recipe, Random(1), count):
        for technique in (*LOCKED, *SUBSETS):
            state = position.state
            for step in FINDERS[technique](position):
                state = step.applied(position.board, state)
                used[technique] += 1
            assert SWEEPS[technique](position) == state, technique
    assert set(used) == {*LOCKED, *SUBSETS}
