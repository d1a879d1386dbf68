"""From a volume's settings to a lineup for each edition: order the puzzles, and stand ready."""

from collections.abc import Sequence
from datetime import date
from itertools import accumulate
from typing import Any, NamedTuple

from publisher.config.orders import Order
from publisher.config.project import Project, Volume
from publisher.job import Job
from publisher.lineup import Lesson, Lineup
from publisher.model.graded import Graded
from publisher.supply.examples import example_for, lessons_for
from publisher.supply.gather import FirstTries, Stock
from publisher.supply.imports import Banks, Importer
from publisher.supply.past import Past


class Supplied(NamedTuple):
    lineups: dict[str, Lineup]  # by edition
    stock: Stock
    places: dict[str, list[int]]  # by edition, where each of its puzzles is in the stock


class _Selection(Sequence[Graded]):
    """Some of a stock's puzzles."""

    def __init__(self, stock: Stock, places: list[int]) -> None:
        self._stock, self._places = stock, places

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, at: Any) -> Any:
        return self._stock[self._places[at]]


def own_files_of(project: Project, job: Job) -> Banks | None:
    """The files that any volume or edition takes puzzles from, read once for all."""
    editions = (each for volume in project.volumes for each in volume.editions.values())
    sections = [section for each in editions for section in each.sections if section.source]
    if not sections:
        return None
    from publisher.supply.own_files import read_own_files

    return read_own_files(sections, job)


def supply(
    volume: Volume,
    banks: Banks | None,
    seed: int,
    past: Past,
    job: Job,
    journal: FirstTries | None = None,
) -> Supplied:
    """Each edition's lineup, over one stock.

    Its puzzles are made here only if lessons need them.
    """
    ordered = {
        name: each.orders(Importer(banks or (lambda _: []), past), job.warn)
        for name, each in volume.editions.items()
    }
    shared: dict[object, Order] = {}
    for orders in ordered.values():
        for order in orders.puzzles:
            shared.setdefault(_key(order), order)
    every = sorted(shared.values(), key=lambda order: order.day or date.min)
    firsts = accumulate((len(each.slots) for each in every), initial=0)
    starts = dict(zip(map(_key, every), firsts, strict=False))
    examples = {name: list(map(example_for, orders.examples)) for name, orders in ordered.items()}
    reserved = [each.source.puzzle for some in examples.values() for each in some]
    # A later volume draws from a seed of its own, or it would first find all the earlier ones'.
    number = volume.settings.number_in_series or 1
    own_seed = f"{seed}" if number == 1 else f"{seed}-{number}"
    stock = Stock(every, reserved, own_seed, past, job, journal)
    day_numbers = _day_numbers(volume, past)
    supplied = Supplied({}, stock, {})
    for name, orders in ordered.items():
        places = [
            starts[_key(order)] + at for order in orders.puzzles for at in range(len(order.slots))
        ]
        supplied.places[name] = [places[at] for at in orders.mixed] or places
        lessons: Sequence[Sequence[Lesson]] = ()
        if orders.lessons:
            stock.entries()
            lessons = lessons_for(orders, _Selection(stock, places))
        supplied.lineups[name] = Lineup(
            orders,
            _Selection(stock, supplied.places[name]),
            lessons,
            examples[name],
            past.previous.get(name),
            [day_numbers[each.day] + _turn_in_day(each) for each in orders.puzzles if each.day],
        )
    return supplied


def _day_numbers(volume: Volume, past: Past) -> dict[date, int]:
    """The number of each day's first puzzle."""
    dates = volume.settings.date_range
    first = past.first_number or (dates and dates.first_number) or 1
    numbers: dict[date, int] = {}
    for number, day in enumerate(volume.days, first):
        numbers.setdefault(day, number)
    return numbers


def _turn_in_day(order: Order) -> int:
    """How many of its day's puzzles come before it, which its slot tells after a slash."""
    return int(order.slots[0].partition("/")[2] or 1) - 1


def _key(order: Order) -> object:
    """What is the same for one order in every edition."""
    return order.recipe, order.slots[0]
