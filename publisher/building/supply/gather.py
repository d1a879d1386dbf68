"""The puzzles of one publication: kept, taken from files, or made."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from contextlib import closing
from functools import partial
from itertools import accumulate
from threading import RLock
from typing import Any, NamedTuple, Protocol

from publisher.base.job import MAKING, Job
from publisher.building.supply.allot import allotted, is_limited
from publisher.building.supply.decency import decent, is_rude, left_rude
from publisher.building.supply.lots import drew
from publisher.building.supply.make import first_tries, unrepeated
from publisher.building.supply.past import Past
from publisher.building.supply.requests import Request
from publisher.building.supply.resolve import resolve
from publisher.config.orders import SHARED, Order
from publisher.ledger.entries import Entry
from publisher.puzzles.registry import family_named
from publisher.puzzles.repeats import Seen, fingerprint
from publisher.puzzles.section import Section, Spot
from publisher.puzzles.values import Graded, Puzzle, Recipe


class Tally(NamedTuple):
    """Counts of a publication's puzzles by origin. Any not counted here are new."""

    kept: int  # from the last finished build
    imported: int  # from files, and not kept
    resumed: int  # from a build that was stopped


class PuzzleCache(Protocol):
    """A cache of puzzles by recipe and per-puzzle seed, so that none is made twice."""

    def saved(self, recipe: Recipe, seed: str) -> Graded | None: ...

    def save(self, recipe: Recipe, seed: str, graded: Graded) -> None: ...


class Stock(Sequence[Graded]):
    """The puzzles of all the orders in printing order, each made only when it is first needed.

    An order's puzzles are sorted by effort, so asking for one makes all that the order lacks.
    """

    def __init__(
        self,
        orders: Sequence[Order],
        reserved: Iterable[Puzzle],
        seed: str,
        past: Past,
        job: Job,
        journal: PuzzleCache | None = None,
        printed_as: Sequence[Sequence[Section]] = (),
    ) -> None:
        """Plan the puzzles. `printed_as` has each order's sections, in any edition or sheet."""
        self._printed_as = printed_as or [[order.section] for order in orders]
        self._orders, self._job, self._journal = orders, job, journal
        self._starts = list(accumulate((len(order.slots) for order in orders), initial=0))
        self._places = [place for order in orders for place in order.places]
        self.plan = plan = resolve(orders, past)
        self._ready = plan.deal | {at: entry.graded for at, entry in plan.keep.items()}
        self._before = {entry.puzzle: entry for entry in past.kept} if plan.deal else {}
        self._vacated = {(entry.recipe, entry.slot): entry.climb for entry in past.replaced}
        own = {*reserved, *(graded.puzzle for graded in self._ready.values())}
        self._seen: Seen[str] = Seen(
            lambda puzzle, digest: None if puzzle in own else past.published(puzzle, digest)
        )
        for puzzle in own if plan.make else ():
            self._seen.admit(puzzle, "this volume")
        self._fixed, self._resumed = {entry.slot for entry in past.fixed}, 0
        self._requests = self._requests_for(seed)
        self._allot = partial(allotted, taken=own, past=past, is_for_a_class=_is_a_class(orders))
        self._unallotted = {at: one for at, one in self._requests.items() if is_limited(one.recipe)}
        if self._unallotted:
            self._allot(self._unallotted.values())  # so that a shortage is reported at once
        self._sorted_entries: dict[int, list[Entry]] = {}  # by order
        self._making = RLock()

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, at: Any) -> Any:
        if not 0 <= at < len(self):
            raise IndexError(at)
        return self.entry(at).graded

    def entry(self, at: int) -> Entry:
        order = bisect_right(self._starts, at) - 1
        entries = self._sorted_entries.get(order) or self._entries_of(
            order
        )  # which may have to wait
        return entries[at - self._starts[order]]

    def entries(self) -> list[Entry]:
        """Generate any missing puzzles, and return a record of every puzzle in printing order."""
        with self._making:
            self._make(self._requests)
        return [entry for order in range(len(self._orders)) for entry in self._entries_of(order)]

    @property
    def tally(self) -> Tally:
        imported = sum(graded.puzzle not in self._before for graded in self.plan.deal.values())
        return Tally(len(self) - len(self.plan.make) - imported, imported, self._resumed)

    @property
    def ready(self) -> list[Graded]:
        """The puzzles that have been kept, imported or made so far."""
        return list(self._ready.values())

    def _entry(self, at: int, order: Order, rank: float | None = None) -> Entry:
        """Return the ledger record for the puzzle at one position in the publication.

        A replacement takes the sort rank of the puzzle that it replaces.
        """
        graded, (recipe, slot) = self._ready[at], self._places[at]
        old = self.plan.keep.get(at) or self._before.get(graded.puzzle)
        took = old.took if old else None
        drawn = old.drew if old else None
        if order.turns and not (took and slot in self._fixed):
            turn = order.turns[at - self._starts[bisect_right(self._starts, at) - 1]]
            names, drawn = order.section.rota_names, drew(order.section, turn)
            took = names[turn % len(names)] if order.day else took
        return Entry.of(
            graded,
            old.ladder if old and old.graded is graded else None,
            recipe=old.recipe if old and slot in self._fixed else recipe.key,
            slot=slot,
            rank=old.rank if old else rank or self._vacated.get((recipe.key, slot)),
            date=order.day and str(order.day),
            took=took,
            drew=drawn,
        )

    def _requests_for(self, seed: str) -> dict[int, Request]:
        """Return a request to generate a puzzle for each unfilled position, keyed by its index.

        The first request for each kind of puzzle comes first, so that impossible settings fail
        early.
        """
        proven = {self._places[at][0] for at in self._ready}
        requests = {}
        for order, start in zip(self._orders, self._starts, strict=False):
            place = order.section.place_of()
            has_rank = order.is_sorted and not order.day
            for at, (recipe, slot) in enumerate(order.places, start):
                if at not in self._ready:
                    near = self._vacated.get((recipe.key, slot)) if has_rank else None
                    is_proven = recipe in proven
                    requests[at] = Request(recipe, f"{seed} {slot}", is_proven, place, near=near)
                    proven.add(recipe)
        return dict(sorted(requests.items(), key=lambda item: item[1].proven))

    def _entries_of(self, index: int) -> list[Entry]:
        with self._making:
            if index not in self._sorted_entries:
                order, span = self._orders[index], range(*self._starts[index : index + 2])
                if any(at not in self._ready for at in span):
                    self._make(self._places_to_fill_with(span, order.recipe))
                self._sorted_entries[index] = self._sorted(index, span)
            return self._sorted_entries[index]

    def _sorted(self, index: int, span: range) -> list[Entry]:
        """Return an order's entries in printing order, with no new one that spells a rude word."""
        order, sections = self._orders[index], self._printed_as[index]
        entries, places = {at: self._entry(at, order) for at in span}, list(span)
        # A stand-in is sorted once. After that it keeps its rank, or the words would move again.
        for is_last in (False, True):
            if order.is_sorted:
                places = sorted(span, key=lambda at: entries[at].climb)
            spots = {at: [Spot(one, turn) for one in sections] for turn, at in enumerate(places)}
            rude = [at for at in places if is_rude(spots[at], self._ready[at])]
            for at in filter(self._requests.__contains__, rude):
                self._ready[at] = decent(self._requests[at], self._ready[at], spots[at], self._seen)
                rank = entries[at].climb if is_last else None
                entries[at] = self._entry(at, order, rank)
            if not rude:
                break
        if left := [at for at in rude if at not in self._requests]:
            self._job.warn(left_rude(spots[left[0]][0], len(left)))
        return [entries[at] for at in places]

    def _places_to_fill_with(self, span: range, recipe: Recipe) -> list[int]:
        """Return the indexes of the missing puzzles to generate together with those in `span`.

        Small grids can repeat, so all puzzles of such a kind are made at once, in a fixed order.
        """
        if not family_named(recipe.type).may_repeat(recipe):
            return [at for at in self._requests if at in span]
        names = {self._places[at][0].name for at in span}
        return [at for at, request in self._requests.items() if request.recipe.name in names]

    def _make(self, places: Iterable[int]) -> None:
        if waiting := self._unallotted:  # only now is it known what earlier volumes have taken
            self._requests.update(zip(waiting, self._allot(waiting.values()), strict=True))
            self._unallotted = {}
        turns, journal = [at for at in places if at not in self._ready], self._journal
        saved = {
            at: graded
            for at in turns
            if journal and (graded := journal.saved(*self._requests[at][:2]))
        }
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
                        journal.save(request.recipe, request.seed, first_try[0])
                if is_limited(request.recipe):
                    self._ready[at] = first_try[0]
                else:
                    self._ready[at] = unrepeated(request, first_try, self._seen)
                if at not in saved:
                    self._job.advance(MAKING, done, len(turns))


def _is_a_class(orders: Sequence[Order]) -> bool:
    """Tell whether several students are each to have their own puzzles."""
    sheets = {
        id(order.sheet) for order in orders if not order.slots or SHARED not in order.slots[0]
    }
    return len(sheets) > 1
