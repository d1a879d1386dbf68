"""Three hints for a puzzle, in rising strength."""

from functools import reduce
from typing import NamedTuple

from publisher.model.graded import Graded
from publisher.model.grades import BY_SUMS
from publisher.narrate.names import Names
from publisher.narrate.steps import title_of
from publisher.solve.rating.crux import crux_of
from publisher.solve.rating.path import solving_path
from publisher.solve.step import Step

MOST_CELLS = 4


class Hints(NamedTuple):
    """Each has its wordings from the fullest to the shortest."""

    first: list[str]
    second: list[str]
    third: list[str]


def hints_for(graded: Graded, names: Names) -> Hints:
    say, crux = names.say, crux_of(graded)
    _, opening = next(solving_path(graded.puzzle))
    left = sum(not crux.grid[cell] for cell in graded.puzzle.rules.cells)
    hardest = max(crux.steps, key=lambda step: step.rating)
    # The single that the other steps leave is for the third hint to give away.
    steps = [step for step in crux.steps if step is hardest or not step.placements]
    looks = [_look(step, names, not step.placements) for step in steps]
    wordings = [reduce(lambda first, last: say("hints.then", first=first, last=last), looks)]
    if len(looks) > 1:
        wordings.append(say("hints.among_others", look=_look(hardest, names, False)))
    ((cell, digit),) = crux.steps[-1].placements
    return Hints(
        [say("hints.start", look=_look(opening, names, bool(opening.houses)))],
        [say("hints.stuck", count=left, looks=each) for each in wordings],
        [say("hints.digit", cell=names.cell(cell), digit=names.digit(digit))],
    )


def _look(step: Step, names: Names, with_digits: bool) -> str:
    """The technique, and where to look for it."""
    say, technique = names.say, title_of(step, names)
    if step.houses:
        # Its house is named anyway, so "in a box" would be said twice.
        if step.technique.startswith("hidden-single"):
            technique = say("technique.hidden_single")
        look = say("hints.in_house", technique=technique, houses=names.houses(step.houses))
    elif step.marks and step.technique not in BY_SUMS:
        look = say("hints.by_mark", technique=technique, mark=names.mark(step.marks[0]))
    elif step.marks:
        look = say("hints.in_house", technique=technique, houses=names.mark(step.marks[0]))
    elif step.technique == "naked-single":
        box = names.rules.houses[names.rules.houses_of[step.cells[0]][0]]
        look = say("hints.in_house", technique=technique, houses=names.house(box))
    else:
        cells = step.cells[:1] if step.chains else step.cells[:MOST_CELLS]
        look = say("hints.at_cells", technique=technique, cells=names.cells(cells))
    digits = (step.chains[0][0].digit,) if step.chains else step.digits
    return (
        say("hints.with_digit", look=look, digits=names.digits(digits))
        if with_digits and digits
        else look
    )
