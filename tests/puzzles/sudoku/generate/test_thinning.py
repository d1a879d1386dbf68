"""Halving the clues keeps just those that trying each in turn would keep."""

from random import Random

import pytest

from publisher.base.chance import shuffled
from publisher.puzzles.sudoku.generate.dig import Digger
from publisher.puzzles.sudoku.generate.maker import make_puzzle
from publisher.puzzles.sudoku.generate.sketching import marked_rules, solved_sketch
from publisher.puzzles.sudoku.generate.thinning import needed_givens, spare_marks
from publisher.puzzles.sudoku.recipes.recipe import Recipe
from publisher.puzzles.sudoku.solve.board.marked import board_for
from publisher.puzzles.sudoku.solve.rating.rater import depth_within, fill_singles, rate
from publisher.puzzles.sudoku.variants import VARIANTS


def is_solved(rules, groups, ceiling):
    board = board_for(rules)
    state = board.empty
    for group in groups:
        state &= group.keep
    return not fill_singles(board, state, ceiling, board.everywhere) & board.everywhere


@pytest.mark.parametrize("fewest", [0, 11])
@pytest.mark.parametrize("grade", ["medium", "hard", "expert"])
@pytest.mark.parametrize("variant", ["futoshiki", "skyscrapers"])
def test_the_same_clues_stay_as_when_each_is_tried_in_turn(variant, grade, fewest):
    recipe, random = Recipe(grade, size=6, variant=VARIANTS[variant]), Random(fewest)
    sketch, high = solved_sketch(recipe, random), recipe.ratings.high
    rules, depth = marked_rules(sketch), depth_within(recipe.variant, high)
    board = board_for(rules)
    groups = order = shuffled(Digger(board, sketch.solution, recipe.orbits).groups, random)
    for group in order:
        others = [other for other in groups if other is not group]
        if sum(len(other.cells) for other in others) >= fewest and is_solved(rules, others, high):
            groups = others
    dug = needed_givens(board, depth, order, fewest)
    assert dug.kept == groups

    kept, sets = rules, shuffled(([mark] for mark in rules.marks), random)
    for marks in sets:
        if is_solved(kept.without(marks), groups, high):
            kept = kept.without(marks)
    assert 0 < len(kept.marks) < len(rules.marks)
    assert rules.without(spare_marks(board, depth, sets, dug.state)) == kept


@pytest.mark.parametrize("grade", ["easy", "medium", "hard", "expert"])
@pytest.mark.parametrize("variant", ["calcudoku", "futoshiki", "skyscrapers"])
def test_rating_from_the_floor_of_a_grade_gives_the_full_rating(variant, grade):
    for seed in "123":
        graded = make_puzzle(Recipe(grade, size=6, variant=VARIANTS[variant]), seed)
        assert rate(graded.puzzle) == (graded.rating, graded.technique)
