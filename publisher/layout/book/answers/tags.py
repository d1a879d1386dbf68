"""Labels that stand to the left of their answers, on pages with more width to spare than height."""

from itertools import product
from typing import NamedTuple

from publisher.layout.badges import Badge, bare_number, number_badge
from publisher.layout.cards import Arrangement, Cards
from publisher.layout.design import Design
from publisher.page.text import Style
from publisher.page.values import Box, Group, Item, Link

# These heights are tried for a number, in ems of an answer's label.
BARE, ON_GROUND = (1.9, 1.6, 1.35, 1.15), (2.3, 2, 1.8, 1.6)
NARROW = (1.15, 1, 0.85, 0.72)  # for plain bold figures, where the template's are too wide
CLEAR, APART = 0.5, 1.6  # from a label to its own grid and to its neighbour's, in the same ems
LEADING = 1.2


class Tags(NamedTuple):
    """The measures of the labels beside a page's answers."""

    design: Design
    height: float  # of a number
    is_narrow: bool  # whether numbers are in plain bold figures
    note: Style
    width: float  # with the space before the grid
    hang: float = 0  # how far the first column's labels reach into the margin

    def draw(self, number: int, words: str, page: int) -> list[Item]:
        """Draw a number to the left of a grid's top corner, over `words` that link to `page`."""
        badge, note = _number(self.design, number, self.height, self.is_narrow), self.note
        right = -CLEAR * Cards(self.design).answer_label.size
        items: list[Item] = [Group(badge.items, right - badge.width, 0)]
        top = badge.height + 0.2 * note.size
        items += note.line(words, right, top + LEADING * note.size, "right")
        area = Box(-self.width, top, self.width + right, 1.3 * LEADING * note.size)
        return [*items, Link(area, page)] if words else items


def tags_for(design: Design, page: Arrangement, room: float, last: int, words: str) -> Tags | None:
    """Return the largest labels that fit beside a page's answers, or None if none do.

    `room` is the page's width, `last` the highest number, and `words` the longest page reference.
    """
    em = Cards(design).answer_label.size
    free = (room - (page.columns - 1) * APART * em) / page.columns - page.width - CLEAR * em
    note = design.small.narrowed(words, free - 0.2, design.smallest)._replace(color=design.quiet)
    own = BARE if design.template.caption.number == "plain" else ON_GROUND
    for ems, is_narrow in (*product(own, [False]), *product(NARROW, [True])):
        badge = _number(design, "0" * len(str(last)), ems * em, is_narrow)
        width = max(badge.width, note.width(words))
        if width <= free and badge.height + 3 * note.size < page.height:
            return Tags(design, ems * em, is_narrow, note, width + CLEAR * em)
    return None


def _number(design: Design, number: int | str, height: float, is_narrow: bool) -> Badge:
    """Draw a number in the template's style, or in plain bold if `is_narrow`, with no "No."."""
    if design.template.caption.number != "plain" and not is_narrow:
        return number_badge(design, number, height)
    style = Style(design.faces.bold if is_narrow else design.numeral.face, 1, design.ink)
    return bare_number(design, style, str(number), height)
