"""The sentences that explain the steps which use cages."""

from publisher.puzzles.sudoku.model.houses import house_total
from publisher.puzzles.sudoku.narrate.basic import Narrator
from publisher.puzzles.sudoku.narrate.names import Names
from publisher.puzzles.sudoku.solve.step import Step


def _remainder(step: Step, names: Names) -> str:
    cell, digit = names.cells(step.cells), names.digits(step.digits)
    cage, key = step.marks[0], "step.cage_remainder"
    if cage.cells[0] in step.cells:  # the cage is named after this very cell
        key = names.wording("step.own_cage_remainder", key)
    return names.say(key, cage=names.mark(cage), cell=cell, digit=digit, total=cage.value)


def _combinations(step: Step, names: Names) -> str:
    sets = names.say.listed(("+".join(map(names.digit, digits)) for digits in step.sets), "or")
    return names.say("step.cage_sets", cage=names.mark(step.marks[0]), sets=sets)


def _combination(step: Step, names: Names) -> str:
    return names.say.sentences(_combinations(step, names), names.say("step.cage_fit"))


def _pointing(step: Step, names: Names) -> str:
    needs = names.say(
        "step.cage_needs", digit=names.digits(step.digits), cells=names.cells(step.cells, "or")
    )
    return names.say.sentences(_combinations(step, names), needs)


def _innies_outies(step: Step, names: Names) -> str:
    say, size = names.say, names.rules.size
    whole, caged = len(step.houses) * house_total(size), sum(cage.value for cage in step.marks)
    sentences = [
        say(
            f"step.{step.form}",
            houses=names.houses(step.houses),
            whole=whole,
            caged=caged,
            cells=names.cells((*step.cells, *step.partners)),
            rest=abs(whole - caged),
        )
    ]
    if step.partners:
        sentences.append(
            say(
                "step.less_filled",
                filled=names.cells(step.partners),
                cells=names.cells(step.cells),
                total=step.total,
            )
        )
    if step.placements:
        sentences.append(
            say("step.extra", cells=names.cells(step.cells), digits=names.digits(step.digits))
        )
    else:
        sentences.append(say("step.cannot_make", total=step.total))
    return say.sentences(*sentences)


REASONS: dict[str, Narrator] = {
    "cage-remainder": _remainder,
    "cage-combination": _combination,
    "cage-pointing": _pointing,
    **dict.fromkeys(("rule-of-45", "innies-outies", "wide-innies-outies"), _innies_outies),
}
