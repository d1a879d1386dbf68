"""Three hints for a puzzle, in rising strength."""

from functools import reduce
from itertools import groupby
from typing import NamedTuple

from publisher.puzzles.sudoku.model.graded import Graded
from publisher.puzzles.sudoku.model.grades import BY_FILLINGS, BY_SUMS
from publisher.puzzles.sudoku.narrate.names import Names
from publisher.puzzles.sudoku.narrate.steps import title_of
from publisher.puzzles.sudoku.narrate.sticking import sticking_point
from publisher.puzzles.sudoku.solve.rating.ladder import FINDERS
from publisher.puzzles.sudoku.solve.rating.path import solving_path
from publisher.puzzles.sudoku.solve.step import Step

MOST_CELLS, MOST_MARKS = 4, 3


class Hints(NamedTuple):
    """A puzzle's three hints, each as a list of wordings from the fullest to the shortest."""

    first: list[str]
    second: list[str]
    third: list[str]


def hints_for(graded: Graded, names: Names) -> Hints:
    """Return a puzzle's hints: where to start, where to look when stuck, and the digit there."""
    say, crux = names.say, sticking_point(graded)
    opening = _opening(graded)
    left = sum(not crux.grid[cell] for cell in graded.puzzle.rules.cells)
    looks = []
    for _, run in groupby(crux.steps, lambda step: step.technique if _is_by_mark(step) else step):
        first, *others = run
        marks = tuple(dict.fromkeys(mark for step in (first, *others) for mark in step.marks))
        # The digit that is placed is for the third hint to give away.
        looks.append(_where_to_look(first._replace(marks=marks), names, not first.placements))
    wordings = [reduce(lambda first, last: say("hints.then", first=first, last=last), looks)]
    if len(looks) > 1:
        hardest = max(crux.steps, key=lambda step: step.rating)
        wordings.append(say("hints.among_others", look=_where_to_look(hardest, names, False)))
    ((cell, digit),) = crux.steps[-1].placements
    return Hints(
        [say("hints.start", look=_where_to_look(opening, names, bool(opening.houses)))],
        [say("hints.stuck", count=left, looks=wording) for wording in wordings],
        [names.placed(cell, digit)],
    )


def _opening(graded: Graded) -> Step:
    """Return the step that the first hint is about, which is usually the puzzle's first.

    If that only removes candidates by a mark, return the like step that removes most per cell.
    """
    position, step = next(solving_path(graded.puzzle))
    if step.placements or not step.marks:
        return step
    alike = FINDERS[step.technique](position)
    return max(alike, key=lambda other: len(other.eliminations) / len(other.cells))


def _is_by_mark(step: Step) -> bool:
    return step.technique in BY_FILLINGS and not step.digits


def _where_to_look(step: Step, names: Names, with_digits: bool) -> str:
    """Return a phrase that names a step's technique, and says where to look for it."""
    say, technique = names.say, title_of(step, names)
    if step.houses:
        # Its house is named anyway, so "in a box" would be said twice.
        if step.technique.startswith(("hidden-single", "line-scan")):
            technique = say("technique.hidden_single")
        look = say("hints.in_house", technique=technique, houses=names.houses(step.houses))
    elif len(step.marks) > MOST_MARKS:
        look = say("hints.all_marks", technique=technique)
    elif step.marks and step.technique not in BY_SUMS:
        look = say(
            "hints.by_mark", technique=technique, mark=names.say.listed(map(names.mark, step.marks))
        )
    elif step.marks:
        look = say("hints.in_house", technique=technique, houses=names.mark(step.marks[0]))
    elif step.technique == "naked-single":
        box = names.rules.houses[names.rules.houses_of[step.cells[0]][0]]
        look = say("hints.in_house", technique=technique, houses=names.house(box))
    else:
        cells = step.cells[:1] if step.chains else step.cells[:MOST_CELLS]
        look = say("hints.at_cells", technique=technique, cells=names.cells(cells))
    digits = (step.chains[0][0].digit,) if step.chains else step.digits
    if with_digits and digits:
        return say("hints.with_digit", look=look, digits=names.digits(digits))
    return look
