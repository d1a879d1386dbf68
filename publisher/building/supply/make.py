"""Puzzles made to order, none a repeat of another."""

from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from itertools import tee

from publisher.base.chance import new_seed
from publisher.base.errors import Cancelled, InputError, Problem, PublisherError
from publisher.base.workers.spread import ordered_map
from publisher.building.supply.allot import allotted, is_limited
from publisher.building.supply.requests import Request
from publisher.puzzles.registry import family_named
from publisher.puzzles.repeats import Seen, fingerprint
from publisher.puzzles.values import Graded, Recipe

MOST_REPEATS = 500
NEAR_DRAWS = 8

Try = tuple[Graded, int]  # a puzzle and its fingerprint


class NotFound(PublisherError):
    """The error raised when a seed does not lead to the puzzle that is wanted."""


def unrepeated(request: Request, first_try: Try, seen: Seen[str]) -> Graded:
    """Return the puzzle first generated for a request, or generate others until one is new.

    A puzzle is new if it is not in `seen`. Repeats are judged in order and in one process, so the
    number of jobs changes nothing.
    """
    (graded, digest), attempt = first_try, 0
    while seen.admit(graded.puzzle, request.seed, digest) is not None:
        attempt += 1
        if attempt == MOST_REPEATS:
            return _overlooked(request, seen)
        graded, digest = attempted(request._replace(proven=True), attempt)
    return graded


def _overlooked(request: Request, seen: Seen[str]) -> Graded:
    """Return a new puzzle that chance has missed, or raise NotFound if its family lists none."""
    family = family_named(request.recipe.type)
    for listed in family.every(request.recipe):
        graded: Graded = family.with_effort(listed) if request.measured else listed
        is_enough = request.least is None or graded.effort >= request.least
        if is_enough and seen.admit(graded.puzzle, request.seed) is None:
            return graded
    raise NotFound(_shortage_problem(request))


def bare_puzzles(
    recipe: Recipe,
    count: int,
    seed: int | None,
    jobs: int,
    measured: bool = True,
    recipe_at: Callable[[int], Recipe] | None = None,
) -> Generator[Graded, None, None]:
    """Yield `count` different puzzles with the given settings, using no publication or ledger."""
    seed = new_seed() if seed is None else seed
    seen: Seen[str] = Seen()
    requests: Iterable[Request] = (
        Request(recipe_at(at) if recipe_at else recipe, f"{seed} {at + 1}", at > 0, None, measured)
        for at in range(count)
    )
    to_make, to_check = tee(allotted(requests) if is_limited(recipe) else requests)
    with closing(ordered_map(attempted, to_make, jobs, count)) as made:
        for request, first_try in zip(to_check, made, strict=True):
            yield unrepeated(request, first_try, seen)


def attempted(request: Request, attempt: int = 0) -> Try:
    """Return one try at a request's puzzle, with its fingerprint. It may repeat another."""
    seed = f"{request.seed} {attempt}"
    for passed in range(MOST_REPEATS):
        graded = _made(request, f"{seed} harder {passed}" if passed else seed)
        if request.least is None or graded.effort >= request.least:
            return graded, fingerprint(graded.puzzle)
    raise NotFound(_shortage_problem(request))


def _made(request: Request, seed: str) -> Graded:
    family = family_named(request.recipe.type)
    try:
        graded: Graded = family.make(request.recipe, seed, request.proven)
        if (near := request.near) is not None and not request.recipe.technique:
            others = (
                family.make(request.recipe, f"{seed} near {at}", request.proven)
                for at in range(NEAR_DRAWS)
            )
            graded = min(
                map(family.with_effort, others), key=lambda other: abs(other.effort - near)
            )
    except Cancelled:
        raise
    except InputError as error:
        raise error.at(request.place) from None
    except PublisherError as error:
        raise NotFound(*error.problems).at(request.place) from None
    return family.with_effort(graded) if request.measured else graded


def _shortage_problem(request: Request) -> Problem:
    recipe = request.recipe
    return Problem(
        f"The different {recipe.difficulty} {recipe.name} puzzles have run out: "
        f"{MOST_REPEATS} in a row were repeats, in this build or in the ledger.",
        family_named(recipe.type).when_run_out(recipe),
        request.place,
    )
