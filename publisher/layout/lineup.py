"""A lineup: orders with their puzzles. The supply makes one, and layout reads it."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from publisher.config.orders import Orders
from publisher.puzzles.section import Spot
from publisher.puzzles.values import Graded


class Example(NamedTuple):
    """The puzzle on a page that says how to play."""

    graded: Graded
    step: object = None  # a solving step that the family's teacher can work through


class Issue(NamedTuple):
    """One puzzle of a newspaper column, with its date and number."""

    day: date
    number: int
    graded: Graded
    spot: Spot
    turn: int = 1  # among its day's puzzles
    held_until: date | None = None  # the first date for its answer, if it has its own answer day


class Lineup(NamedTuple):
    """A publication's orders, with the puzzles, lessons and examples that fill them."""

    orders: Orders
    puzzles: Sequence[Graded]  # of every order in turn; one may be made only when it is asked for
    lessons: Sequence[Sequence[object]] = ()  # for each section
    examples: Sequence[Example] = ()  # for each of the orders' `examples`
    unanswered: Sequence[Issue] = ()  # the column's earlier puzzles whose answers are still owed
    numbers: Sequence[int] = ()  # of a column's puzzles
    features: Sequence[str] = ()  # the sequence that each of those numbers is in
    first_year: int | None = None  # of a book's first printing
