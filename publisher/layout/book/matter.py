"""The reading matter around the puzzles, from the copyright page to the list of other titles."""

from collections.abc import Sequence
from typing import NamedTuple

from publisher.config.settings.book import Book
from publisher.layout.binding import Binding, Heading
from publisher.layout.design import Design
from publisher.layout.due import Due
from publisher.layout.words import volume_of
from publisher.page import flow, shapes
from publisher.page.flow import Block
from publisher.page.richtext import rich
from publisher.page.values import Box, Group, Link, Path, Stroke, tint


class ContentsRow(NamedTuple):
    """A row of the contents, with what `verify` should find in it."""

    block: Block
    due: Sequence[Due]  # any boxes are measured from the row's top left corner

    def moved(self, right: float, down: float) -> list[Due]:
        """Return what is due, once the row has been moved."""
        return [
            due._replace(box=box._replace(left=box.left + right, top=box.top + down))
            if (box := due.box)
            else due
            for due in self.due
        ]


def chapter_heading(design: Design, title: str, width: float) -> list[Block]:
    unit = design.text.size
    drop, space = (Block(height, [], 0, True) for height in (2 * unit * design.scale, 1.2 * unit))
    return [drop, design.display(design.heading, title, width), space]


def add_copyright(binding: Binding, config: Book) -> None:
    design = binding.design
    width = min(binding.body.width, 34 * design.small.size)
    holder, dated = config.author or config.imprint, "_in" if config.year else ""
    notice = holder and design.say(f"book.copyright{dated}", holder=holder, year=config.year)
    notice = notice or (config.year and f"Copyright © {config.year}") or ""
    imprint = config.imprint and design.say("book.published_by", imprint=config.imprint)
    isbn = config.isbn and design.say("book.isbn", isbn=config.isbn)
    volume = volume_of(config.series, config.volume, design.say)
    lines = filter(
        None, [volume, config.copyright or notice, imprint, isbn, design.say("book.assurance")]
    )
    blocks = [
        *flow.paragraphs(design.small._replace(face=design.faces.bold), config.title, width),
        *rich(
            design.voices(design.small), "\n".join(lines), width, "left", 0.7 * design.small.size
        ),
    ]
    for page in flow.paginate(blocks, binding.body.height):
        sunk = Block(binding.body.height, [Group(page.items, 0, binding.body.height - page.height)])
        binding.add_flow([sunk], None, binding.body.width)


def add_dedication(binding: Binding, text: str) -> None:
    design, width = binding.design, 0.8 * binding.measure
    style = design.italic._replace(size=design.label.size)
    drop = Block(0.25 * binding.body.height, [])
    binding.turn_to_recto()
    binding.add_flow([drop, *rich(design.voices(style), text, width, design.align)], None, width)


def add_chapter(binding: Binding, title: str, text: str) -> None:
    design, width = binding.design, binding.measure
    binding.list_next(title)
    blocks = [
        *chapter_heading(design, title, width),
        *rich(design.voices(design.text), text, width),
    ]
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
        head = flow.paragraphs(design.small, volume, width, design.align, 1.5 * unit)
        blocks.append(flow.joined([*head, *flow.paragraphs(style, name, width, design.align)]))
    binding.add_flow(blocks, title, width)


def contents_width(binding: Binding) -> float:
    return min(binding.measure, 30 * binding.design.text.size)


def fill_contents(binding: Binding, reserved: range, by_kind: Sequence[ContentsRow] = ()) -> int:
    """Return how many pages the table of contents takes, and fill them if so many are reserved.

    The rows of `by_kind` follow those of the book's parts.
    """
    design, headings, height = binding.design, binding.headings, binding.body.height
    title, width = design.say("book.contents"), contents_width(binding)
    top, more = chapter_heading(design, title, width), [row.block for row in by_kind]
    blocks = [_contents_row(design, heading, width) for heading in headings]
    if flow.joined([*top, *blocks, *more]).height > height:
        headings = [heading._replace(detail="") for heading in headings]
        blocks = [_contents_row(design, heading, width, 0.35) for heading in headings]
    pages = flow.paginate([*top, *blocks, *more], height)
    if len(pages) <= len(reserved):
        filled = slice(reserved.start, reserved.start + len(pages))
        binding.leaves[filled] = binding.leaves_for(pages, title, width)
        parts = (ContentsRow(Block(0, []), [_contents_line(heading)]) for heading in headings)
        rows = iter([*parts, *by_kind])
        indent = 0 if design.align == "left" else (binding.body.width - width) / 2
        for number, page in enumerate(pages, reserved.start + 1):
            body, paper = binding.on_page(binding.body, number), binding.paper(number)
            for placed, row in zip(page.items, rows, strict=False):
                assert isinstance(placed, Group)
                left, down = body.left + indent - paper.left, body.top + placed.y - paper.top
                binding.expect(number, row.moved(left, down))
    return len(pages)


def _contents_line(heading: Heading) -> Due:
    """Return what `verify` looks for: a contents line's text, its page's title and the page."""
    title, page, detail, is_named = heading
    return Due("contents", f"{title} {detail} {page}", title if is_named else "", page)


def _contents_row(design: Design, heading: Heading, width: float, spacing: float = 0.7) -> Block:
    style, unit = design.text._replace(size=design.label.size), design.text.size
    room = width - style.width("00000")
    blocks = flow.lines(style, style.wrap(heading.title, room), width)
    number = flow.lines(style, [str(heading.page)], width, "right")[0]
    if heading.detail:
        blocks += flow.paragraphs(design.small, heading.detail, room)
    text = flow.joined(blocks)
    link = Link(Box(0, 0, width, text.height), heading.page)
    row = Block(text.height, [*text.items, *number.items, link], spacing * unit)
    return contents_rule(design, row, width, spacing * unit)


def contents_rule(design: Design, row: Block, width: float, space: float) -> Block:
    """Return a row of the contents with a fine rule under it."""
    pen, y = Stroke(design.puzzle_grid.finest_line, tint(0.4)), row.height + space
    rule = Path(shapes.line((pen.width, y), (width - pen.width, y)), None, pen)
    return row._replace(height=y + pen.width, items=[*row.items, rule])
