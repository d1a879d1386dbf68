"""A lesson's page, and the worked example that shows a variant's rule."""

import re
from collections.abc import Sequence
from functools import partial

from publisher.base.errors import Place
from publisher.base.units import Size
from publisher.config.values.symbols import has_two_figures
from publisher.layout.binding import Binding
from publisher.layout.design import Design
from publisher.layout.lesson_heading import (
    lesson_heading,
    lesson_width,
    no_room_for_diagram,
    rules_before_lesson,
)
from publisher.layout.offers import Worked
from publisher.page import flow
from publisher.page.flow import Block
from publisher.page.values import Item
from publisher.puzzles.sudoku.figures.deduction import deduction, is_scanned
from publisher.puzzles.sudoku.figures.frame import cells_across
from publisher.puzzles.sudoku.figures.grid import GridFigure
from publisher.puzzles.sudoku.figures.notes import Notes
from publisher.puzzles.sudoku.figures.puzzle import largest_type
from publisher.puzzles.sudoku.figures.rude import decent_symbols
from publisher.puzzles.sudoku.model.puzzle import SYMBOLS
from publisher.puzzles.sudoku.narrate.instructions import instructions_for, name_of
from publisher.puzzles.sudoku.narrate.lessons import example, introduction
from publisher.puzzles.sudoku.narrate.names import Names
from publisher.puzzles.sudoku.settings.section import SudokuSection
from publisher.puzzles.sudoku.solve.step import Step
from publisher.puzzles.sudoku.teaching.diagram import diagram, legend
from publisher.puzzles.sudoku.teaching.examples import Lesson

# These phrases explain a single to a child, without naming cells or techniques.
SIMPLY = {
    "full-house": "lesson.simple_last",
    "hidden-single-box": "lesson.simple_only",
    "hidden-single-line": "lesson.simple_only",
}


def add_lessons(
    binding: Binding,
    lessons: Sequence[Lesson],
    section: SudokuSection,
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
        symbols = symbols_for(lesson, section) if own else SYMBOLS[1:]
        opening = _how_to_play(binding, section) if with_rules and not at else []
        if head and section.recipe.technique not in (None, step.technique):
            # A course's contents list every technique, and this one has no section of its own.
            names = Names(binding.design.say, lesson.position.rules)
            binding.list_next(names.technique(step.technique))
        _add_lesson(binding, lesson, symbols, head, place, opening)


def worked_example(
    design: Design, lesson: Lesson, section: SudokuSection, room: Size, needs_notes: bool
) -> Worked | None:
    """Return one deduction in a diagram and in words, or None if the room is too small for it."""
    rules, side, step = lesson.position.rules, min(room), shown_step(lesson)
    if side < cells_across(rules) * design.smallest / largest_type(rules.variant):
        return None
    symbols = symbols_for(lesson, section)
    is_simple = design.template.page.voice == "child" and section.is_ordinary
    simply = SIMPLY.get(step.technique) if is_simple else None
    block, figure = diagram(design, rules, symbols, side, partial(_pictured, lesson), not simply)
    if design.smallest > largest_type(rules.variant) * figure.cell:
        return None
    if simply:
        digit = Names(design.say, rules, symbols).digit(step.placements[0][1])
        words = design.say(simply, digit=digit)
        return Worked(block, block.height, words, heading=design.say("opener.simple_step"))
    if not (has_notes := Notes(figure).fit):  # a simple step can be followed from its words
        if needs_notes and not is_scanned(step):
            return None
        block, _ = diagram(
            design, rules, symbols, side, partial(_pictured, lesson, has_notes=False)
        )
    names, opening = Names(design.say, rules, symbols), design.say("how_to_play.for_example")
    key = legend(step, names, has_notes)
    return Worked(block, block.height, _told(lesson, names), key, opening)


def symbols_for(lesson: Lesson, section: SudokuSection) -> str:
    """Return a section's symbols for a lesson, in an order in which it spells no rude word."""
    grid = list(lesson.grid)
    for cell, digit in shown_step(lesson).placements:
        grid[cell] = digit
    rules = lesson.position.rules
    return decent_symbols(tuple(grid), rules, section.printed_symbols, section.language)


def _how_to_play(binding: Binding, section: SudokuSection) -> list[Block]:
    say = binding.design.say
    title, rules = say("how_to_play.title"), instructions_for(section, say)
    if not section.variant.is_plain:
        title = say("how_to_play.variant", variant=name_of(section.variant, say))
    return rules_before_lesson(binding.design, title, rules, lesson_width(binding))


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
    say, unit, width = design.say, design.text.size, lesson_width(binding)
    scanned = is_scanned(step)
    names = Names(say, rules, symbols, spelled_out=scanned and not step.marks)
    kind = "" if rules.variant.is_plain else f"  ·  {name_of(rules.variant, say)}"
    above = [
        *opening,
        *lesson_heading(design, say("lesson.title") + kind, names.technique(technique), width),
        *flow.paragraphs(design.text, introduction(lesson.step, names), width, "left", 0.6 * unit),
    ]
    below = _explanation(design, lesson, names, width)
    spare = body.height - flow.joined(above + below).height - unit - 1
    # As large as leaves room for the words, unless its digits would then be too small.
    first, draw = max(spare, 0.4 * body.height), partial(_pictured, lesson)
    for side in (first, *range(round(first), round(body.height), 8)):
        block, figure = diagram(design, rules, symbols, min(side, body.width), draw)
        digits_fit = design.smallest <= largest_type(rules.variant) * figure.cell
        if digits_fit and (scanned or Notes(figure).fit):
            break
    else:
        raise no_room_for_diagram(design, place)
    indent = (width - block.height) / 2
    if design.align == "left":  # the words start at the margin, so a wider diagram must too
        indent = max(0, indent)
    placed = flow.indented(block, indent)._replace(space_before=unit)
    binding.add_flow([*above, placed, *below], head, width)


def _explanation(design: Design, lesson: Lesson, names: Names, width: float) -> list[Block]:
    """Return the blocks that go under a lesson's diagram: its step in words, and the legend."""
    unit, key = design.text.size, legend(shown_step(lesson), names)
    return [
        *flow.paragraphs(design.text, _told(lesson, names), width, "left", unit),
        *flow.paragraphs(design.small, key, width, "left", 0.7 * unit),
    ]


def _told(lesson: Lesson, names: Names) -> str:
    told = example(lesson.grid, lesson.step, lesson.then, names)
    # A line that began with "3." would read as an item of a list.
    return re.sub(r" (?=\w\w?\.(?: |$))", "\N{NO-BREAK SPACE}", told)


def shown_step(lesson: Lesson) -> Step:
    """Return the step to draw for a lesson.

    If a mark's limit leaves a single, that single is drawn, together with the mark.
    """
    return lesson.then._replace(marks=lesson.step.marks) if lesson.then else lesson.step


def _pictured(lesson: Lesson, figure: GridFigure, has_notes: bool = True) -> list[Item]:
    return deduction(figure, lesson.grid, lesson.position, shown_step(lesson), has_notes)
