"""The reading matter around the puzzles, from the copyright page to the list of other titles."""

import re
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from publisher.config.assets.locale import Locale
from publisher.config.settings.book import Book
from publisher.layout.binding import Binding, Heading
from publisher.layout.book.ornaments import headline, headline_style, rule
from publisher.layout.design import Design
from publisher.layout.due import Due, headings
from publisher.layout.words import edition_of, volume_of
from publisher.page import flow, shapes
from publisher.page.flow import Block
from publisher.page.richtext import rich
from publisher.page.text import Style
from publisher.page.values import Box, Group, Item, Link, Path, Stroke, tint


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
    """Set a chapter's heading, with the title page's rule or in a banner, and space round it."""
    look, unit = design.template.title_page, design.text.size
    padding = 0.7 * unit if look.panel == "solid" else 0
    style, room = headline_style(design, 1.15 * design.heading.size), width - 2 * padding
    style = style.fitted(title, room, 2, min(style.size, unit))
    style = style._replace(color=design.on_dark) if padding else style
    words = headline(design, style, style.balanced(title, room), room)
    if padding:
        box = Box(0, 0, width, words.height + 2 * padding)
        banner = Path(shapes.rectangle(box), design.dark)
        parts = [Block(box.height, [banner, Group(words.items, padding, padding)])]
    elif look.rule == "bar":
        parts = [rule(design, "bar", width, unit), words._replace(space_before=0.9 * unit)]
    else:
        parts = [words, rule(design, look.rule, width, 0.9 * unit, 0.7 * unit)]
    drop, space = (Block(height, [], 0, True) for height in (unit * design.scale, 1.2 * unit))
    return [drop, flow.joined(parts, keep_with_next=True), space]


def add_copyright(binding: Binding, config: Book, first_year: int | None) -> None:
    """Add the copyright page, whose words stand at its foot."""
    design, small, body = binding.design, binding.design.small, binding.body
    say, width = design.say, min(body.width, 34 * small.size)
    edition = edition_of(config.edition_statement, say)
    notice = "" if config.copyright else _notice(config, config.year or first_year, say)
    lines = [
        volume_of(config.series, config.volume, say),
        edition,
        config.copyright or notice,
        config.imprint and say("book.published_by", imprint=config.imprint),
        config.isbn and say("book.isbn", isbn=config.isbn),
        say("book.assurance"),
    ]
    text, name = "\n".join(filter(None, lines)), headline_style(design, 1.15 * design.text.size)
    blocks = [
        *flow.paragraphs(name, config.title, width, design.align),
        rule(design, design.template.title_page.rule, width, 0.7 * small.size, 0.7 * small.size),
        *rich(design.voices(small), text, width, design.align, small.size),
    ]
    pages = flow.paginate(blocks, body.height)
    if len(pages) == 1 and notice:
        binding.expect(binding.next_page, headings(notice))
    for page in pages:
        sunk = Block(body.height, [Group(page.items, 0, body.height - page.height)])
        binding.add_flow([sunk], None, width)


def _notice(config: Book, year: int | None, say: Locale) -> str:
    """Return the usual copyright notice, with whichever of its holder and year are known."""
    if holder := config.author or config.imprint:
        return say("book.copyright_in" if year else "book.copyright", holder=holder, year=year)
    return say("book.copyright_year", year=year) if year else ""


def add_dedication(binding: Binding, text: str) -> None:
    design, width, unit = binding.design, 0.8 * binding.measure, binding.design.text.size
    style = design.italic._replace(size=max(design.label.size, 1.25 * unit))
    blocks = rich(design.voices(style), text, width, design.align)
    mark = rule(design, design.template.title_page.rule, width, 0.8 * unit, 1.4 * unit)
    drop = Block(0.25 * binding.body.height, [])
    if flow.joined([drop, *blocks, mark]).height <= binding.body.height:
        blocks = [*blocks, mark]
    binding.turn_to_recto()
    binding.add_flow([drop, *blocks], None, width)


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
    design, listed, height = binding.design, binding.headings, binding.body.height
    title, width = design.say("book.contents"), contents_width(binding)
    top, more = chapter_heading(design, title, width), [row.block for row in by_kind]
    blocks = [_contents_row(design, heading, width) for heading in listed]
    if flow.joined([*top, *blocks, *more]).height > height:
        listed = [heading._replace(detail="") for heading in listed]
        blocks = [_contents_row(design, heading, width, 0.35) for heading in listed]
    pages = flow.paginate([*top, *blocks, *more], height)
    if len(pages) <= len(reserved):
        filled = slice(reserved.start, reserved.start + len(pages))
        binding.leaves[filled] = binding.leaves_for(pages, title, width)
        parts = (ContentsRow(Block(0, []), [_contents_line(heading)]) for heading in listed)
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
    title, detail = _names_of(heading)
    named = heading.title if heading.is_named else ""
    return Due("contents", f"{title} {detail} {heading.page}", named, heading.page)


def _names_of(heading: Heading) -> tuple[str, str]:
    """Return a contents row's title and detail. "Puzzles 1–60" stands in place of "Puzzles"."""
    title, detail = heading.title, heading.detail
    is_said_twice = re.sub(r"[\d\W]", "", detail) == re.sub(r"\W", "", title)
    return (detail, "") if detail and is_said_twice else (title, detail)


def _contents_row(design: Design, heading: Heading, width: float, spacing: float = 0.7) -> Block:
    """Set one row of the contents. With the usual spacing, it is also set larger."""
    kind, unit = design.template.title_page.contents, design.text.size
    (title, detail), page = _names_of(heading), str(heading.page)
    size = max(design.label.size, 1.3 * unit) if spacing >= 0.7 else design.label.size
    style = Style(design.faces.display, size, design.ink)
    figures = design.numeral._replace(size=size)
    if kind == "numerals" and spacing >= 0.7:
        figures = figures._replace(size=1.75 * size)
    margin = figures.width("000") + unit
    left, room = margin if kind == "numerals" else 0, width - margin
    lines = style.wrap(title, room)
    blocks = flow.lines(style, lines, room, leading=1.3)
    baseline = 0.98 * size + (0 if left else 1.3 * size * (len(lines) - 1))
    if detail:
        aside = design.italic._replace(size=max(design.small.size, 0.85 * unit))
        blocks += flow.paragraphs(aside, detail, room)
    text = flow.joined(blocks)
    items: list[Item] = [Group(text.items, left, 0)]
    if left:
        baseline = max(baseline, figures.ink_span("0")[0] + 0.25 * size)
    items += figures.line(page, 0 if left else width, baseline, "left" if left else "right")
    height = max(text.height, baseline + 0.1 * size)
    items.append(Link(Box(0, 0, width, height), heading.page))
    if kind != "dots":
        return contents_rule(design, Block(height, items, spacing * unit), width, spacing * unit)
    ends = style.width(lines[-1]) + 0.6 * unit, width - figures.width(page) - 0.6 * unit
    return Block(height, [*items, *_leader(design, *ends, baseline)], 1.6 * spacing * unit)


def _leader(design: Design, left: float, right: float, y: float) -> list[Item]:
    """Draw a row of dots, which line up with those of the other rows."""
    pitch, radius = 0.5 * design.text.size, 0.06 * design.text.size
    places = range(ceil(left / pitch), int(right / pitch) + 1)
    dots = tuple(part for at in places for part in shapes.circle(at * pitch, y - radius, radius))
    return [Path(dots, design.ink)] if dots else []


def contents_rule(design: Design, row: Block, width: float, space: float) -> Block:
    """Return a row of the contents with a fine rule under it."""
    pen, y = Stroke(design.puzzle_grid.finest_line, tint(0.4)), row.height + space
    rule = Path(shapes.line((pen.width, y), (width - pen.width, y)), None, pen)
    return row._replace(height=y + pen.width, items=[*row.items, rule])
