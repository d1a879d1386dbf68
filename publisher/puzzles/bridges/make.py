"""Makes a Bridges puzzle: first its islands, and then bridges that give it the right grade."""

from random import Random

from publisher.base.chance import shuffled
from publisher.logic.model import Recipe, bits_in
from publisher.puzzles.bridges import quick
from publisher.puzzles.bridges.board import Board
from publisher.puzzles.bridges.chart import Chart, chart_of
from publisher.puzzles.bridges.model import Bridges
from publisher.puzzles.bridges.network import Link, grown
from publisher.puzzles.grades import GRADES

LAND = 0.3  # the most of the cells that are islands
LOOPS = 0.4  # the chance that a span is used, if it is free and the islands are joined without it
DOUBLES = 0.4  # the chance that a used span starts with two bridges
CHANGES = 4  # for each island, before other islands are tried
LEFT = 0.4  # the least share of the bridges that the grade below must leave unbuilt
OPENING = 3  # bridges that counting alone must find


def attempt(recipe: Recipe, random: Random) -> Bridges | None:
    """Return a puzzle whose bridges were changed, one at a time, until it needed its grade."""
    columns, rows = size = recipe.size
    while not (links := grown(size, round(LAND * size.cells), random)):
        pass
    chart = chart_of(tuple(sorted({place for link in links for place in link})))
    built = _climbed(chart, _first_bridges(chart, links, random), recipe.difficulty, random)
    if not built:
        return None
    numbers = dict(zip(chart.places, _numbers(chart, built), strict=True))
    return Bridges(tuple(tuple(numbers.get((r, c)) for c in range(columns)) for r in range(rows)))


def _first_bridges(chart: Chart, links: list[Link], random: Random) -> int:
    """Return the slots of a network's links, with some loops added and some bridges doubled."""
    built = chart.built_in(tuple((*start, *end, 1) for start, end in links))
    for span in shuffled(range(len(chart.ends)), random):
        if not built & chart.crossing[span] and random.random() < LOOPS:
            built |= 1 << 2 * span
    return built | sum(2 << slot for slot in bits_in(built) if random.random() < DOUBLES)


def _climbed(chart: Chart, built: int, grade: str, random: Random) -> int:
    """Return bridges whose puzzle needs a grade early on and no harder one, or 0 on giving up.

    While the puzzle is too hard, a change where the solver is stuck is kept if it is no worse.
    After that, any change is kept if the puzzle can still be solved and is no easier.
    """
    level = GRADES.index(grade) - GRADES.index("easy")
    stuck, left = _tried(chart, built, level)
    for _ in range(CHANGES * len(chart.places)):
        if not stuck and (not level or left[0] >= LEFT * built.bit_count()):
            return built
        span = random.choice(bits_in(stuck)) // 2 if stuck else random.randrange(len(chart.ends))
        if changed := _changed(chart, built, span, random):
            now_stuck, now_left = _tried(chart, changed, level)
            if now_stuck.bit_count() <= stuck.bit_count() and (stuck or now_left >= left):
                built, stuck, left = changed, now_stuck, now_left
    return 0


def _changed(chart: Chart, built: int, span: int, random: Random) -> int:
    """Return the bridges with another number of them on one span, or 0 if that breaks a rule."""
    own = built >> 2 * span & 3
    wanted = random.choice((0, 3)) if own == 1 else 1
    changed = (built ^ (own ^ wanted) << 2 * span) & ~chart.crossing[span]
    has_lost_a_link = built & ~changed & chart.firsts
    return 0 if has_lost_a_link and chart.joined_to(0, changed) != chart.all_islands else changed


def _tried(chart: Chart, built: int, level: int) -> tuple[int, list[int]]:
    """Solve the puzzle that some bridges make, at a level from 0 for easy to 3 for expert.

    Return the slots that are left open, and how many bridges each easier level leaves unbuilt,
    the hardest first. A puzzle with no evident opening counts as wholly open.
    """
    board, left = Board(chart, _numbers(chart, built), 0), list[int]()
    quick.count_out(board, is_easy=True)
    if board.built.bit_count() < OPENING:
        return chart.all_slots, []
    for finish in (quick.finish_medium, quick.finish_hard, _finish_by_search)[:level]:
        left.insert(0, (built ^ board.built).bit_count())
        if board.open:
            finish(board)
    return board.open, left


def _finish_by_search(board: Board) -> None:
    """Close the slots of a position with one solution, which a short trial will most often find."""
    if len(quick.solutions(board) or ()) == 1:
        board.open = 0


def _numbers(chart: Chart, built: int) -> list[int]:
    return [(built & slots).bit_count() for slots in chart.slots]
