"""Reads a pyramid from its printed bricks, and solves it with no help from the making code."""

import re
from itertools import groupby, pairwise
from math import gcd

from publisher.puzzles.pyramid.model import Pyramid, Solution
from publisher.verify.claims import Claim, Statement
from publisher.verify.proof import AsPrinted, Proof, Reading, Solved
from publisher.verify.proving import with_grade
from publisher.verify.read.page import PrintedPage, Rect

Bricks = list[list[str]] | None  # the text in each, or None if they are not stacked as they must be


class PyramidProof(Proof):
    def read(self, region: PrintedPage, box: Rect) -> Reading:
        outlines = [shape.box for shape in region.shapes if shape.is_round]
        outlines.sort(key=lambda brick: (-round(brick.y, 1), brick.x))
        rows = [list(row) for _, row in groupby(outlines, lambda brick: round(brick.y, 1))]
        runs = sorted(region.runs, key=lambda run: run.box.left)
        texts = [
            ["".join(run.text for run in runs if brick.holds(run.box)) for brick in row]
            for row in rows
        ]
        strays = [run for run in runs if not any(brick.holds(run.box) for brick in outlines)]
        return Reading(box, texts if _is_stacked(rows) else None, all(map(all, texts)), strays)

    def misdrawn(self, bricks: Bricks, claim: Claim) -> str:
        size = len(claim.puzzle.rows)
        return "" if bricks and len(bricks) == size else f"is not a pyramid of {size} rows"

    def as_printed(self, bricks: list[list[str]], claim: Claim) -> AsPrinted:
        difference = _difference(bricks, claim.puzzle.rows)
        if not all(re.fullmatch(r"(−?[0-9]{1,9})?", text) for row in bricks for text in row):
            return AsPrinted(None, difference)
        rows = (tuple(int(t.replace("−", "-")) if t else None for t in row) for row in bricks)
        puzzle = Pyramid(tuple(rows))
        return AsPrinted(puzzle, difference, puzzle)

    def solve(self, pyramid: Pyramid) -> Solved:
        return with_grade(pyramid, _solutions(pyramid))

    def answer_difference(self, bricks: list[list[str]], claim: Claim, solution: Solution) -> str:
        return _difference(bricks, solution)

    def is_true_hint(self, hint: Statement, claim: Claim) -> bool:
        if not hint.heading:
            return True
        *_, row, brick, number = (0, 0, 0, *map(int, re.findall(r"-?\d+", hint.text)))
        if not 1 <= brick <= row <= len(claim.solution):
            return False
        is_blank = claim.puzzle.rows[row - 1][brick - 1] is None
        return bool(is_blank and claim.solution[row - 1][brick - 1] == number)


def _is_stacked(rows: list[list[Rect]]) -> bool:
    """Tell whether rows of rectangles form a pyramid, each centred over the two below it."""
    return [len(row) for row in rows] == list(range(1, len(rows) + 1)) and all(
        abs(2 * brick.x - left.x - right.x) < 1
        for upper, lower in pairwise(rows)
        for brick, (left, right) in zip(upper, pairwise(lower), strict=True)
    )


def _difference(bricks: list[list[str]], due: tuple[tuple[int | None, ...], ...]) -> str:
    for row, (texts, numbers) in enumerate(zip(bricks, due, strict=True), 1):
        for brick, (text, number) in enumerate(zip(texts, numbers, strict=True), 1):
            if text != (wanted := "" if number is None else str(number).replace("-", "−")):
                found, wanted = text or "a blank", wanted or "a blank"
                return f"row {row}, brick {brick} has {found} in place of {wanted}"
    return ""


def _solutions(pyramid: Pyramid) -> list[Solution]:
    """Solve a number pyramid, and return its one solution, none, or two dummies for many.

    Every brick is an unknown, and each sum or given is an equation whose last term is its constant.
    """
    size = len(pyramid.rows)
    unknowns = [(row, brick) for row in range(size) for brick in range(row + 1)]
    sums = [{(r, b): 1, (r + 1, b): -1, (r + 1, b + 1): -1} for r, b in unknowns if r + 1 < size]
    equations = [[terms.get(place, 0) for place in unknowns] + [0] for terms in sums]
    for given, number in pyramid.givens.items():
        equations.append([int(place == given) for place in unknowns] + [number])
    pivots: dict[int, int] = {}
    for at in range(len(unknowns)):
        free = (i for i, terms in enumerate(equations) if terms[at] and i not in pivots.values())
        if (chosen := next(free, None)) is not None:
            pivots[at], pivot = chosen, equations[chosen]
            equations = [e if e is pivot else _eliminated(e, pivot, at) for e in equations]
    if any(terms[-1] and not any(terms[:-1]) for terms in equations):
        return []
    if len(pivots) < len(unknowns):
        return [(), ()]
    values = [divmod(equations[chosen][-1], equations[chosen][at]) for at, chosen in pivots.items()]
    if any(remainder for _, remainder in values):
        return []
    numbers = (value for value, _ in values)
    return [tuple(tuple(next(numbers) for _ in range(row + 1)) for row in range(size))]


def _eliminated(terms: list[int], pivot: list[int], at: int) -> list[int]:
    """Return a linear equation with one unknown cancelled, using the `pivot` equation."""
    combined = [
        own * pivot[at] - other * terms[at] for own, other in zip(terms, pivot, strict=True)
    ]
    factor = gcd(*combined) or 1
    return [term // factor for term in combined]
