"""A puzzle's number and the type of its grade, as the template's `caption` says."""

from typing import NamedTuple

from publisher.base.units import INCH
from publisher.layout.design import Design
from publisher.layout.rules import round_pen
from publisher.page import shapes
from publisher.page.text import Style
from publisher.page.values import WHITE, Box, Color, Item, Path

FULL_WIDTH = 7 * INCH  # of a puzzle that has a letter page to itself
SMALLEST_TAG = 17  # points; a shorter number is bare
SMALLEST_EYELET = 36  # points; in a shorter tag, the hole would read as a degree sign
SMALL_SOLID = 24  # points; a taller badge is only outlined where toner is saved


class Badge(NamedTuple):
    """A drawn number, whose items are measured from its top left corner."""

    width: float
    height: float
    baseline: float
    items: list[Item]


def number_height(design: Design, width: float) -> float:
    """Return the height that the template would like for the number of a puzzle this wide."""
    share: float = min(1, width / FULL_WIDTH) ** 0.7
    return max(design.label.size, share * design.template.caption.number_height)


def number_badge(
    design: Design,
    number: int | str,
    height: float,
    color: Color | None = None,
    has_prefix: bool = True,
) -> Badge:
    """Draw a puzzle's number `height` points tall: bare, or in a disc, a block, a box or a tag.

    With a `color`, the number is always bare, for a ground that the caller draws.
    The type is never under the smallest allowed, so the badge may be taller than was asked.
    """
    look, text = design.template.caption, str(number)
    style = Style(design.numeral.face, 1, color or design.ink)
    figure = style.ink_span("1")[0]
    if color or look.number == "plain" or (look.number == "tag" and height < SMALLEST_TAG):
        return bare_number(design, style, text, height, has_prefix and look.prefix)
    size = max(design.smallest, 0.62 * height, min(0.85 * height, design.label.size))
    style, height = style._replace(size=round(size, 1)), max(height, (figure + 0.3) * size)
    width = max(height, style.width(text) + 0.45 * size)
    box, baseline = Box(0, 0, width, height), (height + figure * size) / 2
    if look.number == "tag":
        tag, whole = _tag(design, box)
        return Badge(
            whole, height, baseline, [*tag, *style.line(text, 0.53 * width, baseline, "centre")]
        )
    is_outlined = look.number == "box" or (height > SMALL_SOLID and design.saves_toner)
    pen = round_pen(design, 0.04 * height, design.ink) if is_outlined else None
    box = box.inset(pen.width / 2) if pen else box
    radius = box.height / 2 if look.number == "disc" else min(look.corners, 0.2 * height)
    ground = Path(shapes.rounded(box, radius), None if pen else design.ink, pen)
    figures = (style if pen else style._replace(color=WHITE)).line(
        text, width / 2, baseline, "centre"
    )
    return Badge(width, height, baseline, [ground, *figures])


def _tag(design: Design, box: Box) -> tuple[list[Item], float]:
    """Draw a luggage tag round a box, pointing to the right. Return its items and its width."""
    pen, high = round_pen(design, 0.028 * box.height, design.ink), box.height
    box = box.inset(pen.width / 2)
    neck, end = box.right + 0.05 * high, box.right + 0.36 * high
    corners = [
        (box.left, box.top),
        (neck, box.top),
        (end, box.top + 0.3 * high),
        (end, box.bottom - 0.3 * high),
        (neck, box.bottom),
        (box.left, box.bottom),
    ]
    outlines = [shapes.polygon(corners)]
    if high >= SMALLEST_EYELET:
        outlines.append(shapes.circle(end - 0.15 * high, box.middle, 0.06 * high))
    return [Path(outline, None, pen) for outline in outlines], end + pen.width / 2


def bare_number(
    design: Design, style: Style, text: str, height: float, has_prefix: bool = False
) -> Badge:
    """Draw a number about `height` tall, with no ground. With `has_prefix`, "No." goes first."""
    figure = style._replace(size=1).ink_span("1")[0]
    style = style._replace(size=max(design.smallest, round(height / figure, 1)))
    items, left, height = list[Item](), 0.0, figure * style.size
    if has_prefix:
        small = style._replace(size=max(design.smallest, 0.55 * style.size))
        prefix = design.say("book.number_prefix")
        items += small.line(prefix, 0, height)
        left = small.width(f"{prefix} ")
    items += style.line(text, left, height)
    return Badge(left + style.width(text), height, height, items)


def grade_style(design: Design, number: float = 0) -> Style:
    """Return the style of a grade's name, beside a number of this height.

    The name is in spaced capitals if the template has them.
    """
    if design.template.type.letter_spacing:
        size = max(design.capitals.size, min(0.52 * number, 1.1 * design.text.size))
        return design.capitals._replace(size=round(size, 1))
    size = max(design.small.size, min(0.36 * number, 1.15 * design.text.size))
    return design.bold._replace(size=round(size, 1))
