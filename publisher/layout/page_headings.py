"""The headings of hint pages and answer pages, drawn as the template's `page` says."""

from publisher.layout.design import Design
from publisher.layout.rules import page_rule
from publisher.page import shapes
from publisher.page.flow import Block
from publisher.page.text import Style
from publisher.page.values import Box, Item, Path

LEADING = 1.15
HEIGHT = 1.5  # of a heading of one line, with its rule or its ground, in ems


def usual_size(design: Design) -> float:
    """Return the size of a page's heading where there is room for it."""
    return max(design.label.size, 0.78 * design.heading.size)


def page_heading(design: Design, title: str, numbers: str, width: float, size: float) -> Block:
    """Set a page's heading, followed in lighter type by the `numbers` of its puzzles.

    A long heading is shrunk, then loses its numbers, and then takes more lines.
    """
    kind, size = design.template.page.headings, max(size, design.smallest)
    is_solid = kind == "solid" and not design.saves_toner
    has_ground = kind in ("solid", "tinted")
    padding = 0.55 * size if has_ground else 0
    room, least = width - 2 * padding, min(size, design.text.size)
    bold = Style(design.faces.display, size, design.on_dark if is_solid else design.ink)
    light = bold._replace(face=design.faces.text)
    share = min(1, room / (bold.width(title) + light.width(numbers) + 0.45 * size))
    if share * size < least:
        numbers, bold = "", bold.fitted(title, room, 1, least)
    else:
        bold, light = (style._replace(size=share * size) for style in (bold, light))
    lines = [title] if numbers else bold.balanced(title, room)
    after = 0.45 * bold.size + light.width(numbers) if numbers else 0
    box = Box(0, 0, width, HEIGHT * size + (len(lines) - 1) * LEADING * bold.size)
    capital = bold.ink_span("H")[0]
    middle = (0.56 if kind == "ruled" else HEIGHT / 2) * size  # of the first line's capitals
    items: list[Item] = []
    if has_ground:
        radius = min(design.template.caption.corners, HEIGHT * size / 2)
        items.append(Path(shapes.rounded(box, radius), design.dark if is_solid else design.wash))
    elif kind == "ruled":
        items += page_rule(design, 0, width, box.bottom - 0.12 * size, size)
    for at, line in enumerate(lines):
        whole, baseline = bold.width(line) + after, middle + capital / 2 + at * LEADING * bold.size
        left = padding if design.align == "left" else (width - whole) / 2
        if kind == "solid":  # a band has its title at one end, and its numbers at the other
            left, whole = padding, room
        items += bold.line(line, left, baseline)
        items += light.line(numbers, left + whole, baseline, "right")
        if kind == "flanked" and len(lines) == 1:
            items += _flanks(design, Box(left, middle, whole, 0), width, size)
    return Block(box.height, items)


def _flanks(design: Design, words: Box, width: float, size: float) -> list[Item]:
    """Draw a rule from each end of a heading's words to the margin, where there is room."""
    items: list[Item] = []
    for left, right in ((0, words.left - 0.7 * size), (words.right + 0.7 * size, width)):
        if right - left > size:
            items += page_rule(design, left, right, words.top, size)
    return items
