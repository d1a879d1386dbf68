"""The table of contents."""

import re
from collections.abc import Sequence
from itertools import product
from math import ceil
from typing import NamedTuple

from publisher.layout.binding import Binding, Heading
from publisher.layout.book.matter.chapters import chapter_heading
from publisher.layout.design import Design
from publisher.layout.due import Due
from publisher.page import flow, shapes
from publisher.page.flow import Block
from publisher.page.text import Style
from publisher.page.values import Box, Group, Item, Link, Path, Stroke, tint

# Each pair is a row's type size and spacing, in ems of text. The first that fits a page is used,
# with the puzzles' numbers if it can be.
ROW_SIZES = ((1.6, 1.1), (1.3, 0.7), (1, 0.5))
# Rows are set at the text's size with one of these spacings, if that saves a page.
CLOSE_SPACINGS = (0.35, 0.25, 0.15, 0.08)


class ContentsRow(NamedTuple):
    """A row of the contents, with what `verify` should find in it."""

    block: Block
    due: Sequence[Due]  # any boxes are measured from the row's top left corner

    def moved(self, right: float, down: float) -> list[Due]:
        """Return what `verify` should find, with its boxes moved right and down."""
        return [
            due._replace(box=box._replace(left=box.left + right, top=box.top + down))
            if (box := due.box)
            else due
            for due in self.due
        ]


def contents_width(binding: Binding) -> float:
    return min(binding.measure, 34 * binding.design.text.size)


def fill_contents(binding: Binding, reserved: range, by_kind: Sequence[ContentsRow] = ()) -> int:
    """Return how many pages the contents take, and fill them if enough are `reserved`.

    The rows of `by_kind` follow those of the book's parts.
    """
    design, height = binding.design, binding.body.height
    title, width = design.say("book.contents"), contents_width(binding)
    top, more = chapter_heading(design, title, width), [row.block for row in by_kind]
    bare = [heading._replace(detail="") for heading in binding.headings]
    for listed, (size, spacing) in product((binding.headings, bare), ROW_SIZES):
        blocks = [_contents_row(design, heading, width, size, spacing) for heading in listed]
        if flow.joined([*top, *blocks, *more]).height <= height:
            break
    else:
        blocks = [_contents_row(design, heading, width, 1, 0.35) for heading in listed]
    pages = flow.paginate([*top, *blocks, *more], height)
    for spacing in CLOSE_SPACINGS if len(pages) > 1 else ():
        blocks = [_contents_row(design, heading, width, 0, spacing) for heading in listed]
        pages = min(pages, flow.paginate([*top, *blocks, *more], height), key=len)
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


def _contents_row(
    design: Design, heading: Heading, width: float, scale: float, spacing: float
) -> Block:
    """Set one row of the contents. `scale` and `spacing` are multiples of the text's size.

    The type is no smaller than a label's, unless `scale` is 0, which asks for the text's own size.
    """
    kind, unit = design.template.title_page.contents, design.text.size
    (title, detail), page = _names_of(heading), str(heading.page)
    size = max(design.label.size, scale * unit) if scale else unit
    style = Style(design.faces.display, size, design.ink)
    figures = design.numeral._replace(size=(1.75 if kind == "numerals" and scale > 1 else 1) * size)
    margin = figures.width("000") + unit
    left, room = margin if kind == "numerals" else 0, width - margin
    lines = style.wrap(title, room)
    blocks = flow.lines(style, lines, room, leading=1.3)
    baseline = 0.98 * size + (0 if left else 1.3 * size * (len(lines) - 1))
    if detail:
        aside = design.italic._replace(size=max(design.small.size, 0.64 * size))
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
