"""Lesson pages, and the labelled diagram that they share with a walk-through."""

from collections.abc import Callable, Sequence
from functools import partial

from publisher.config.settings.section import Section
from publisher.config.values.symbols import has_two_figures
from publisher.errors import Place, Problem
from publisher.figures.deduction import (
    deduction,
    has_crosses,
    has_dashed_rings,
    is_scanned,
    strikes_digits,
)
from publisher.figures.frame import cells_across
from publisher.figures.grid import GridFigure
from publisher.figures.notes import Notes
from publisher.layout.binding import Binding
from publisher.layout.design import Design
from publisher.layout.fitting import largest_type
from publisher.layout.room import NoRoom
from publisher.lineup import Lesson
from publisher.model.puzzle import SYMBOLS
from publisher.model.rules import Rules
from publisher.narrate.instructions import instructions_for, name_of
from publisher.narrate.lessons import example, introduction
from publisher.narrate.names import Names
from publisher.page import flow
from publisher.page.flow import Block
from publisher.page.values import Group, Item
from publisher.solve.step import Step

LARGEST_CELL = 50


def add_lessons(
    binding: Binding,
    lessons: Sequence[Lesson],
    section: Section,
    head: str | None,
    place: Place | None,
    with_rules: bool = False,
) -> None:
    """Add the lessons that come before a section. `place` is blamed if one does not fit.

    `with_rules` opens the first with how to play, for a reader who has not yet been told.
    """
    for at, lesson in enumerate(lessons):
        step = lesson.step
        suits = has_two_figures(section.printed_symbols) or (is_scanned(step) and not step.marks)
        own = suits and lesson.position.rules.size == section.size
        symbols = section.printed_symbols if own else SYMBOLS[1:]
        opening = _how_to_play(binding, section) if with_rules and not at else []
        _add_lesson(binding, lesson, symbols, head, place, opening)


def _width(binding: Binding) -> float:
    return max(binding.measure, 0.86 * binding.body.width)


def _how_to_play(binding: Binding, section: Section) -> list[Block]:
    design, say, width = binding.design, binding.design.say, _width(binding)
    title, unit = say("how_to_play.title"), design.text.size
    if not section.variant.is_plain:
        title = say("how_to_play.variant", variant=name_of(section.variant, say))
    return [
        design.display(design.label, title, width),
        *flow.paragraphs(design.text, instructions_for(section, say), width, "left", 0.4 * unit),
        Block(1.5 * unit, []),
    ]


def _add_lesson(
    binding: Binding,
    lesson: Lesson,
    symbols: str,
    head: str | None,
    place: Place | None,
    opening: list[Block],
) -> None:
    position, step, technique = lesson.position, shown_step(lesson), lesson.step.technique
    design, body, rules = binding.design, binding.body, position.rules
    say, unit, width = design.say, design.text.size, _width(binding)
    scanned = is_scanned(step)
    names = Names(say, rules, symbols, spelled_out=scanned and not step.marks)
    kind = "" if rules.variant.is_plain else f"  ·  {name_of(rules.variant, say)}"
    above = [
        *opening,
        *flow.paragraphs(design.small, say("lesson.title") + kind, width, design.align),
        design.display(design.heading, names.technique(technique), width),
        *flow.paragraphs(design.text, introduction(lesson.step, names), width, "left", 0.6 * unit),
    ]
    below = [
        *flow.paragraphs(design.text, told(lesson, names), width, "left", unit),
        *flow.paragraphs(design.small, legend(step, names), width, "left", 0.7 * unit),
    ]
    spare = body.height - flow.joined(above + below).height - unit - 1
    # As large as leaves room for the words, unless its digits would then be too small.
    first = max(spare, 0.4 * body.height)
    for side in (first, *range(round(first), round(body.height), 8)):
        block, figure = diagram(
            design,
            rules,
            symbols,
            min(side, body.width),
            partial(pictured, lesson),
        )
        digits_fit = design.smallest <= largest_type(rules.variant) * figure.cell
        if digits_fit and (scanned or Notes(figure).fit):
            break
    else:
        cause = f"The page is too small for a lesson's diagram in {design.smallest:g} pt type."
        raise NoRoom(Problem(cause, place=place))
    placed = flow.indented(block, (width - block.height) / 2)._replace(space_before=unit)
    binding.add_flow([*above, placed, *below], head, width)


def told(lesson: Lesson, names: Names) -> str:
    return example(lesson.grid, lesson.step, lesson.then, names)


def shown_step(lesson: Lesson) -> Step:
    """A limit that leaves a single is drawn as that single, with its mark."""
    return lesson.then._replace(marks=lesson.step.marks) if lesson.then else lesson.step


def pictured(lesson: Lesson, figure: GridFigure) -> list[Item]:
    return deduction(figure, lesson.grid, lesson.position, shown_step(lesson))


def crosses_key(rules: Rules, by_clue: bool) -> str:
    if strikes_digits(rules):
        return "legend_struck"
    return "legend_clue" if by_clue else "legend_crosses"


def legend(step: Step, names: Names) -> str:
    """How to read the diagram of a step."""
    keys = ["legend_boxes" if names.spelled_out else "legend"]
    if has_crosses(step):
        keys.append(crosses_key(names.rules, bool(step.marks)))
        keys += ["legend_sight"] if names.rules.variant.sight else []
    if not is_scanned(step):
        keys.append("legend_marks")
    is_plain_sight = has_crosses(step) or step.technique in (
        "full-house",
        "line-total",
        "mark-single",
    )
    if names.rules.variant.uses("mark-limits") and not is_plain_sight:
        keys += [] if step.technique == "mark-limits" else ["legend_limited"]
    if has_dashed_rings(step):
        keys.append("legend_chain")
    return names.say.sentences(*(names.say(f"lesson.{key}") for key in keys))


def diagram(
    design: Design,
    rules: Rules,
    symbols: str,
    side: float,
    draw: Callable[[GridFigure], list[Item]],
) -> tuple[Block, GridFigure]:
    """A square that holds a grid, with its rows and columns numbered."""
    style, say, numbers = design.small, design.say, range(1, rules.side + 1)
    rows, columns = (
        [say(f"name.{line}_label", number=at) for at in numbers] for line in ("row", "column")
    )
    if style.width(columns[-1]) > 0.8 * side / (rules.side + 1):
        rows = columns = [str(at) for at in numbers]
        style = style._replace(size=max(design.smallest, min(style.size, 0.6 * side / rules.side)))
    edge = style.width(rows[-1]) + 0.5 * style.size
    width = min(side - edge, max(LARGEST_CELL, 4 * design.smallest) * max(cells_across(rules), 7.5))
    figure = GridFigure(rules, width, design.puzzle_grid._replace(symbols=symbols, checkered=False))
    items = draw(figure)
    for at, (row, column) in enumerate(zip(rows, columns, strict=True)):
        middle, _ = figure.middle(at)
        items += style.line(row, -0.45 * style.size, middle + 0.33 * style.size, "right")
        items += style.line(column, middle, -0.5 * style.size, "centre")
    return Block(width + edge, [Group(items, edge, edge)]), figure
