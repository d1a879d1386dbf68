"""What a solver fills in beside a puzzle: labelled blanks, and stars to color."""

from publisher.layout.design import Design
from publisher.layout.rules import hairline
from publisher.page import shapes
from publisher.page.flow import Block
from publisher.page.text import Style
from publisher.page.values import WHITE, Item, Path, Stroke, tint

STARS = 3
STAR_PITCH = 1.15  # as a share of a star's height


def blank(
    design: Design, label: str, left: float, width: float, baseline: float, style: Style
) -> list[Item]:
    """Draw a label and a line to write on, which is as dark as those between a grid's cells."""
    start, color = (
        left + style.width(label) + 0.5 * style.size,
        max(0.6, design.template.grid.cell_ink),
    )
    rule = hairline(design, start, max(start + 2, left + width), baseline, tint(color))
    return [*style.line(label, left, baseline), rule]


def empty_stars(design: Design, height: float) -> Block:
    """Draw a row of stars to color in, which is `stars_width(height)` wide."""
    pen = Stroke(max(0.04 * height, design.printer.finest_line), design.ink, is_round=True)
    middles = ((at + 0.5) * STAR_PITCH * height for at in range(STARS))
    corners = (shapes.star_points(x, 0.55 * height, 0.52 * height) for x in middles)
    return Block(height, [Path(shapes.polygon(points), WHITE, pen) for points in corners])


def stars_width(height: float) -> float:
    return STARS * STAR_PITCH * height
