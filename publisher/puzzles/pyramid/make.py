"""Makes a pyramid: first its numbers, and then which of them to give."""

from collections.abc import Container, Iterator
from itertools import combinations, islice, pairwise
from math import comb, fsum, sqrt
from random import Random

from publisher.base.chance import shuffled
from publisher.base.errors import Invalid, setting, worded
from publisher.base.job import checkpoint
from publisher.puzzles.grades import check_offered
from publisher.puzzles.pyramid.model import LARGEST_NUMBER, Graded, Place, Pyramid, Recipe, places
from publisher.puzzles.pyramid.solve import TECHNIQUES, graded_by, steps_for

GRADES = ("easy", "medium", "hard")
MOST_LISTED = 20_000  # ways to choose the numbers and the givens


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
    bottom = max((_bottom_row(recipe, random) for _ in range(2)), key=lambda row: len(set(row)))
    while True:  # every size has places of each grade, and about one draw in twenty finds some
        given = places(size)[-size:]
        if recipe.difficulty != "easy":
            given = shuffled(places(size), random)[:size]
        if graded := _of_grade(recipe, bottom, given):
            return graded


def every(recipe: Recipe) -> Iterator[Graded]:
    """Yield in turn each pyramid that suits a recipe, stopping early if there are very many."""
    size = recipe.size
    choosable = places(size)[-size:] if recipe.difficulty == "easy" else places(size)
    tries = (
        _of_grade(recipe, bottom, given)
        for bottom in _bottom_rows(_weights(size), recipe.low, recipe.high - _least_top(recipe))
        for given in combinations(choosable, size)
    )
    return filter(None, islice(tries, MOST_LISTED))


def _of_grade(recipe: Recipe, bottom: list[int], given: Container[Place]) -> Graded | None:
    """Return the pyramid with this bottom row and these givens, if it has the recipe's grade."""
    checkpoint()
    size, numbers = recipe.size, [bottom]
    while len(numbers) < size:
        numbers.insert(0, [left + right for left, right in pairwise(numbers[0])])
    pyramid = Pyramid(
        tuple(
            tuple(number if (row, at) in given else None for at, number in enumerate(bricks))
            for row, bricks in enumerate(numbers)
        )
    )
    steps = steps_for(pyramid, has_equations=False)
    if len(steps) + size < len(places(size)):
        return None
    grades = [TECHNIQUES[step.technique].grade for step in steps]
    # One lone subtraction in a large pyramid would hardly be practice.
    if recipe.difficulty == "medium" and grades.count("medium") < size // 2:
        return None
    graded = graded_by(pyramid, steps)
    return graded if graded.difficulty == recipe.difficulty else None


def _weights(size: int) -> list[int]:
    """Return how many times each brick of the bottom row counts in the top's sum."""
    return [comb(size - 1, at) for at in range(size)]


def _bottom_rows(weights: list[int], low: int, spare: int) -> Iterator[list[int]]:
    """Yield every bottom row whose top is at most `spare` over that of a row of `low`."""
    if not weights:
        yield []
        return
    for extra in range(spare // weights[0] + 1):
        for rest in _bottom_rows(weights[1:], low, spare - extra * weights[0]):
            yield [low + extra, *rest]


def _least_top(recipe: Recipe) -> int:
    return recipe.low << (recipe.size - 1)


def _bottom_row(recipe: Recipe, random: Random) -> list[int]:
    """Return random numbers for a pyramid's bottom row that keep its top sum in range.

    Most tops are in the upper half of the range.
    """
    weights = _weights(recipe.size)
    shares = [sqrt(weight) * (random.random() + 0.02) for weight in weights]
    unused = 1.5 * random.random() ** 2 * fsum(shares)
    scale = (recipe.high - _least_top(recipe) + 1) / (fsum(shares) + unused + 1e-9)
    return [recipe.low + int(scale * s / weight) for s, weight in zip(shares, weights, strict=True)]
