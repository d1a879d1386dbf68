"""Makes a pyramid: first its numbers, and then which of them to give."""

from itertools import pairwise
from math import comb, fsum, sqrt
from random import Random

from publisher.base.chance import shuffled
from publisher.base.errors import Invalid, setting, worded
from publisher.base.job import checkpoint
from publisher.puzzles.grades import check_offered
from publisher.puzzles.pyramid.model import LARGEST_NUMBER, Graded, Pyramid, Recipe, places
from publisher.puzzles.pyramid.solve import TECHNIQUES, graded_by, steps_for

GRADES = ("easy", "medium", "hard")


def check(recipe: Recipe) -> None:
    """Raise Invalid if no pyramid has a recipe's grade, or fits its range of numbers."""
    meanings = "adding, subtracting, or working across a gap"
    check_offered(recipe.difficulty, GRADES, "Pyramids", meanings)
    if (least := _least_top(recipe)) > recipe.high:
        cause = (
            f"With {recipe.size} rows and no number under {recipe.low}, the top is at least "
            f"{least:,}, which is over {recipe.high:,}."
        )
        wider = (
            worded(setting("numbers", f"{recipe.low}-{2 * least}"), ", or ")
            if 2 * least <= LARGEST_NUMBER
            else ""
        )
        raise Invalid(
            cause, worded("Use ", wider, "fewer rows, or smaller numbers at the foot."), "numbers"
        )


def make(recipe: Recipe, seed: str) -> Graded:
    """Return a pyramid with as few givens as can settle it, which is one for each row."""
    random, size = Random(f"{recipe.key} {seed}"), recipe.size
    # Of two draws, the one with more different numbers makes the less dull sums.
    numbers = [max((_bottom_row(recipe, random) for _ in range(2)), key=lambda row: len(set(row)))]
    while len(numbers) < size:
        numbers.insert(0, [left + right for left, right in pairwise(numbers[0])])
    while True:  # every size has places of each grade, and about one draw in twenty finds some
        checkpoint()
        given = places(size)[-size:]
        if recipe.difficulty != "easy":
            given = shuffled(places(size), random)[:size]
        pyramid = Pyramid(
            tuple(
                tuple(number if (row, at) in given else None for at, number in enumerate(bricks))
                for row, bricks in enumerate(numbers)
            )
        )
        steps = steps_for(pyramid, has_equations=False)
        if len(steps) + size < len(places(size)):
            continue
        grades = [TECHNIQUES[step.technique].grade for step in steps]
        # One lone subtraction in a large pyramid would hardly be practice.
        is_enough = recipe.difficulty != "medium" or grades.count("medium") >= size // 2
        if is_enough and (graded := graded_by(pyramid, steps)).difficulty == recipe.difficulty:
            return graded


def _least_top(recipe: Recipe) -> int:
    return recipe.low << (recipe.size - 1)


def _bottom_row(recipe: Recipe, random: Random) -> list[int]:
    """Return random numbers for a pyramid's bottom row that keep its top sum in range.

    Most tops are in the upper half of the range.
    """
    weights = [comb(recipe.size - 1, at) for at in range(recipe.size)]  # in the top's sum
    shares = [sqrt(weight) * (random.random() + 0.02) for weight in weights]
    unused = 1.5 * random.random() ** 2 * fsum(shares)
    scale = (recipe.high - _least_top(recipe) + 1) / (fsum(shares) + unused + 1e-9)
    return [recipe.low + int(scale * s / weight) for s, weight in zip(shares, weights, strict=True)]
