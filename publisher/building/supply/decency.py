"""Keeps out a puzzle that would spell a rude word only where and as it is printed.

A Sudoku's letters are no part of its recipe, and its hidden word depends on its place in the
sorted section. So this can be known only once the puzzle is made.
"""

from collections.abc import Sequence
from itertools import chain

from publisher.base.errors import Problem
from publisher.building.supply.make import MOST_REPEATS, NotFound, attempted
from publisher.building.supply.requests import Request
from publisher.puzzles.registry import family_named
from publisher.puzzles.repeats import Seen
from publisher.puzzles.section import Spot
from publisher.puzzles.values import Graded


def is_rude(spots: Sequence[Spot], graded: Graded) -> bool:
    """Tell whether a puzzle spells a rude word at any of the spots where it is printed."""
    return any(spot.section.family.is_rude(spot, graded) for spot in spots)


def decent(request: Request, rude: Graded, spots: Sequence[Spot], seen: Seen[str]) -> Graded:
    """Return a puzzle to take the place of a rude one: itself in disguise, or else a new one."""
    family = family_named(request.recipe.type)

    def cleared(graded: Graded, seed: str) -> Graded | None:
        # Where puzzles are few, one in disguise counts as another, and might be a repeat.
        others = () if family.may_repeat(request.recipe) else family.disguises(graded, seed, spots)
        return next((one for one in chain([graded], others) if not is_rude(spots, one)), None)

    if found := cleared(rude, request.seed):
        return found
    request = request._replace(seed=f"{request.seed} decent", proven=True, near=None)
    for attempt in range(MOST_REPEATS):
        graded, digest = attempted(request, attempt)
        found = cleared(graded, request.seed)
        if found and seen.admit(found.puzzle, request.seed, digest) is None:
            return found
    cause = "No more puzzles were found in which these letters spell no rude word."
    raise NotFound(Problem(cause, "Use other letters, or ask for fewer.", request.place))


def left_rude(spot: Spot, count: int) -> Problem:
    """Return the warning for puzzles that spell a rude word, but are not ours to change."""
    cause = f"A rude word appears by chance in {count:,} of the kept or imported puzzles here."
    fix = "If they are not yet printed, make new puzzles or choose other letters."
    return Problem(cause, fix, spot.section.place_of())
