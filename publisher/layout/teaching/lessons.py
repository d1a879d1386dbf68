"""Lesson pages, and the labelled diagram that they share with a walk-through."""

from collections.abc import Callable, Sequence
from functools import partial

from publisher.config.settings.section import Section
from publisher.errors import Place, Problem
from publisher.figures.deduction import deduction, has_crosses, is_scanned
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
from publisher.narrate.names import Names
from publisher.narrate.steps import sentences_for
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
) -> None:
    """Add the lessons that come before a section. `place` is blamed if one does not fit."""
    for lesson in lessons:
        step = lesson.step
        own = lesson.position.rules.size == section.size and is_scanned(step) and not step.marks
        _add_lesson(binding, lesson, section.printed_symbols if own else SYMBOLS[1:], head, place)


def _add_lesson(
    binding: Binding, lesson: Lesson, symbols: str, head: str | None, place: Place | None
) -> None:
    position, step, technique = lesson.position, shown_step(lesson), lesson.step.technique
    design, body, rules = binding.design, binding.body, position.rules
    say, unit, width = design.say, design.text.size, max(binding.measure, 0.86 * body.width)
    scanned = is_scanned(step)
    names = Names(say, rules, symbols, spelled_out=scanned and not step.marks)
    above = [
        *flow.paragraphs(design.small, say("lesson.title"), width, design.align),
        design.display(design.heading, names.technique(technique), width),
        *flow.paragraphs(design.text, names.lesson(technique), width, "left", 0.6 * unit),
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
    """The step in words, with a mark's arithmetic where its digits are all known by then."""
    step, sentences = lesson.step, [sentences_for(lesson.step, names)]
    if lesson.then:
        sentences.append(sentences_for(lesson.then, names))
    elif len(step.marks) == 1 and step.marks[0] in names.rules.marks and step.placements:
        (mark,), known = step.marks, dict(step.placements)
        digits = [known.get(cell, lesson.grid[cell]) for cell in mark.cells]
        working = names.rules.variant.kind_of(mark).working
        if working and (equation := working(mark, digits)):
            sentences.append(names.say("step.check", equation=equation))
    return names.say.sentences(*sentences)


def shown_step(lesson: Lesson) -> Step:
    """A limit that leaves a single is drawn as that single, with its mark."""
    return lesson.then._replace(marks=lesson.step.marks) if lesson.then else lesson.step


def pictured(lesson: Lesson, figure: GridFigure) -> list[Item]:
    return deduction(figure, lesson.grid, lesson.position, shown_step(lesson))


def legend(step: Step, names: Names) -> str:
    """How to read the diagram of a step."""
    keys = ["legend_boxes" if names.spelled_out else "legend"]
    if has_crosses(step):
        keys.append("legend_clue" if step.marks else "legend_crosses")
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
    if step.chains:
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
