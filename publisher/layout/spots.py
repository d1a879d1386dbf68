"""Each puzzle's spot in a publication: what is known of it before it is made."""

from collections import Counter
from collections.abc import Iterable

from publisher.config.orders import Orders
from publisher.puzzles.section import Section, Spot


def spots_of(orders: Orders) -> list[Spot]:
    """Return each puzzle's section, index within the section and day, in printing order.

    The index starts again on every pupil's sheet.
    """
    spots, met = [], Counter[object]()
    for order in orders.puzzles:
        key = id(order.section), order.sheet
        spots += [Spot(order.section, met[key] + at, order.day) for at in range(len(order.slots))]
        met[key] += len(order.slots)
    spots = [spots[at] for at in orders.mixed] or spots
    if orders.notes:
        return [spot._replace(note=note) for spot, note in zip(spots, orders.notes, strict=True)]
    return spots


def sections_of(spots: Iterable[Spot]) -> list[Section]:
    """Return the sections that some spots belong to, each once, in order of first appearance."""
    return list({id(spot.section): spot.section for spot in spots}.values())
