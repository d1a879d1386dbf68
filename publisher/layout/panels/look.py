"""The type and colours that all the panels of a publication share."""

from math import floor, log
from typing import NamedTuple

from publisher.base.units import INCH
from publisher.layout.design import Design
from publisher.layout.grounds import has_sides, panel_ground
from publisher.layout.jotting import lines_to_write_on
from publisher.page import flow, shapes
from publisher.page.flow import Block
from publisher.page.text import Style
from publisher.page.values import Box, Color, Group, Item, Path, Stroke, tint

LEADING = 1.25
MEASURE_STEP = 1.07  # the ratio between the widths at which text is wrapped


class Look(NamedTuple):
    """How panels are set. `look_of` gives the usual values, which `_replace` can change."""

    design: Design
    name: Style
    number: Style
    text: Style  # the user's own words
    small: Style  # rules, grades and the captions of answers
    gap: float  # between panels
    rule: Stroke  # between panels
    wash: Color | None  # behind text; without one, text is framed
    cell: float  # a comfortable width for a cell
    is_number_first: bool = False  # "47 Sudoku", as in a book, or else "Sudoku No. 47"
    is_brief: bool = True  # whether rules are in their short form
    picture_cell: float = 1  # how much wider a cell should be if pictures are drawn in it
    least_jotting: float = 0  # the height of the least spare room that gets lines to write on
    shows_grade: bool = True

    @property
    def inset(self) -> float:
        """The space between text and a panel's edge, so that no letter overhangs the edge."""
        return 0.11 * self.small.size

    def number_text(self, number: object) -> str:
        """Return a puzzle's number as it is printed."""
        if self.is_number_first or number == "":
            return str(number)
        return self.design.say("column.number", number=number)

    def ground(self, box: Box) -> list[Item]:
        """Draw what sets a box of text or answers apart: the template's panel, if it has sides.

        Otherwise draw a tint or a thin frame, since no other line divides the box from the next.
        """
        if has_sides(self.design):
            return panel_ground(self.design, box)
        if self.wash:
            return [Path(shapes.rectangle(box), self.wash)]
        outline = shapes.rounded(box.inset(self.rule.width), 0.4 * self.text.size)
        return [Path(outline, None, self.rule._replace(is_round=True))]

    def jotting(self, room: Box) -> list[Item]:
        """Draw lines for the solver's notes in spare room, or nothing if the room is small."""
        if room.height < self.least_jotting:
            return []
        style = self.small._replace(face=self.design.faces.bold)
        drop = 1.2 * style.size
        box = Box(room.left + 1, room.top + drop, room.width - 2, room.height - drop - 2)
        return lines_to_write_on(self.design, box, 3, style, tint(0.55))

    def wrapped(self, style: Style, text: str, width: float) -> Block:
        """Return text wrapped within a width, clear of its edges."""
        room = measure_for(width) - 2 * self.inset
        block = flow.joined(flow.lines(style, style.wrap(text, room), room, leading=LEADING))
        return Block(block.height, [Group(block.items, self.inset, 0)], 0.3 * style.size)


def look_of(design: Design, is_number_first: bool = False) -> Look:
    """Return the usual look of panels in a design."""
    small, name = design.small, design.bold._replace(size=1.2 * design.text.size, color=design.ink)
    wash = tint(max(0.1, design.printer.advised_tint)) if design.wash.is_grey else design.wash
    return Look(
        design,
        name,
        name._replace(face=design.label.face) if is_number_first else small,
        design.text,
        small,
        gap=max(12, 1.3 * design.text.size),
        rule=Stroke(max(0.5, design.printer.finest_line)),
        wash=None if design.puzzle_grid.saves_toner else wash,
        cell=0.36 * INCH,
        is_number_first=is_number_first,
    )


def measure_for(width: float) -> float:
    """Return the width at which text wraps. It goes in steps, so that few need be tried."""
    return MEASURE_STEP ** floor(log(width, MEASURE_STEP) + 1e-9)
