"""A puzzle's number, a rule and a panel's ground, each drawn as the template's `caption` says."""

from typing import NamedTuple

from publisher.base.units import INCH
from publisher.layout.design import Design
from publisher.page import shapes
from publisher.page.text import Style
from publisher.page.values import BLACK, WHITE, Box, Color, Group, Item, Path, Stroke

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
        style = style._replace(size=max(design.smallest, round(height / figure, 1)))
        return _bare(design, style, text, figure * style.size, has_prefix and look.prefix)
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
    pen = _pen(design, 0.04 * height, design.ink) if is_outlined else None
    box = box.inset(pen.width / 2) if pen else box
    radius = box.height / 2 if look.number == "disc" else min(look.corners, 0.2 * height)
    ground = Path(shapes.rounded(box, radius), None if pen else design.ink, pen)
    figures = (style if pen else style._replace(color=WHITE)).line(
        text, width / 2, baseline, "centre"
    )
    return Badge(width, height, baseline, [ground, *figures])


def _tag(design: Design, box: Box) -> tuple[list[Item], float]:
    """Draw a luggage tag round a box, pointing to the right. Return its items and its width."""
    pen, high = _pen(design, 0.028 * box.height, design.ink), box.height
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


def _bare(design: Design, style: Style, text: str, height: float, has_prefix: bool) -> Badge:
    """Draw a number with no ground. With `has_prefix`, "No." goes before it."""
    items, left = list[Item](), 0.0
    if has_prefix:
        small = style._replace(size=max(design.smallest, 0.55 * style.size))
        prefix = design.say("book.number_prefix")
        items += small.line(prefix, 0, height)
        left = small.width(f"{prefix} ")
    items += style.line(text, left, height)
    return Badge(left + style.width(text), height, height, items)


def top_rule(design: Design, width: float, weight: float) -> tuple[list[Item], float]:
    """Draw the template's rule over a heading, from y = 0 down. Return its items and height.

    `weight` is the thickness of a thick rule. A rule that is not thick or double has no items.
    """
    rule, fine = design.template.caption.rule, _pen(design, 0.5).width
    weight = max(fine, min(weight, 3) if design.saves_toner else weight)
    bars = {
        "thick": [(0.0, weight)],
        "double": [(0.0, max(fine, 0.6 * weight)), (max(fine, 0.6 * weight) + 1.2, fine)],
    }.get(rule, [])
    items: list[Item] = [
        Path(shapes.rectangle(Box(0, top, width, high)), design.ink) for top, high in bars
    ]
    return items, sum(bars[-1]) if bars else 0


def band_color(design: Design) -> Color:
    """Return the colour of a solid bar, which is pale where toner is saved."""
    return design.wash if design.saves_toner else design.ink


def hairline(design: Design, left: float, right: float, y: float, color: Color = BLACK) -> Path:
    """Draw a level line that is as fine as the printer allows."""
    return level_line(left, right, y, _pen(design, 0.5, color))


def level_line(left: float, right: float, y: float, pen: Stroke) -> Path:
    """Draw a level line whose ends stay between `left` and `right`."""
    return Path(shapes.line((left + pen.width / 2, y), (right - pen.width / 2, y)), None, pen)


def panel_ground(design: Design, box: Box, is_stacked: bool = False) -> list[Item]:
    """Draw what lies behind a panel's words: a tint, an outline, or rules above and below.

    A panel that `is_stacked` has no rule below, since the next panel has one above.
    """
    look = design.template.caption
    radius = min(look.corners, box.width / 4, box.height / 4)
    if look.panel == "none":
        return []
    if look.panel == "ruled":
        rule, _ = top_rule(design, box.width, 4)
        over = rule or [hairline(design, 0, box.width, 0.4)]
        under = [] if is_stacked else [hairline(design, box.left, box.right, box.bottom - 0.4)]
        return [Group(over, box.left, box.top), *under]
    if look.panel == "tint" and not design.saves_toner:
        return [Path(shapes.rounded(box, radius), design.wash)]
    pen = _pen(design, min(0.8, 0.09 * design.text.size), design.ink)
    if look.panel == "dashed":
        pen = pen._replace(dash=(3 * pen.width, 3.5 * pen.width))
    return [Path(shapes.rounded(box.inset(pen.width / 2), radius), None, pen)]


def has_sides(design: Design) -> bool:
    """Tell whether a panel has a left and a right edge, which its words must keep clear of."""
    return design.template.caption.panel not in ("ruled", "none")


def _pen(design: Design, width: float, color: Color = BLACK) -> Stroke:
    return Stroke(max(width, design.printer.finest_line), color, is_round=True)
