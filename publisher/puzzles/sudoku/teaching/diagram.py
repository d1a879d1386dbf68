"""The labelled diagram of a step, and the legend that says how to read it."""

from collections.abc import Callable, Sequence

from publisher.layout.design import Design
from publisher.page.flow import Block
from publisher.page.values import Group, Item
from publisher.puzzles.sudoku.figures.deduction import (
    has_crosses,
    has_dashed_rings,
    is_scanned,
    strikes_digits,
)
from publisher.puzzles.sudoku.figures.frame import cells_across
from publisher.puzzles.sudoku.figures.grid import GridFigure
from publisher.puzzles.sudoku.model.rules import Rules
from publisher.puzzles.sudoku.narrate.lessons import further_legend
from publisher.puzzles.sudoku.narrate.names import Names
from publisher.puzzles.sudoku.solve.step import Step

LARGEST_CELL = 50
# These techniques do not rely on candidates that the clues have already ruled out.
_WITHOUT_LIMITS = ("full-house", "line-total", "mark-single", "mark-limits")
# These are explained without speaking of what a cell sees.
_WITHOUT_SIGHT = ("pointing", "claiming", "naked-", "hidden-", "x-wing", "swordfish", "jellyfish")


def diagram(
    design: Design,
    rules: Rules,
    symbols: str,
    side: float,
    draw: Callable[[GridFigure], list[Item]],
    is_labelled: bool = True,
) -> tuple[Block, GridFigure]:
    """Return a square block that holds a grid with numbered rows and columns, and its figure."""
    style, say, numbers = design.small, design.say, range(1, rules.side + 1)
    rows, columns = (
        [say(f"name.{line}_label", number=at) for at in numbers] for line in ("row", "column")
    )
    if style.width(columns[-1]) > 0.8 * side / (rules.side + 1):
        rows = columns = [str(at) for at in numbers]
        style = style._replace(size=max(design.smallest, min(style.size, 0.6 * side / rules.side)))
    edge = style.width(rows[-1]) + 0.5 * style.size if is_labelled else 0
    width = min(side - edge, max(LARGEST_CELL, 4 * design.smallest) * max(cells_across(rules), 7.5))
    figure = GridFigure(rules, width, design.puzzle_grid._replace(symbols=symbols, checkered=False))
    items = draw(figure)
    for at, (row, column) in enumerate(zip(rows, columns, strict=True) if is_labelled else ()):
        middle, _ = figure.middle(at)
        items += style.line(row, -0.45 * style.size, middle + 0.33 * style.size, "right")
        items += style.line(column, middle, -0.5 * style.size, "centre")
    return Block(width + edge, [Group(items, edge, edge)]), figure


def legend(step: Step, names: Names, has_notes: bool = True) -> str:
    """Return the legend for a step's diagram. It numbers boxes only if the step names one."""
    say, variant = names.say, names.rules.variant
    numbering = say if _names_a_box(step) else say.preferring("no_boxes")
    keys = []
    if has_crosses(step):
        keys.append(_crosses_key(names.rules, bool(step.marks)))
        if variant.sight:
            keys.append("legend_sight")
    if has_notes and not is_scanned(step):
        keys += _marks_keys(step)
    if variant.has_limiting_marks and not (has_crosses(step) or step.technique in _WITHOUT_LIMITS):
        keys.append("legend_limited")
    if has_dashed_rings(step):
        keys.append("legend_chain")
    return say.sentences(
        numbering("lesson.legend_boxes" if names.spelled_out else "lesson.legend"),
        *(say(f"lesson.{key}") for key in keys),
        further_legend(step, has_crosses(step), names),
    )


def legend_of(steps: Sequence[Step], names: Names) -> list[str]:
    """Return the sentences that explain the diagrams of these steps, with none repeated."""
    by_clue = names.rules.variant.has_limiting_marks  # an earlier step may be a cross's cause
    keys = [key for step in steps if not is_scanned(step) for key in _marks_keys(step)]
    keys += [_crosses_key(names.rules, by_clue) for step in steps if has_crosses(step)]
    keys += ["legend_chain" for step in steps if has_dashed_rings(step)]
    return [names.say(f"lesson.{key}") for key in dict.fromkeys(keys)]


def _marks_keys(step: Step) -> list[str]:
    needs_sight = not step.technique.startswith(_WITHOUT_SIGHT)
    return ["legend_marks", "legend_sees"] if needs_sight else ["legend_marks"]


def _names_a_box(step: Step) -> bool:
    linked = (link.house for chain in step.chains for link in chain if link.house)
    return any(house.kind == "box" for house in (*step.houses, *step.covers, *linked))


def _crosses_key(rules: Rules, by_clue: bool) -> str:
    if strikes_digits(rules):
        return "legend_struck"
    return "legend_clue" if by_clue else "legend_crosses"
