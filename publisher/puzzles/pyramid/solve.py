"""Solves a pyramid as a person would, always by the easiest step, and grades it by the hardest."""

from collections.abc import Iterator
from fractions import Fraction
from math import comb, fsum
from typing import NamedTuple

from publisher.base.errors import Problem
from publisher.puzzles.pyramid.model import Graded, Place, Pyramid, places
from publisher.puzzles.values import Made, Verdict

Known = dict[Place, int]


class Technique(NamedTuple):
    grade: str
    rating: float
    minutes: float  # for each digit of the result; a guess, which only orders a section


TECHNIQUES = {
    "adding": Technique("easy", 1.0, 0.1),
    "subtracting": Technique("medium", 2.0, 0.15),
    "across-a-gap": Technique("hard", 3.0, 0.6),
    "equations": Technique("expert", 4.0, 2.0),  # only a puzzle from elsewhere needs this
}


class Step(NamedTuple):
    technique: str
    place: Place
    number: int
    working: str = ""


def steps_for(pyramid: Pyramid, has_equations: bool = True) -> list[Step]:
    """Return the steps that fill a pyramid, as far as they go."""
    known, size, steps = pyramid.givens, len(pyramid.rows), []
    finders = (_sums, _differences, _gaps, *([_by_equations] if has_equations else []))
    while step := next((step for find in finders for step in find(known, size)), None):
        known[step.place] = step.number
        steps.append(step)
    return steps


def solve(pyramid: Pyramid) -> Verdict:
    """Solve and grade a pyramid, or say what is wrong with it."""
    steps, size = steps_for(pyramid), len(pyramid.rows)
    known = pyramid.givens | {step.place: step.number for step in steps}
    if not _can_be_met(known, size):
        cause = "The pyramid has no solution in whole numbers."
        return Verdict(0, None, Problem(cause, "Check each given brick against its source."))
    if unknown := [place for place in places(size) if place not in known]:
        row, brick = unknown[-1]
        fix = f"Give another brick, such as brick {brick + 1} of row {row + 1}."
        return Verdict(2, None, Problem("The pyramid has more than one solution.", fix))
    below_zero = [step for step in steps if step.number < 0]
    if below_zero and min(pyramid.givens.values()) >= 0:
        (row, brick), number = below_zero[0].place, below_zero[0].number
        cause = f"Brick {brick + 1} of row {row + 1} would be {number}, and no given is negative."
        return Verdict(0, None, Problem(cause, "Check each given brick against its source."))
    return Verdict(1, graded_by(pyramid, steps))


def graded_by(pyramid: Pyramid, steps: list[Step]) -> Graded:
    """Return a pyramid with the solution and grade that come from steps that fill it."""
    size, known = len(pyramid.rows), pyramid.givens | {step.place: step.number for step in steps}
    solution = tuple(tuple(known[row, brick] for brick in range(row + 1)) for row in range(size))
    used = (step.technique for step in steps)
    hardest = max(used, key=lambda name: TECHNIQUES[name].rating, default="adding")
    effort = fsum(TECHNIQUES[step.technique].minutes * len(str(step.number)) for step in steps)
    grade, rating, _ = TECHNIQUES[hardest]
    return Made(pyramid, solution, grade, hardest, rating, round(effort, 2))


def _sums(known: Known, size: int) -> Iterator[Step]:
    for row, brick in sorted(places(size - 1), key=lambda place: -place[0]):
        left, right = known.get((row + 1, brick)), known.get((row + 1, brick + 1))
        if (row, brick) not in known and left is not None and right is not None:
            yield Step("adding", (row, brick), left + right, f"{left} + {right}")


def _differences(known: Known, size: int) -> Iterator[Step]:
    for row, brick in places(size - 1):
        left, right = (row + 1, brick), (row + 1, brick + 1)
        for given, wanted in ((left, right), (right, left)):
            if (row, brick) in known and given in known and wanted not in known:
                top, side = known[row, brick], known[given]
                yield Step("subtracting", wanted, top - side, f"{top} − {side}")


def _gaps(known: Known, size: int) -> Iterator[Step]:
    """Yield a step that solves each empty pyramid brick between two known bricks.

    The brick two rows up must be known too, as its sum counts the empty one twice.
    """
    for row, brick in places(size - 2):
        corners = (row, brick), (row + 2, brick), (row + 2, brick + 2)
        if (row + 2, brick + 1) not in known and all(corner in known for corner in corners):
            top, left, right = (known[corner] for corner in corners)
            working = f"({top} − {left} − {right}) ÷ 2"
            yield Step("across-a-gap", (row + 2, brick + 1), (top - left - right) // 2, working)


def _by_equations(known: Known, size: int) -> Iterator[Step]:
    """Yield each brick of a pyramid's bottom row that simultaneous equations determine."""
    for *weights, total in _reduced(known, size):
        bricks = [(size - 1, at) for at, weight in enumerate(weights) if weight]
        if len(bricks) == 1 and bricks[0] not in known:
            yield Step("equations", bricks[0], int(total))


def _can_be_met(known: Known, size: int) -> bool:
    return all(any(weights) or not total for *weights, total in _reduced(known, size))


def _reduced(known: Known, size: int) -> list[list[Fraction]]:
    """Return the known bricks as equations in the bottom row's numbers, in their simplest form."""
    left = [
        [Fraction(comb(size - 1 - row, at - brick) if at >= brick else 0) for at in range(size)]
        + [Fraction(number)]
        for (row, brick), number in known.items()
    ]
    done: list[list[Fraction]] = []
    for at in range(size):
        if pivot := next((equation for equation in left if equation[at]), None):
            left.remove(pivot)
            pivot = [term / pivot[at] for term in pivot]
            for equation in (*left, *done):
                equation[:] = [a - equation[at] * b for a, b in zip(equation, pivot, strict=True)]
            done.append(pivot)
    return done + left
