"""Things to write on: a checklist of a part's puzzles, and ruled lines for notes."""

from math import ceil

from publisher.base.units import Size
from publisher.layout.badges import hairline
from publisher.layout.binding import Binding
from publisher.layout.book.matter import chapter_heading
from publisher.layout.design import Design
from publisher.layout.words import numbers_of
from publisher.page import flow, shapes
from publisher.page.flow import Block
from publisher.page.values import Box, Group, Item, Path, Stroke, tint

LINE = 2.3  # ems between lines to write on
LINE_INK = tint(0.5)


def add_spare_page(binding: Binding, title: str = "", span: range = range(0)) -> None:
    """Add a page with a checklist of the puzzles in `span`, if they fit, and lines for notes."""
    design, body, say = binding.design, binding.body, binding.design.say
    width, unit = body.width, design.text.size
    about = f"{title}  ·  {numbers_of(span, say)}" if span else ""
    blocks = [
        *chapter_heading(design, say("opener.progress"), width),
        *flow.paragraphs(design.italic, about, width, design.align),
    ]
    room = Size(width, body.height - flow.joined(blocks).height - unit - 1)
    if boxes := checklist(design, span, room):
        blocks.append(boxes._replace(space_before=unit))
        if room.height - boxes.height > 5 * LINE * unit:
            blocks += flow.lines(design.label, [say("opener.notes")], width, "left", 2 * unit)
            blocks.append(_ruled(design, width, body.height - flow.joined(blocks).height))
    else:
        blocks = chapter_heading(design, say("opener.notes"), width)
        blocks.append(_ruled(design, width, body.height - flow.joined(blocks).height))
    page = flow.joined(blocks)
    binding.add(lambda body, _: [Group(page.items, body.left, body.top)], "")


def checklist(design: Design, span: range, room: Size) -> Block | None:
    """Return a box to tick for each puzzle, with as many blanks as fit, or None if none fit."""
    style, small, say = design.small._replace(face=design.faces.bold), design.small, design.say
    lead, gap = 1.7 * style.size + style.width(str(span.stop)), 1.1 * style.size
    names = [say("book.date_blank"), say("book.time_blank")]
    blank = max(5 * small.size, *(small.width(name) + gap for name in names))
    for blanks in (names, names[1:], []):
        top, least = (1.4 * small.size, 2.1 * style.size) if blanks else (0, 1.5 * style.size)
        most = int((room.width + gap) / (lead + gap + len(blanks) * blank))
        if span and len(span) <= most * int(max(0, room.height - top) / least):
            break
    else:
        return None
    rows = ceil(len(span) / min(most, ceil(len(span) / 4)))
    pitch = min(LINE * design.text.size, (room.height - top) / rows)
    across = (room.width + gap) / ceil(len(span) / rows)
    blank = (across - gap - lead) / max(1, len(blanks))
    side, pen = 0.95 * style.size, Stroke(max(0.7, design.printer.finest_line), design.ink)
    items: list[Item] = []
    for at, puzzle in enumerate(span):
        x, y = at // rows * across, top + (at % rows + 1) * pitch - 0.3 * style.size
        box = Box(x + pen.width, y - side + 0.1 * style.size, side, side)
        items.append(Path(shapes.rounded(box, 0.2 * side), None, pen))
        items += style.line(str(puzzle + 1), x + 1.5 * style.size, y)
        for place, name in enumerate(blanks):
            left = x + lead + place * blank + 0.5 * gap
            items.append(hairline(design, left, left + blank - 0.5 * gap, y + 1, LINE_INK))
            items += [] if at % rows else small.line(name, left, small.size)
    return Block(top + rows * pitch, items)


def _ruled(design: Design, width: float, height: float) -> Block:
    pitch = LINE * design.text.size
    count = int((height - 1) / pitch)
    return Block(
        height, [hairline(design, 0, width, (at + 1) * pitch, LINE_INK) for at in range(count)]
    )
