"""The grounds behind a panel's words and a heading's bar, as the template's `caption` says."""

from publisher.layout.design import Design
from publisher.layout.rules import hairline, round_pen, top_rule
from publisher.page import shapes
from publisher.page.values import Box, Color, Group, Item, Path


def band_color(design: Design) -> Color:
    """Return the colour of a solid bar, which is pale where toner is saved."""
    return design.wash if design.saves_toner else design.ink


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
    pen = round_pen(design, min(0.8, 0.09 * design.text.size), design.ink)
    if look.panel == "dashed":
        pen = pen._replace(dash=(3 * pen.width, 3.5 * pen.width))
    return [Path(shapes.rounded(box.inset(pen.width / 2), radius), None, pen)]


def has_sides(design: Design) -> bool:
    """Tell whether a panel has a left and a right edge, which its words must keep clear of."""
    return design.template.caption.panel not in ("ruled", "none")
