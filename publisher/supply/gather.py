"""The puzzles of one publication: kept, taken from files, or made."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from itertools import accumulate
from threading import RLock
from typing import Any, NamedTuple

from publisher.config.orders import Order
from publisher.errors import Problem, counted
from publisher.job import MAKING, Job
from publisher.lineup import Issue
from publisher.model.equivalence import LARGEST_SMALL_GRID, Seen, fingerprint
from publisher.model.graded import Graded
from publisher.model.puzzle import Puzzle
from publisher.recipes.recipe import Recipe
from publisher.store.journal import Journal
from publisher.store.manifest import Entry
from publisher.supply.deal import Published, dealt_puzzles
from publisher.supply.keep import kept_puzzles
from publisher.supply.make import Request, first_tries, unrepeated


class Past(NamedTuple):
    """What the last build and the ledger have to say."""

    earlier: Sequence[Entry] = ()
    # Where a puzzle has appeared, given its fingerprint too, if it may not appear here.
    published: Callable[[Puzzle, int], str | None] | None = None
    published_elsewhere: Published = lambda _: None  # the same, for one of the user's own
    previous: Issue | None = None


class Tally(NamedTuple):
    """Where a publication's puzzles came from. The rest are new."""

    kept: int  # from the last finished build
    imported: int  # from files, and not kept
    resumed: int  # from a build that was stopped


class Stock(Sequence[Graded]):
    """Every order's puzzles in the order of printing, each made no sooner than it must be.

    An order's puzzles climb by effort, so asking for one of them makes what that order lacks.
    """

    def __init__(
        self,
        orders: Sequence[Order],
        reserved: Iterable[Puzzle],
        seed: int,
        past: Past,
        job: Job,
        journal: Journal | None = None,
    ) -> None:
        self._orders, self._past, self._job, self._journal = orders, past, job, journal
        self._starts = list(accumulate((len(order.slots) for order in orders), initial=0))
        self._places = [(order.recipe, slot) for order in orders for slot in order.slots]
        self._seen: Seen[str] = Seen(past.published)
        self._imported = dealt_puzzles(orders, past.earlier, past.published_elsewhere)
        for each in self._imported.values():
            self._seen.admit(each.puzzle, "a file")
        self._ready = self._imported | kept_puzzles(self._places, past.earlier, self._seen)
        for puzzle in reserved:
            self._seen.admit(puzzle, "a lesson")
        self._found, self._resumed = len(self._ready), 0
        self._requests = self._requests_for(seed)
        self._climbing: dict[int, list[Entry]] = {}  # by order
        self._making = RLock()

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, at: Any) -> Any:
        if not 0 <= at < len(self):
            raise IndexError(at)
        order = bisect_right(self._starts, at) - 1
        return self._entries_of(order)[at - self._starts[order]].graded

    def entries(self) -> list[Entry]:
        """All the puzzles, each with what it was made for."""
        with self._making:
            self._make(self._requests)
        return [each for order in range(len(self._orders)) for each in self._entries_of(order)]

    @property
    def tally(self) -> Tally:
        before = {each.graded.puzzle for each in self._past.earlier} if self._imported else set()
        imported = sum(each.puzzle not in before for each in self._imported.values())
        return Tally(self._found - imported, imported, self._resumed)

    def warnings(self) -> list[Problem]:
        """Of puzzles that the last build had and this one has changed."""
        earlier, published = self._past.earlier, self._past.published
        displaced = _displaced(self._places, earlier, published) if published else []
        return displaced or _changed_days(self.entries(), earlier)

    def _requests_for(self, seed: int) -> dict[int, Request]:
        """A request for each empty place. Each recipe's first leads, to fail early if at all."""
        proven = {self._places[at][0] for at in self._ready}
        requests = {}
        for order, start in zip(self._orders, self._starts, strict=False):
            place = order.section.place_of()
            for at, slot in enumerate(order.slots, start):
                if at not in self._ready:
                    requests[at] = Request(order.recipe, seed, slot, order.recipe in proven, place)
                    proven.add(order.recipe)
        return dict(sorted(requests.items(), key=lambda each: each[1].proven))

    def _entries_of(self, index: int) -> list[Entry]:
        with self._making:
            if index not in self._climbing:
                order, span = self._orders[index], range(*self._starts[index : index + 2])
                if any(at not in self._ready for at in span):
                    self._make(self._bound_up_with(span, order.recipe))
                key = order.recipe.key
                entries = (
                    Entry(self._ready[at], key, slot, order.day)
                    for at, slot in zip(span, order.slots, strict=True)
                )
                self._climbing[index] = sorted(entries, key=lambda each: each.graded.effort)
            return self._climbing[index]

    def _bound_up_with(self, span: range, recipe: Recipe) -> list[int]:
        """The places to fill together with these. Small grids do repeat, so their turns matter."""
        if recipe.size > LARGEST_SMALL_GRID:
            return [at for at in self._requests if at in span]
        return [at for at, each in self._requests.items() if each.recipe.rules == recipe.rules]

    def _make(self, places: Iterable[int]) -> None:
        turns, journal = [at for at in places if at not in self._ready], self._journal
        saved = {at: each for at in turns if journal and (each := journal.saved(*self._places[at]))}
        to_make = [self._requests[at] for at in turns if at not in saved]
        with closing(first_tries(to_make, len(to_make), self._job.cores)) as made:
            for done, at in enumerate(turns, 1):
                request = self._requests[at]
                if at in saved:
                    first_try = saved[at], fingerprint(saved[at].puzzle)
                    self._resumed += 1
                else:
                    first_try = next(made)
                    if journal:
                        journal.save(Entry(first_try[0], request.recipe.key, request.slot))
                self._ready[at] = unrepeated(request, first_try, self._seen)
                if at not in saved:
                    self._job.advance(MAKING, done, len(turns))


def _changed_days(now: Sequence[Entry], earlier: Sequence[Entry]) -> list[Problem]:
    """A warning, since an editor may have sent the old ones already."""
    before = {each.day: each.graded.puzzle for each in earlier if each.day}
    days = [
        each.day
        for each in now
        if each.day and before.get(each.day) not in (None, each.graded.puzzle)
    ]
    if not days:
        return []
    cause = f"The puzzle has changed on {counted(len(days), 'day')}, the first being {days[0]}."
    return [Problem(cause, "Send those files again, and the next issue's, which has the answer.")]


def _displaced(
    places: list[tuple[Recipe, str]],
    earlier: Sequence[Entry],
    published: Callable[[Puzzle, int], str | None],
) -> list[Problem]:
    """A warning, if the ledger has made a rebuild change puzzles."""
    slots = {(recipe.key, slot) for recipe, slot in places}
    puzzles = (each.graded.puzzle for each in earlier if (each.recipe, each.slot) in slots)
    found = [where for puzzle in puzzles if (where := published(puzzle, fingerprint(puzzle)))]
    cause = (
        f"The ledger has {len(found)} of the last build's puzzles elsewhere, so they were replaced."
    )
    return [Problem(cause, f"The first is {found[0]}.")] if found else []
