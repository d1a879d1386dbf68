"""The page number, running head and footer note round a page's body."""

from typing import NamedTuple

from publisher.layout.design import Design
from publisher.layout.due import Due
from publisher.layout.rules import page_rule
from publisher.page import shapes
from publisher.page.text import Align, Style
from publisher.page.values import Box, Item, Link, Path

HEAD_ROOM, FOOT_ROOM = 2.9, 2.6  # taken from the body, in ems of small type


class Words(NamedTuple):
    """What one page has in its head and its footer."""

    number: int
    part: str
    note: tuple[str, int] | None  # its text, and the page that it links to


class RunningHeads:
    """Draws the head and the footer of each page, as the template's `page` says."""

    def __init__(self, design: Design, title: str, place: str, top: float, bottom: float) -> None:
        """`place` is top, bottom or none. The head hangs from `top`; the footer is on `bottom`."""
        self._design, self._title, self._place = design, title, place
        self._look, small = design.template.page, design.small
        self._style = {
            "plain": small,
            "bold": small._replace(face=design.faces.bold),
            "italic": small._replace(face=design.faces.italic),
            "capitals": design.capitals,
        }[self._look.head_type]._replace(color=design.quiet)
        self._has_ground = self._look.folio in ("disc", "block")
        self._head = top + small.size
        self._foot = bottom - (0.5 if self._has_ground else 0.3) * small.size

    def draw(self, words: Words, span: Box, is_recto: bool) -> tuple[list[Item], Due | None]:
        """Draw a page's head and footer. Return their items and what `verify` should read.

        The running head names the part of the book on both left and right pages.
        """
        size = self._design.small.size
        items, taken = self._folio(words.number, span, is_recto)
        free = _without(span, taken + 1.1 * size, is_recto)
        if words.note:
            note, taken = self._note(*words.note, free, is_recto)
            items, free = items + note, _without(free, taken + 1.5 * size, not is_recto)
        room = free if self._place == "bottom" else _without(span, 0.1 * span.width, not is_recto)
        due = None
        if words.part and self._place != "none" and room.width > 4 * size:
            head, taken, due = self._running_head(words.part, room, is_recto)
            items += head
            if self._place == "bottom":
                free = _without(free, taken + 1.1 * size, is_recto)
            elif self._look.head_rule:
                items += page_rule(
                    self._design, span.left, span.right, self._head + 0.7 * size, size
                )
        if self._look.head_rule and self._place == "bottom" and free.width > 3 * size:
            items += page_rule(self._design, free.left, free.right, self._foot - 0.32 * size, size)
        return items, due

    def _running_head(self, part: str, room: Box, is_recto: bool) -> tuple[list[Item], float, Due]:
        """Draw the part's name, after the book's on a left-hand page that has room for both."""
        style, baseline = self._style, self._head if self._place == "top" else self._foot
        both = f"{self._title}  ·  {part}"
        if not is_recto and part != self._title and style.width(both) <= room.width:
            part = both
        text = style.shortened(part, room.width)
        x, align = _outer_end(room, is_recto)
        box = Box(room.left, baseline - style.size, room.width, 1.4 * style.size)
        items: list[Item] = [*style.line(text, x, baseline, align)]
        return items, style.width(text), Due("running head", part, box=box)

    def _folio(self, number: int, span: Box, is_recto: bool) -> tuple[list[Item], float]:
        """Draw the page number in the outer corner. Return it and its width."""
        design, text, size = self._design, str(number), self._design.small.size
        style = Style(design.faces.bold, size, design.ink)
        if self._look.folio == "numeral":
            style = design.numeral._replace(size=1.35 * size)
        if not self._has_ground:
            x, align = _outer_end(span, is_recto)
            return [*style.line(text, x, self._foot, align)], style.width(text)
        high = 1.66 * size
        wide = max(high, style.width(text) + 0.8 * size)
        left = span.right - wide if is_recto else span.left
        box = Box(left, self._foot + 0.5 * size - high, wide, high)
        ground = Path(shapes.rectangle(box), design.ink)
        if self._look.folio == "disc":
            ground = Path(shapes.rounded(box, high / 2), design.wash)
        style = style._replace(color=design.readable_on(ground.fill or design.wash))
        return [ground, *style.line(text, box.centre, self._foot, "centre")], wide

    def _note(self, text: str, page: int, room: Box, is_recto: bool) -> tuple[list[Item], float]:
        """Draw the footer's note in the inner corner, linked to a page. Return it and its width."""
        style = self._design.small.narrowed(text, room.width, self._design.smallest)
        width = style.width(text)
        left = room.left if is_recto else room.right - width
        area = Box(left, self._foot - style.size, width, 1.35 * style.size)
        return [*style.line(text, left, self._foot), Link(area, page)], width


def _without(box: Box, width: float, is_right: bool) -> Box:
    """Return a box less a strip of this width at its right or its left."""
    return box._replace(left=box.left + (0 if is_right else width), width=box.width - width)


def _outer_end(box: Box, is_recto: bool) -> tuple[float, Align]:
    return (box.right, "right") if is_recto else (box.left, "left")
