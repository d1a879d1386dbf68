"""Each puzzle of a class's sheets: whose it is, and who else has it."""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from publisher.base.manifest import SHARED
from publisher.config.assets.locale import Locale
from publisher.config.orders import Order, Orders, Sheet
from publisher.layout.spots import spots_of
from publisher.puzzles.section import Spot


class Handed(NamedTuple):
    """One puzzle on one student's sheet."""

    at: int  # its index in the lineup
    sheet: int  # the index of its sheet
    number: int  # as it is printed
    order: Order
    spot: Spot

    @property
    def is_shared(self) -> bool:
        return self.order.slots[0].startswith(SHARED)


def handed_out(orders: Orders, sheets: int) -> list[Handed]:
    """Return every puzzle of so many sheets, in printing order."""
    listed = [order for order in orders.puzzles for _ in order.slots]
    printed, each = [listed[at] for at in orders.mixed] or listed, len(listed) // sheets
    return [
        Handed(at, at // each, at % each + 1, order, spot)
        for at, (order, spot) in enumerate(zip(printed, spots_of(orders), strict=True))
    ]


def label_of(sheet: Sheet, say: Locale, has_class: bool) -> str:
    """Return a sheet's label: the student's name, a sheet number, or an empty string.

    A student with the same name as an earlier one gets a number after the name.
    """
    name, count = sheet.student.name, sheet.namesake
    if name:
        return name if count == 1 else f"{name} ({count})"
    return say("worksheet.sheet", number=count) if has_class else ""


def copies_of(puzzles: Iterable[Handed]) -> list[Sequence[Handed]]:
    """Group the puzzles that have one answer: those that are shared, and in the same symbols."""
    copies: dict[Hashable, list[Handed]] = {}
    for puzzle in puzzles:
        order, turn = puzzle.order, puzzle.spot.turn
        recipe = order.recipes[turn] if order.recipes else order.recipe
        same = puzzle.number, recipe, order.slots[turn], order.section.printed_symbols
        copies.setdefault(same if puzzle.is_shared else puzzle.at, []).append(puzzle)
    return list(copies.values())
