"""The reading matter around the puzzles, from the copyright page to the list of other titles."""

from collections.abc import Sequence
from typing import NamedTuple

from publisher.config.settings.book import Book
from publisher.config.settings.section import Section
from publisher.layout.binding import Binding, Heading
from publisher.layout.design import Design
from publisher.layout.words import instructions_for
from publisher.model.graded import Graded
from publisher.page import flow, shapes
from publisher.page.flow import Block
from publisher.page.values import Box, Group, Item, Link, Path, Stroke, tint


class Example(NamedTuple):
    """The kind of puzzle that "How to play" describes, and one of that kind."""

    section: Section
    graded: Graded


def chapter_heading(design: Design, title: str, width: float) -> list[Block]:
    unit = design.text.size
    drop, space = (Block(height, [], 0, True) for height in (2 * unit * design.scale, 1.2 * unit))
    return [drop, design.display(design.heading, title, width), space]


def add_copyright(binding: Binding, config: Book) -> None:
    design = binding.design
    width = min(binding.body.width, 34 * design.small.size)
    notice = config.author and design.say("book.copyright", holder=config.author)
    isbn = config.isbn and design.say("book.isbn", isbn=config.isbn)
    lines = filter(None, [config.copyright or notice, isbn, design.say("book.assurance")])
    blocks = [
        *flow.paragraphs(design.small._replace(face=design.faces.bold), config.title, width),
        *flow.paragraphs(design.small, "\n".join(lines), width, "left", 0.7 * design.small.size),
    ]
    for page in flow.paginate(blocks, binding.body.height):
        sunk = Block(binding.body.height, [Group(page.items, 0, binding.body.height - page.height)])
        binding.add_flow([sunk], None, binding.body.width)


def add_dedication(binding: Binding, text: str) -> None:
    design, width = binding.design, 0.8 * binding.measure
    style = design.italic._replace(size=design.label.size)
    drop = Block(0.25 * binding.body.height, [])
    binding.turn_to_recto()
    binding.add_flow([drop, *flow.paragraphs(style, text, width, design.align)], None, width)


def add_chapter(binding: Binding, title: str, text: str) -> None:
    design, width = binding.design, binding.measure
    binding.list_next(title)
    blocks = [*chapter_heading(design, title, width), *flow.paragraphs(design.text, text, width)]
    binding.add_flow(blocks, title, width)


def add_also_by(binding: Binding, config: Book) -> None:
    design, width = binding.design, binding.measure
    title = design.say(
        "book.also_by" if config.author else "book.also_available", author=config.author
    )
    style = design.italic._replace(size=design.label.size)
    titles = flow.paragraphs(style, "\n".join(config.also_by), width, design.align)
    binding.add_flow([*chapter_heading(design, title, width), *titles], title, width)


def add_other_volumes(binding: Binding, config: Book) -> None:
    design, width = binding.design, binding.measure
    title, unit = design.say("book.in_this_series"), design.text.size
    style = design.italic._replace(size=design.label.size)
    blocks = chapter_heading(design, title, width)
    if config.series:
        blocks.append(design.display(design.label, config.series, width))
    for number, name in config.other_volumes:
        volume = design.say("book.volume", number=number)
        head = flow.paragraphs(
            design.small if name else style, volume, width, design.align, 1.5 * unit
        )
        blocks.append(flow.joined([*head, *flow.paragraphs(style, name, width, design.align)]))
    binding.add_flow(blocks, title, width)


def add_contents(binding: Binding, headings: Sequence[Heading]) -> None:
    design = binding.design
    title, width = design.say("book.contents"), min(binding.measure, 30 * design.text.size)
    rows = [_contents_row(design, heading, width) for heading in headings]
    top = chapter_heading(design, title, width)
    if flow.joined([*top, *rows]).height > binding.body.height:
        rows = [_contents_row(design, each._replace(detail=""), width, 0.35) for each in headings]
    binding.add_flow([*top, *rows], title, width)


def _contents_row(design: Design, heading: Heading, width: float, air: float = 0.7) -> Block:
    style, unit = design.text._replace(size=design.label.size), design.text.size
    room = width - style.width("00000")
    blocks = flow.lines(style, style.wrap(heading.title, room), width)
    number = flow.lines(style, [str(heading.page)], width, "right")[0]
    if heading.detail:
        blocks += flow.paragraphs(design.small, heading.detail, room)
    text = flow.joined(blocks)
    height = text.height + air * unit
    link = Link(Box(0, 0, width, text.height), heading.page)
    pen = Stroke(design.puzzle_grid.finest_line, tint(0.4))
    rule = Path(shapes.line((pen.width, height), (width - pen.width, height)), None, pen)
    return Block(height + pen.width, [*text.items, *number.items, rule, link], air * unit)


def add_how_to_play(
    binding: Binding, example: Example, sections: Sequence[Section], grades: Sequence[str], qr: bool
) -> None:
    design, width = binding.design, binding.measure
    say, unit = design.say, design.text.size
    title = say("how_to_play.title")
    text = [instructions_for(example.section, say), say("how_to_play.advice")]
    if any(instructions_for(section, say) != text[0] for section in sections):
        text.append(say("how_to_play.others"))
    blocks = [
        *chapter_heading(design, title, width),
        *flow.paragraphs(design.text, "\n".join(text), width),
        _example(design, example, width, binding.body.height),
        design.display(design.label, say("how_to_play.grades"), width, 2, 1.8 * unit),
        *(_promise(design, grade, width) for grade in grades),
    ]
    for note, applies in (("times", design.template.page.times), ("qr", qr)):
        if applies:
            blocks += flow.paragraphs(
                design.italic, say(f"how_to_play.{note}"), width, "left", unit
            )
    binding.list_next(title)
    binding.add_flow(blocks, title, width)


def _example(design: Design, example: Example, width: float, height: float) -> Block:
    """A puzzle beside its answer."""
    (model, graded), unit = example, design.text.size
    side = min((width - 2 * unit) / 2, 0.27 * height)
    figure = design.figure(
        graded.puzzle.rules, side, design.answer_grid._replace(symbols=model.printed_symbols)
    )
    if figure.digit_size > 0.8 * figure.cell:
        return Block(0, [])
    items: list[Item] = []
    for at, (name, solution) in enumerate((("puzzle", None), ("answer", graded.solution))):
        caption = design.say(f"how_to_play.example_{name}")
        below = design.small.line(caption, side / 2, side + 1.5 * design.small.size, "centre")
        grid = figure.draw(graded.puzzle.givens, solution)
        items.append(Group([*grid, *below], at * (side + 2 * unit), 0))
    block = Block(side + 2 * design.small.size, items, 1.5 * unit)
    return design.aligned(block, 2 * side + 2 * unit, width)


def _promise(design: Design, grade: str, width: float) -> Block:
    unit, name = design.text.size, design.say(f"grade.{grade}")
    meter = design.meter(grade, design.text)
    (line,) = flow.lines(design.bold, [name], width, space_before=0.7 * unit)
    beside = Group(
        [meter], design.bold.width(name) + 0.6 * unit, (line.height - meter.size.height) / 2
    )
    text = flow.paragraphs(design.text, design.say(f"promise.{grade}"), width)
    return flow.joined([line._replace(items=[*line.items, beside]), *text])
