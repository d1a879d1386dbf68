"""Shares out a limited stock, such as the nonograms' pictures, so that nothing is used twice."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from publisher.base.errors import InputError
from publisher.building.supply.past import Past
from publisher.building.supply.requests import Request
from publisher.layout.offers import Limited
from publisher.puzzles.registry import family_named
from publisher.puzzles.repeats import Seen, fingerprint
from publisher.puzzles.values import Puzzle, Recipe

NO_PAST = Past()
# How an item has been used: never; by an earlier build of this volume, which no longer prints it;
# so that it may come again only if the user asks for it; or so that it may not.
UNUSED, SET_ASIDE, BY_NAME, BARRED = range(4)


def is_limited(recipe: Recipe) -> bool:
    """Tell whether a recipe's puzzles come from a limited stock."""
    return _stock_of(recipe.type) is not None


@cache
def _stock_of(name: str) -> Limited | None:
    family = family_named(name)
    return family if isinstance(family, Limited) else None


def allotted(
    requests: Iterable[Request],
    taken: Iterable[Puzzle] = (),
    past: Past = NO_PAST,
    is_for_a_class: bool = False,
) -> list[Request]:
    """Return the requests, each narrowed to an item of its own, or raise InputError.

    `taken` has the volume's other puzzles.
    """
    allotment = _Allotment(taken, past)
    for request in requests:
        allotment.add(request, is_for_a_class)
    return allotment.narrowed()


class _Allotment:
    """A matching of requests with items. A request gives its item up if another needs it more."""

    def __init__(self, taken: Iterable[Puzzle], past: Past) -> None:
        self._past, self._taken = past, _seen(taken)
        self._rejected = _seen(entry.puzzle for entry in past.rejected)
        self._set_aside = _seen(entry.puzzle for entry in (*past.kept, *past.dropped))
        self._in_print = _seen(entry.puzzle for entry in past.printed)
        self._requests: list[Request] = []
        self._counts = Counter[Recipe]()
        self._holders: dict[Puzzle, tuple[int, Recipe]] = {}
        self._wear = cache(self._wear_of)

    def add(self, request: Request, is_for_a_class: bool) -> None:
        """Find an item for one more request, or raise InputError."""
        recipe, stock = request.recipe, _stock_of(request.recipe.type)
        assert stock
        self._requests.append(request)
        if not self._serve(len(self._requests) - 1, set()):
            shortage = stock.shortage(recipe, self._counts[recipe], is_for_a_class)
            raise InputError(shortage.at(request.place))
        self._counts[recipe] += 1

    def narrowed(self) -> list[Request]:
        recipes = dict(self._holders.values())
        return [
            one._replace(recipe=recipes[at], near=None) for at, one in enumerate(self._requests)
        ]

    def _serve(self, at: int, asked: set[Recipe]) -> bool:
        """Give a request an item. Those with a recipe in `asked` are not asked for theirs again."""
        asked.add(self._requests[at].recipe)
        for item, recipe in self._choices(at, lambda item: item not in self._holders):
            self._holders[item] = at, recipe
            return True
        for item, recipe in self._choices(at, self._holders.__contains__):
            holder = self._holders[item][0]
            if self._requests[holder].recipe not in asked and self._serve(holder, asked):
                self._holders[item] = at, recipe
                return True
        return False

    def _choices(
        self, at: int, is_wanted: Callable[[Puzzle], bool]
    ) -> Iterator[tuple[Puzzle, Recipe]]:
        """Yield the items that a request may have, beginning with those that were never printed."""
        recipe, seed = self._requests[at][:2]
        stock = _stock_of(recipe.type)
        assert stock
        for wear in range(BY_NAME + 1 if stock.is_asked_for(recipe) else BY_NAME):

            def suits(item: Puzzle, wear: int = wear) -> bool:
                return is_wanted(item) and self._wear(item) == wear

            yield from stock.choices(recipe, seed, suits)

    def _wear_of(self, item: Puzzle) -> int:
        digest, past = fingerprint(item), self._past
        if self._taken.labels_of(item, digest) or self._rejected.labels_of(item, digest):
            return BARRED
        if past.published(item, digest) is None:
            return UNUSED
        if self._set_aside.labels_of(item, digest):
            return SET_ASIDE
        is_own = self._in_print.labels_of(item, digest)
        return BY_NAME if is_own or not past.in_publication(item, digest) else BARRED


def _seen(puzzles: Iterable[Puzzle]) -> Seen[bool]:
    seen: Seen[bool] = Seen()
    for puzzle in puzzles:
        if _stock_of(puzzle.type):
            seen.admit(puzzle, True)
    return seen
