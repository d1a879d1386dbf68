"""What a puzzle's captions say, and the small pieces that its heading, foot and panel share."""

from datetime import date
from typing import NamedTuple

from publisher.layout.badges import hairline
from publisher.layout.design import Design
from publisher.page import shapes
from publisher.page.flow import Block
from publisher.page.text import Style
from publisher.page.values import WHITE, Box, Item, Link, Path, Stroke, tint

LINE = 1.65  # the height of a line of small print, in its own ems
STARS = 3  # for a child to color in
STAR_PITCH = 1.15  # as a share of a star's height


class Facts(NamedTuple):
    """What one puzzle's captions say. A text is empty if it is not to be printed."""

    number: int
    kind: str
    grade: str  # in words
    marked: str  # the grade that its stars or other marks show
    day: date | None
    task: str
    time: str  # that it may take
    answer: str  # the words that name its answer's page
    answer_page: int
    symbols: str
    title: str = ""
    byline: str = ""
    note: str = ""


class Blanks(NamedTuple):
    """The labels of the blanks for the solver to fill."""

    asked: tuple[str, ...]  # by the config, which are printed even if the grid shrinks for them
    offered: tuple[str, ...]  # those, and any that the template adds where there is room


def grade_style(design: Design, is_large: bool) -> Style:
    """Return the style of a grade's name: spaced capitals if the template has them."""
    if design.template.type.letter_spacing:
        return design.capitals._replace(size=design.capitals.size * (1.2 if is_large else 1))
    return design.bold if is_large else design.bold._replace(size=design.small.size)


def blank(design: Design, label: str, left: float, width: float, baseline: float) -> list[Item]:
    """Draw a label and a line to write on."""
    style = design.small
    start = left + style.width(label) + 0.5 * style.size
    rule = writing_line(design, start, max(start + 2, left + width), baseline)
    return [*style.line(label, left, baseline), rule]


def writing_line(design: Design, left: float, right: float, y: float) -> Path:
    """Draw a line to write on, as dark as the lines between a grid's cells."""
    return hairline(design, left, right, y, tint(max(0.6, design.template.grid.cell_ink)))


def empty_stars(design: Design, height: float) -> Block:
    """Draw a row of stars to color in, which is `stars_width(height)` wide."""
    pen = Stroke(max(0.04 * height, design.printer.finest_line), design.ink, is_round=True)
    middles = ((at + 0.5) * STAR_PITCH * height for at in range(STARS))
    corners = (shapes.star_points(x, 0.55 * height, 0.52 * height) for x in middles)
    return Block(height, [Path(shapes.polygon(points), WHITE, pen) for points in corners])


def stars_width(height: float) -> float:
    return STARS * STAR_PITCH * height


def leading_to(page: int, block: Block, width: float) -> Block:
    """Return a block that is a link to a page."""
    return block._replace(items=[*block.items, Link(Box(0, 0, width, block.height), page)])
