"""The line over a worksheet's grid: its number as the template draws it, and any title."""

from publisher.layout.badges import SMALL_SOLID, number_badge, number_height
from publisher.layout.cards import Arrangement
from publisher.layout.design import Design
from publisher.layout.rules import hairline
from publisher.page.values import Box, Group, Item

LEAST = 1.5  # the height that any number asks for, in sizes of a label
LONE_TITLE = 1.35  # the least title of a puzzle with a page to itself, in sizes of a label
REACH = 0.4  # how far a number may rise into the gap over its line, in sizes of the text
CLEAR = 0.24  # the share of the room over a grid that stays empty under the number


def with_room_for_numbers(design: Design, arrangement: Arrangement, room: Box) -> Arrangement:
    """Return an arrangement whose numbers take some of the height that the grids leave over."""
    around, rows = arrangement.surround, arrangement.rows
    if not around.above:
        return arrangement
    card = around.above + arrangement.height + around.below
    spare = (room.height + around.gap) / rows - around.gap - card
    wanted = _usual_height(design, arrangement.width) / (1 - CLEAR)
    above = max(around.above, min(wanted, around.above + 0.8 * spare))
    return arrangement._replace(surround=around._replace(above=above))


def _usual_height(design: Design, width: float) -> float:
    """Return the height of a sheet's numbers, which is small enough for most pages to have it."""
    wanted = max(LEAST * design.label.size, number_height(design, width))
    return wanted if design.is_large_print else min(wanted, SMALL_SOLID)


def line_over(
    design: Design, arrangement: Arrangement, number: str, title: str | None, kind: str
) -> list[Item]:
    """Draw a number, then a title or else the puzzle's kind, then a rule to the grid's edge."""
    width, above, unit = arrangement.width, arrangement.surround.above, design.label.size
    items, left, baseline = list[Item](), 0.0, -0.5 * unit
    if number:
        is_bare = design.template.caption.number == "plain"
        room = (1 - CLEAR) * above
        reach = 0 if design.is_large_print else REACH * design.text.size
        reach = max(0, min(reach, _usual_height(design, width) - room))
        badge = number_badge(design, number, room + reach - is_bare * 0.2 * unit)
        top = -max(above + reach - is_bare * 0.2 * unit, badge.height + 2)
        items.append(Group(badge.items, 0, top))
        left, baseline = badge.width + 0.6 * unit, top + badge.baseline
    style = design.label
    if title:
        size = max(LONE_TITLE * unit, 0.5 * above) if arrangement.per_page == 1 else unit
        style = design.heading._replace(size=size)
    if words := title or kind:
        style = style.fitted(words, width - left, 1, design.smallest)
        words = style.shortened(words, width - left)
        items += style.line(words, left, baseline)
        left += style.width(words) + 0.6 * unit
    if number and above > 2 * unit and left < 0.8 * width:
        middle = top + badge.height / 2
        items.append(hairline(design, left, width, middle, design.ink))
    return items
