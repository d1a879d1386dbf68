"""What a puzzle's captions say, and the small pieces that its heading, foot and panel share."""

from datetime import date
from math import ceil, pi, sin
from typing import NamedTuple

from publisher.layout.badges import hairline
from publisher.layout.design import Design
from publisher.page import shapes
from publisher.page.flow import Block
from publisher.page.text import Style
from publisher.page.values import WHITE, Box, Item, Link, Path, Stroke, tint

LINE = 1.65  # the height of a line of small print, in its own ems
WRITING_PITCH = 21  # points, at the least
PALE_LINE = 0.35  # how dark a line for notes is
DOT, DOT_PITCH = 1.7, 14  # points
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
    time: str  # the estimated solving time, in words
    answer: str  # the words that name its answer's page
    answer_page: int
    symbols: str
    title: str = ""
    longest_title: float = 0  # the width of its section's longest, in the smallest type
    byline: str = ""
    note: str = ""
    letters: str = ""  # the letters that fill the grid, with a label; printed where there is room
    has_pictures: bool = False  # whether the puzzle has its own pictures, and so gets no others
    is_headed: bool = False  # whether a title or a task heads the puzzle


class Blanks(NamedTuple):
    """The labels of the blanks for the solver to fill."""

    asked: tuple[str, ...]  # the config's blanks, which are printed even if the grid shrinks
    offered: tuple[str, ...]  # the asked blanks, and any that the template adds where there is room


def grade_style(design: Design, number: float = 0) -> Style:
    """Return the style of a grade's name, beside a number of this height.

    The name is in spaced capitals if the template has them.
    """
    if design.template.type.letter_spacing:
        size = max(design.capitals.size, min(0.52 * number, 1.1 * design.text.size))
        return design.capitals._replace(size=round(size, 1))
    size = max(design.small.size, min(0.36 * number, 1.15 * design.text.size))
    return design.bold._replace(size=round(size, 1))


def has_own_rule(design: Design) -> bool:
    """Tell whether each puzzle has a rule over it. Under a masthead, no puzzle does."""
    template = design.template
    return template.caption.rule in ("thick", "double") and template.page.header != "masthead"


def lines_to_write_on(design: Design, box: Box, fewest: int) -> list[Item]:
    """Fill a box with ruled lines, the first headed "Notes". Draw none if `fewest` do not fit."""
    style, word = grade_style(design), design.say("extra.notes")
    first = box.top + 1.2 * style.size
    count = int((box.bottom - first) // max(WRITING_PITCH, 1.7 * style.size))
    if count + 1 < fewest or style.width(word) > 0.7 * box.width:
        return []
    items: list[Item] = [*style.line(word, box.left, first)]
    writing, after = design.template.caption.writing, style.width(word) + 0.6 * style.size
    if writing == "dots":
        return [*items, *_dots(design, box._replace(top=first, height=box.bottom - first), after)]
    # The lines are paler than the blanks and the grid, unless the template has no greys.
    color = tint(1 if design.template.grid.cell_ink == 1 else PALE_LINE)
    for at in range(count + 1):
        y = first + at * (box.bottom - first) / count
        items.append(hairline(design, box.left + (0 if at else after), box.right, y, color))
    if writing == "margin" and count > 1:
        x, pen = box.left + WRITING_PITCH, Stroke(max(0.5, design.printer.finest_line), color)
        ends = (x, first + 0.7 * style.size), (x, box.bottom + 0.4 * style.size)
        items.append(Path(shapes.line(*ends), None, pen))
    return items


def _dots(design: Design, box: Box, indent: float) -> list[Item]:
    """Fill a box with a notebook's square lattice of dots, whose first row is indented."""
    pitch = (box.width - 2 * DOT) / max(1, round(box.width / DOT_PITCH))
    pen = Stroke(max(DOT, design.printer.finest_line), tint(0.7), (0.01, pitch - 0.01), True)
    rows: list[Item] = []
    for at in range(int(box.height // pitch) + 1):
        left, y = (
            box.left + DOT / 2 + (0 if at else ceil(indent / pitch) * pitch),
            box.top + at * pitch,
        )
        rows.append(Path(shapes.line((left, y), (box.right - DOT, y)), None, pen))
    return rows


def route(design: Design, left: float, right: float, y: float, height: float) -> Path:
    """Draw a dotted line that winds about `y`, beside a number of this height."""
    bends = max(2, round((right - left) / (2.2 * height)))
    steps = [at / (12 * bends) for at in range(12 * bends + 1)]
    swing = min(0.16 * height, 0.06 * (right - left))
    points = [(left + t * (right - left), y + swing * sin(pi * bends * t)) for t in steps]
    weight = max(1.3, 0.04 * height, design.printer.finest_line)
    return Path(shapes.polyline(points), None, Stroke(weight, design.ink, (0.01, 3 * weight), True))


def blank(
    design: Design,
    label: str,
    left: float,
    width: float,
    baseline: float,
    style: Style | None = None,
) -> list[Item]:
    """Draw a label, in small type unless it has a `style`, and a line to write on."""
    style = style or design.small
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
