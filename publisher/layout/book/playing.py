"""How to play: the page at the front, a page for each variant, and a table of cage sums."""

import re
from collections.abc import Iterator
from functools import partial
from math import ceil

from publisher.config.orders import Orders
from publisher.config.settings.section import Section
from publisher.figures.deduction import has_crosses
from publisher.figures.frame import cells_across
from publisher.layout.binding import Binding
from publisher.layout.book.matter import chapter_heading
from publisher.layout.design import Design
from publisher.layout.fitting import largest_type
from publisher.layout.teaching.lessons import diagram, legend, pictured, shown_step, told
from publisher.layout.words import title_of
from publisher.lineup import Lesson, Lineup
from publisher.model.constraints.constraint import members
from publisher.model.constraints.sums import digit_sets
from publisher.model.graded import Graded
from publisher.model.grades import GRADES
from publisher.narrate.instructions import (
    house_total,
    instructions_for,
    name_of,
    promise_of,
    tips_for,
)
from publisher.narrate.lessons import further_legend
from publisher.narrate.names import Names
from publisher.page import flow, shapes
from publisher.page.flow import Block
from publisher.page.text import Style
from publisher.page.values import Group, Item, Path, Stroke, tint

LARGEST_TABLED = 5  # cells in a cage


def has_front_example(orders: Orders) -> bool:
    """Whether one kind of puzzle can stand for the book. If not, each has only its own page."""
    return orders.examples[0].variant.is_plain or len(orders.examples) == 1


def add_how_to_play(
    binding: Binding, lineup: Lineup, has_codes: bool, is_timed: bool, has_openers: bool
) -> None:
    """Where the sections take turns, and so have no start, it has the rules of each."""
    is_mixed = bool(lineup.orders.mixed or lineup.orders.puzzles[0].day)
    design, width, sections = binding.design, binding.measure, lineup.orders.sections
    say, unit, model, example = (
        design.say,
        design.text.size,
        lineup.orders.examples[0],
        lineup.examples[0],
    )
    title, text = say("how_to_play.title"), [instructions_for(model, say)]
    text += tips_for(model.recipe.rules, say) or [say("how_to_play.advice")]
    if not has_front_example(lineup.orders):
        text = [say("how_to_play.each")]
    elif not is_mixed and any(instructions_for(section, say) != text[0] for section in sections):
        text.append(say("how_to_play.others"))
    blocks = [
        *chapter_heading(design, title, width),
        *flow.paragraphs(design.text, "\n".join(text), width),
    ]
    blocks += design.shape_key(model.printed_symbols, width)
    if not model.variant.is_plain and has_front_example(lineup.orders):
        blocks += _worked(binding, example, model, blocks)
    shown = len(blocks)
    told = {instructions_for(each, say) + each.printed_symbols for each in lineup.orders.examples}
    for section in sections if is_mixed else ():
        if (key := instructions_for(section, say) + section.printed_symbols) not in told:
            told.add(key)
            blocks.append(
                design.display(design.label, title_of(section, say), width, 2, 1.4 * unit)
            )
            blocks += flow.paragraphs(design.text, instructions_for(section, say), width)
            blocks += design.shape_key(section.printed_symbols, width)
    middle = len(blocks)
    blocks.append(design.display(design.label, say("how_to_play.grades"), width, 2, 1.8 * unit))
    for grade in GRADES:
        alike = [
            each.model_copy(update={"difficulty": grade})
            for each in sections
            if grade in each.grades
        ]
        if alike:
            section = min(alike, key=lambda each: each.variant is not model.variant)
            is_introduced = section.variant is model.variant and has_front_example(lineup.orders)
            blocks.append(_promise(design, section, width, is_introduced))
    is_timed = is_timed and any(each.recipe.is_standard for each in sections)
    for note, applies in (("times", is_timed), ("qr", has_codes), ("hints", lineup.orders.hints)):
        if applies:
            words = say(f"how_to_play.{note}", title=say("hints.title"))
            blocks += flow.paragraphs(design.italic, words, width, "left", unit)
    if model.variant.is_plain:
        # It shrinks to keep all on one page, unless it would be too small or that is hopeless.
        height, least = binding.body.height, model.size * design.smallest / 0.78
        spare = height - flow.joined(blocks).height - 1.5 * unit - 2 * design.small.size - 1
        if has_openers and not is_mixed and spare < max(least, 0.18 * height):  # they say it again
            del blocks[
                middle : middle + 1 + len({grade for each in sections for grade in each.grades})
            ]
            spare = height - flow.joined(blocks).height - 1.5 * unit - 2 * design.small.size - 1
        side = min(0.3 * height, spare) if spare > max(least, 0.14 * height) else 0.27 * height
        blocks.insert(
            shown, _beside_its_answer(design, example.source, model, width, max(least + 4, side))
        )
    binding.list_next(title)
    binding.add_flow(blocks, title, width)


def add_variant_page(binding: Binding, section: Section, example: Lesson, head: str) -> None:
    """The rules, tips and a worked example, where a variant first appears."""
    design, width, say = binding.design, binding.measure, binding.design.say
    title = say("how_to_play.variant", variant=name_of(section.variant, say))
    text = "\n".join([instructions_for(section, say), *tips_for(section.recipe.rules, say)])
    blocks = [
        design.display(design.heading, title, width),
        *flow.paragraphs(design.text, text, width, "left", design.text.size),
    ]
    binding.add_flow([*blocks, *_worked(binding, example, section, blocks)], head, width)


def add_sums_table(binding: Binding, size: int, head: str) -> None:
    """Every way to make each sum, on one page if type of a readable size allows."""
    design, say, width = binding.design, binding.design.say, binding.body.width
    unit = design.text.size
    note = flow.paragraphs(design.small, say("how_to_play.sums_note"), width, design.align, unit)
    heading = flow.joined([design.display(design.heading, say("how_to_play.sums"), width), *note])
    height = binding.body.height - heading.height - unit
    tables = [
        _sums_pages(design, size, max(design.smallest, share * unit), width, height)
        for share in (0.85, 0.78, 0.7)
    ]
    pages = [page._replace(space_before=unit - 1) for page in min(tables, key=len)]
    binding.add_flow([heading, *pages], head, width)


def _sums_pages(
    design: Design, size: int, type_size: float, width: float, height: float
) -> list[Block]:
    """The table in columns of even length, a block for each page."""
    style, gap = design.small._replace(size=type_size), 1.5 * type_size
    columns = 2 if width > 30 * type_size else 1
    room = (width + gap) / columns - gap
    lists = [
        list(_sums_rows(design, style, size, cells, room))
        for cells in range(2, min(LARGEST_TABLED, size - 2) + 1)
    ]
    fewest = columns * ceil(len(_headed_columns(lists, height)) / columns)
    whole = flow.joined([row for rows in lists for row in rows]).height
    even = min(height, whole / fewest + 5 * type_size)
    while len(_headed_columns(lists, even)) > fewest:
        even = min(height, even + type_size)
    stacks = [
        Group(stack.items, at % columns * (room + gap), 0)
        for at, stack in enumerate(_headed_columns(lists, even))
    ]
    return [Block(even, stacks[at : at + columns]) for at in range(0, len(stacks), columns)]


def _headed_columns(lists: list[list[Block]], height: float) -> list[Block]:
    """Each list starts with its heading, which is repeated where it runs on into a new column."""
    columns: list[list[Block]] = []
    for heading, *rows in lists:
        for at, row in enumerate(rows):
            added = [row] if at else [heading, row]
            if columns and flow.joined(columns[-1] + added).height <= height:
                columns[-1] += added
            else:
                columns.append([heading._replace(space_before=0), row])
    return [flow.joined(column) for column in columns]


def _sums_rows(design: Design, style: Style, size: int, cells: int, room: float) -> Iterator[Block]:
    unit, bold = style.size, style._replace(face=design.faces.bold)
    indent, pen = bold.width("00") + unit, Stroke(design.puzzle_grid.finest_line, tint(0.5))
    rule = Path(shapes.line((1, 1.5 * unit), (room - 1, 1.5 * unit)), None, pen)
    name = bold.line(design.say("how_to_play.cells", count=cells), 0, 1.1 * unit)
    yield Block(1.8 * unit, [*name, rule], 0.7 * unit, keep_with_next=True)
    for total in range(house_total(size)):
        if sets := digit_sets(size, cells, total):
            ways = ", ".join("".join(map(str, members(each))) for each in sets)
            lines = flow.joined(
                flow.lines(style, style.wrap(ways, room - indent), room, leading=1.25)
            )
            (number,) = flow.lines(bold, [str(total)], indent - unit, "right", leading=1.25)
            yield Block(lines.height, [*number.items, Group(lines.items, indent, 0)])


def _worked(binding: Binding, example: Lesson, section: Section, above: list[Block]) -> list[Block]:
    """One deduction in a diagram and in words, as large as the page leaves room for."""
    design, width, rules = binding.design, binding.measure, example.position.rules
    names, unit = Names(design.say, rules, section.printed_symbols), design.text.size
    words = design.say.sentences(design.say("how_to_play.for_example"), told(example, names))
    # A line that began with "3." would read as an item of a list.
    words = re.sub(r" (?=\w\w?\.(?: |$))", "\N{NO-BREAK SPACE}", words)
    below = [
        *flow.paragraphs(design.text, words, width, "left", unit),
        *flow.paragraphs(design.small, _legend(example, names), width, "left", 0.7 * unit),
    ]
    spare = binding.body.height - flow.joined(above + below).height - unit - 1
    least = cells_across(rules) * design.smallest / largest_type(rules.variant) + 3 * unit
    side = min(max(spare, least, 0.55 * width), width, 0.9 * binding.body.height)
    block, figure = diagram(
        design, rules, section.printed_symbols, side, partial(pictured, example)
    )
    if design.smallest > largest_type(rules.variant) * figure.cell:
        return []
    return [flow.indented(block, (width - block.height) / 2)._replace(space_before=unit), *below]


def _legend(example: Lesson, names: Names) -> str:
    """It says how boxes are numbered only if the example names one."""
    say, step = names.say, shown_step(example)
    text = legend(step, names)
    if not any(house.kind == "box" for house in (*step.houses, *step.covers)):
        text = text.replace(say("lesson.legend"), say.preferring("no_boxes")("lesson.legend"))
    return say.sentences(text, further_legend(step, has_crosses(step), names))


def _beside_its_answer(
    design: Design, graded: Graded, model: Section, width: float, height: float
) -> Block:
    unit = design.text.size
    side = min((width - 2 * unit) / 2, height)
    figure = design.figure(
        graded.puzzle.rules, side, design.answer_grid._replace(symbols=model.printed_symbols)
    )
    if figure.digit_size > 0.8 * figure.cell:
        return Block(0, [])
    items: list[Item] = []
    for at, (name, solution) in enumerate((("puzzle", None), ("answer", graded.solution))):
        caption = design.say(f"how_to_play.example_{name}")
        below = design.small.line(caption, side / 2, side + 1.5 * design.small.size, "centre")
        items.append(
            Group([*figure.draw(graded.puzzle.givens, solution), *below], at * (side + 2 * unit), 0)
        )
    block = Block(side + 2 * design.small.size, items, 1.5 * unit)
    return design.aligned(block, 2 * side + 2 * unit, width)


def _promise(design: Design, section: Section, width: float, is_introduced: bool) -> Block:
    """Words that are about another kind of puzzle than the page's own begin with its name."""
    grade, unit = section.recipe.difficulty, design.text.size
    name, meter = design.say(f"grade.{grade}"), design.meter(grade, design.text)
    (line,) = flow.lines(design.bold, [name], width, space_before=0.7 * unit)
    beside = Group(
        [meter], design.bold.width(name) + 0.6 * unit, (line.height - meter.size.height) / 2
    )
    say, words = design.say, promise_of(section, design.say)
    if not is_introduced and words != say(f"promise.{grade}"):
        words = say("book.kind_and_grade", kind=name_of(section.variant, say), grade=words)
    text = flow.paragraphs(design.text, words, width)
    return flow.joined([line._replace(items=[*line.items, beside]), *text])
