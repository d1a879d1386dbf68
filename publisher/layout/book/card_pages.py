"""The forms of a book's puzzle page: captions over and under each grid, or beside it.

The grids' size is settled first. Each form then spends the room that is left on the captions.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from publisher.layout.badges import number_height
from publisher.layout.book.captions.captions import Captions
from publisher.layout.book.captions.child_head import AnyHead, head_for
from publisher.layout.book.captions.facts import Facts
from publisher.layout.book.captions.flank import Flank
from publisher.layout.book.captions.foot import Foot
from publisher.layout.book.captions.head import wanted_room
from publisher.layout.cards import CODE_GAP, Arrangement
from publisher.layout.drawing import drawn, play_code
from publisher.layout.rules import hairline
from publisher.page.values import Box, Group, Item, Subject, turn
from publisher.puzzles.extent import Extent
from publisher.puzzles.section import Spot
from publisher.puzzles.values import Graded

CLOSEST_ROWS = 0.55  # of the usual gap, where that makes room for a larger number
MOST_UNDER = 0.2  # of a page; with more left over, its puzzles move towards the middle
WIDEST_FLANK = 0.34  # of its puzzle's width
WIDEST_PANEL = 0.75  # of its puzzle's width


class Card(NamedTuple):
    """A puzzle that is to be drawn, and what its captions say."""

    spot: Spot
    graded: Graded
    facts: Facts


class HeadedPage:
    """A page whose puzzles each have a heading above and small print below."""

    def __init__(self, captions: Captions, fitted: Arrangement, body: Box) -> None:
        self._captions, self._design = captions, captions.design
        least, rows = fitted.surround, fitted.rows
        gap = max(CLOSEST_ROWS * least.gap, min(least.gap, 0.9 * self._design.small.size))
        share = (body.height - (rows - 1) * gap) / rows  # of the page's height, for each card
        self._head, self._has_title = self._heading(fitted, share - fitted.height - least.below)
        if self._has_title:
            fitted = fitted._replace(extent=_untitled(fitted.extent))
        left = share - self._head.room - fitted.height
        below = max(least.below, left - (least.gap - gap) * (rows - 1) / rows)
        self._code = CODE_GAP + captions.code if captions.code else 0
        room = Box(0, 0, fitted.width, below - self._code)
        has_lines = rows == 1 and captions.has_lines
        self._foot = Foot(
            self._design, captions.samples, captions.blanks, captions.notes, room, has_lines
        )
        below = self._foot.height + self._code
        # With several rows and columns, spare height goes round the rows and not between them.
        if 1 in (rows, fitted.columns) and rows * (left - below) < MOST_UNDER * body.height:
            below = left  # so that the headings of facing pages are level
        surround = least._replace(above=self._head.room, below=below, gap=gap)
        self.arrangement = fitted._replace(surround=surround)

    def _heading(self, fitted: Arrangement, free: float) -> tuple[AnyHead, bool]:
        """Return the heading for `free` points of height, and whether it holds the titles too."""
        design, samples, width = self._design, self._captions.samples, fitted.width
        wanted = max(fitted.surround.above, wanted_room(design, width))
        if (size := fitted.extent.list_size) and size.title:
            head = head_for(design, samples, width, min(max(wanted, size.title), free + size.title))
            if head.holds_title(size.title_width):
                return head, True
        return head_for(design, samples, width, min(wanted, free)), False

    def draw(self, cards: Sequence[Card], body: Box, is_recto: bool) -> list[Item]:
        items = self.arrangement.place([self._card(card) for card in cards], body)
        return [*items, *self._dividers(items)]

    def _card(self, card: Card) -> list[Item]:
        design, (spot, graded, facts), fitted = self._design, card, self.arrangement
        family, own = spot.section.family, None
        extent = family.extent(spot.section, design)
        if self._has_title and extent.list_size and extent.list_size.title:
            own = _untitled(extent.placed_like(fitted.extent))
            facts = facts._replace(longest_title=extent.list_size.title_width)
            facts = facts._replace(title=family.listed(spot, graded, design).title)
        grid, height = drawn(design, spot, graded, fitted.width, fitted=fitted.extent, own=own)
        head, title = self._head.draw(facts)
        if facts.title:
            grid = [one._replace(title=title) if isinstance(one, Subject) else one for one in grid]
        items = [*head, *grid, Group(self._foot.draw(facts), 0, height)]
        if self._code:
            code = play_code(design, spot.section, graded)
            items.append(Group(code, 0, height + self._foot.height + CODE_GAP))
        return items

    def _dividers(self, placed: Sequence[Item]) -> list[Item]:
        """Draw a line to the left of each card that has a neighbour there."""
        if not self._design.template.caption.dividers:
            return []
        fitted, cards = self.arrangement, [card for card in placed if isinstance(card, Group)]
        length = fitted.surround.above + fitted.height + self._foot.height
        line = [hairline(self._design, 0, length, 0)]
        return [
            Group(
                line, (left.x + fitted.width + card.x) / 2, card.y - fitted.surround.above, turn(90)
            )
            for left, card in pairwise(cards)
            if left.y == card.y
        ]


class PanelledPage:
    """A page with one column of puzzles, each with a panel beside it."""

    def __init__(self, captions: Captions, fitted: Arrangement, body: Box) -> None:
        self._captions, self._design, least = captions, captions.design, fitted.surround
        beside = max(least.beside, min(body.width - fitted.width, WIDEST_PANEL * fitted.width))
        self._gap = min(1.4 * self._design.text.size, captions.gap + 0.2 * (beside - least.beside))
        self._width = beside - self._gap
        self._code = CODE_GAP + captions.code if captions.code else 0
        number = 1.25 * number_height(self._design, fitted.width)
        self._form = captions.panel.fullest(self._width, fitted.height - self._code, number)
        self.arrangement = fitted._replace(surround=least._replace(beside=beside))

    def draw(self, cards: Sequence[Card], body: Box, is_recto: bool) -> list[Item]:
        side = self._design.template.caption.panel_side
        sides = {"left": True, "right": False, "outer": not is_recto, "inner": is_recto}
        on_left = (sides.get(side, at % 2 == is_recto) for at in range(len(cards)))
        return self.arrangement.place(list(map(self._card, cards, on_left)), body)

    def _card(self, card: Card, is_on_left: bool) -> list[Item]:
        design, (spot, graded, facts), fitted = self._design, card, self.arrangement
        grid, height = drawn(design, spot, graded, fitted.width, fitted=fitted.extent)
        code = play_code(design, spot.section, graded) if self._code else []
        if code:  # a low puzzle's panel may reach below the puzzle, and the code goes under both
            height = max(height, self._captions.panel.height(self._width, self._form) + self._code)
        depth = height - self._code * bool(code)
        panel = self._captions.panel.draw(
            facts, self._form, self._width, depth, self._captions.has_lines
        )
        left = 0 if is_on_left else fitted.width + self._gap
        return [
            Group(panel, left, 0),
            Group(grid, fitted.surround.beside if is_on_left else 0, 0),
            Group(code, left, height - spot.section.code_width),
        ]


class FlankedPage:
    """A page with two columns of small puzzles, whose numbers stand in the width at each side."""

    def __init__(self, captions: Captions, fitted: Arrangement, body: Box) -> None:
        self._captions, self._design, least = captions, captions.design, fitted.surround
        em, spare = self._design.text.size, body.width - 2 * fitted.width
        self._gap = 0.6 * em  # between a strip and its grid
        between = max(1.3 * em, min(1.2 * least.gap, 0.21 * spare))
        beside = min((spare - between) / 2, WIDEST_FLANK * fitted.width)
        self._between = min(spare - 2 * beside, 0.24 * fitted.width)
        self._flank = Flank(self._design, captions.samples, beside - self._gap, fitted.width)
        around = least._replace(above=0, below=0, gap=self._between, beside=beside)
        self.arrangement, self._least_gap = fitted._replace(surround=around), least.gap

    @classmethod
    def if_suited(cls, captions: Captions, fitted: Arrangement, body: Box) -> "FlankedPage | None":
        """Return this form for two columns of three or more rows, if its strips hold everything."""
        has_more = captions.notes or captions.code or captions.blanks.asked
        if fitted.columns != 2 or fitted.rows < 3 or has_more or fitted.extent.list_size:
            return None
        page = cls(captions, fitted, body)
        return page if page._flank.holds_samples(fitted.height) else None

    def draw(self, cards: Sequence[Card], body: Box, is_recto: bool) -> list[Item]:
        design, fitted, rows = self._design, self.arrangement, self.arrangement.rows
        spare = body.height - rows * fitted.height
        gap = max(
            min(self._least_gap, spare / (rows - 1)), min(spare / (rows - 0.4), 1.4 * self._between)
        )
        top, items = body.top + 0.45 * (spare - (rows - 1) * gap), list[Item]()
        for at, (spot, graded, facts) in enumerate(cards):
            grid, _ = drawn(design, spot, graded, fitted.width, fitted=fitted.extent)
            if at % 2:
                x, aside = body.centre + self._between / 2, fitted.width + self._gap
            else:
                x, aside = body.centre - self._between / 2 - fitted.width, -fitted.surround.beside
            strip = self._flank.draw(facts, "left" if at % 2 else "right")
            y = top + at // 2 * (fitted.height + gap)
            items.append(Group([Group(strip.items, aside, 0), *grid], x, y))
        if design.template.caption.dividers and len(cards) > 1:
            length = len(cards) // 2 * (fitted.height + gap) - gap
            items.append(Group([hairline(design, 0, length, 0)], body.centre, top, turn(90)))
        return items


def _untitled(extent: Extent) -> Extent:
    """Return a puzzle's shape without the room for its title."""
    return extent._replace(list_size=extent.list_size and extent.list_size._replace(title=0))
