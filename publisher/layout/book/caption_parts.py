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
WRITING_PITCH = 21  # points, at the least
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
    has_pictures: bool = False  # of its own, which its title speaks of
    is_headed: bool = False  # by a title or a task


class Blanks(NamedTuple):
    """The labels of the blanks for the solver to fill."""

    asked: tuple[str, ...]  # by the config, which are printed even if the grid shrinks for them
    offered: tuple[str, ...]  # those, and any that the template adds where there is room


def grade_style(design: Design, number: float = 0) -> Style:
    """Return the style of a grade's name, beside a number of this height.

    It is in spaced capitals if the template has them.
    """
    if design.template.type.letter_spacing:
        size = max(design.capitals.size, min(0.25 * number, 0.95 * design.text.size))
        return design.capitals._replace(size=round(size, 1))
    size = max(design.small.size, min(0.36 * number, 1.15 * design.text.size))
    return design.bold._replace(size=round(size, 1))


def lines_to_write_on(design: Design, box: Box, fewest: int) -> list[Item]:
    """Fill a box with ruled lines, the first headed "Notes". Draw none if `fewest` do not fit."""
    style, word = grade_style(design), design.say("extra.notes")
    first = box.top + 1.2 * style.size
    count = int((box.bottom - first) // max(WRITING_PITCH, 1.7 * style.size))
    if count + 1 < fewest or style.width(word) > 0.7 * box.width:
        return []
    items: list[Item] = [*style.line(word, box.left, first)]
    for at in range(count + 1):
        left = box.left if at else box.left + style.width(word) + 0.6 * style.size
        items.append(
            writing_line(design, left, box.right, first + at * (box.bottom - first) / count)
        )
    return items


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
