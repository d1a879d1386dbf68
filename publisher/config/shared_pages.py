"""Works out which puzzles share each page, and so the order in which puzzles are printed."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import accumulate, groupby, islice
from typing import TYPE_CHECKING, NamedTuple

from publisher.config.settings.own_panel import OwnPanel

if TYPE_CHECKING:
    from publisher.config.orders import Order, Sheet
    from publisher.config.settings.together import Together


class SharedPage(NamedTuple):
    """One page of panels."""

    # In reading order. A number is a puzzle's index in printing order, as in `Lineup.puzzles`.
    members: Sequence[int | OwnPanel]
    together: "Together | None"  # the same object for all the pages of one item in the config
    sheet: "Sheet | None" = None  # in a worksheet
    day: date | None = None  # in a column

    @property
    def title(self) -> str | None:
        return self.together.title if self.together else None

    @property
    def puzzles(self) -> list[int]:
        return [member for member in self.members if isinstance(member, int)]


def printing_order(orders: Sequence["Order"], is_interleaved: bool = False) -> list[int]:
    """Return the indexes of the orders' puzzles as they are printed, or [] if that is as listed.

    Interleaving spreads each section, and each run of shared pages, evenly through the whole.
    """
    if not (is_interleaved or any(order.section.seat for order in orders)):
        return []
    runs = list(_runs(orders))
    pages = [((at + 0.5) / len(run), page) for run in runs for at, page in enumerate(run)]
    if is_interleaved:
        pages.sort(key=lambda pair: pair[0])
    return [at for _, page in pages for at in page.puzzles]


def pages_of(orders: Sequence["Order"], mixed: Sequence[int]) -> list[SharedPage]:
    """Return the shared pages in printing order. `mixed` is what `printing_order` gave."""
    if any(order.day for order in orders):
        return list(_days(orders))
    printed = {at: place for place, at in enumerate(mixed)}
    pages = [
        page._replace(members=[printed[at] if isinstance(at, int) else at for at in page.members])
        for run in _runs(orders)
        for page in run
        if page.together
    ]
    return sorted(pages, key=lambda page: page.puzzles[0])


def _runs(orders: Sequence["Order"]) -> Iterator[list[SharedPage]]:
    """Yield the pages of each item of `puzzles`, with the puzzles indexed as they are listed.

    A puzzle that shares no page is given as a page with no `together`.
    """
    starts = accumulate((len(order.slots) for order in orders), initial=0)
    listed = [
        (order, range(start, start + len(order.slots)))
        for order, start in zip(orders, starts, strict=False)
    ]
    for _, group in groupby(listed, lambda pair: _item_of(pair[0])):
        own = list(group)
        first, span = own[0]
        if first.section.seat:
            yield _dealt(own, first.section.seat.page, first.sheet)
        else:
            yield [SharedPage([at], None) for at in span]


def _item_of(order: "Order") -> object:
    seat = order.section.seat
    return (id(seat.page), id(order.sheet)) if seat else id(order)


def _dealt(
    orders: Sequence[tuple["Order", range]], together: "Together", sheet: "Sheet | None"
) -> list[SharedPage]:
    """Deal each member's puzzles out in turn, so that they climb from page to page."""
    waiting: dict[int, list[int]] = {}  # a member that is read from a file may be several orders
    each = {}
    for order, span in orders:
        seat = order.section.seat
        assert seat
        waiting.setdefault(seat.at, []).extend(span)
        each[seat.at] = seat.each
    count = max(-(-len(waiting[at]) // each[at]) for at in waiting)
    piles = {at: iter(puzzles) for at, puzzles in waiting.items()}
    pages = []
    for _ in range(count):
        members: list[int | OwnPanel] = []
        for at, member in enumerate(together.members):
            if isinstance(member, OwnPanel):
                members.append(member)
            elif at in piles:
                members += islice(piles[at], each[at])
        pages.append(SharedPage(members, together, sheet))
    return pages


def _days(orders: Sequence["Order"]) -> Iterator[SharedPage]:
    """Yield a page for each day. A published day may have other puzzles than its schedule lists."""
    for day, group in groupby(enumerate(orders), lambda pair: pair[1].day):
        own = dict(group)
        seats = (order.section.seat for order in own.values())
        together = next((seat.page for seat in seats if seat), None)
        puzzles, members = iter(own), list[int | OwnPanel]()
        for member in together.members if together else ():
            members += [member] if isinstance(member, OwnPanel) else islice(puzzles, 1)
        yield SharedPage([*members, *puzzles], together, day=day)
