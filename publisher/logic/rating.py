"""Rates a puzzle by its hardest step, or says what is wrong with it."""

from collections.abc import Iterator, Sequence
from math import fsum
from typing import TYPE_CHECKING, Any

from publisher.base.errors import Problem
from publisher.base.job import checkpoint
from publisher.config.assets.locale import BASE, read_locale
from publisher.logic.ladder import Ladder
from publisher.logic.model import Graded, Rows
from publisher.logic.narrate import SEARCH
from publisher.logic.steps import Position, Step, apply, is_full
from publisher.logic.trial import TRIAL
from publisher.puzzles.values import Made, Verdict

if TYPE_CHECKING:
    from publisher.logic.family import LogicFamily

SEARCH_GRADE, SEARCH_RATING, SEARCH_MINUTES = "extreme", 10.0, 60
LEFT_AT_CRUX = 0.25  # the least share of the values that are still to place at the hard step
CHECK_SOURCE = "Check each clue against its source."


def is_solved(position: Position) -> bool:
    return is_full(position) and not position.fault()


def rating_of(ladder: Ladder, step: Step) -> float:
    return SEARCH_RATING if step.technique == SEARCH else ladder[step.technique].rating


def graded(ladder: Ladder, puzzle: Any, solution: Any, steps: Sequence[Step]) -> Graded:
    """Return a puzzle with the grade that comes from the steps that solve it."""
    name, grade, rating, _ = ladder.hardest(steps)
    effort = fsum(ladder[step.technique].minutes for step in steps)
    return Made(puzzle, solution, grade, name, rating, round(effort, 2))


def is_well_shaped(ladder: Ladder, steps: Sequence[Step], opening: int) -> bool:
    """Tell whether a solve opens with so many of the easiest steps, and gets hard soon enough."""
    grades = [ladder[step.technique].grade for step in steps]
    if not steps or any(grade != ladder.techniques[0].grade for grade in grades[:opening]):
        return False
    placed = [len(step.placed) for step in steps]
    return sum(placed[grades.index(ladder.hardest(steps).grade) :]) >= LEFT_AT_CRUX * sum(placed)


def assess(family: "LogicFamily[Any]", puzzle: Any) -> Verdict:
    """Solve and grade a puzzle, which may be broken."""
    ladder, position = family.techniques, family.start(puzzle)
    if fault := position.fault():
        clause = family.Narrator(puzzle, read_locale(BASE)).fault(fault)
        return Verdict(0, None, Problem(f"The puzzle has no solution: {clause}.", CHECK_SOURCE))
    plain = Ladder(*(technique for technique in ladder if technique.name != TRIAL))
    steps = _sound_steps(plain, position)
    if is_solved(position):
        return Verdict(1, graded(ladder, puzzle, family.solution_in(puzzle, position), steps))
    # Searching first spares a broken puzzle the trials, which are slow where they find nothing.
    full = [] if position.fault() else family.search(position.copy())
    found = None if full is None else [family.solution_in(puzzle, one) for one in full]
    if found is not None and len(found) != 1:
        grids = [family.solution_grid(puzzle, solution) for solution in found]
        return Verdict(len(found), None, _miscount(grids))
    steps += _sound_steps(ladder, position)
    if is_solved(position):
        return Verdict(1, graded(ladder, puzzle, family.solution_in(puzzle, position), steps))
    if position.fault():
        return Verdict(0, None, _miscount([]))
    if found is None:
        cause = "The search for this puzzle's solutions was given up, as it took too long."
        return Verdict(None, None, Problem(cause, "Check that no clue is missing."))
    effort = graded(ladder, puzzle, found[0], steps).effort + SEARCH_MINUTES
    return Verdict(1, Made(puzzle, found[0], SEARCH_GRADE, SEARCH, SEARCH_RATING, round(effort, 2)))


def path(family: "LogicFamily[Any]", solved: Graded) -> Iterator[tuple[Position, Step]]:
    """Yield each position and its step. Where the ladder is stuck, a step gives a value away."""
    position = family.start(solved.puzzle)
    while True:
        for step in family.techniques.walk(position):
            yield position, step
        if is_full(position):
            return
        site = min(position.open_sites(), key=lambda site: len(position.candidates(site)))
        step = Step(SEARCH, placed=[(site, family.value_in(solved.solution, site))])
        yield position, step
        apply(step, position)


def _sound_steps(ladder: Ladder, position: Position) -> list[Step]:
    """Take steps until a position is full, stuck or broken, and return them."""
    steps = []
    while not (is_full(position) or position.fault()) and (step := ladder.next_step(position)):
        checkpoint()
        apply(step, position)
        steps.append(step)
    return steps


def _miscount(solutions: Sequence[Rows]) -> Problem:
    if not solutions:
        return Problem("The puzzle has no solution.", CHECK_SOURCE)
    differences = (
        f"Check that no clue is missing. Two solutions differ in row {row}, column {column}."
        for row, pair in enumerate(zip(*solutions, strict=False), 1)
        for column, (first, second) in enumerate(zip(*pair, strict=False), 1)
        if first != second
    )
    return Problem("The puzzle has more than one solution.", next(differences, CHECK_SOURCE))
