"""From settings to a lineup: order the puzzles, and stand ready to give each."""

from publisher.config.settings.publication import Publication
from publisher.job import Job
from publisher.lineup import Lineup
from publisher.store.journal import Journal
from publisher.supply.examples import example_puzzle, lesson_for
from publisher.supply.gather import Past, Stock
from publisher.supply.imports import Importer
from publisher.supply.own_files import read_own_files


def supply(
    settings: Publication, seed: int, past: Past, job: Job, journal: Journal | None = None
) -> tuple[Lineup, Stock]:
    """The lineup, and the stock that gives its puzzles. Only those that teach are made here."""
    held = {each.graded.puzzle for each in past.earlier}
    own = Importer(read_own_files(settings.sections, job), held, past.published_elsewhere)
    orders = settings.orders(own, job.warn)
    lessons = [
        [lesson_for(technique, section.size) for technique in techniques]
        for section, techniques in zip(orders.sections, orders.lessons, strict=False)
    ]
    example = example_puzzle(orders.example.size) if orders.example else None
    reserved = [lesson.source for some in lessons for lesson in some]
    stock = Stock(orders.puzzles, reserved, seed, past, job, journal)
    return Lineup(orders, stock, lessons, example, past.previous), stock
