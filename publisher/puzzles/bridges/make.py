"""Makes a Bridges puzzle: first its islands, and then bridges that give it the right grade."""

from math import inf
from random import Random

from publisher.base.chance import shuffled
from publisher.logic import search
from publisher.logic.model import Recipe, bits_in
from publisher.puzzles.bridges import quick
from publisher.puzzles.bridges.board import Board
from publisher.puzzles.bridges.chart import Chart, chart_of
from publisher.puzzles.bridges.model import Bridges
from publisher.puzzles.bridges.network import Link, grown
from publisher.puzzles.grades import GRADES

LAND = 0.3  # the most of the cells that are islands
LOOPS = 0.25  # the chance that a span is used, if it is free and the islands are joined without it
# The chance that a used span starts with two bridges. High numbers make a puzzle easier.
DOUBLES = {"easy": 0.5, "medium": 0.4, "hard": 0.22, "expert": 0.3}
CHANGES = 2  # for each island, before other islands are tried
LEFT = 0.3  # the least share of the bridges that the grade below must leave unbuilt
GUESSES = 60  # a puzzle that takes more is unlikely to yield to short trials
OPENING = 3  # bridges that counting alone must find


def attempt(recipe: Recipe, random: Random) -> Bridges | None:
    """Return a puzzle whose bridges were changed, one at a time, until it needed its grade."""
    columns, rows = size = recipe.size
    while not (links := grown(size, round(LAND * size.cells), random)):
        pass
    chart = chart_of(tuple(sorted({place for link in links for place in link})))
    first = _first_bridges(chart, links, DOUBLES[recipe.difficulty], random)
    if not (built := _climbed(chart, first, recipe.difficulty, random)):
        return None
    numbers = dict(zip(chart.places, _numbers(chart, built), strict=True))
    return Bridges(tuple(tuple(numbers.get((r, c)) for c in range(columns)) for r in range(rows)))


def _first_bridges(chart: Chart, links: list[Link], doubles: float, random: Random) -> int:
    """Return the slots of a network's links, with some loops added and some bridges doubled."""
    built = chart.built_in(tuple((*start, *end, 1) for start, end in links))
    for span in shuffled(range(len(chart.ends)), random):
        if not built & chart.crossing[span] and random.random() < LOOPS:
            built |= 1 << 2 * span
    return built | sum(2 << slot for slot in bits_in(built) if random.random() < doubles)


def _climbed(chart: Chart, built: int, grade: str, random: Random) -> int:
    """Return bridges whose puzzle needs a grade early on and no harder one, or 0 on giving up.

    A change is made where the solver is stuck, if it is, and is kept if it does no harm.
    """
    level, best, stuck = GRADES.index(grade) - GRADES.index("easy"), inf, 0
    changed = built
    for _ in range(CHANGES * len(chart.places)):
        if changed and (tried := _tried(chart, changed, level, best)):
            built, (best, stuck) = changed, tried
            if not best:
                return built
        elif best == inf:
            built = changed or built  # there is no opening yet, so nothing is lost
        span = random.choice(bits_in(stuck)) // 2 if stuck else random.randrange(len(chart.ends))
        changed = _changed(chart, built, span, random)
    return 0


def _changed(chart: Chart, built: int, span: int, random: Random) -> int:
    """Return the bridges with another number of them on one span, or 0 if that breaks a rule."""
    own = built >> 2 * span & 3
    wanted = random.choice((0, 3)) if own == 1 else 1
    changed = (built ^ (own ^ wanted) << 2 * span) & ~chart.crossing[span]
    has_lost_a_link = built & ~changed & chart.firsts
    return 0 if has_lost_a_link and chart.joined_to(0, changed) != chart.all_islands else changed


def _tried(chart: Chart, built: int, level: int, worst: float) -> tuple[float, int] | None:
    """Solve the puzzle that some bridges make, at a level from 0 for easy to 3 for expert.

    Return how far it is from what is wanted, and the slots that are left open. Return None if it
    is further than `worst`, or has no evident opening.
    """
    board, distance = Board(chart, _numbers(chart, built), 0), 0.0
    quick.count_out(board, is_easy=True)
    if board.built.bit_count() < OPENING:
        return None
    if finishers := (quick.finish_medium, quick.finish_hard, _finish_by_search)[:level]:
        for finish in finishers[:-1]:
            finish(board)
        distance = max(0, LEFT * built.bit_count() - (built ^ board.built).bit_count())
        if distance > worst:
            return None
        if board.open:
            finishers[-1](board)
    distance += (built ^ board.built).bit_count()
    return (distance, board.open) if distance <= worst else None


def _finish_by_search(board: Board) -> None:
    """Leave open only the slots in which two solutions differ.

    Where there is one solution, a short trial will most often find it.
    """
    if found := search.solutions(board, quick.settle, GUESSES, quick.first_slot):
        first, last = found[0].built, found[-1].built
        board.open = first ^ last
        if not board.open:
            board.built = first


def _numbers(chart: Chart, built: int) -> list[int]:
    return [(built & slots).bit_count() for slots in chart.slots]
