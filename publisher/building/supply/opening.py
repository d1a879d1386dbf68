"""Settles a long section's first puzzles before the rest are made, so that a preview is quick.

The section opens with the easiest few of a first batch. Any later puzzle that would sort before
the last of those is passed over for another, so the whole section is still in order of effort.
"""

from collections.abc import Mapping
from math import inf, isqrt, nextafter

from publisher.building.supply.allot import is_limited
from publisher.building.supply.requests import Request
from publisher.config.orders import Order

OPENING = 12  # puzzles: two pages of six, which is also enough for the art
LEAST_BATCH = 120  # about one later puzzle in `LEAST_BATCH / OPENING` is passed over


def first_batch(order: Order, span: range, requests: Mapping[int, Request]) -> range | None:
    """Return the places that an order's opening is chosen from, or None if it is sorted whole.

    `span` has the order's places, and `requests` those that need a new puzzle. The batch takes in
    every kept puzzle and every replacement, since those cannot be passed over.
    """
    # The batch grows, so that it is sure to meet a repeat if the section needs most of the
    # puzzles that exist.
    size = max(LEAST_BATCH, 4 * isqrt(len(span)))
    free = [at for at in span if at in requests and requests[at].near is None]
    if len(free) <= 2 * size or not order.is_sorted or is_limited(order.recipe):
        return None
    if any(recipe != order.recipe for recipe in order.recipes):
        return None  # one of them might give only puzzles that are easier than the opening's
    last = max([free[size - 1], *set(span).difference(free)])
    return range(span.start, last + 1) if span.stop - last > size else None


def least_effort(at: int, last: int, climb: float) -> float:
    """Return the least effort that sorts the puzzle at place `at` after the one at place `last`.

    The latter sorts by `climb`. Puzzles of equal effort are in the order of their places.
    """
    return climb if at > last else nextafter(climb, inf)
