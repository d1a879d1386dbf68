"""The text of a lesson: the technique's idea, and an example with its reasons spelled out."""

from itertools import product

from publisher.puzzles.sudoku.model.grades import BY_FILLINGS
from publisher.puzzles.sudoku.model.houses import house_total
from publisher.puzzles.sudoku.model.marks import Mark, Reason
from publisher.puzzles.sudoku.model.puzzle import Grid
from publisher.puzzles.sudoku.narrate.instructions import facts_of
from publisher.puzzles.sudoku.narrate.names import Names
from publisher.puzzles.sudoku.narrate.steps import sentences_for
from publisher.puzzles.sudoku.solve.step import Step

MOST_WAYS, MOST_OPEN_CELLS = 4, 3  # the limits for listing the ways to satisfy a mark


def introduction(step: Step, names: Names) -> str:
    """Return the text that introduces the technique of a lesson's example step.

    It uses the terms of the example's variant, and speaks of columns if the example does.
    """
    say, rules = names.say, names.rules
    lines = [say("name.rows"), say("name.columns")]
    rows, columns = lines[::-1] if step.houses and step.houses[0].kind == "column" else lines
    key = names.wording(f"lesson.{rules.variant}_{step.technique}", f"lesson.{step.technique}")
    total = house_total(rules.size)
    idea = say(key, total=total, last=rules.size, rows=rows, columns=columns)
    if step.technique not in BY_FILLINGS or key != f"lesson.{step.technique}":
        return idea
    # A general wording comes after the rule that it is about.
    members = [member for member in rules.variant.members if member.uses(step.technique)]
    owners = [
        member for member in members if step.marks[0].kind in (kind.name for kind in member.marks)
    ]
    groups = ("also", "tips") if step.technique == "mark-limits" else ("also",)
    keys = (f"{group}.{member}" for member in owners or members for group in groups)
    return say.sentences(
        *(say(rule_key, **facts_of(rules.size, say)) for rule_key in keys if say.has(rule_key)),
        idea,
    )


def example(grid: Grid, step: Step, then: Step | None, names: Names) -> str:
    """Return the text that explains a lesson's example step.

    `then` is the single that follows the step, for a diagram without candidates.
    """
    say = names.say
    if step.technique == "mark-limits":
        (mark,), (_, digit) = step.marks, step.eliminations[-1]
        cells = [cell for cell, removed in step.eliminations if removed == digit]
        opening = [names.mark(mark, "why"), *_placed_digit_sentences(mark, grid, names)]
        opening += _why_excluded(mark, cells, digit, grid, names)
        if not then:
            return say.sentences(*opening, names.removal(step.eliminations))
        barred = say("step.cannot_go", digit=names.digit(digit), cells=names.cells(cells, "or"))
        return say.sentences(*opening, barred, sentences_for(then, names))
    if step.technique != "mark-single":
        return say.sentences(sentences_for(step, names), _check_sentence(grid, step, names))
    (mark,), ((cell, digit),) = step.marks, step.placements
    sentences = [names.mark(mark, "why")]
    if reason := names.rules.why_forced(mark, cell, digit):
        sentences.append(_reason_sentence(reason, mark, cell, digit, names))
    else:
        sentences += _placed_digit_sentences(mark, grid, names)
    if len(sentences) == 1:
        return say.sentences(sentences_for(step, names), _check_sentence(grid, step, names))
    found = say("step.extra", cells=names.cell(cell), digits=names.digit(digit))
    return say.sentences(*sentences, found, _check_sentence(grid, step, names))


def further_legend(step: Step, is_crossed: bool, names: Names) -> str:
    """Return extra sentences for a diagram's legend, or "" if it needs none.

    They say what its frame means, and where to look for its rings if grids overlap.
    """
    keys = []
    if is_crossed and len(names.rules.variant.grids) > 1:
        keys.append("lesson.legend_other_grid")
    if step.placements:
        keys.append("lesson.legend_frame")
    translated = (key for key in keys if names.wording(key, "lesson.legend") == key)
    return names.say.sentences(*map(names.say, translated))


def _placed_digit_sentences(mark: Mark, grid: Grid, names: Names) -> list[str]:
    """Return a sentence for each digit that is already placed on a mark of two cells."""
    return [
        names.placed(cell, grid[cell]) for cell in mark.cells if grid[cell] and len(mark.cells) == 2
    ]


def _why_excluded(mark: Mark, cells: list[int], digit: int, grid: Grid, names: Names) -> list[str]:
    """Return sentences that say why a mark keeps a digit out of these cells.

    A mark on a single cell gets none, since its own rule has already said why.
    """
    if len(mark.cells) == 1:
        return []
    if ways := _equations(mark, digit, grid, names):
        return [names.say("step.ways", ways=names.say.listed(ways, "or"))]
    reasons = {cell: names.rules.why_not(mark, cell, digit) for cell in cells}
    said = [
        _reason_sentence(reason, mark, cell, digit, names)
        for cell, reason in reasons.items()
        if reason
    ]
    if rest := [cell for cell in cells if not reasons[cell]]:
        said.append(
            names.say("step.no_way", digit=names.digit(digit), cell=names.cells(rest, "or"))
        )
    return said


def _equations(mark: Mark, digit: int, grid: Grid, names: Names) -> list[str]:
    """Return an equation for each way to satisfy a mark.

    Return none if the ways are many, or if any of them uses `digit`.
    """
    rules = names.rules
    working = rules.variant.kind_of(mark).working if mark in rules.marks else None
    if not working or sum(not grid[cell] for cell in mark.cells) > MOST_OPEN_CELLS:
        return []
    constraint = next(rule for rule in rules.constraints if rule.mark == mark)
    choices = ([grid[cell]] if grid[cell] else range(1, rules.size + 1) for cell in mark.cells)
    ways: dict[tuple[int, ...], str] = {}
    for digits in product(*choices):
        if constraint.narrowed(tuple(1 << value for value in digits)):
            ways.setdefault(tuple(sorted(digits)), working(mark, digits))
    is_telling = len(ways) <= MOST_WAYS and not any(digit in way for way in ways)
    return list(ways.values()) if is_telling and all(ways.values()) else []


def _reason_sentence(reason: Reason, mark: Mark, cell: int, digit: int, names: Names) -> str:
    other = next(member for member in mark.cells if member != cell)
    return names.say(
        f"step.{reason.phrase}",
        cell=names.cell(cell),
        other=names.cell(other),
        digit=names.digit(digit),
        count=reason.number,
    )


def _check_sentence(grid: Grid, step: Step, names: Names) -> str:
    """Return a sentence with the equation of the step's mark, or "" if a digit is still unknown."""
    if len(step.marks) != 1 or step.marks[0] not in names.rules.marks or not step.placements:
        return ""
    (mark,), known = step.marks, dict(step.placements)
    working = names.rules.variant.kind_of(mark).working
    equation = working and working(mark, [known.get(cell, grid[cell]) for cell in mark.cells])
    return names.say("step.check", equation=equation) if equation else ""
