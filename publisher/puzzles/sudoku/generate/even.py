"""Puzzles that take about the same time to solve, each made independently of the others."""

from functools import cache

from publisher.puzzles.sudoku.generate.maker import make_puzzle
from publisher.puzzles.sudoku.model.graded import Graded
from publisher.puzzles.sudoku.recipes.recipe import Recipe
from publisher.puzzles.sudoku.solve.rating.assess import with_effort

SAMPLES = 11  # odd, so that the middle one is the median
TOLERANCE = 0.1
MOST_DRAWS = 20


def puzzle_of_usual_effort(recipe: Recipe, seed: str, patience: int) -> Graded:
    """Return the first puzzle drawn whose effort is within a tenth of the recipe's usual effort.

    If none of `MOST_DRAWS` puzzles is, return the nearest.
    """
    drawn = [with_effort(make_puzzle(recipe, seed, patience))]
    usual = _usual_effort(recipe)
    while abs(drawn[-1].effort - usual) > TOLERANCE * usual and len(drawn) < MOST_DRAWS:
        drawn.append(with_effort(make_puzzle(recipe, f"{seed} {len(drawn)}")))
    return min(drawn, key=lambda graded: abs(graded.effort - usual))


@cache
def _usual_effort(recipe: Recipe) -> float:
    samples = (with_effort(make_puzzle(recipe, f"sample {at}")) for at in range(SAMPLES))
    return sorted(sample.effort for sample in samples)[SAMPLES // 2]
