"""The puzzles of one publication: kept, taken from files, or made."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from contextlib import closing
from functools import partial
from itertools import accumulate, pairwise
from threading import RLock
from typing import Any, NamedTuple, Protocol

from publisher.base.job import MAKING, Job
from publisher.base.manifest import SHARED
from publisher.base.workers.spread import ordered_map
from publisher.building.supply.allot import allotted, is_limited
from publisher.building.supply.decency import decent, is_rude, left_rude
from publisher.building.supply.lots import drew
from publisher.building.supply.make import attempted, unrepeated
from publisher.building.supply.opening import OPENING, first_batch, least_effort
from publisher.building.supply.past import Past
from publisher.building.supply.requests import Request
from publisher.building.supply.resolve import resolve
from publisher.config.orders import Order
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
    Only the opening of a long order comes sooner, as `opening.py` explains.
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
        self._spans = [range(*ends) for ends in pairwise(self._starts)]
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
        self._repeated: set[int] = set()  # the places whose first try was a repeat
        # These three are by order.
        self._batches = {
            index: batch
            for index, (order, span) in enumerate(zip(orders, self._spans, strict=True))
            if (batch := first_batch(order, span, self._requests))
        }
        self._openings: dict[int, dict[int, Entry]] = {}
        self._sorted_entries: dict[int, list[Entry]] = {}
        self._making = RLock()

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, at: Any) -> Any:
        if not 0 <= at < len(self):
            raise IndexError(at)
        return self.entry(at).graded

    def entry(self, at: int) -> Entry:
        order = bisect_right(self._starts, at) - 1
        turn = at - self._starts[order]
        if turn < OPENING and order in self._batches and (opening := self._opening_of(order)):
            return opening[turn]
        # The lock is taken only if need be, since another thread may hold it for long.
        return (self._sorted_entries.get(order) or self._entries_of(order))[turn]

    def entries(self) -> list[Entry]:
        """Generate any missing puzzles, and return a record of every puzzle in printing order."""
        with self._making:
            self._fill(list(self._requests))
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

    def _opening_of(self, index: int) -> list[Entry]:
        """Return the first entries of a long order, or none if it has to be sorted whole."""
        if index not in self._openings:
            with self._making:
                self._open(self._places_to_fill_with(index))
        return list(self._openings[index].values())

    def _entries_of(self, index: int) -> list[Entry]:
        with self._making:
            if index not in self._sorted_entries:
                span = self._spans[index]
                if any(at not in self._ready for at in span):
                    self._fill(self._places_to_fill_with(index))
                opening = self._openings.get(index, {})
                others = [at for at in span if at not in opening]
                rest = self._sorted(index, others, range(len(opening), len(span)))
                self._sorted_entries[index] = [*opening.values(), *rest.values()]
            return self._sorted_entries[index]

    def _fill(self, places: Sequence[int]) -> None:
        """Make the puzzles that some places lack, in the same order for a preview and a build."""
        missing = [at for at in places if at not in self._ready]
        self._open(places, len(missing))
        self._make(missing, sum(at in self._ready for at in missing), len(missing))

    def _open(self, places: Sequence[int], total: int = 0) -> None:
        """Make the first batch of each long order among `places`, and settle its opening."""
        wanted = set(places)
        batches = {
            index: batch
            for index, batch in self._batches.items()
            if index not in self._openings and not wanted.isdisjoint(batch)
        }
        if not batches:
            return
        early = {at for batch in batches.values() for at in batch}
        self._make([at for at in places if at in early or not self._requests[at].proven], 0, total)
        for index, batch in batches.items():
            recipe = self._orders[index].recipe
            # A repeat so soon shows that the puzzles are too few for any to be passed over.
            if family_named(recipe.type).may_repeat(recipe) and self._repeated.intersection(batch):
                self._openings[index] = {}
                continue
            opening = self._sorted(index, batch, range(OPENING))
            last = next(reversed(opening))
            for at in filter(self._requests.__contains__, self._spans[index]):
                least = least_effort(at, last, opening[last].climb)
                self._requests[at] = self._requests[at]._replace(least=least)
            self._openings[index] = opening

    def _sorted(self, index: int, among: Sequence[int], turns: range) -> dict[int, Entry]:
        """Return the entries for some `turns` of an order, by place and in printing order.

        They are the first of the places `among`, and no new one spells a rude word.
        """
        order, sections = self._orders[index], self._printed_as[index]
        entries, places = {at: self._entry(at, order) for at in among}, list(among)
        # A stand-in is sorted once. After that it keeps its rank, or the words would move again.
        for is_last in (False, True):
            if order.is_sorted:
                places = sorted(among, key=lambda at: entries[at].climb)[: len(turns)]
            spots = {
                at: [Spot(one, turn) for one in sections]
                for turn, at in zip(turns, places, strict=True)
            }
            rude = [at for at in places if is_rude(spots[at], self._ready[at])]
            for at in filter(self._requests.__contains__, rude):
                self._ready[at] = decent(self._requests[at], self._ready[at], spots[at], self._seen)
                rank = entries[at].climb if is_last else None
                entries[at] = self._entry(at, order, rank)
            if not rude:
                break
        if left := [at for at in rude if at not in self._requests]:
            self._job.warn(left_rude(spots[left[0]][0], len(left)))
        return {at: entries[at] for at in places}

    def _places_to_fill_with(self, index: int) -> list[int]:
        """Return the indexes of the missing puzzles to generate together with an order's.

        Small grids can repeat, so all puzzles of such a kind are made at once, in a fixed order.
        """
        span, recipe = self._spans[index], self._orders[index].recipe
        if not family_named(recipe.type).may_repeat(recipe):
            return [at for at in self._requests if at in span]
        names = {self._places[at][0].name for at in span}
        return [at for at, request in self._requests.items() if request.recipe.name in names]

    def _make(self, places: Iterable[int], before: int, total: int) -> None:
        """Make the missing puzzles at `places`. Progress counts on from `before`, up to `total`."""
        if waiting := self._unallotted:  # only now is it known what earlier volumes have taken
            self._requests.update(zip(waiting, self._allot(waiting.values()), strict=True))
            self._unallotted = {}
        turns, journal = [at for at in places if at not in self._ready], self._journal
        saved = {
            at: graded
            for at in turns
            if journal and (graded := journal.saved(*self._requests[at].key))
        }
        to_make = [self._requests[at] for at in turns if at not in saved]
        with closing(ordered_map(attempted, to_make, self._job.cores, len(to_make))) as made:
            for done, at in enumerate(turns, before + 1):
                request = self._requests[at]
                if at in saved:
                    first_try = saved[at], fingerprint(saved[at].puzzle)
                    self._resumed += 1
                else:
                    first_try = next(made)
                    if journal:
                        journal.save(*request.key, first_try[0])
                if is_limited(request.recipe):
                    self._ready[at] = first_try[0]
                else:
                    self._ready[at] = unrepeated(request, first_try, self._seen)
                    if self._ready[at] is not first_try[0]:
                        self._repeated.add(at)
                if at not in saved:
                    self._job.advance(MAKING, done, total or len(turns))


def _is_a_class(orders: Sequence[Order]) -> bool:
    """Tell whether several students are each to have their own puzzles."""
    sheets = {
        id(order.sheet) for order in orders if not order.slots or SHARED not in order.slots[0]
    }
    return len(sheets) > 1
