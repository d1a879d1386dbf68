"""The sentences that explain the steps which apply to any kind of mark."""

from math import factorial

from publisher.puzzles.sudoku.model.grades import BY_FILLINGS
from publisher.puzzles.sudoku.model.houses import house_total
from publisher.puzzles.sudoku.narrate.basic import Narrator
from publisher.puzzles.sudoku.narrate.names import Names
from publisher.puzzles.sudoku.solve.step import Step


def _by_mark(step: Step, names: Names) -> str:
    """Explain a solving step that uses marks, such as dots: their rules, then what follows."""
    values = {"cells": names.cells(step.cells, "or")}
    if step.digits:
        values["digit"] = names.digits(step.digits)
    if step.covers:
        values["house"] = names.houses(step.covers)
    whys = (names.mark(mark, "why") for mark in step.marks)
    follows = f"step.{step.technique}"  # a limit needs no more than the removal after it
    return names.say.sentences(
        *whys, names.say(follows, **values) if names.say.has(follows) else ""
    )


def _line_total(step: Step, names: Names) -> str:
    size = names.rules.size
    return names.say(
        f"step.line_{step.form}",
        house=names.houses(step.houses),
        whole=house_total(size) if step.form == "sum" else factorial(size),
        cages=names.say.listed(mark.label for mark in step.marks),
        cell=names.cells(step.cells),
        digit=names.digits(step.digits),
    )


def _sight_pointing(step: Step, names: Names) -> str:
    houses, digit = names.houses(step.houses), names.digits(step.digits)
    return names.say(
        "step.sight_pointing", house=houses, digit=digit, cells=names.cells(step.cells)
    )


REASONS: dict[str, Narrator] = {
    **dict.fromkeys(BY_FILLINGS, _by_mark),
    "line-total": _line_total,
    "sight-pointing": _sight_pointing,
}
