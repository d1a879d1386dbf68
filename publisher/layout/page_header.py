"""The header that takes the running head's place over puzzles: a masthead, or a pupil's blanks."""

from typing import NamedTuple

from publisher.layout.design import Design
from publisher.layout.due import Due
from publisher.layout.rules import hairline, page_rule
from publisher.page.text import Style
from publisher.page.values import Box, Item

TALLEST, CLEARANCE = 4.6, 1.3  # the header and the gap under it, in ems of small type


class Header(NamedTuple):
    """The optional parts of a header: a blank for the date, instructions and the part's name."""

    has_date: bool = False
    instructions: str = ""
    names_part: bool = True  # false where the one puzzle's own heading says the same


def draw_header(
    design: Design, header: Header, title: str, part: str, room: Box
) -> tuple[list[Item], Due]:
    """Draw the header at the foot of `room`. Return its items and what `verify` should read."""
    em, part = design.small.size, part if header.names_part else ""
    clearance = min(CLEARANCE * em, 0.25 * room.height)
    height = min(TALLEST * em, room.height - clearance)
    box = Box(room.left, room.bottom - clearance - height, room.width, height)
    if design.template.page.header == "masthead":
        return _masthead(design, title, part, box, room.top)
    return _exercise(design, header, part, box, room.top)


def _masthead(
    design: Design, title: str, part: str, box: Box, top: float
) -> tuple[list[Item], Due]:
    """Draw the book's title and the part's name over one rule. No accent rises above `top`."""
    size = max(design.smallest, round(0.7 * box.height, 1))
    baseline = box.top + 0.8 * size
    label = design.capitals._replace(size=min(size, design.text.size))
    label = label.under(part, baseline - top, design.smallest)
    items, taken, due = _part(design, label, part, box, baseline)
    room = box.width - taken - 1.5 * size
    style = design.heading._replace(size=size).narrowed(title, room, min(size, design.text.size))
    style = style.under(title, baseline - top, design.smallest)
    if title != part:
        items += style.line(style.shortened(title, room), box.left, baseline)
    return [*items, *page_rule(design, box.left, box.right, box.bottom - 1, size)], due


def _exercise(
    design: Design, header: Header, part: str, box: Box, top: float
) -> tuple[list[Item], Due]:
    """Draw blanks for a name and a date, and under them the instructions if one line holds them."""
    style, em = design.bold, design.bold.size
    words = design.italic._replace(size=max(design.smallest, 0.85 * em))
    words = words.narrowed(header.instructions, box.width, design.small.size)
    fits = words.width(header.instructions) <= box.width and box.height >= em + 1.4 * words.size
    items: list[Item] = []
    baseline = box.bottom - 0.2 * em
    if header.instructions and fits:
        items += words.line(header.instructions, box.left, baseline)
        baseline = max(box.top + 0.8 * em, baseline - 1.8 * words.size)
    heading = design.heading._replace(size=em).under(part, baseline - top, design.smallest)
    named, taken, due = _part(design, heading, part, box, baseline)
    left, free = box.left, box.width - taken
    blanks = {"name": 0.64, "date": 0.36} if header.has_date else {"name": 1}
    for key, share in blanks.items():
        label = design.say(f"worksheet.{key}")
        start, end = left + style.width(label) + 0.4 * em, left + share * free - 1.2 * em
        if end - start > 2 * em:
            items += [*style.line(label, left, baseline), hairline(design, start, end, baseline)]
        left += share * free
    return [*items, *named], due


def _part(
    design: Design, style: Style, part: str, box: Box, baseline: float
) -> tuple[list[Item], float, Due]:
    """Draw the part's name at the right. Return its items, width and what `verify` is to read."""
    room = 0.45 * box.width
    style = style.narrowed(part, room, design.smallest)
    text = style.shortened(part, room)
    width = style.width(text)
    area = Box(box.right - width - 1, baseline - style.size, width + 2, 1.4 * style.size)
    items: list[Item] = [*style.line(text, box.right, baseline, "right")]
    return items, width, Due("running head", part, box=area)
